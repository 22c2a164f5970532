import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, test } from "../support/fixtures";
import { PASSWORD, resign, signUp } from "../support/people";
import { button, message, moveList, tap } from "../support/table";

test.use({ expectsNetworkErrors: true });

async function signIn(page: Page, name: string, password: string) {
  await page.goto("/signin");
  await page.getByLabel("Username").fill(name);
  await page.getByLabel("Password").fill(password);
  await button(page, "Sign in").click();
}

const header = (page: Page) => page.getByRole("banner");

test("a renewed recovery code resets the password, and signs the open pages out", async ({ page, visitor }) => {
  await signUp(page, "Zoë");
  await page.goto("/account");
  await button(page, "New recovery code").click();
  await page.getByRole("dialog").getByLabel("Password").fill(PASSWORD);
  await button(page, "Make a code").click();
  const code = await page.locator("code").innerText();
  await page.goto("/online");
  const elsewhere = await visitor();
  await signIn(elsewhere, "ZOË", "a wrong guess");
  await expect(elsewhere.locator("form")).toContainText("The username or password is wrong.");
  await elsewhere.getByRole("link", { name: "I have lost my password" }).click();
  await elsewhere.getByLabel("Username").fill("zoë");
  await elsewhere.getByLabel("Recovery code").fill(code.toLowerCase());
  await elsewhere.getByLabel("New password").fill("a better one");
  await button(elsewhere, "Set password").click();
  await expect(header(elsewhere)).toContainText("Zoë");
  await expect(header(page)).toContainText("Sign in");
  await signIn(page, "Zoë", "a better one");
  await expect(header(page)).toContainText("Zoë");
});

test("a game against Zen played offline joins the history, is exported, and goes with the account", async ({
  page,
  context,
}) => {
  await signUp(page, "Ирина");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await context.setOffline(true);
  await page.goto("/play/twelve");
  await tap(page, "d6");
  await expect(moveList(page)).toHaveCount(2);
  await resign(page);
  await expect(message(page)).toContainText("resigned");
  const sent = page.waitForResponse("**/report-zen-game");
  await context.setOffline(false);
  await sent;

  await page.goto("/player/Ирина");
  await expect(page.locator(".rows a")).toHaveText(/Zen Calm.*Computer · Unrated.*Lost/);
  await page.getByRole("link", { name: "Account" }).click();
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Export everything" }).click();
  const exported = JSON.parse(readFileSync(await (await download).path(), "utf8"));
  expect(exported).toMatchObject({ name: "Ирина", games: [{ outcome: "0-1 resigned" }] });

  await button(page, "Delete account").click();
  await page.getByRole("dialog").getByLabel("Password").fill(PASSWORD);
  await button(page, "Yes, delete my account").click();
  await expect(header(page)).toContainText("Sign in");
  await page.goto("/player/Ирина");
  await expect(page.locator("h1")).toHaveText("There is no such player");
});
