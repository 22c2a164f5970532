import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, expectAccessible, test } from "../support/fixtures";
import { button, message, moveList, paste, point, resume, sampleGame, tap, verdict } from "../support/table";

const RECORDS = fileURLToPath(new URL("../../crates/rules/tests/data/records/", import.meta.url));

test("a lesson is one tap from the rules, and is tried in place, offline", async ({ page, context }) => {
  await page.goto("/play/twelve");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await context.setOffline(true);
  await button(page, "Rules").click();
  await page.getByRole("link", { name: "Illustrated rules" }).click();
  const lesson = page.locator("#reopen");
  await lesson.locator("[data-name=a7]").click();
  await tap(page, "a4");
  await expect(lesson).toContainText("Not that one");
  await expect(point(page, "a7")).toHaveAttribute("data-piece", "first");
  await tap(page, "a7-a4");
  await expect(point(page, "d6")).toHaveClass(/suggested/);
  await lesson.getByRole("button", { name: "Start over" }).click();
  await tap(page, "d7-d6");
  await expect(point(page, "c4")).toHaveAttribute("data-piece", "second");
  await tap(page, "d6-d7xc4");
  await expect(lesson).toContainText("Well done!");
  await page.getByRole("link", { name: "A short history" }).first().click();
  await expect(page.getByText("Mapungubwe")).toBeVisible();
  await expectAccessible(page);
});

test("a review finds a planted blunder, and has the player try again", async ({ page }) => {
  await page.goto("/review#game=nine&side=first&start=WW.W..B./...B...W/......B.+w+0,0&moves=b4-b6+a1-g7");
  await expect(page.locator(".graph.done")).toBeVisible();
  await moveList(page).first().locator('[data-glyph="??"]').click();
  await expect(verdict(page)).toContainText(
    /b4-b6 is a blunder\..* It misses a win at once\. Better was g4-g7x.*a draw, for certain/,
  );
  await expect(point(page, "g7")).toHaveClass(/suggested/);
  await expect(page.locator(".best .button")).toHaveCount(3);
  await expectAccessible(page);

  await button(page, "Try again").click();
  await expect(verdict(page)).toContainText("White played b4-b6 here. Find a better move.");
  await expect(page.locator(".best .button, .suggested")).toHaveCount(0);
  await tap(page, "b4-b2");
  await expect(verdict(page)).toContainText("b4-b2 is a blunder");
  await expect(verdict(page)).toContainText("Find a better move.");
  await tap(page, "g4-g7xa1");
  await expect(verdict(page)).toContainText("g4-g7xa1 is a good move.");
  await button(page, "Finish").click();
});

test("a finished game is reviewed in one tap, stepped through, exported, and played on", async ({ page }) => {
  const moves = sampleGame("nine", "1-0 two-left");
  await resume(page, "nine", { moves: moves.join(" ") });
  await page.getByRole("link", { name: "Review" }).click();
  await expect(page.locator(".graph.done")).toBeVisible({ timeout: 60_000 });
  const download = page.waitForEvent("download");
  await button(page, "Export (PGN)").click();
  expect(readFileSync(await (await download).path(), "utf8")).toContain(
    `[Variant "Nine Men's Morris"]\n[Termination "two-left"]\n\n1. ${moves[0]} ${moves[1]} 2.`,
  );

  await page.keyboard.press("End");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  await page.locator(".best .button").first().click();
  await expect(verdict(page)).toContainText("was already losing");
  await page.keyboard.press("ArrowLeft");
  await button(page, "Play on against Zen").click();
  await button(page, "Start game").click();
  await expect(page.locator(".seat.far")).toContainText("Zen Master");
  await expect(moveList(page)).toHaveText(moves.slice(0, -2));
  await expect(message(page)).toContainText("Your turn");
});

test("after a click on the board, the arrow keys still step through the moves", async ({ page }) => {
  await resume(page, "nine");
  await tap(page, "d6 d2");
  await page.keyboard.press("ArrowLeft");
  await expect(message(page)).toContainText("Looking back: turn 1 of 2");
  await page.keyboard.press("End");
  await expect(point(page, "d2")).toHaveAttribute("data-piece", "second");
});

