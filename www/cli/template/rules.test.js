// The same pack and rules as the page's, with no browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { createWorld } from "runemason";
import rules from "./rules.js";

const content = new URL("pack.json", import.meta.url);

test("ten gems win, and nine do not", async () => {
  const world = await createWorld({ content, rules });
  const at = /** @type {const} */ ([0.5, 0.5]);
  world.join({ actor: "hero", at });
  world.send({ type: "give", at, item: "gem", count: 9 });
  world.step(25);
  assert.equal(world.vars.outcome, null);
  world.send({ type: "give", at, item: "gem", count: 1 });
  world.step(25);
  assert.equal(world.vars.outcome, "won");
});

test("a hero who does nothing loses", async () => {
  const world = await createWorld({ content, rules });
  world.join({ actor: "hero" });
  world.step(25 * 120);
  assert.equal(world.vars.outcome, "lost");
});
