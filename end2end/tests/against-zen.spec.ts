import { execFileSync } from "node:child_process";
import { expect, test } from "../support/fixtures";
import { resign } from "../support/people";
import { program } from "../support/server";
import { button, message, moveList, playOut, point, resume, tap } from "../support/table";
import { workerBench } from "../support/worker";

for (const variant of ["twelve", "nine", "three"]) {
  test(`a newcomer plays a whole game of ${variant}, one tap from the home page`, async ({ page }) => {
    await page.goto("/");
    await page.locator(`a.game[href="/play/${variant}"]`).click();
    await expect(page.locator(".seat.far")).toContainText(/Zen Calm.*Computer · Easy/);
    await expect(page.getByRole("timer")).toHaveCount(variant === "twelve" ? 2 : 0);
    // A trial fails if anything covers the seat.
    for (const seat of await page.locator(".seat").all()) await seat.click({ trial: true });
    await playOut(page, variant);
    await expect(message(page)).toContainText(/You win against Zen .*(two|blocked|three in a line)/);
    await button(page, "Play again").click();
    await expect(moveList(page)).toHaveCount(0);
    await expect(page.locator("[data-point]:focus")).toHaveCount(1);
  });
}

test("New game offers the colour, the time and the level, and Zen opens", async ({ page }) => {
  await page.goto("/play/twelve");
  await button(page, "New game").click();
  for (const name of ["30 min", "Zen Keen", "Green"]) await page.getByRole("radio", { name }).check();
  await button(page, "Start game").click();
  await expect(moveList(page)).toHaveCount(1);
  await expect(page.locator(".seat.far")).toContainText("Zen Keen");
  await expect(page.locator(".seat.near")).toContainText(/You.*Green.*(30:00|29:5\d)/);
  await expect(button(page, "Undo")).toHaveCount(0);
});

test("Undo takes back a move with Zen's reply, and cancels a search", async ({ page }) => {
  await page.goto("/play/nine");
  await tap(page, "d6");
  await expect(moveList(page)).toHaveCount(2);
  await button(page, "Undo").click();
  await expect(moveList(page)).toHaveCount(0);

  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 5000);
  await page.getByLabel("Difficulty").selectOption("Hard");
  await tap(page, "d2");
  await expect(message(page)).toContainText("Zen Master is thinking");
  await tap(page, "b4");
  await expect(point(page, "b4")).toHaveAttribute("data-piece", "none");
  await button(page, "Undo").click();
  await page.clock.resume();
  // The hint's answer comes after any answer to the cancelled search.
  await button(page, "Hint").click();
  await expect(message(page)).toContainText("Hint:");
  await expect(moveList(page)).toHaveCount(0);
});

test("against a friend Undo takes back one move, or a half-made one, and Hint serves either side", async ({ page }) => {
  await resume(page, "nine", { start: "WW....../BB.B..../.W...... b 0,0" });
  await expect(page.getByLabel("Difficulty")).toHaveCount(0);
  await button(page, "Hint").click();
  await expect(message(page)).toContainText("Hint: f4 to f6, taking");
  await expect(page.locator(".suggested")).toHaveCount(2);
  await expect(page.locator(".suggested-capture")).toHaveCount(1);

  await tap(page, "f4-g7 d5-e5 g7-f6");
  await expect(message(page)).toContainText("Mill!");
  await button(page, "Undo").click();
  await expect(point(page, "g7")).toHaveAttribute("data-piece", "second");
  await expect(moveList(page)).toHaveCount(2);
  await button(page, "Undo").click();
  await expect(moveList(page)).toHaveText(["f4-g7"]);
});

test("Resign asks once, and the home page then starts a new game", async ({ page }) => {
  await page.goto("/play/twelve");
  await button(page, "Resign").click();
  await button(page, "Keep playing").click();
  await expect(message(page)).toContainText("Your turn");
  await tap(page, "d6");
  await expect(moveList(page)).toHaveCount(2);
  await resign(page);
  await expect(message(page)).toContainText("Zen Calm winsYou resigned.");
  await page.getByRole("link", { name: "zen2play, home" }).click();
  await page.getByRole("link", { name: /Twelve.*Play now/ }).click();
  await expect(message(page)).toContainText("Your turn");
});

test("a match is lost on time, but not while the rules are open or the page is closed", async ({ page }) => {
  await page.clock.install();
  await resume(page, "twelve", { mode: "match", moves: "d6 d2" });
  await expect(page.locator(".near .clock")).toContainText("this move 1:5");
  await page.clock.fastForward("01:00");
  await button(page, "Rules").click();
  await expect(page.getByRole("dialog")).toContainText("Barred mill");
  await page.clock.fastForward("30:00");
  await button(page, "Close").click();

  await page.goto("/");
  await page.clock.fastForward("30:00");
  await page.getByRole("link", { name: "Continue" }).click();
  await expect(page.locator(".near .clock")).toContainText(/this move 0:[45]/);
  await page.clock.fastForward("00:40");
  await expect(page.locator(".clock.low")).toBeVisible();
  await page.clock.fastForward("00:20");
  await expect(message(page)).toContainText("Zen Calm winsYou ran out of time: 2 minutes for one move.");
});

test("a match's clock waits for a newcomer, and runs once they ask for one", async ({ page }) => {
  await page.clock.install();
  await page.goto("/play/twelve");
  const clock = page.locator(".near .clock");
  await expect(clock).toContainText("first move 1:00");
  await page.clock.fastForward("05:00");
  await expect(clock).toContainText("first move 1:00");

  const askForMatch = async () => {
    await button(page, "New game").click();
    await button(page, "Start game").click();
    await expect(clock).toContainText("first move 0:5");
  };
  await askForMatch();
  await page.clock.fastForward("00:45");
  await page.getByRole("link", { name: "zen2play, home" }).click();
  await page.getByRole("link", { name: /Twelve.*Play now/ }).click();
  await expect(clock).toContainText("first move 1:00");

  await askForMatch();
  await page.clock.fastForward("01:00");
  await expect(message(page)).toContainText("Game abandoned");
});

test("resigning before both have moved aborts the match", async ({ page }) => {
  await page.goto("/play/twelve");
  await resign(page);
  await expect(message(page)).toContainText("Game aborted");
});

test("Zen's mill is put in words", async ({ page }) => {
  await resume(page, "nine", { opponent: "computer", moves: "a7 a1 d6 d1 b4 g1xd6" });
  await expect(message(page)).toContainText("Zen Calm made a mill and took d6.");
});

test("the worker searches the same tree as the zen program", async ({ page }) => {
  const { search } = await workerBench(page);
  expect(execFileSync(program("zen"), ["bench"]).toString()).toContain(`search: ${search.nodes} nodes`);
});
