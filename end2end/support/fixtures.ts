import { AxeBuilder } from "@axe-core/playwright";
import { type BrowserContext, test as base, expect, type Page } from "@playwright/test";
import { Phone } from "./phone";
import { Server } from "./server";

/** The browser itself logs every refused or failed request, which some tests bring about on purpose. */
const NETWORK_NOISE = /Failed to load resource|WebSocket connection to|Failed to fetch/;

type Fixtures = {
  server: Server;
  expectsNetworkErrors: boolean;
  consoleErrors: (context: BrowserContext) => void;
  /** A page in a browser of its own, as another person has. */
  visitor: () => Promise<Page>;
  phone: Phone;
};

export const test = base.extend<Fixtures>({
  expectsNetworkErrors: [false, { option: true }],
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  server: async ({}, use) => {
    const server = new Server();
    await server.start();
    await use(server);
    await server.remove();
  },
  baseURL: ({ server }, use) => use(server.url),
  consoleErrors: async ({ expectsNetworkErrors }, use) => {
    const errors: string[] = [];
    await use((context) => {
      context.on("weberror", (error) => errors.push(String(error.error())));
      context.on("console", (message) => {
        const isExpected = expectsNetworkErrors && NETWORK_NOISE.test(message.text());
        if (message.type() === "error" && !isExpected) errors.push(message.text());
      });
    });
    expect(errors).toEqual([]);
  },
  context: async ({ context, consoleErrors }, use) => {
    consoleErrors(context);
    await use(context);
    await context.close();
  },
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  phone: async ({}, use) => {
    const phone = new Phone();
    await use(phone);
    await phone.close();
  },
  visitor: async ({ browser, baseURL, serviceWorkers, consoleErrors }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async () => {
      const context = await browser.newContext({ baseURL, serviceWorkers });
      contexts.push(context);
      consoleErrors(context);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

export async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(" ")}`)).toEqual([]);
}

export { expect };
