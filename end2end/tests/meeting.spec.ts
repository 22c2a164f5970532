import type { Page } from "@playwright/test";
import { expect, expectAccessible, test } from "../support/fixtures";
import { cutNetwork, hide } from "../support/habits";
import { inOrder, invite, pair, playMoves, resign, signUp } from "../support/people";
import { button, message } from "../support/table";

test.use({ expectsNetworkErrors: true });

const waitingForHost = (page: Page) => page.getByText("Waiting for Çağrı to come back");

test("a game waits for a host whose tab is frozen", async ({ page, visitor, phone }) => {
  await signUp(page, "Çağrı");
  const link = await invite(page);
  await phone.takeOver(page);
  await phone.shows("Withdraw invitation");
  await phone.freeze();

  const friend = await visitor();
  await friend.goto(link);
  await button(friend, "Accept invitation").click();
  await expect(waitingForHost(friend)).toBeVisible();
  await friend.waitForTimeout(4000);
  await expect(waitingForHost(friend)).toBeVisible();
  await phone.wake();
  await phone.shows("Resign");
  await expect(button(friend, "Resign")).toBeVisible();
});

test("a frozen seeker is not paired, and has their place back on waking", async ({ page, visitor, phone }) => {
  const other = await visitor();
  await Promise.all([signUp(page, "frozen"), signUp(other, "awake")]);
  await phone.takeOver(page);
  await phone.shows("A win gives 6 points");
  await phone.press("Find an opponent");
  await expect(other.getByRole("radio", { name: "Twelve 1 waiting" })).toBeVisible();
  await phone.freeze();
  await expect(other.getByRole("radio", { name: "Twelve 0 waiting" })).toBeVisible();
  await button(other, "Find an opponent").click();
  await expect(other.getByRole("radio", { name: "Twelve 1 waiting" })).toBeVisible();
  await phone.wake();
  await expect(button(other, "Resign")).toBeVisible();
});

test("a desktop's hidden tab is paired, and its title says so", async ({ page, visitor }) => {
  const other = await visitor();
  await Promise.all([signUp(page, "hidden"), signUp(other, "other")]);
  await button(page, "Find an opponent").click();
  await hide(page);
  await expect(other.getByRole("radio", { name: "Twelve 1 waiting" })).toBeVisible();
  await button(other, "Find an opponent").click();
  await expect(page).toHaveTitle(/● Your (turn|game has started)/);
});

test("a host who closed the tab finds the invitation, and the waiting friend, on any page", async ({
  page,
  context,
  visitor,
}) => {
  await page.addInitScript(() => {
    navigator.share = async (shared) => void document.body.setAttribute("data-shared", shared?.url ?? "");
  });
  await signUp(page, "Çağrı");
  const link = await invite(page);
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  await expectAccessible(page);
  await button(page, "Share").click();
  await expect(page.locator("body")).toHaveAttribute("data-shared", link);
  await page.close();

  const host = await context.newPage();
  await host.goto("/play/nine");
  await expect(host.getByRole("link", { name: "Your invitation is open" })).toBeVisible();
  const friend = await visitor();
  await friend.goto(link);
  await button(friend, "Accept invitation").click();
  await expect(host).toHaveTitle(/Your friend is waiting/);
  await button(friend, "Cancel").click();
  await expect(host.getByRole("link", { name: "Your invitation is open" })).toBeVisible();
  await friend.waitForTimeout(400);
  await button(friend, "Accept invitation").click();
  await host.getByRole("link", { name: "Your friend is waiting" }).click();
  await expect(host).toHaveURL(link);
  await playMoves(await inOrder(host, friend), ["d6", "d2"]);
});

test("an acceptance outlasts a reload and a cut", async ({ page, visitor }) => {
  await signUp(page, "Çağrı");
  const link = await invite(page);
  await page.goto("about:blank");
  const friend = await visitor();
  await friend.goto(link);
  await button(friend, "Accept invitation").click();
  await expect(waitingForHost(friend)).toBeVisible();
  await friend.reload();
  await expect(waitingForHost(friend)).toBeVisible();
  await cutNetwork(friend, 3000);
  await page.goto(link);
  await playMoves(await inOrder(page, friend), ["d6", "d2"]);
});

test("a place in the queue outlasts a reload and a cut", async ({ page, visitor }) => {
  const other = await visitor();
  await Promise.all([signUp(page, "early"), signUp(other, "late")]);
  await button(page, "Find an opponent").click();
  await page.reload();
  await expect(page.getByText("Looking for an opponent")).toBeVisible();
  await cutNetwork(page, 3000);
  await button(other, "Find an opponent").click();
  await inOrder(page, other);
});

test("a player on another page hears that their game has ended, and of a rematch", async ({ page, visitor }) => {
  const [away, staying] = await pair(page, await visitor());
  await playMoves([away, staying], ["d6", "d2"]);
  await away.getByRole("link", { name: "zen2play, home" }).click();
  await expect(message(staying)).toContainText(/has left, and loses on time in [12]:\d\d/);
  await expect(message(staying)).not.toContainText("thinking");
  await resign(staying);
  await expect(away.getByRole("link", { name: "Your game has ended: Won" })).toBeVisible();

  await button(staying, "Rematch").click();
  await expect(away.getByRole("link", { name: /offers a rematch/ })).toBeVisible();
  await staying.waitForTimeout(400);
  await button(staying, "Cancel").click();
  await expect(staying.getByRole("alert")).toHaveText("You have taken your offer back.");
  await away.getByRole("link", { name: "Your game has ended: Won" }).click();
  await expect(message(away)).toContainText(/You win against .+!(Zoë|李小龙) resigned\./);
  await away.goBack();
  await expect(away.getByRole("heading", { name: "The mill games" })).toBeVisible();
  await expect(away.locator(".reminder")).toHaveCount(0);
});

test("until both have moved, a game can be aborted at no cost", async ({ page, visitor }) => {
  const [first, second] = await pair(page, await visitor(), "Nine");
  await playMoves([first, second], ["d6"]);
  await expect(button(first, "Offer draw")).toHaveCount(0);
  await button(second, "Abort").click();
  await expect(message(first)).toContainText("Game aborted");
  await expect(first.locator(".seat small").first()).toHaveText("1000");
});
