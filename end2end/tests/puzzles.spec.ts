import { expect, type Page } from "@playwright/test";
import { test } from "../support/fixtures";
import { feedback, type Puzzle, published, shownPuzzle, solve } from "../support/puzzles";
import { button, lit, point, tap } from "../support/table";

function find(file: string, fits: (puzzle: Puzzle) => boolean): Puzzle {
  const puzzle = published(file).find(fits);
  if (!puzzle) throw new Error(`${file} has no such puzzle`);
  return puzzle;
}

async function solveTodays(page: Page, file: string): Promise<string> {
  await page.goto("/");
  await page.getByRole("link", { name: "Today’s puzzle" }).click();
  await button(page, "Copy link").click();
  const link = await page.getByRole("textbox", { name: "Copy link" }).inputValue();
  await solve(
    page,
    find(file, ({ id }) => link.endsWith(id)),
  );
  return link;
}

test("puzzles get harder as they are solved, and Back and a reload return to one", async ({ page }) => {
  await page.goto("/puzzles/twelve");
  const levels = [];
  for (let count = 0; count < 3; count += 1) {
    const puzzle = await shownPuzzle(page, "twelve");
    levels.push(puzzle.level);
    await solve(page, puzzle);
    await button(page, "Next puzzle").click();
    await expect(page).not.toHaveURL(new RegExp(puzzle.id));
  }
  expect(levels).toEqual([1, 1, 2]);
  await page.goBack();
  await page.reload();
  expect((await shownPuzzle(page, "twelve")).level).toBe(2);
  await expect(page.getByText("solved: 3")).toBeVisible();
  await page.getByLabel("Theme").selectOption("Barred mill");
  await expect(page).toHaveURL(/theme=barred-mill&id=/);
  expect((await shownPuzzle(page, "twelve")).theme).toBe("barred-mill");
});

test("a wrong move is refuted on the board, help is given, and the puzzle returns", async ({ page }) => {
  const isDoubleThreat = ({ theme, line, level }: Puzzle) =>
    theme === "double-threat" && level === 2 && line.length === 3;
  const puzzle = find("nine", (it) => isDoubleThreat(it) && !it.line[0].includes("-"));
  await page.goto(`/puzzles/nine?id=${puzzle.id}`);
  await expect(feedback(page)).toContainText("Be the first to take, within 2 moves.");
  const free = await lit(page);
  const wrong = free.find((name) => !puzzle.line.join(" ").includes(name)) ?? "";
  await tap(page, wrong);
  await expect(feedback(page)).toContainText(new RegExp(`With ${wrong} you are not in time.${wrong} [a-g]\\d`));
  await button(page, "Try again").click();
  await expect(point(page, wrong)).toHaveAttribute("data-piece", "none");
  await button(page, "Hint").press("Enter");
  await expect(feedback(page)).toContainText("two threats");
  await button(page, "Hint").press("Enter");
  await expect(point(page, puzzle.line[0])).toHaveClass(/suggested/);
  await button(page, "Solution").click();
  await expect(feedback(page)).toContainText(puzzle.line.join(" "));

  await page.goto("/puzzles/nine?theme=missed");
  expect(await shownPuzzle(page, "nine")).toEqual(puzzle);
  await solve(page, puzzle);
  await button(page, "Next puzzle").click();
  await expect(feedback(page)).toContainText("No missed puzzle is waiting");
  await page.goto("/puzzles/nine?id=nothing");
  await expect(feedback(page)).toContainText("There is no such puzzle.");
});

test("a drill is won against Master, and a slip is told at once", async ({ page }) => {
  const drill = find("nine-drills", ({ goal, line }) => goal === "win" && line.length === 5);
  await page.goto(`/puzzles/nine?theme=drills&id=${drill.id}`);
  await expect(feedback(page)).toContainText("Win against Zen Master.");
  await tap(page, drill.line[0].split("-")[0]);
  await tap(page, (await lit(page)).find((name) => !drill.line.join(" ").includes(name)) ?? "");
  await expect(feedback(page)).toContainText("lets the win slip", { timeout: 20_000 });
  await button(page, "Try again").click();
  await solve(page, drill);
});

test.describe("in Auckland", () => {
  test.use({ timezoneId: "Pacific/Auckland" });

  test("the day's puzzle changes at midnight, and the streak goes on", async ({ page }) => {
    await page.addInitScript(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
    await page.clock.setFixedTime("2030-03-01T23:50:00+13:00");
    const first = await solveTodays(page, "twelve");
    await page.clock.setFixedTime("2030-03-02T00:10:00+13:00");
    expect(await solveTodays(page, "nine")).not.toBe(first);
    await page.goto("/");
    await expect(page.locator(".today")).toContainText(/2 days in a row.*Solved/);
    await page.clock.setFixedTime("2030-03-04T09:00:00+13:00");
    await page.reload();
    await expect(page.locator(".today")).toHaveText(/Morris\s*Solve$/);
  });
});
