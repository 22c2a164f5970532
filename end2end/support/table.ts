import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, type Locator, type Page } from "@playwright/test";
import { program } from "./server";

export const point = (page: Page, name: string): Locator => page.locator(`[data-point="${name}"]`);
export const message = (page: Page): Locator => page.locator(".message [role=status]");
export const moveList = (page: Page): Locator => page.locator(".moves li");
export const button = (page: Page, name: string): Locator => page.getByRole("button", { name, exact: true });

export const pointsOf = (move: string): string[] => move.split(/[-x]/);

export async function lit(page: Page): Promise<string[]> {
  const names = await page
    .locator(".offered")
    .evaluateAll((all) => all.map((it) => it.getAttribute("data-point") ?? ""));
  return names.sort();
}

const DOUBLE_TAP_MS = 350;
const lastTapped = new WeakMap<Page, string>();

export async function tap(page: Page, moves: string): Promise<void> {
  for (const name of moves.split(" ").flatMap(pointsOf)) {
    // The page takes a quick second tap on one spot for half of a double tap.
    if (lastTapped.get(page) === name) await page.waitForTimeout(DOUBLE_TAP_MS);
    lastTapped.set(page, name);
    await point(page, name).click();
  }
}

type Saved = { moves?: string; start?: string; mode?: string; opponent?: string };

/** Opens a game as an earlier visit would have left it. By default that is practice with a friend. */
export async function resume(page: Page, variant: string, saved: Saved = {}): Promise<void> {
  const { moves = "", start, mode = "practice", opponent = "friend" } = saved;
  const ply = moves.split(" ").filter(Boolean).length;
  const clock = mode === "match" ? { banked_ms: [600_000, 600_000], ply, spent_ms: 0, running_since: null } : null;
  const settings = { mode, opponent, level: "calm", side: "first", time: 10 };
  const data = {
    id: 1,
    settings,
    game: { variant, start, moves },
    closing: null,
    clock,
    ending: null,
    joins_history: true,
  };
  await page.goto("/");
  await page.evaluate(
    ([key, text]) => localStorage.setItem(key, text),
    [`zen2play.game.${variant}`, JSON.stringify({ version: 1, data })],
  );
  await page.goto(`/play/${variant}`);
}

/** The shortest of the rules' sample games with this result. */
export function sampleGame(variant: string, result: string): string[] {
  const table = readFileSync(new URL("../../crates/rules/tests/data/games.tsv", import.meta.url), "utf8");
  const rows = table.split("\n").map((row) => row.split("\t"));
  const games = rows.filter((row) => row[0] === variant && row[1] === result).map((row) => row[2].split(" "));
  return games.sort((one, other) => one.length - other.length)[0];
}

function strongMove(variant: string, moves: string[]): string {
  const input = `setoption name Variant value ${variant}\nposition startpos moves ${moves.join(" ")}\ngo nodes 30000\n`;
  return execFileSync(program("zen"), { input }).toString().trim().split(" ").at(-1) ?? "";
}

/** Plays the person's side against Zen until the game ends. */
export async function playOut(page: Page, variant: string, play: typeof tap = tap): Promise<void> {
  for (;;) {
    await expect(message(page)).toContainText(/^(Your turn|You win|Draw|[\w ]+ wins)/);
    if (await button(page, "Play again").isVisible()) return;
    const moves = await moveList(page).allTextContents();
    await play(page, strongMove(variant, moves));
    await expect(moveList(page).nth(moves.length)).toBeAttached();
  }
}

export function verdict(page: Page): Locator {
  return page.locator(".verdict");
}

/** Imports a record or a link. */
export async function paste(page: Page, text: string): Promise<void> {
  await page.goto("/review");
  await page.getByLabel("Moves or record").fill(text);
  await button(page, "Import").click();
}
