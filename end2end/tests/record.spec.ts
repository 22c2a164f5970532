import type { Page } from "@playwright/test";
import { expect, test } from "../support/fixtures";
import { PASSWORD, resign, signUp } from "../support/people";
import { button, message, moveList, point, resume, tap } from "../support/table";

test.use({ expectsNetworkErrors: true, serviceWorkers: "block" });

async function history(page: Page, name: string): Promise<unknown[]> {
  return (await (await page.request.post("/api/v1/history", { data: { name } })).json()).games;
}

async function beginMatch(page: Page) {
  await page.goto("/play/twelve");
  await tap(page, "d6");
  await expect(moveList(page)).toHaveCount(2);
}

test("the weakest level that played is credited, help is marked, and the result keeps its label", async ({ page }) => {
  await signUp(page, "Zoë");
  await resume(page, "three", { opponent: "computer", moves: "a1 a3 b1 b3" });
  await page.getByLabel("Difficulty").selectOption("Hard");
  await button(page, "Hint").click();
  await expect(message(page)).toContainText("Hint: c1");
  const sent = page.waitForResponse("**/report-zen-game");
  await tap(page, "c1");
  await sent;
  await page.getByLabel("Difficulty").selectOption("Medium");
  await page.getByLabel("Opponent", { exact: true }).selectOption("Friend");
  await expect(page.locator(".seat.far")).toContainText("Zen Calm");
  await page.goto("/player/Zoë");
  await expect(page.locator(".rows a")).toHaveText(/Zen Calm.*with Undo or Hint.*Won/);
});

test("a game belongs to the account that began it", async ({ page }) => {
  await signUp(page, "began");
  await beginMatch(page);
  await signUp(page, "ended");
  await page.goto("/play/twelve");
  await resign(page);
  await expect(message(page)).toContainText("You resigned.");

  await page.goto("/signin");
  await page.getByLabel("Username").fill("began");
  await page.getByLabel("Password").fill(PASSWORD);
  await button(page, "Sign in").click();
  await expect.poll(() => history(page, "began")).toHaveLength(1);
  expect(await history(page, "ended")).toEqual([]);
});

test("an unsent game never joins a new account of the same name", async ({ page }) => {
  await signUp(page, "Zoë");
  await page.route("**/report-zen-game", (route) => route.abort());
  await beginMatch(page);
  await resign(page);
  await expect(message(page)).toContainText("You resigned.");
  await page.goto("about:blank");
  await page.request.post("/api/v1/delete-account", { data: { password: PASSWORD } });
  await page.request.post("/api/v1/sign-up", { data: { name: "Zoë", password: PASSWORD } });
  await page.unrouteAll();
  const sent = page.waitForResponse("**/report-zen-game");
  await page.goto("/");
  expect((await sent).status()).toBe(403);
  expect(await history(page, "Zoë")).toEqual([]);
});

test("playing Zen from the queue leaves two friends' game as it is", async ({ page }) => {
  await page.clock.install();
  await signUp(page, "early");
  await resume(page, "twelve", { moves: "d6 d2 b4" });
  await page.goto("/online");
  await button(page, "Find an opponent").click();
  await expect(page.getByText("Looking for an opponent")).toBeVisible();
  await page.clock.fastForward("00:20");
  await button(page, "Play Zen (computer, unrated)").click();
  await tap(page, "a7");
  await page.reload();
  await expect(moveList(page)).toHaveCount(2);
  await page.goto("/play/twelve");
  await expect(moveList(page)).toHaveText(["d6", "d2", "b4"]);
  await expect(page.getByLabel("Opponent", { exact: true })).toHaveValue("Friend");
});

test("a Resign dialog closes when another tab starts a new game", async ({ page, context }) => {
  await beginMatch(page);
  await button(page, "Resign").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  const other = await context.newPage();
  await other.goto("/play/twelve");
  await button(other, "New game").click();
  await button(other, "Start game").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(point(page, "d6")).toHaveAttribute("data-piece", "none");
  await expect(message(other)).toContainText("Your turn");
});
