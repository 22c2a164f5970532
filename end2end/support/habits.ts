import type { Locator, Page } from "@playwright/test";

/** The server gets the next such call, and the page no answer, nor the cookies in it. */
export async function loseAnswer(page: Page, call: string): Promise<void> {
  await page.route(
    `**/api/v1/${call}`,
    async (route) => {
      const request = route.request();
      const cookie = (await request.headerValue("cookie")) ?? "";
      await fetch(request.url(), { method: "POST", body: request.postData(), headers: { cookie } });
      await route.abort();
    },
    { times: 1 },
  );
}

export async function cutNetwork(page: Page, milliseconds: number): Promise<void> {
  await page.context().setOffline(true);
  await page.waitForTimeout(milliseconds);
  await page.context().setOffline(false);
}

/** Two taps on one spot, 150 ms apart by their own clock, however long the page takes in between. */
export async function doubleTap(target: Locator, between?: () => Promise<unknown>): Promise<void> {
  await target.scrollIntoViewIfNeeded();
  const box = await target.boundingBox();
  if (!box) throw new Error("the target is not on the screen");
  const mouse = await target.page().context().newCDPSession(target.page());
  const spot = { x: box.x + box.width / 2, y: box.y + box.height / 2, button: "left", clickCount: 1 } as const;
  const tapAt = async (timestamp: number) => {
    await mouse.send("Input.dispatchMouseEvent", { type: "mousePressed", timestamp, ...spot });
    await mouse.send("Input.dispatchMouseEvent", { type: "mouseReleased", timestamp, ...spot });
  };
  const first = Date.now() / 1000;
  await tapAt(first);
  await between?.();
  await tapAt(first + 0.15);
  await target.page().waitForTimeout(400);
}

/** As a desktop's tab is behind another. */
export async function hide(page: Page): Promise<void> {
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { get: () => true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
}
