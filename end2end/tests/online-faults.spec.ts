import type { WebSocketRoute } from "@playwright/test";
import { expect, test } from "../support/fixtures";
import { pair, playMoves } from "../support/people";
import { button, message, moveList, point, tap } from "../support/table";

test.use({ expectsNetworkErrors: true, serviceWorkers: "block" });

test("the server is killed in mid-game, and the pages carry on by themselves", async ({ page, visitor, server }) => {
  const players = await pair(page, await visitor());
  const [first, second] = players;
  await playMoves(players, ["d6", "d2", "b4", "f4"]);
  await moveList(second).first().getByRole("button").click();

  await server.kill();
  await expect(message(first)).toContainText("No connection");
  await tap(first, "a7");
  await expect(point(first, "a7")).toHaveAttribute("data-piece", "first");
  await server.start();

  await expect(moveList(second)).toHaveText(["d6", "d2", "b4", "f4", "a7"]);
  await expect(message(second)).toContainText("Looking back: turn 1 of 5");
  await expect(point(second, "d2")).toHaveAttribute("data-piece", "none");
  await button(second, "Back to game").click();
  await playMoves(players, ["g1", "c5"]);
  await expect(moveList(first)).toHaveText(await moveList(second).allTextContents());
});

test("the connection drops before, during and after a move, and no move is missed or doubled", async ({ visitor }) => {
  const pages = [await visitor(), await visitor()];
  const sockets = new Set<WebSocketRoute>();
  let isCut = false;
  for (const page of pages) {
    await page.routeWebSocket(/socket/, (socket) => {
      if (isCut) return void socket.close();
      sockets.add(socket).add(socket.connectToServer());
    });
  }
  const [first, second] = await pair(pages[0], pages[1]);
  const cut = async () => {
    isCut = true;
    await Promise.all([...sockets].map((socket) => socket.close()));
    sockets.clear();
  };
  const mend = async (moves: string[]) => {
    isCut = false;
    for (const page of pages) {
      await expect(moveList(page)).toHaveText(moves);
      await expect(page.locator(".table")).not.toContainText(/No connection|disconnected/);
    }
  };

  await cut();
  await first.route("**/play", (request) => request.abort(), { times: 1 });
  await tap(first, "d6");
  await mend(["d6"]);

  await cut();
  await second.route("**/play", (request) => request.fetch().then(() => request.abort()), { times: 1 });
  const resent = second.waitForResponse("**/play");
  await tap(second, "d2");
  expect((await resent).status()).toBe(200);
  await mend(["d6", "d2"]);

  await tap(first, "b4");
  await cut();
  await mend(["d6", "d2", "b4"]);
  await expect(second.locator(".far .clock strong")).toHaveText(await first.locator(".near .clock strong").innerText());
});

test("the clocks claim nothing while the server is down", async ({ page, visitor, server }) => {
  const other = await visitor();
  await Promise.all([page.clock.install(), other.clock.install()]);
  const [first, second] = await pair(page, other);
  await playMoves([first, second], ["d6", "d2"]);
  await server.kill();
  await expect(message(first)).toContainText("Your clock may be running");
  await first.clock.fastForward("01:50");
  await expect(first.locator(".near .clock.unsure")).toContainText(/this move 0:(0\d|10)/);
  await expect(first.locator(".clock.low")).toHaveCount(0);
  await first.clock.fastForward("00:20");
  await expect(first.locator(".near .clock strong")).toHaveText("–:––");
  await server.start();
  await expect(first.locator(".near .clock")).toContainText(/this move (1:[45]\d|2:00)/);
});

test.describe("with an offline copy", () => {
  test.use({ serviceWorkers: "allow" });

  test("a move made offline shows as unsent, on the mover's clock, and outlasts a reload", async ({
    page,
    visitor,
  }) => {
    const [first, second] = await pair(page, await visitor());
    await playMoves([first, second], ["d6", "d2"]);
    await first.waitForFunction(() => navigator.serviceWorker.controller);
    await first.context().setOffline(true);
    // Chromium may let a reloaded page's first call through before it is offline again.
    await first.context().route("**/play", (call) => call.abort("internetdisconnected"));
    await tap(first, "b4");
    for (const step of [async () => {}, () => first.reload()]) {
      await step();
      await expect(message(first)).toContainText("Your move is not sent yet");
      await expect(first.locator(".unsent .piece.latest")).toHaveCount(1);
      await expect(first.locator(".near.to-move .clock")).toContainText(/this move 1:[2-5]\d/);
      await expect(first.locator(".far .clock")).not.toContainText("this move");
    }
    await expect(moveList(second)).toHaveCount(2);
    await first.context().unrouteAll();
    await first.context().setOffline(false);
    await expect(moveList(second)).toHaveText(["d6", "d2", "b4"]);
    await expect(first.locator(".far.to-move")).toBeVisible();
  });
});

test("a refused move is taken back with the reason", async ({ page, visitor }) => {
  const [first] = await pair(page, await visitor());
  await first.route("**/play", async (request) => {
    await expect(point(first, "d6")).toHaveAttribute("data-piece", "first");
    await request.continue({ postData: { ...request.request().postDataJSON(), ply: 2 } });
  });
  await tap(first, "d6");
  await expect(first.getByRole("alert")).toContainText("Your move was taken back. The game has moved on.");
  await expect(point(first, "d6")).toHaveAttribute("data-piece", "none");
});

test("a page that speaks an older protocol reloads once, and then says so", async ({ page }) => {
  await page.addInitScript(() => {
    sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1;
    window.WebSocket = class extends WebSocket {
      constructor(url: string | URL) {
        super(String(url).replace("/v1/", "/v0/"));
      }
    };
  });
  let sockets = 0;
  page.on("websocket", () => sockets++);
  await page.goto("/online");
  await expect.poll(() => sockets).toBeGreaterThan(3);
  await expect(page.getByRole("alert")).toContainText("out of date");
  expect(await page.evaluate(() => sessionStorage.loads)).toBe("2");
});
