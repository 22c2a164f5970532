import { expect, type Page } from "@playwright/test";
import { test } from "../support/fixtures";
import { loseAnswer } from "../support/habits";
import { PASSWORD, resign, signUp } from "../support/people";
import { shownPuzzle, solve } from "../support/puzzles";
import { button, message, moveList, point, resume, sampleGame, tap } from "../support/table";

const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name });

async function winAtNine(page: Page): Promise<void> {
  const moves = sampleGame("nine", "1-0 two-left");
  await resume(page, "nine", { moves: moves.slice(0, -1).join(" "), opponent: "computer" });
  await tap(page, moves[moves.length - 1]);
}

test("a newcomer's first phone screen says what a mill is, and offers Play and Learn", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto("/");
  await expect(page.getByText("Line up three pieces to make a mill")).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".welcome a")).toHaveText(["Play", "Learn"]);
  await expect(page.locator(".welcome")).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".steps .board")).toHaveCount(4);
  await link(page, "With a friend here").first().click();
  await tap(page, "d6 d2");
  await expect(message(page)).toContainText("Purple’s turn");
  await page.reload();
  await expect(moveList(page)).toHaveCount(2);
});

test("a win offers the next level, and the game is kept and shown at home", async ({ page }) => {
  await winAtNine(page);
  await expect(page.locator(".message.won")).toContainText("You win against Zen Calm!");
  await button(page, "Next level: Zen Steady").click();
  await expect(page.locator(".seat.far")).toContainText("Zen Steady");
  await tap(page, "d6");
  await expect(moveList(page)).toHaveCount(2);

  await page.goto("/");
  await expect(page.getByText("In progress against Zen Steady, at move 2.")).toBeVisible();
  await link(page, /Zen Calm.*Won/).click();
  await expect(moveList(page)).toHaveText(sampleGame("nine", "1-0 two-left"));
  await page.goBack();
  await link(page, /Next opponent: Zen Steady/).click();
  await expect(link(page, /Zen Calm/)).toContainText("1 won · 0 drawn · 0 lost");
  await link(page, /Zen Wise/).click();
  await expect(page.getByText("This replaces your unfinished game")).toBeVisible();
  await button(page, "Start game").click();
  await expect(page.locator(".seat.far")).toContainText("Zen Wise");
});

test("a loss offers its turning point, and two in a row an easier opponent", async ({ page }) => {
  await resume(page, "three", { moves: "b2 a1 b3 b1 a3", opponent: "computer" });
  await expect(page.locator(".message.lost")).toContainText("Zen Calm wins");
  await link(page, "It slipped at move 3. Try it").click();
  await expect(page.locator(".verdict")).toContainText("White played a3 here. Find a better move.");
  await tap(page, "c1");
  await expect(page.locator(".verdict")).toContainText("c1 is a good move.");

  await resume(page, "three", { moves: "b2 a1", mode: "match" });
  await resign(page);
  await button(page, "Play Zen Gentle").click();
  await expect(page.locator(".seat.far")).toContainText("Zen Gentle");
  await page.goto("/games");
  await expect(page.locator(".rows .lost")).toHaveCount(2);
});

test("a game that an earlier release left finished is kept when another begins", async ({ page }) => {
  await resume(page, "three", { moves: "a1 a3 b1 b3 c1" });
  await button(page, "Play again").click();
  await page.goto("/games");
  await expect(page.locator(".rows li")).toHaveText([/With a friend here.*White wins/]);
});

test.describe(() => {
  test.use({ expectsNetworkErrors: true });

  test("progress follows the account to another device, and goes with it", async ({ page, visitor }) => {
    await winAtNine(page);
    await loseAnswer(page, "sync-progress");
    await signUp(page, "Zoë");
    await page.goto("/learn/nine#strategy");
    await page.locator("#block [data-name=d5]").click();
    await expect(link(page, "Playing well · 1/8")).toBeVisible();

    const other = await visitor();
    await other.goto("/puzzles/nine");
    await solve(other, await shownPuzzle(other, "nine"));
    await other.goto("/signin");
    await other.getByLabel("Username").fill("Zoë");
    await other.getByLabel("Password").fill(PASSWORD);
    await button(other, "Sign in").click();
    await expect(other).toHaveURL("/online");
    await other.goto("/learn/nine");
    await expect(link(other, "Playing well · 1/8")).toBeVisible();
    await other.goto("/");
    await expect(link(other, /Next opponent: Zen Steady/)).toBeVisible();
    await page.goto("/puzzles/nine");
    await expect(page.getByText("solved: 1")).toBeVisible();
    await expect(point(page, "d6")).toBeVisible();

    await page.goto("/account");
    await button(page, "Delete account").click();
    await page.getByRole("dialog").getByLabel("Password").fill(PASSWORD);
    await button(page, "Yes, delete my account").click();
    await expect(page.getByText("Your account is deleted.")).toBeVisible();
    await other.reload();
    for (const device of [page, other]) {
      await expect.poll(() => device.evaluate(() => Object.keys(localStorage).join())).not.toContain("progress");
    }
  });
});
