// A maker's page, which has only an import map and a strict content security policy, with a paused game.
import { test as base } from "./training.js";

const POLICY = "script-src 'self' 'nonce-map' 'wasm-unsafe-eval'; style-src 'none'; require-trusted-types-for 'script'";
const PAGE = `<!doctype html>
<link rel="icon" href="data:,">
<script type="importmap" nonce="map">
  { "imports": { "runemason": "/www/shell/index.js", "runemason/ui": "/www/ui/index.js" } }
</script>
<p><input aria-label="Name"></p><div id="stage"></div><aside></aside>`;

export const test = base.extend({
  draws: false,
  viewport: { width: 1000, height: 900 },
  page: async ({ page }, use) => {
    const headers = { "content-security-policy": POLICY };
    await page.route("**/bare.html", (route) => route.fulfill({ contentType: "text/html", headers, body: PAGE }));
    await page.goto("bare.html");
    await page.evaluate(async () => {
      const container = document.getElementById("stage");
      Object.assign(container.style, { width: "920px", height: "560px", marginLeft: "40px" });
      const [{ createGame }, ui] = await Promise.all([import("runemason"), import("runemason/ui")]);
      Object.assign(globalThis, { ui, game: await createGame({ container, paused: true }) });
      game.setCamera({ zoom: 0.6 });
    });
    await use(page);
  },
});
