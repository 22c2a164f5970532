import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Page } from "@playwright/test";
import { expect, test } from "../support/fixtures";
import { message, moveList, playOut, point, tap } from "../support/table";

const KB = 1000;

async function installed(page: Page) {
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

test("after one visit, a cold start with no network plays a whole game", async ({ page, context, server }) => {
  await page.goto("/");
  await installed(page);
  await page.close();
  await server.kill();
  await context.setOffline(true);
  const offline = await context.newPage();
  await offline.goto("/play/nine");
  await playOut(offline, "nine");
  await expect(message(offline)).toContainText("You win!");
});

test("the first move needs at most 300 KB, and the worker at most 400 KB", async ({ page, request }) => {
  const [worker, firstLoad] = [new Set<string>(), new Set(["/service-worker.js", "/manifest.json", "/icon.svg"])];
  page.on("request", (sent) =>
    (sent.url().includes("zen-worker") ? worker : firstLoad).add(new URL(sent.url()).pathname),
  );
  await page.goto("/play/twelve");
  await tap(page, "d6");
  await expect(moveList(page)).toHaveCount(2);
  const weight = async (paths: Set<string>) => {
    const answers = await Promise.all(
      [...paths].map((path) => request.get(path, { headers: { "accept-encoding": "br" } })),
    );
    return answers.reduce((sum, answer) => sum + Number(answer.headers()["content-length"]), 0);
  };
  const weights = { firstLoad: await weight(firstLoad), worker: await weight(worker) };
  console.log(weights);
  expect(weights.firstLoad).toBeLessThanOrEqual(300 * KB);
  expect(worker.size).toBe(2);
  expect(weights.worker).toBeLessThanOrEqual(400 * KB);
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
