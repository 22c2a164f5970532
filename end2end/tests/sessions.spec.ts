import type { Page } from "@playwright/test";
import { expect, test } from "../support/fixtures";
import { loseAnswer } from "../support/habits";
import { fillSignUp, PASSWORD, pair, playMoves, resign, signUp } from "../support/people";
import { button, message, moveList, tap } from "../support/table";

test.use({ expectsNetworkErrors: true, serviceWorkers: "block" });

const NEW_PASSWORD = "four in a square";
const header = (page: Page) => page.getByRole("banner");
const unreachable = (page: Page) => page.locator("form").getByText("cannot be reached");

async function call(page: Page, name: string, data: object): Promise<number> {
  return (await page.request.post(`/api/v1/${name}`, { data })).status();
}

const nameAt = (page: Page) => page.locator(".seat.near bdi").innerText();

test("a live player whose session ends elsewhere is told, signs in and plays on", async ({ page, visitor }) => {
  const [first, second] = await pair(page, await visitor());
  await playMoves([first, second], ["d6", "d2"]);
  const [name, elsewhere] = [await nameAt(first), await visitor()];
  await call(elsewhere, "sign-in", { name, password: PASSWORD });
  await call(elsewhere, "change-password", { password: PASSWORD, new_password: NEW_PASSWORD });

  await expect(message(first)).toContainText("You have been signed out.");
  await first.getByRole("link", { name: "Signed out: sign in again" }).click();
  await first.getByLabel("Username").fill(name);
  await first.getByLabel("Password").fill(NEW_PASSWORD);
  await button(first, "Sign in").click();
  await expect(message(first)).toContainText("Your turn");
  await tap(first, "b4");
  await expect(moveList(second)).toHaveCount(3);
});

test("an export that fails says so, and one refused for the session signs the page out", async ({ page, context }) => {
  await page.routeWebSocket(/socket/, (socket) => socket.close());
  await signUp(page, "Zoë");
  await page.goto("/account");
  await page.route("**/export", (route) => route.abort(), { times: 1 });
  await page.getByRole("link", { name: "Export everything" }).click();
  await expect(page.locator(".notice")).toContainText("The export failed. The server cannot be reached.");
  await context.clearCookies();
  await page.getByRole("link", { name: "Export my games" }).click();
  await expect(header(page)).toContainText("Sign in");
});

test("a code outlasts a reload, and replaces no other before it is shown", async ({ page, visitor }) => {
  await fillSignUp(page, "Zoë");
  const first = await page.locator("code").innerText();
  await page.reload();
  await expect(page.locator("code")).toHaveText(first);
  await page.getByRole("link", { name: "Continue" }).click();
  await expect(page).toHaveURL("/online");

  await page.goto("/account");
  await button(page, "New recovery code").click();
  await loseAnswer(page, "renew-recovery-code");
  await page.getByRole("dialog").getByLabel("Password").fill(PASSWORD);
  await button(page, "Make a code").click();
  await expect(unreachable(page)).toBeVisible();
  expect(await call(page, "confirm-recovery-code", { code: first })).toBe(200);

  await page.route("**/renew-recovery-code", async (route) => {
    await page.keyboard.press("Escape");
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await route.continue();
  });
  const confirmed = page.waitForResponse("**/confirm-recovery-code");
  await button(page, "Make a code").click();
  const code = await page.getByRole("dialog").locator("code").innerText();
  await confirmed;
  const elsewhere = await visitor();
  expect(await call(elsewhere, "recover", { name: "Zoë", code: first, password: NEW_PASSWORD })).toBe(401);
  expect(await call(elsewhere, "recover", { name: "Zoë", code, password: NEW_PASSWORD })).toBe(200);
});

test("after a lost answer, a sign-up, a change, a reset and a deletion end in what happened", async ({
  page,
  visitor,
}) => {
  await loseAnswer(page, "sign-up");
  await fillSignUp(page, "Zoë");
  await expect(unreachable(page)).toBeVisible();
  await button(page, "Create account").click();
  const code = await page.locator("code").innerText();
  await page.getByRole("link", { name: "Continue" }).press("Enter");
  await expect(page).toHaveURL("/online");

  await page.goto("/account");
  await loseAnswer(page, "change-password");
  await page.getByLabel("Current password").fill(PASSWORD);
  await page.getByLabel("New password").fill(NEW_PASSWORD);
  await button(page, "Show").click();
  await expect(page.getByLabel("New password")).toHaveAttribute("type", "text");
  await button(page, "Set password").click();
  await expect(page.locator(".notice")).toContainText("Your password is changed");
  for (const label of ["Current password", "New password"]) await expect(page.getByLabel(label)).toHaveValue("");
  await expect(header(page)).toContainText("Zoë");

  const other = await visitor();
  await other.goto("/recover");
  await loseAnswer(other, "recover");
  await other.getByLabel("Username").fill("Zoë");
  await other.getByLabel("Recovery code").fill(code);
  await other.getByLabel("New password").fill(PASSWORD);
  await button(other, "Set password").click();
  await expect(unreachable(other)).toBeVisible();
  await button(other, "Set password").click();
  await other.getByRole("link", { name: "Continue" }).click();
  await expect(other).toHaveURL("/online");

  await other.goto("/account");
  await loseAnswer(other, "delete-account");
  await button(other, "Delete account").click();
  await other.getByRole("dialog").getByLabel("Password").fill(PASSWORD);
  await button(other, "Yes, delete my account").click();
  await expect(other.locator(".notice")).toHaveText("Your account is deleted.");
});

test("signing out in a live game asks first, and a deleted player's offer goes", async ({ page, visitor }) => {
  const [first, second] = await pair(page, await visitor());
  await playMoves([first, second], ["d6", "d2"]);
  await first.goto("/account");
  await button(first, "Sign out").click();
  await expect(first.getByRole("dialog")).toContainText("You are in a live game");
  await button(first, "Cancel").click();
  await first.getByRole("link", { name: "Return to your game" }).click();

  await resign(first);
  await button(first, "Rematch").click();
  await expect(button(second, "Accept rematch")).toBeVisible();
  await call(first, "delete-account", { password: PASSWORD });
  await expect(second.locator(".seat.far")).toContainText("(deleted)");
  await expect(second.locator(".table")).not.toContainText(/rematch/i);
});

test("a common password is refused with the reason", async ({ page }) => {
  await fillSignUp(page, "Zoë", "password1");
  await expect(page.locator("form")).toContainText("among the first that anybody would try");
});
