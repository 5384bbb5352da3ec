// Draws the installed app's icons from www/play/icon.svg. Run it after changing that.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { testLaunchOptions } from "./lib/chromium.js";
import { main, ROOT } from "./lib/shell.js";

const NIGHT = "radial-gradient(#3a2c1c, #08090e 75%)";
/** `share` is the crest's part of the side. A mask may cut all but a circle of 80%, and iOS paints what is clear black. */
const ICONS = [
  { name: "192", side: 192, share: 0.96, ground: "none" },
  { name: "512", side: 512, share: 0.96, ground: "none" },
  { name: "maskable", side: 512, share: 0.66, ground: NIGHT },
  { name: "apple", side: 180, share: 0.76, ground: NIGHT },
];

await main(async () => {
  const crest = readFileSync(join(ROOT, "www/play/icon.svg"), "utf8");
  const browser = await chromium.launch(testLaunchOptions());
  try {
    const page = await browser.newPage();
    for (const { name, side, share, ground } of ICONS) {
      await page.setViewportSize({ width: side, height: side });
      await page.setContent(`<!doctype html><style>
        body { display: grid; place-items: center; height: 100vh; margin: 0; background: ${ground} }
        svg { width: ${share * side}px }
      </style>${crest}`);
      await page.screenshot({ path: join(ROOT, "www/play/icons", `${name}.png`), omitBackground: true });
    }
  } finally {
    await browser.close();
  }
});
