// Loading the pictures of an atlas.
import { readdirSync } from "node:fs";
import { expect } from "@playwright/test";
import { blockAtlas, serveFolder } from "./picture/art.js";
import { test } from "./picture/shared.js";

test("the shell names every built-in page, for bundlers to find", async ({ page }) => {
  const named = await page.evaluate(async () => {
    const { builtInPageUrls } = await import("/www/shell/game/pages.js");
    return Object.values(builtInPageUrls()).flatMap((pages) => Object.values(pages).map((url) => url.pathname));
  });
  const pagesIn = (folder) => readdirSync(`www/assets/${folder}`).map((file) => `/www/assets/${folder}/${file}`);
  const shipped = ["effects", "overlays"].flatMap(pagesIn).filter((file) => file.endsWith(".png"));
  expect(named.sort()).toEqual(shipped.sort());
});

test("missing, unreadable, undersized or too many pages are a named error, and leave no canvas", async ({ page }) => {
  const files = blockAtlas({ block: { colors: [[1, 2, 3]] } });
  const overlays = await serveFolder(page, files);
  const start = () =>
    page.evaluate((overlays) => refusal(() => runemason.createGame({ container: box(), overlays })), overlays);
  files["overlays.json"] = files["overlays.json"].replace('"x":0', '"x":500');
  expect(await start()).toMatch(/^LoadError: .*page%200.png is 512 x 512 pixels, but .*overlays.json .* 540 x 40/);
  files["page 0.png"] = "not a picture";
  expect(await start()).toMatch(/^LoadError: .*page%200.png is not a picture/);
  delete files["page 0.png"];
  expect(await start()).toMatch(/^LoadError: .*page%200.png.*404/);
  const manifest = JSON.parse(files["overlays.json"]);
  const { block } = manifest.overlays;
  block.frames = 200;
  block.sprites = Array.from({ length: 200 }, (_, index) => ({ ...block.sprites[0], page: `${index}.png` }));
  files["overlays.json"] = JSON.stringify(manifest);
  expect(await start()).toMatch(/^LimitError: .*the limit is 128/);
  await expect(page.locator("canvas")).toHaveCount(0);
});
