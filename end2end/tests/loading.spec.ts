import { expect, test } from "../support/fixtures";
import { PASSWORD, signUp } from "../support/people";
import { button, message, moveList, point, tap } from "../support/table";

test.use({ expectsNetworkErrors: true, serviceWorkers: "block" });

test("a page that cannot load says so, offers to try again, and recovers by itself", async ({ page, context }) => {
  await signUp(page, "Zoë");
  await context.setOffline(true);
  await page.getByRole("link", { name: "Leaderboard" }).click();
  await expect(page.getByText("The server cannot be reached.")).toHaveCount(2);
  await expect(button(page, "Try again")).toHaveCount(2);
  await context.setOffline(false);
  await expect(page.getByText("The server cannot be reached.")).toHaveCount(0);
  await expect(page.locator(".rows")).toHaveCount(2);

  await page.route("**/profile", (route) => route.fulfill({ status: 502, body: "<h1>Bad Gateway</h1>" }), { times: 1 });
  await page.getByRole("link", { name: "Zoë" }).click();
  await expect(page.getByText("The server cannot be reached.")).toBeVisible();
  await button(page, "Try again").click();
  await expect(page.getByText("Joined on")).toBeVisible();
});

test("a call that hangs ends, and can be made again", async ({ page }) => {
  await page.clock.install();
  await page.route("**/sign-in", () => {});
  await page.goto("/signin");
  await page.getByLabel("Username").fill("Zoë");
  await page.getByLabel("Password").fill(PASSWORD);
  await button(page, "Sign in").click();
  await expect(button(page, "Sign in")).toBeDisabled();
  await page.clock.fastForward("00:10");
  await expect(page.locator("form")).toContainText("The server cannot be reached.");
  await expect(button(page, "Sign in")).toBeEnabled();
});

test("Back and a reload return to the same page of a history", async ({ page }) => {
  await signUp(page, "Zoë");
  for (let key = 0; key < 45; key++) {
    const game = { variant: "nine", moves: "d6 d2" };
    const report = { key, game, outcome: "0-1 resigned", side: "first", level: "calm", ended_at: 0 };
    await page.request.post("/api/v1/report-zen-game", { data: { name: "Zoë", report } });
  }
  await page.getByRole("link", { name: "Zoë" }).click();
  await button(page, "Older games").click();
  const games = page.locator(".rows a");
  await games.nth(25).click();
  await expect(moveList(page)).toHaveCount(2);
  for (const comeBack of [() => page.goBack(), () => page.reload()]) {
    await comeBack();
    await expect(games).toHaveCount(40);
    await expect(games.nth(25)).toBeInViewport();
  }
});

test("Back and a reload return to the same move of a review, and the same section", async ({ page }) => {
  await page.goto("/review#game=nine&moves=d6+d2+b4+f4");
  await moveList(page).nth(1).getByRole("button").click();
  await expect(page).toHaveURL(/&at=2$/);
  await page.getByRole("link", { name: "zen2play, home" }).click();
  await expect(page).toHaveURL("/");
  for (const comeBack of [() => page.goBack(), () => page.reload()]) {
    await comeBack();
    await expect(page.locator(".moves [aria-current]")).toHaveText("d2");
  }

  await page.goto("/learn/nine");
  await page.getByRole("link", { name: "Playing well" }).click();
  await expect(page.locator("#strategy")).toBeInViewport();
  await page.getByRole("link", { name: "zen2play, home" }).dispatchEvent("click");
  await expect(page).toHaveURL("/");
  for (const comeBack of [() => page.goBack(), () => page.reload()]) {
    await comeBack();
    await expect(page.locator("#strategy")).toBeInViewport();
  }
});

test("the address follows a link after Back and Forward", async ({ page }) => {
  await page.goto("/leaderboard");
  const home = page.getByRole("link", { name: "zen2play, home" });
  await home.click();
  await page.getByRole("link", { name: "Play online" }).click();
  await expect(page).toHaveURL("/online");
  await page.goBack();
  await page.goForward();
  await expect(page.locator("h1")).toHaveText("Play online");
  await page.waitForTimeout(400);
  await home.click();
  await expect(page).toHaveURL("/");
});

test("Calm plays without Zen's files, and Master waits for them with its clock stopped", async ({ page, context }) => {
  await context.route("**/*.net", (route) => route.abort());
  await page.goto("/play/twelve");
  await tap(page, "d6");
  await expect(moveList(page)).toHaveCount(2);
  await button(page, "New game").click();
  for (const name of ["Zen Master", "Green"]) await page.getByRole("radio", { name }).check();
  await button(page, "Start game").click();
  await expect(page.getByRole("alert")).toContainText("Zen could not be loaded");
  await expect(page.locator(".far .clock strong")).toHaveText("15:00");
  await context.unrouteAll();
  await expect(moveList(page)).toHaveCount(1);
});

test("a browser that cannot compile the worker, or the page, is told", async ({ page, context }) => {
  const tooNew = { body: Buffer.from("\0asm\x02\0\0\0"), contentType: "application/wasm" };
  await context.route("**/zen-worker-*.wasm", (route) => route.fulfill(tooNew));
  await page.goto("/play/nine");
  await tap(page, "d6");
  await expect(page.getByRole("alert")).toContainText("too old to run Zen");
  await page.getByLabel("Opponent", { exact: true }).selectOption("Friend");
  await tap(page, "d2");
  await expect(point(page, "d2")).toHaveAttribute("data-piece", "second");
  await expect(message(page)).toContainText("White’s turn");

  await context.route("**/page_bg.wasm", (route) => route.fulfill(tooNew));
  await page.reload();
  await expect(page.getByRole("status")).toHaveText("This browser is too old for zen2play.");
});
