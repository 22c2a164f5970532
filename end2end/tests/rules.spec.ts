import { expect, test } from "../support/fixtures";
import { button, lit, message, moveList, point, pointsOf, resume, sampleGame, tap } from "../support/table";

test("a mill lights up what may be taken, and a protected piece says why not", async ({ page }) => {
  await resume(page, "nine", { start: "WW.WBBB./.......W/...B.... w 0,0" });
  await tap(page, "g4");
  expect(await lit(page)).toEqual(["f4", "g7"]);
  await tap(page, "g7");
  await expect(message(page)).toContainText("Mill!");
  expect(await lit(page)).toEqual(["e4"]);
  await tap(page, "a1");
  await expect(message(page)).toContainText("protected by its mill");
  await tap(page, "e4");
  await expect(point(page, "e4")).toHaveAttribute("data-piece", "none");
  await expect(point(page, "e4")).toHaveClass(/won/);
  await expect(moveList(page)).toHaveText(["g4-g7xe4"]);
});

test("three Soldiers fly to any free circle, and the move limit counts at once", async ({ page }) => {
  await resume(page, "twelve", { start: "W....BB./.W.B..../B...W... w 0,0" });
  await expect(message(page)).toContainText(/Flying.*Draw in 20 turns/);
  await tap(page, "a7");
  expect(await lit(page)).toHaveLength(17);
  await tap(page, "g1");
  await expect(message(page)).toContainText(/Green’s turn · Moving.*Draw in 19 turns/);
});

test("a barred mill is marked red and says why", async ({ page }) => {
  await resume(page, "twelve", { start: "WWWB.BB./W.W.B.../.W...BB. w 0,0", moves: "d7-d6xc3 a1-a4" });
  await tap(page, "d6");
  await expect(point(page, "d7")).toHaveClass(/barred/);
  await tap(page, "d7");
  await expect(message(page)).toContainText("Barred: you just left that mill");
  await expect(moveList(page)).toHaveCount(2);
});

test("a repeating move is marked beforehand, and the one that draws says so", async ({ page }) => {
  await resume(page, "three", { start: "WB./B.W/WB. w 0,0", moves: "c2-c3 b1-c1 c3-c2" });
  await tap(page, "c1");
  await expect(message(page)).toContainText("Moving to b1 repeats a position.");
  await expect(page.locator(".repeats")).toHaveAttribute("data-point", "b1");
  await tap(page, "b1 c2-c3 b1-c1 c3-c2 c1");
  await expect(message(page)).toContainText("Moving to b1 draws by repetition.");
  await tap(page, "b1");
  await expect(message(page)).toContainText("DrawThe same position came three times.");
});

for (const [variant, result, words] of [
  ["twelve", "1/2-1/2 full-board", "DrawThe board is full."],
  ["twelve", "1/2-1/2 move-limit", "Draw10 moves each passed without a capture."],
  ["twelve", "1/2-1/2 repetition", "DrawThe same position came three times."],
  ["nine", "1/2-1/2 move-limit", "Draw50 moves each passed without a capture."],
  ["nine", "0-1 blocked", "Black winsWhite is blocked and cannot move."],
]) {
  test(`the end says why: ${variant}, ${result}`, async ({ page }) => {
    const moves = sampleGame(variant, result);
    const last = moves.pop() ?? "";
    await resume(page, variant, { moves: moves.join(" ") });
    await tap(page, pointsOf(last).join(" "));
    await expect(message(page)).toHaveText(words);
    await expect(button(page, "Play again")).toBeVisible();
  });
}
