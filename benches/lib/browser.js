// Chromium and a server of the checkout, for the benchmarks that draw.
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumLaunchOptions } from "../../scripts/lib/chromium.js";
import { GAME_PATHS, serve } from "../../scripts/serve.js";

const IMPORTS = {
  runemason: "/www/shell/index.js",
  "pixi.js": "/node_modules/pixi.js/dist/pixi.min.mjs",
  three: "/node_modules/three/build/three.module.js",
  "three/addons/": "/node_modules/three/examples/jsm/",
  phaser: "/node_modules/phaser/dist/phaser.esm.min.js",
};
const PAGE = `<!doctype html><script type="importmap">${JSON.stringify({ imports: IMPORTS })}</script>
<body style="margin: 0; height: 720px">`;
/** An isolated page has a clock that is fine enough. */
const HEADERS = { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" };

/**
 * Gives `work` a way to open blank pages of 1280 x 720, in which the package and its peers can be imported by name.
 * A page that is given another checkout has that one's package.
 * @param {(openPage: (checkout?: string) => Promise<import("@playwright/test").Page>) => Promise<void>} work
 */
export async function withBrowser(work) {
  const server = await serve({ paths: [...GAME_PATHS, "benches", "node_modules"] });
  const browser = await chromium.launch(chromiumLaunchOptions());
  try {
    await work(async (checkout) => {
      const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
      await page.route(server.url, (route) =>
        route.fulfill({ contentType: "text/html", headers: HEADERS, body: PAGE }),
      );
      if (checkout) {
        const isOfPackage = (/** @type {URL} */ { pathname }) => /^\/(www|pkg)\//.test(pathname);
        await page.route(isOfPackage, (route) =>
          route.fulfill({ path: join(checkout, new URL(route.request().url()).pathname) }),
        );
      }
      await page.goto(server.url);
      return page;
    });
  } finally {
    await browser.close();
    await server.close();
  }
}
