// Settings of the browser suite: the machine's own Chromium, drawing in software, against a server on a free port.
import { defineConfig } from "@playwright/test";
import { chromiumLaunchOptions } from "./scripts/lib/chromium.js";

export default defineConfig({
  testDir: "tests/browser",
  testMatch: "**/*.spec.js",
  globalSetup: "./scripts/lib/serve-tests.js",
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // Software rendering already uses every core.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    baseURL: process.env.RUNEMASON_TEST_URL,
    launchOptions: chromiumLaunchOptions(),
  },
});
