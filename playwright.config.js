// Settings of the browser suite: the machine's own Chromium, drawing in software, against a server on a free port.
import { defineConfig } from "@playwright/test";
import { testLaunchOptions } from "./scripts/lib/chromium.js";

export default defineConfig({
  testDir: "tests/browser",
  testMatch: "**/*.spec.js",
  globalSetup: "./scripts/lib/serve-tests.js",
  grepInvert: process.env.RUNEMASON_FULL ? undefined : /@full\b/,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // A test often waits for a frame, which leaves a core free for another.
  workers: 2,
  // On a fresh clone, the suite shares its cores with the compiler.
  timeout: 300_000,
  expect: { timeout: 20_000 },
  use: {
    baseURL: process.env.RUNEMASON_TEST_URL,
    launchOptions: testLaunchOptions(),
  },
});
