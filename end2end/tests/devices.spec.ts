import type { Page } from "@playwright/test";
import { expect, expectAccessible, test } from "../support/fixtures";
import { button, message, moveList, playOut, point, pointsOf, resume, tap } from "../support/table";

const SLIDING = "WW.WBBB./.......W/...B.... w 0,0";

async function centre(page: Page, name: string) {
  const box = await point(page, name).boundingBox();
  if (!box) throw new Error(`${name} is not on the screen`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

for (const [width, height] of [
  [360, 640],
  [640, 360],
  [412, 839],
  [768, 1024],
  [1024, 600],
  [2560, 1440],
]) {
  test(`at ${width} × ${height} a game needs no scrolling, and every target has 44 px`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    for (const [variant, mode] of [
      ["twelve", "match"],
      ["nine", "practice"],
    ]) {
      await resume(page, variant, { mode, opponent: "computer", moves: "d6 d2" });
      await expect(moveList(page)).toHaveCount(2);
      for (const target of await page.locator("[data-point], .table :is(button, select, a[href]):visible").all()) {
        const box = await target.boundingBox();
        const fits =
          box && box.x >= 0 && box.y >= 0 && box.x + box.width <= width + 0.5 && box.y + box.height <= height + 0.5;
        const name = await target.evaluate((it) => it.getAttribute("aria-label") ?? it.textContent);
        expect(fits && Math.min(box.width, box.height), `${name}`).toBeGreaterThanOrEqual(44);
      }
      const overflow = await page
        .locator("html")
        .evaluate((it) => [it.scrollWidth - innerWidth, it.scrollHeight - innerHeight]);
      expect(overflow).toEqual([0, 0]);
    }
  });

  test(`at ${width} × ${height} a review, the editor and a lesson show their whole board`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await page.goto("/review#game=nine&moves=d6+d2");
    await expect(page.locator(".board")).toBeInViewport({ ratio: 0.99 });
    await page.getByRole("link", { name: "Another game" }).scrollIntoViewIfNeeded();
    await expect(page.locator(".board")).toBeInViewport({ ratio: 0.99 });
    await button(page, "Edit position").click();
    await expect(button(page, "Analyse")).toBeAttached();
    await expect(page.locator(".board")).toBeInViewport({ ratio: 0.99 });

    await page.goto("/learn/nine");
    await page.locator("#reopen [data-name=d7]").click();
    await page.locator("#reopen .task").scrollIntoViewIfNeeded();
    await page.locator("#reopen .board").scrollIntoViewIfNeeded();
    await expect(page.locator("#reopen .board")).toBeInViewport({ ratio: 0.99 });
    await expect(page.locator("#reopen .task")).toBeInViewport();
  });
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a finger drags a piece, and taps the capture and the next move", async ({ page, context }) => {
    await resume(page, "nine", { start: SLIDING });
    const [from, to, screen] = [await centre(page, "g4"), await centre(page, "g7"), await context.newCDPSession(page)];
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
    await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x: to.x, y: to.y + 40 }] });
    await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [to] });
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(message(page)).toContainText("Mill!");
    for (const name of ["e4", "a1", "d3"]) await point(page, name).tap();
    await expect(moveList(page)).toHaveText(["g4-g7xe4", "a1-d3"]);
  });
});

test("a mouse drags a piece, and one dropped off the board goes back", async ({ page }) => {
  await resume(page, "nine", { start: SLIDING });
  await point(page, "b4").dragTo(message(page));
  await expect(page.locator(".offered")).toHaveCount(0);
  await point(page, "b4").dragTo(point(page, "b6"));
  await expect(moveList(page)).toHaveText(["b4-b6"]);
});

test("a whole game is played by keyboard, and each point, move and result is spoken", async ({ page }) => {
  await page.goto("/play/three");
  await expect(point(page, "a3")).toBeVisible();
  while ((await page.locator("[data-point]:focus").count()) === 0) await page.keyboard.press("Tab");
  for (const key of ["ArrowDown", "ArrowRight", "Space"]) await page.keyboard.press(key);
  await expect(point(page, "b2")).toHaveAccessibleName("b2, White");
  await expect(page.locator(".message [aria-live]")).toHaveText(/^Black played [a-c][1-3]\.$/);
  await playOut(page, "three", async (_, move) => {
    for (const name of pointsOf(move)) await page.keyboard.type(`${name}\n`);
  });
  await expect(page.getByRole("status")).toContainText("You win against");
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`axe finds nothing serious in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    for (const path of ["/", "/online", "/signup", "/leaderboard", "/play/nine", "/play/twelve"]) {
      await page.goto(path);
      await expect(page.locator("h1")).toBeVisible();
      await expectAccessible(page);
    }
    await tap(page, "d6");
    await expect(moveList(page)).toHaveCount(2);
    await expectAccessible(page);
    for (const name of ["Rules", "New game"]) {
      await button(page, name).click();
      await expect(page.getByRole("dialog")).toBeVisible();
      await expectAccessible(page);
      await page.keyboard.press("Escape");
    }
  });
}

test("mute outlasts a reload, and reduced motion stills the pieces", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      document.body.dataset.sounded = "yes";
      start.call(this, when);
    };
  });
  await resume(page, "nine");
  await tap(page, "d6");
  await expect(page.locator("body")).toHaveAttribute("data-sounded");
  await expect(page.locator(".piece")).toHaveCSS("animation-name", "none");
  await button(page, "Mute sounds").click();
  await page.reload();
  await tap(page, "d2 b4");
  await expect(moveList(page)).toHaveCount(3);
  await expect(page.locator("body")).not.toHaveAttribute("data-sounded");
});

for (const locale of ["en", "de", "tr"]) {
  test.describe(`at 320 px in ${locale}`, () => {
    test.use({ locale, viewport: { width: 320, height: 568 } });

    test("nothing overlaps, and the time for the move can be read", async ({ page }) => {
      const expectTidy = async (ready: string) => {
        await page.locator(ready).first().waitFor();
        const overflowing = await page
          .locator("html, .site-header, .brand, .site-header .own, .toolbar, .tool, .menu span, .seat, .links")
          .evaluateAll((all) =>
            all.filter((it) => it.scrollWidth > it.clientWidth + 1).map((it) => it.outerHTML.slice(0, 80)),
          );
        expect(overflowing).toEqual([]);
      };
      await page.goto("/review");
      await expectTidy(".cycling");
      await page.goto("/play/nine");
      await expectTidy(".toolbar .menu");
      await page.goto("/play/twelve");
      await expectTidy(".near .clock b");
      await expect(page.locator(".near .clock b")).toHaveCSS("font-size", "16px");
    });
  });
}
