import { expect, test } from "../support/fixtures";
import { message, moveList, point, resume, tap } from "../support/table";

test("each variant's game, opponent and difficulty survive a reload", async ({ page }) => {
  await page.goto("/play/three");
  await page.getByLabel("Opponent", { exact: true }).selectOption("Friend");
  await tap(page, "b2 a1 c1");
  await page.goto("/play/nine");
  await page.getByLabel("Difficulty").selectOption("Medium");
  await tap(page, "d6");
  await page.reload();
  await expect(moveList(page)).toHaveCount(2);
  await expect(page.locator(".seat.far")).toContainText("Zen Keen");
  await page.goto("/play/three");
  await expect(moveList(page)).toHaveText(["b2", "a1", "c1"]);
  await expect(page.getByLabel("Opponent", { exact: true })).toHaveValue("Friend");
});

test("a reload does not take back the step that closed a mill in a match", async ({ page }) => {
  await resume(page, "twelve", { mode: "match", moves: "a7 a1 d7 g1" });
  await tap(page, "g7");
  await page.reload();
  await expect(message(page)).toContainText("Mill!");
  await expect(point(page, "g7")).toHaveAttribute("data-piece", "first");
});

test("two tabs follow each other, and one that missed a move does not overwrite it", async ({ page, context }) => {
  await resume(page, "nine");
  const deaf = await context.newPage();
  await deaf.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  await deaf.goto("/play/nine");
  await expect(point(deaf, "d6")).toBeVisible();
  await tap(page, "d6");
  await deaf.waitForFunction(() => localStorage.getItem("zen2play.game.nine")?.includes("d6"));
  await tap(deaf, "a1");
  await expect(moveList(deaf)).toHaveText(["d6"]);
  await tap(deaf, "a1");
  await expect(moveList(page)).toHaveText(["d6", "a1"]);
});

test("damaged data is left in place, and play and saving go on", async ({ page }) => {
  await page.goto("/");
  await page.evaluate(() => localStorage.setItem("zen2play.game.nine", '{"version":1,"da'));
  await page.goto("/play/nine");
  await expect(page.getByRole("alert")).toContainText("could not be read");
  await tap(page, "d6");
  await page.reload();
  await expect(moveList(page)).toHaveCount(2);
  expect(await page.evaluate(() => localStorage.getItem("zen2play.game.nine"))).toBe('{"version":1,"da');
});

for (const [trouble, script] of [
  ["full", "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"],
  [
    "blocked",
    "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError') } })",
  ],
]) {
  test(`play goes on with a notice when storage is ${trouble}`, async ({ page }) => {
    await page.addInitScript(script);
    await page.goto("/play/nine");
    await expect(page.getByRole("alert")).toContainText("cannot save your game");
    await tap(page, "d6");
    await expect(moveList(page)).toHaveCount(2);
    await page.getByRole("link", { name: "zen2play, home" }).click();
    await page.getByRole("link", { name: "Continue" }).click();
    await expect(moveList(page)).toHaveCount(2);
  });
}
