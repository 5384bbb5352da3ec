// What a page fetches to start a game, with each file gzipped as a server would.
import { extname } from "node:path";
import { gzipSync } from "node:zlib";
import { withBrowser } from "./lib/browser.js";
import { judge } from "./lib/figures.js";

await withBrowser(async (openPage) => {
  const page = await openPage();
  /** @type {string[]} */
  const urls = [];
  page.on("request", (request) => urls.push(request.url()));
  await page.evaluate(async () => {
    await (await import("runemason")).createGame({ container: document.body, paused: true });
  });

  /** @type {Record<string, { files: number, kB: number }>} */
  const byKind = {};
  for (const url of urls.filter((url) => url.startsWith(page.url()))) {
    const kind = extname(new URL(url).pathname);
    byKind[kind] ??= { files: 0, kB: 0 };
    byKind[kind].files++;
    byKind[kind].kB += gzipSync(await (await fetch(url)).arrayBuffer(), { level: 9 }).length / 1000;
  }
  for (const [kind, { files, kB }] of Object.entries(byKind))
    console.log(`${kind}: ${files} files, ${kB.toFixed(0)} kB`);
  judge("The wasm and JavaScript", byKind[".wasm"].kB + byKind[".js"].kB, { atMost: 400, unit: "kB" });
});
