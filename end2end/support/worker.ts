import type { Page } from "@playwright/test";

type Speed = { nodes: number; seconds: number };
type Report = { perft: Speed; search: Speed; table_seconds: number };

/** Has a worker of its own do what `zen bench` does. */
export async function workerBench(page: Page): Promise<Report> {
  await page.goto("/");
  return page.evaluate(async () => {
    const worker = new Worker(document.querySelector<HTMLMetaElement>("meta[name=zen-worker]")?.content ?? "");
    const next = () => new Promise<string>((heard) => worker.addEventListener("message", ({ data }) => heard(data)));
    await next();
    worker.postMessage("bench");
    return JSON.parse(await next());
  });
}
