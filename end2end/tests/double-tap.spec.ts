import type { Page } from "@playwright/test";
import { expect, test } from "../support/fixtures";
import { doubleTap } from "../support/habits";
import { pair, playMoves, resign, signUp } from "../support/people";
import { button, message, moveList, point, resume, tap } from "../support/table";

test.use({ viewport: { width: 360, height: 640 } });

/** Counts the taps that reach the page's own handlers. */
async function countTaps(page: Page) {
  await page.evaluate(() => {
    document.body.dataset.taps = "0";
    const count = () => document.body.setAttribute("data-taps", `${Number(document.body.dataset.taps) + 1}`);
    document.addEventListener("click", count, true);
  });
  return page.locator("body");
}

test("a double tap that leads to a board plays no move", async ({ page }) => {
  await page.goto("/");
  const body = await countTaps(page);
  await doubleTap(page.locator('a[href="/play/twelve"] .button'), () => point(page, "d6").waitFor());
  await expect(body).toHaveAttribute("data-taps", "1");

  await doubleTap(button(page, "New game"), () => page.getByRole("dialog").waitFor());
  await doubleTap(button(page, "Start game"), () => page.getByRole("dialog").waitFor({ state: "hidden" }));
  await button(page, "Resign").click();
  await doubleTap(button(page, "Keep playing"), () => page.getByRole("dialog").waitFor({ state: "hidden" }));
  await expect(body).toHaveAttribute("data-taps", "5");
  await expect(moveList(page)).toHaveCount(0);
});

test("a double tap on the piece to be taken plays nothing there, and fast play stays fast", async ({ page }) => {
  await resume(page, "nine", { moves: "a7 a1 d7 g1" });
  await tap(page, "g7");
  await doubleTap(point(page, "a1"));
  await expect(moveList(page)).toHaveCount(5);
  await tap(page, "a1 d6 d5 c5");
  await expect(moveList(page)).toHaveCount(9);
  await doubleTap(button(page, "Previous move"));
  await expect(message(page)).toContainText("Looking back: turn 7 of 9");
});

test("a double tap makes one link, and one offer of a rematch", async ({ page, visitor }) => {
  const host = await visitor();
  await signUp(host, "host");
  await button(host, "Invite a friend").click();
  await doubleTap(button(host, "Create link"), () => host.locator("code").waitFor());
  await expect(host).toHaveURL(/\/game\//);

  const [first, second] = await pair(page, await visitor());
  await playMoves([first, second], ["d6", "d2"]);
  await resign(second);
  await doubleTap(button(first, "Rematch"), () => button(first, "Cancel").waitFor());
  await expect(message(second)).toContainText("offers a rematch");
});
