import { expect, type Page } from "@playwright/test";
import { button, message, moveList, tap } from "./table";

export const PASSWORD = "three in a row";

export async function fillSignUp(page: Page, name: string, password = PASSWORD): Promise<void> {
  await page.goto("/signup");
  await page.getByLabel("Username").fill(name);
  await page.getByLabel("Password").fill(password);
  await button(page, "Create account").click();
}

/** Leaves the page in the lobby. */
export async function signUp(page: Page, name: string): Promise<void> {
  await fillSignUp(page, name);
  await expect(page.locator("code")).toHaveText(/^(\w{4}-){4}\w{4}$/);
  await page.getByRole("link", { name: "Continue" }).press("Enter");
  await expect(page).toHaveURL("/online");
}

/** From the lobby. Returns the link. */
export async function invite(page: Page): Promise<string> {
  await button(page, "Invite a friend").click();
  await button(page, "Create link").click();
  return page.locator("code").innerText();
}

/** The two pages of a game that has just begun, the first mover's first. */
export async function inOrder(one: Page, other: Page): Promise<[Page, Page]> {
  await expect(one.getByRole("button", { name: "Resign" })).toBeVisible();
  await expect(other.getByRole("button", { name: "Resign" })).toBeVisible();
  return (await message(one).innerText()).startsWith("Your turn") ? [one, other] : [other, one];
}

export async function pair(one: Page, other: Page, game = "Twelve"): Promise<[Page, Page]> {
  await Promise.all([signUp(one, "Zoë"), signUp(other, "李小龙")]);
  for (const page of [one, other]) {
    await page.getByRole("radio", { name: game }).check();
    await button(page, "Find an opponent").click();
  }
  return inOrder(one, other);
}

/** Plays on from the moves that both pages already show. */
export async function playMoves(players: [Page, Page], moves: string[]): Promise<void> {
  let ply = await moveList(players[0]).count();
  for (const move of moves) {
    await tap(players[ply % 2], move);
    ply += 1;
    await expect(moveList(players[ply % 2])).toHaveCount(ply);
  }
}

export async function resign(page: Page): Promise<void> {
  await button(page, "Resign").click();
  await button(page, "Yes, resign").click();
}
