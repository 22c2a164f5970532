import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Page } from "@playwright/test";
import wabt from "wabt";
import { expect, test } from "../support/fixtures";
import { message, moveList, playOut, point, resume, tap } from "../support/table";

const KB = 1000;

async function installed(page: Page) {
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

test("after one visit, a cold start with no network plays every game, against Master too", async ({
  page,
  context,
  server,
}) => {
  await page.goto("/");
  await installed(page);
  await page.close();
  await server.kill();
  await context.setOffline(true);
  const offline = await context.newPage();
  await offline.goto("/play/nine");
  await playOut(offline, "nine");
  await expect(message(offline)).toContainText("You win against");
  for (const [variant, first] of [
    ["twelve", "d6"],
    ["nine", "d6"],
    ["three", "b2"],
  ]) {
    await resume(offline, variant, { opponent: "computer" });
    await offline.getByLabel("Difficulty").selectOption("Hard");
    await tap(offline, first);
    await expect(moveList(offline)).toHaveCount(2);
  }
});

test.describe("in a German browser", () => {
  test.use({ locale: "de-AT", expectsNetworkErrors: true });

  test("a first download that is cut short is tried again, and takes no other language", async ({ page, context }) => {
    let cuts = 0;
    await context.route("**/*nine.book", (route) => (cuts++ === 0 ? route.abort() : route.continue()));
    const fetched: string[] = [];
    context.on("request", (request) => fetched.push(request.url()));
    await page.goto("/");
    await installed(page);
    expect(cuts).toBe(2);
    expect(fetched.filter((url) => url.includes("/tr/"))).toEqual([]);
    await context.setOffline(true);
    await page.goto("/learn/nine#strategy");
    await expect(page.getByRole("heading", { name: "Die Zwickmühle" })).toBeVisible();
  });
});

test("the first move needs at most 500 KB, and the worker with a game's files at most 400 KB", async ({
  page,
  request,
}) => {
  const worker = new Set<string>();
  const firstLoad = new Set(["/service-worker.js", "/manifest.json", "/icon.svg"]);
  page.on("request", (sent) =>
    (sent.url().includes("zen-worker") ? worker : firstLoad).add(new URL(sent.url()).pathname),
  );
  await page.goto("/play/twelve");
  await tap(page, "d6");
  await expect(moveList(page)).toHaveCount(2);
  await expect.poll(() => worker.size).toBe(4);
  const weight = async (paths: Set<string>) => {
    const answers = await Promise.all(
      [...paths].map((path) => request.get(path, { headers: { "accept-encoding": "br" } })),
    );
    return answers.reduce((sum, answer) => sum + Number(answer.headers()["content-length"]), 0);
  };
  const weights = { firstLoad: await weight(firstLoad), worker: await weight(worker) };
  console.log(weights);
  expect(weights.firstLoad).toBeLessThanOrEqual(500 * KB);
  expect(weights.worker).toBeLessThanOrEqual(400 * KB);

  const { readWasm } = await wabt();
  const usesSimd = async (paths: Set<string>) => {
    const wasm = await (await request.get([...paths].find((path) => path.endsWith(".wasm")) ?? "")).body();
    try {
      readWasm(new Uint8Array(wasm), { simd: false }).destroy();
      return false;
    } catch {
      return true;
    }
  };
  expect([await usesSimd(firstLoad), await usesSimd(worker)]).toEqual([false, true]);
});

test("the browser is asked to keep the data once there is a game to lose", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => document.body.toggleAttribute("data-persisted", true);
  });
  await page.goto("/play/nine");
  await expect(point(page, "d6")).toBeVisible();
  await expect(page.locator("body")).not.toHaveAttribute("data-persisted");
  await tap(page, "d6");
  await expect(page.locator("body")).toHaveAttribute("data-persisted");
});

test("a new release takes over whole, and the game goes on", async ({ page, server }) => {
  // Stands in front of the server, and renames every built file once `edition` is "next".
  let edition = "";
  let isHalfDeployed = true;
  const site = createServer(async (request, response) => {
    const path = request.url ?? "/";
    const answer = await fetch(server.url + path.replace("next-", ""));
    const type = answer.headers.get("content-type") ?? "";
    const isGone =
      edition &&
      /^\/(page|zen-worker)-/.test(path) &&
      (!path.includes("next-") || (isHalfDeployed && path.endsWith(".wasm")));
    const body = Buffer.from(await answer.arrayBuffer());
    const renamed =
      edition &&
      /html|javascript/.test(type) &&
      body.toString().replace(/(\/page|\/zen-worker|release)-(?=\w{6})/g, "$1-next-");
    response.writeHead(isGone ? 404 : path.startsWith("/api") ? 200 : answer.status, {
      "content-type": type,
      "cache-control": "no-store",
    });
    response.end(path.startsWith("/api") ? "null" : renamed || body);
  }).listen(0, "127.0.0.1");
  await once(site, "listening");
  const update = () =>
    page.evaluate(async () => {
      const { installing } = (await (
        await navigator.serviceWorker.ready
      ).update()) as unknown as ServiceWorkerRegistration;
      while (installing && !["activated", "redundant"].includes(installing.state))
        await new Promise((next) => setTimeout(next, 50));
      return installing?.state;
    });
  const loaded = () =>
    page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .map(({ name }) => name)
        .filter((name) => /\/(page|zen-worker)-/.test(name)),
    );

  await page.goto(`http://127.0.0.1:${(site.address() as AddressInfo).port}/play/nine`);
  await installed(page);
  await tap(page, "d6");
  await expect(moveList(page)).toHaveCount(2);

  edition = "next";
  expect(await update()).toBe("redundant");
  await page.reload();
  await expect(moveList(page)).toHaveCount(2);
  expect((await loaded()).filter((name) => name.includes("next-"))).toEqual([]);

  isHalfDeployed = false;
  expect(await update()).toBe("activated");
  await page.reload();
  await expect(point(page, "d6")).toHaveAttribute("data-piece", "first");
  await page.locator(".offered").first().click();
  await expect(moveList(page)).toHaveCount(4);
  expect(await loaded()).not.toEqual([]);
  expect((await loaded()).filter((name) => !name.includes("next-"))).toEqual([]);
  site.closeAllConnections();
  site.close();
});
