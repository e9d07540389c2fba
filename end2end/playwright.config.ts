import { defineConfig } from "@playwright/test";
import { launchOptions } from "./support/chromium.ts";

export default defineConfig({
  projects: [
    { name: "site", testDir: "tests" },
    // These need MORRIS to be a release build.
    { name: "release", testDir: "release" },
    { name: "engines", testDir: "engines" },
  ],
  fullyParallel: true,
  forbidOnly: true,
  retries: 0,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: { launchOptions, actionTimeout: 30_000, screenshot: "only-on-failure" },
});
