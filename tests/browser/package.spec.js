// The installed package in a page that has only an import map, hosted under a sub-path.
import { expect, test } from "@playwright/test";
import { PNG } from "pngjs";
import { serve } from "../../scripts/serve.js";
import { makeConsumer, packTarball, ROUTES } from "../node/tooling/consumer.js";
import { makeFolder, removeFolder, writeFiles } from "../node/tooling/folders.js";

const PAGE = `<!doctype html>
<link rel="icon" href="data:,">
<script type="importmap">{ "imports": { "runemason": "./node_modules/runemason/www/shell/index.js" } }</script>
<div id="stage" style="width: 320px; height: 240px"></div>`;

async function drawOverlay() {
  const { createGame } = await import("runemason");
  const container = document.getElementById("stage");
  const game = await createGame({ container, level: "none", player: null, paused: true });
  game.setCamera({ center: [0, 0, 0], zoom: 1 });
  game.render();
  const before = game.canvas.toDataURL();
  game.world.send({ type: "playOverlay", overlay: "fire_cast_1", at: [0, 0] });
  game.step(10);
  game.render();
  return [before, game.canvas.toDataURL()];
}

function countFieryPixels(dataUrl) {
  const { data } = PNG.sync.read(Buffer.from(dataUrl.split(",")[1], "base64"));
  let count = 0;
  for (let at = 0; at < data.length; at += 4) {
    const [red, , blue, alpha] = data.subarray(at, at + 4);
    if (alpha > 32 && red > blue + 32) count++;
  }
  return count;
}

for (const [name, route] of Object.entries(ROUTES)) {
  // tests/node/package.test.js shows that both ways install the same files.
  const tag = route === packTarball ? [] : "@full";
  test(`from ${name}, createGame draws with only an import map`, { tag }, async ({ page }) => {
    const scratch = makeFolder();
    let server;
    try {
      const root = makeConsumer(scratch, route);
      writeFiles(root, { "index.html": PAGE });
      server = await serve({ root, paths: ["index.html", "node_modules"], base: "/games/mine/" });
      const faults = [];
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("response", (response) => response.ok() || faults.push(`${response.status()} ${response.url()}`));

      await page.goto(server.url);
      const [before, after] = (await page.evaluate(drawOverlay)).map(countFieryPixels);
      expect(faults).toEqual([]);
      expect(before).toBe(0);
      expect(after).toBeGreaterThan(200);
    } finally {
      await server?.close();
      removeFolder(scratch);
    }
  });
}
