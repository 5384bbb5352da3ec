// Firefox and WebKit draw what Chromium does, of a world that has Node's hash.
import assert from "node:assert/strict";
import { test } from "node:test";
import { createWorld } from "../../www/shell/index.js";
import { PLAYS } from "./page/plays.js";
import { needing, OTHER_ENGINES, open } from "./tooling/browsers.js";
import { assertAlike } from "./tooling/pictures.js";
import { SCENES } from "./tooling/scenes.js";

async function draw(engine, scene) {
  const page = await open(engine);
  if (scene.extensions) await page.job("becomeLeastDevice", { extensions: scene.extensions, draws: true });
  return page.job("draw", scene);
}

for (const [name, scene] of Object.entries(SCENES)) {
  let inChromium;
  for (const engine of OTHER_ENGINES) {
    test(`${engine} draws ${name} in both views`, needing([engine], { isQuick: name === "a level" }), async () => {
      inChromium ??= draw("Chromium", scene);
      const [found, wanted, world] = await Promise.all([draw(engine, scene), inChromium, createWorld(scene.options)]);
      PLAYS[scene.play](world);
      assert.deepEqual([found.hash, wanted.hash], [world.hash(), world.hash()]);
      for (const shot of scene.shots.keys()) {
        assertAlike(found.pictures[shot], wanted.pictures[shot], `${name} ${shot}, ${engine}`);
      }
    });
  }
}

for (const engine of OTHER_ENGINES) {
  test(`${engine} comes back from a lost context with the same picture`, needing([engine]), async () => {
    const [before, after] = await (await open(engine)).job("lose", SCENES["a level"]);
    assertAlike(after, before, `restored, ${engine}`);
  });
}
