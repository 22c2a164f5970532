import { expect, expectAccessible, test } from "../support/fixtures";
import { inOrder, pair, playMoves, resign, signUp } from "../support/people";
import { button, message, moveList, point, sampleGame, tap } from "../support/table";

test("two people are paired and play a whole rated game, with a spectator", async ({ page, visitor }) => {
  const players = await pair(page, await visitor());
  const [winner, loser] = players;
  const moves = sampleGame("twelve", "1-0 two-left");
  await expect(winner).toHaveTitle(/Your turn/);
  await expect(loser).not.toHaveTitle(/Your turn/);
  await expect(winner.getByRole("button", { name: /Hint|Undo|Offer draw/ })).toHaveCount(0);
  await playMoves(players, moves.slice(0, 4));

  const spectator = await visitor();
  await spectator.goto("/online");
  await spectator.getByRole("link", { name: "Watch" }).click();
  await expect(moveList(spectator)).toHaveCount(4);
  await tap(spectator, moves[4]);
  await expect(moveList(spectator)).toHaveCount(4);
  await expectAccessible(winner);

  await playMoves(players, moves.slice(4));
  await expect(message(winner)).toContainText("You win against");
  await expect(winner.locator(".seat.near")).toContainText("1006 (+6)");
  await expect(loser.locator(".seat.near")).toContainText("997 (−3)");
  await expect(message(spectator)).toContainText(/(Zoë|李小龙) wins/);

  await spectator.goto("/leaderboard");
  await expect(spectator.locator(".rows strong")).toHaveText(["1006", "997"]);
  await spectator.locator(".rows a").first().click();
  await expect(spectator.getByText("Rated: 1 won · 0 drawn · 0 lost")).toBeVisible();
  await expect(spectator.getByRole("img", { name: "between 1000 and 1006" })).toBeVisible();
  await expectAccessible(spectator);
  await spectator.getByRole("link", { name: "Won +6" }).click();
  await moveList(spectator).first().getByRole("button").click();
  await button(spectator, "Next move").click();
  await expect(spectator.locator("[data-piece=first], [data-piece=second]")).toHaveCount(2);
});

test("in Nine a draw is declined, then agreed, and a rematch follows", async ({ page, visitor }) => {
  const [first, second] = await pair(page, await visitor(), "Nine");
  await playMoves([first, second], ["d6", "d2"]);
  await button(first, "Offer draw").click();
  await expect(message(second)).toContainText("offers a draw");
  await expect(second).toHaveTitle(/An offer for you/);
  await button(second, "Decline").click();
  await expect(first.getByRole("alert")).toContainText("Your offer was not taken up.");
  await expect(button(first, "Offer draw")).toBeDisabled();
  await button(second, "Offer draw").press("Enter");
  await button(first, "Accept draw").press("Enter");
  await expect(message(first)).toContainText(/Draw with (Zoë|李小龙)Both players agreed./);
  const spectator = await visitor();
  await spectator.goto("/leaderboard");
  await expect(spectator.locator(".rows a")).toHaveText([/^1\. /, /^1\. /]);

  const finished = first.url();
  await button(first, "Rematch").click();
  await expect(message(second)).toContainText("offers a rematch · Rated");
  await button(second, "Accept rematch").click();
  await expect(message(second)).toContainText("Your turn");
  await expect(button(first, "Abort")).toBeVisible();
  expect([first.url() === finished, first.url()]).toEqual([false, second.url()]);
});

test("on the smallest phones, an offer of a rematch in German fits its box", async ({ page, visitor }) => {
  const [first, second] = await pair(page, await visitor(), "Nine");
  await playMoves([first, second], ["d6", "d2"]);
  await resign(second);
  await second.evaluate(() => localStorage.setItem("zen2play.language", JSON.stringify({ version: 1, data: "de" })));
  await second.reload();
  await button(first, "Rematch").click();
  for (const [width, height] of [
    [360, 640],
    [640, 360],
  ]) {
    await second.setViewportSize({ width, height });
    await expect(button(second, "Revanche annehmen")).toBeInViewport({ ratio: 1 });
    const overflow = await second
      .locator(".message")
      .evaluate((it) => [it.scrollWidth - it.clientWidth, it.scrollHeight - it.clientHeight]);
    expect(overflow).toEqual([0, 0]);
  }
});

test("a guest accepts an unrated invitation by link, and leaving is shown", async ({ page, visitor }) => {
  await signUp(page, "Çağrı");
  await button(page, "Invite a friend").click();
  await page.getByRole("radio", { name: "Three" }).check();
  await button(page, "Create link").click();
  const guest = await visitor();
  await guest.goto(await page.locator("code").innerText());
  await button(guest, "Accept invitation").click();
  const players = await inOrder(page, guest);
  await expect(page.locator(".seat.far")).toContainText("(guest)");
  await playMoves(players, ["b2", "a1"]);

  await guest.getByRole("link", { name: "zen2play, home" }).click();
  await expect(page.locator(".seat.far")).toContainText("disconnected");
  await guest.getByRole("link", { name: "Return to your game" }).click();
  await expect(page.locator(".seat.far")).not.toContainText("disconnected");
  await playMoves(players, ["a2", "b1", "c2"]);
  await expect(message(players[0])).toContainText("You win against");
  await expect(page.locator(".terms")).toContainText("Unrated");
});

test("a lone player is offered Zen, and is still paired from there", async ({ page, visitor }) => {
  const other = await visitor();
  await signUp(other, "late");
  await page.clock.install();
  await signUp(page, "early");
  await page.getByRole("radio", { name: "30 min" }).check();
  await page.reload();
  await button(page, "Find an opponent").click();
  await other.getByRole("radio", { name: "30 min 1 waiting" }).check();
  await page.clock.fastForward("00:20");
  await button(page, "Play Zen (computer, unrated)").click();
  await expect(message(page)).toContainText("still looking for a person");
  await expect(button(page, "Stop looking")).toBeVisible();
  await button(other, "Find an opponent").click();
  await expect(page).toHaveURL(/\/game\//);
  await playMoves(await inOrder(page, other), ["d6", "d2"]);
  await resign(page);
  await expect(message(other)).toContainText("You win against");
});

test("clocks are right in a browser whose own clock is wrong", async ({ page, visitor }) => {
  await page.clock.install({ time: new Date("2011-05-05") });
  const players = await pair(page, await visitor());
  await playMoves(players, ["d6", "d2"]);
  await page.clock.setSystemTime(new Date("2041-05-05"));
  await playMoves(players, ["b4"]);
  await expect(point(page, "b4")).toHaveAttribute("data-piece", "first");
  await expect(page.locator(".clock strong")).toHaveText([/^(14:[3-5]\d|15:00)$/, /^(14:[3-5]\d|15:00)$/]);
  await expect(page.locator(".to-move .clock")).toContainText(/this move (1:[45]\d|2:00)/);
});
