import { readFileSync } from "node:fs";
import { expect, test } from "../support/fixtures";
import { button, message, moveList, point } from "../support/table";

const fixture = (name: string) => readFileSync(new URL(`../../tests/fixtures/fbc338e/${name}`, import.meta.url));
const json = (name: string) => JSON.parse(fixture(name).toString());

test.use({ expectsNetworkErrors: true, serviceWorkers: "block" });

test("what the released version left in a browser opens whole", async ({ page }) => {
  await page.request.post("/api/v1/sign-up", { data: { name: "Zoë", password: "three in a row" } });
  await page.goto("/healthz");
  await page.evaluate((stored) => void Object.assign(localStorage, stored), json("browser-storage.json"));

  const sent = page.waitForResponse("**/report-zen-game");
  await page.goto("/play/twelve");
  expect((await sent).status()).toBe(200);
  await expect(moveList(page)).toHaveText(["b4", "c4"]);
  await expect(page.locator(".near .clock strong")).toHaveText(/^14:[45][0-7]$/);
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
  await expect(page.locator('use[href="#muted"]')).toBeAttached();

  await page.goto("/play/nine");
  await expect(message(page)).toContainText("Mühle!");
  await expect(point(page, "g7")).toHaveAttribute("data-piece", "first");
  await page.goto("/play/three");
  await expect(moveList(page)).toHaveText(["b2", "b1"]);
  await expect(page.locator(".seat.far")).toContainText("Zen Master");
  await page.goto("/online");
  await expect(page.getByRole("banner")).toContainText("Zoë");
  await expect(page.getByRole("radio", { name: "30", checked: true })).toBeVisible();
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.endsWith(".2")))).toEqual([]);
});

test("its review link and its exported records open whole", async ({ page }) => {
  const choose = (name: string) =>
    page.getByLabel("Choose a file").setInputFiles({ name, mimeType: "text/plain", buffer: fixture(name) });
  const showsTheGame = async () => {
    await expect(moveList(page)).toHaveText(["g7xd3", "d3"]);
    await expect(page.getByText("Nine Men’s Morris · Zoë – Çağrı · Zoë resigned.")).toBeVisible();
    await expect(button(page, "Edit position")).toBeVisible();
    await page.getByRole("link", { name: "Another game" }).click();
  };
  await page.goto(json("answers.json").review_link);
  await showsTheGame();
  await choose("review.pgn");
  await showsTheGame();
  await choose("export.pgn");
  const turns = json("export.json").games.map(({ game }: { game: { moves: string } }) => game.moves.split(" ").length);
  await expect(page.locator(".rows li")).toHaveText(
    turns.map((count: number) => new RegExp(`· ${count} turns.*Open$`)),
  );
});
