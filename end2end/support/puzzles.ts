import { readFileSync } from "node:fs";
import { expect, type Locator, type Page } from "@playwright/test";
import { tap } from "./table";

export type Puzzle = { id: string; level: number; theme: string; goal: string; position: string; line: string[] };

export function published(file: string): Puzzle[] {
  const text = readFileSync(new URL(`../../public/puzzles/${file}.tsv`, import.meta.url), "utf8");
  const rows = text.split("\n").filter((row) => row && !row.startsWith("#"));
  return rows.map((row) => {
    const [id, level, theme, goal, position, line] = row.split("\t");
    return { id, level: Number(level), theme, goal, position, line: line.split(" ") };
  });
}

export const feedback = (page: Page): Locator => page.locator(".verdict");

/** The one that the address names. */
export async function shownPuzzle(page: Page, file: string): Promise<Puzzle> {
  await expect(page).toHaveURL(/id=/);
  await expect(feedback(page)).toContainText("You play");
  const puzzle = published(file).find(({ id }) => page.url().endsWith(id));
  if (!puzzle) throw new Error(`${page.url()} names no puzzle of ${file}`);
  return puzzle;
}

export async function solve(page: Page, { line }: Puzzle): Promise<void> {
  for (let ply = 0; ply < line.length; ply += 2) {
    await tap(page, line[ply]);
    await expect(feedback(page)).toContainText(line.slice(0, ply + 2).join(" "));
  }
  await expect(feedback(page)).toContainText("Solved!");
}
