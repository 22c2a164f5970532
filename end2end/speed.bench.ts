// Prints how fast the page and Zen's worker are: npm run --prefix end2end bench, after scripts/build.
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { test } from "./support/fixtures";
import { published } from "./support/puzzles";
import { button, point, resume, sampleGame, tap } from "./support/table";
import { workerBench } from "./support/worker";

const ENDLESS = new URL("../crates/rules/tests/data/endless-twelve.txt", import.meta.url);

async function timed(name: string, work: () => Promise<unknown>): Promise<void> {
  const started = performance.now();
  await work();
  console.log(`${name}: ${Math.round(performance.now() - started)} ms`);
}

async function slowDown(page: Page, { network }: { network: boolean }): Promise<void> {
  const device = await page.context().newCDPSession(page);
  await device.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  if (!network) return;
  await device.send("Network.enable");
  const throughput = 1_600_000 / 8;
  const link = { offline: false, latency: 150, downloadThroughput: throughput, uploadThroughput: throughput };
  await device.send("Network.emulateNetworkConditions", link);
}

/** Runs in the page. */
function markWhenShown(selector: string): void {
  const look = () => {
    if (document.querySelector(selector)) setTimeout(() => performance.mark("shown"));
    else requestAnimationFrame(look);
  };
  look();
}

async function timeOfMark(page: Page, name = "shown"): Promise<number> {
  await page.waitForFunction((name) => performance.getEntriesByName(name).length, name, { polling: 500 });
  return page.evaluate((name) => performance.getEntriesByName(name)[0].startTime, name);
}

function median(times: number[]): string {
  times.sort((one, other) => one - other);
  return `median ${Math.round(times[times.length >> 1])} ms, at most ${Math.round(times[times.length - 1])} ms`;
}

/** Leaves so many finished games and solved puzzles on the device. */
async function remember(page: Page, games: number, puzzles: number): Promise<void> {
  const values: Record<string, unknown> = { "finished.count": games };
  const game = { variant: "nine", moves: sampleGame("nine", "1-0 two-left").join(" ") };
  const facts = (names: string[]) => Object.fromEntries(names.map((name, place) => [name, 1.8e12 + place]));
  const numbers = [...Array(games).keys()];
  for (const number of numbers) {
    values[`finished.game-${number}`] = { game, outcome: "1-0 two-left", against: ["first", { zen: "calm" }] };
  }
  const solved = published("nine").slice(0, puzzles);
  values["progress.visitor.topic.puzzles-nine"] = facts(solved.map(({ id }) => `puzzles-nine/solved/${id}`));
  values["progress.visitor.topic.results"] = facts(numbers.map((number) => `results/nine/calm/won/${number}`));
  await page.goto("/");
  await page.evaluate((values) => {
    localStorage.clear();
    for (const [key, data] of values) localStorage.setItem(`zen2play.${key}`, JSON.stringify({ version: 1, data }));
  }, Object.entries(values));
}

/** From each click to the frame that shows its result. */
async function timeClicks(page: Page): Promise<() => Promise<number[]>> {
  await page.evaluate(() => {
    const untilPainted = ({ timeStamp }: Event) =>
      requestAnimationFrame(() => setTimeout(() => performance.measure("tap", { start: timeStamp })));
    addEventListener("click", untilPainted, true);
  });
  return () => page.evaluate(() => performance.getEntriesByName("tap").map(({ duration }) => duration));
}

test("the worker", async ({ page }) => {
  const report = await workerBench(page);
  const bytes = await page.workers()[0].evaluate("wasm_bindgen.initSync().memory.buffer.byteLength");
  console.log(`tables: ${report.table_seconds.toFixed(2)} s, memory: ${Math.round(Number(bytes) / 1e6)} MB`);
  for (const name of ["perft", "search"] as const) {
    console.log(`${name}: ${report[name].nodes} nodes ${Math.round(report[name].nodes / report[name].seconds)} nps`);
  }
});

test.describe("on a slow phone", () => {
  test.use({ viewport: { width: 390, height: 844 } });

  test("a first visit", async ({ page }) => {
    await slowDown(page, { network: true });
    await page.addInitScript(markWhenShown, "[data-point]");
    await page.goto("/play/twelve", { waitUntil: "commit" });
    console.log(`slow playable: ${Math.round(await timeOfMark(page))} ms`);
    console.log(`slow first paint: ${Math.round(await timeOfMark(page, "first-contentful-paint"))} ms`);
  });

  for (const turns of [0, 200]) {
    test(`a tap after ${turns} turns`, async ({ page }) => {
      const moves = readFileSync(ENDLESS, "utf8").split(" ");
      await resume(page, "twelve", { moves: moves.slice(0, turns).join(" ") });
      await point(page, "d6").waitFor();
      // Zen's tables are built meanwhile, on the other core.
      await page.waitForTimeout(4000);
      await slowDown(page, { network: false });
      const times = await timeClicks(page);
      for (const name of moves.slice(turns, turns + 12).flatMap((move) => move.split(/[-x]/))) {
        await tap(page, name);
        await page.waitForTimeout(400);
      }
      console.log(`slow tap to frame after ${turns} turns: ${median(await times())}`);
    });
  }

  for (const [games, puzzles] of [
    [0, 0],
    [3, 3],
    [200, 2000],
  ]) {
    test(`with ${games} games and ${puzzles} puzzles`, async ({ page }) => {
      await remember(page, games, puzzles);
      await page.waitForTimeout(4000);
      await slowDown(page, { network: false });
      await page.addInitScript(markWhenShown, ".games");
      const loads = [];
      for (let count = 0; count < 9; count += 1) {
        await page.reload();
        loads.push(await timeOfMark(page));
      }
      console.log(`slow home page with ${games} games and ${puzzles} puzzles: ${median(loads)}`);

      await page.goto("/puzzles/nine");
      await button(page, "Skip").waitFor();
      const times = await timeClicks(page);
      for (let count = 0; count < 11; count += 1) {
        await page.waitForTimeout(700);
        await button(page, "Skip").click();
      }
      console.log(`slow next puzzle with ${puzzles} solved: ${median(await times())}`);
    });
  }
});

test("the page", async ({ page }) => {
  await timed("first visit to a playable board", () => page.goto("/play/nine").then(() => point(page, "d6").waitFor()));
  await page.getByLabel("Difficulty").selectOption("Hard");
  await timed("Master's first reply", async () => {
    await tap(page, "d6");
    await page.waitForFunction(() => document.querySelectorAll(".moves li").length === 2);
  });

  const moves = sampleGame("nine", "1/2-1/2 move-limit");
  for (const turns of [60, 120]) {
    await page.goto("/");
    await timed(`review of ${Math.min(turns, moves.length)} turns`, async () => {
      await page.goto(`/review#game=nine&moves=${moves.slice(0, turns).join("+")}`);
      await timed("its first verdict", () =>
        page.waitForFunction(() => /^[a-g]\d/.test(document.querySelector(".verdict")?.textContent ?? "")),
      );
      await page.waitForFunction(() => document.querySelector(".graph.done"), null, { timeout: 60_000 });
    });
  }

  const buffer = Buffer.from(`[Variant "nine"]\n${moves.join(" ")}\n`.repeat(10_000));
  await page.getByRole("link", { name: "Another game" }).click();
  await timed(`import of 10,000 games, ${Math.round(buffer.length / 1e6)} MB`, async () => {
    await page.getByLabel("Choose a file").setInputFiles({ name: "many.pgn", mimeType: "text/plain", buffer });
    await button(page, "More games").waitFor({ timeout: 60_000 });
  });
});
