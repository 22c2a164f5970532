import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, expectAccessible, test } from "../support/fixtures";
import { solveEndings } from "../support/solution";
import { button, moveList, paste, point, resume, sampleGame, tap, verdict } from "../support/table";

const tree = (page: Page) => page.getByRole("group", { name: "Variations and comments" });
const badge = (page: Page, name: string) => page.locator(`[data-badge=${name}]`);

async function exported(page: Page, label = "Export (PGN)"): Promise<string> {
  const download = page.waitForEvent("download");
  await button(page, label).click();
  return readFileSync(await (await download).path(), "utf8");
}

async function copied(page: Page, label: string): Promise<string> {
  await button(page, label).click();
  return page.evaluate(() => navigator.clipboard.readText());
}

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("tried moves form a tree that survives a reload, and goes whole into the link and the export", async ({
  page,
}) => {
  await page.goto("/review#game=nine");
  await tap(page, "d6 d2 f4");
  await moveList(page).first().getByRole("button").click();
  await tap(page, "b4 a1");
  await button(page, "Comment").click();
  await page.getByLabel("Your comment on this move").fill("<b>slow</b> & 100%");
  await page.getByRole("dialog").getByRole("button", { name: "Finish" }).click();
  await page.reload();
  await expect(tree(page)).toHaveText("1. d6d2(1… b42. a1<b>slow</b> & 100%)2. f4");
  await expect(tree(page).locator("[aria-current]")).toHaveText("2. a1");
  await expectAccessible(page);

  await button(page, "Promote variation").click();
  const text = "1. d6 b4 (1... d2 2. f4) 2. a1 {<b>slow</b> & 100%} *";
  expect(await exported(page)).toContain(text);
  await paste(page, await copied(page, "Copy link to game"));
  expect(await exported(page)).toContain(text);

  await tree(page).getByRole("button", { name: "1… d2" }).click();
  await button(page, "Delete from here").click();
  await button(page, "Yes, delete").click();
  await expect(tree(page)).not.toContainText("d2");
});

test("an import keeps its comments, glyphs, variations and tags, and a file exports as one", async ({ page }) => {
  const game = `[Event "Final"]\n[Variant "neunermühle"]\n\n1. d6! {a junction} 1... d2 (1... f4?) 2. b4 *\n`;
  await paste(page, game);
  await expect(tree(page)).toHaveText("1. d6!a junction1… d2(1… f4?)2. b4");
  await expect(page.getByText("Event: Final")).toBeVisible();
  expect(await exported(page)).toMatch(/\[Event "Final"\].*1\. d6! \{a junction\} 1\.\.\. d2 \(1\.\.\. f4\?\) 2\. b4/s);

  const won = `[Result "0-1"]\n[Variant "three"]\n1. a1 a3 2. b1 b3 3. c1\n`;
  await paste(page, `${game}${won}\n1. d6 d6`);
  await expect(page.locator(".rows li").nth(1)).toContainText("also gives the result 0-1, but the game counts as 1-0");
  expect(await exported(page, "Export all (PGN)")).toMatch(/a junction.*StatedResult "0-1".*1\. d6 d6/s);
});

test("every move shows its value, known or estimated, and a line is played out", async ({ page }) => {
  await page.goto("/review#game=nine");
  await expect(verdict(page)).toContainText("a draw, for certain");
  await button(page, "Show all values").click();
  await expect(page.locator(".badges .draw")).toHaveCount(24);

  await page.goto("/review#game=nine&moves=d6+d2+f4+b4+g4+e4+d7+d5");
  await expect(page.locator(".badges .estimate")).toHaveCount(16);
  await expect(verdict(page)).toContainText("Zen’s estimate");
  await button(page, "Play this line").click();
  await expect(page.locator("[data-piece=second]")).toHaveCount(5);

  await page.goto("/review#game=nine&start=WW.W..../...B...B/......B.+w+0,0");
  await expect(badge(page, "g4")).toHaveText("+1");
  expect((await badge(page, "g4").boundingBox())?.width).toBeLessThan(80);
  await tap(page, "g4");
  await expect(badge(page, "g7")).toHaveText("+1");
  await expect(page.locator("[data-badge]")).toHaveCount(18);
  await expectAccessible(page);
});

test("with the solution, values are exact, and the page says what it leaves aside", async ({ page, server }) => {
  const position = "/review#game=nine&start=..B...W./..BB.W../.BWWW.B.+w+0,0";
  await page.goto(position);
  await expect(verdict(page)).toContainText("Zen’s estimate");
  await solveEndings(server.solution);
  await page.reload();
  await button(page, "Show all values").click();
  await expect(verdict(page)).toContainText("With best play");
  await expect(page.locator(".best .loss").first()).toBeVisible();
  await expect(page.locator(".study .estimate")).toHaveCount(0);
  await expect(verdict(page)).toContainText("does not count the draw after 50 moves");
});

test("a review opens on the move that decided the game, says why, and shows it", async ({ page }) => {
  await page.goto("/review#game=three&moves=b2+a1+b3+b1+a3+c1");
  await expect(verdict(page)).toContainText(/a3 is a blunder\..*into a loss\. Black can now win at once\./);
  await button(page, "Show me").click();
  await expect(point(page, "c1")).toHaveAttribute("data-piece", "second");
});

test("a link to a position keeps its barred mill, and a shared game does not say You", async ({ page }) => {
  await page.goto("/review#game=twelve&start=WWWB.BB./W.W.B.../.W...BB.+w+0,0&moves=d7-d6xc3+a1-a4");
  await paste(page, await copied(page, "Copy link to position"));
  await tap(page, "d6");
  await expect(point(page, "d7")).toHaveClass(/barred/);

  await resume(page, "nine", { moves: sampleGame("nine", "1-0 two-left").join(" "), opponent: "computer" });
  await page.getByRole("link", { name: "Review" }).click();
  await expect(page.locator(".summary")).toContainText("White – Zen");
  expect(await copied(page, "Copy link to game")).not.toContain("You");
});

test("the editor keeps its work through a reload", async ({ page }) => {
  await page.goto("/review");
  await tap(page, "a7 d7");
  await page.reload();
  await expect(page.locator("[data-piece=first]")).toHaveCount(2);
});