test("every sample record is imported as a file", async ({ page }) => {
  const files = readdirSync(RECORDS).filter((name) => name.endsWith(".pgn"));
  expect(files).toHaveLength(15);
  await page.goto("/review");
  for (const name of files) {
    await page.getByLabel("Choose a file").setInputFiles(RECORDS + name);
    await expect(moveList(page).last(), name).toHaveText(name.startsWith("nine") ? "a1-d1xc5" : "a4-b4xf2");
    await page.getByRole("link", { name: "Another game" }).click();
  }
});

test("pasted moves that fit two games offer the choice, and an illegal move is named", async ({ page }) => {
  await paste(page, "1.D6 F4 2.B4");
  await expect(page.getByText("fit more than one game")).toBeVisible();
  await page.getByRole("link", { name: "Nine Men’s Morris" }).click();
  await expect(moveList(page)).toHaveText(["d6", "f4", "b4"]);

  await paste(
    page,
    '[Variant "Nine Men\'s Morris"]\n[White "<b>Zoë</b>"]\n1. d6 f4 2. b4 d6 3. a1\n[Variant "Dooz"]\n1. d6',
  );
  await expect(page.locator(".rows li")).toHaveText([
    /<b>Zoë<\/b>.*Move 2, “d6”: That point is taken/,
    /“Dooz” is not one of/,
  ]);
  await page.getByRole("link", { name: "Open up to it" }).click();
  await expect(moveList(page)).toHaveCount(3);
  await page.goBack();
  await expect(page.locator(".rows li")).toHaveCount(2);
  await expect(page.getByLabel("Moves or record")).toHaveValue(/Dooz/);

  await paste(page, `1. d6 ${"(".repeat(65)}`);
  await expect(page.getByText("Line 1: variations are nested more than 64 deep.")).toBeVisible();
});

test("an impossible position is refused with the reason, and a possible one opens from its link", async ({
  page,
  visitor,
}) => {
  await page.goto("/review");
  await tap(page, "a7 d7");
  await button(page, "Analyse").click();
  await expect(page.getByText("This position is impossible. Too few are left")).toBeVisible();
  await tap(page, "g4 a1 a1 d1 d1 c3 c3");
  await button(page, "Analyse").click();
  const friend = await visitor();
  await paste(friend, page.url());
  await expect(verdict(friend)).toContainText("White wins with the next move, for certain");
  await button(friend, "Edit position").click();
  await expect(friend.locator("[data-piece=second]")).toHaveCount(3);
});

test.describe("in a Turkish browser", () => {
  test.use({ locale: "tr-TR" });

  test("a game is played in Turkish, and the language can be changed", async ({ page }) => {
    await page.goto("/play/three");
    await expect(page.locator("html")).toHaveAttribute("lang", "tr");
    await expect(message(page)).toContainText("Sıra sende · Dizme");
    await page.getByLabel("Rakip", { exact: true }).selectOption("Arkadaş");
    await tap(page, "a1 a3 b1 a3");
    await expect(message(page)).toContainText("Bu nokta dolu.");
    await tap(page, "b3 c1");
    await expect(message(page)).toContainText("Beyaz kazandı");

    await button(page, "Kurallar").click();
    await page.getByLabel("Dil").selectOption("Deutsch");
    await expect(message(page)).toContainText("Weiß gewinnt");
    await page.goto("/learn/nine#strategy");
    await expect(page.getByRole("heading", { name: "Die Zwickmühle" })).toBeVisible();
  });
});

test("a lesson's piece can be dragged before any tap", async ({ page }) => {
  await page.goto("/learn/nine");
  const named = (name: string) => page.locator(`#move [data-name=${name}]`);
  await page.locator("#move .board").scrollIntoViewIfNeeded();
  await named("d6").dragTo(named("d5"));
  await expect(page.locator("#move")).toContainText("Well done!");
});

test("without a clipboard, the text to copy is shown", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await page.goto("/review#game=nine&moves=d6+d2");
  await button(page, "Copy link to game").click();
  const field = page.getByRole("textbox", { name: "Copy link to game" });
  await expect(field).toHaveValue(page.url());
  await expect(field).toBeFocused();
});
