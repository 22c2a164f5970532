// Prints how fast the page and Zen's worker are: npm run --prefix end2end bench, after scripts/build.
import { test } from "./support/fixtures";
import { button, point, sampleGame, tap } from "./support/table";
import { workerBench } from "./support/worker";

async function timed(name: string, work: () => Promise<unknown>): Promise<void> {
  const started = performance.now();
  await work();
  console.log(`${name}: ${Math.round(performance.now() - started)} ms`);
}

test("the worker", async ({ page }) => {
  const report = await workerBench(page);
  const bytes = await page.workers()[0].evaluate("wasm_bindgen.initSync().memory.buffer.byteLength");
  console.log(`tables: ${report.table_seconds.toFixed(2)} s, memory: ${Math.round(Number(bytes) / 1e6)} MB`);
  for (const name of ["perft", "search"] as const) {
    console.log(`${name}: ${report[name].nodes} nodes ${Math.round(report[name].nodes / report[name].seconds)} nps`);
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
      await page.waitForFunction(() => document.querySelector(".graph.done"));
    });
  }

  const buffer = Buffer.from(`[Variant "nine"]\n${moves.join(" ")}\n`.repeat(10_000));
  await page.getByRole("link", { name: "Another game" }).click();
  await timed(`import of 10,000 games, ${Math.round(buffer.length / 1e6)} MB`, async () => {
    await page.getByLabel("Choose a file").setInputFiles({ name: "many.pgn", mimeType: "text/plain", buffer });
    await button(page, "More games").waitFor({ timeout: 60_000 });
  });
});
