import { defineConfig } from "@playwright/test";

export default defineConfig({
  projects: [
    { name: "tests", testDir: "tests" },
    { name: "bench", testMatch: "*.bench.ts" },
  ],
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: {
    actionTimeout: 15_000,
    screenshot: "only-on-failure",
    launchOptions: { executablePath: process.env.CHROMIUM || undefined },
  },
});
