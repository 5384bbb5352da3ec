// The page's ready-made plans do what their cards say, and each lesson has its words.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { STARTERS } from "../../www/play/build/starters.js";
import { createWorld } from "../../www/shell/index.js";

const read = (path) => readFileSync(new URL(`../../www/play/${path}`, import.meta.url), "utf8");
const english = JSON.parse(read("text/en.json"));

test("the ready-made plans need only wood, and give a working bench, a raised ballista and a shut ring", async () => {
  const world = await createWorld({ mode: "campaign" });
  const actor = world.join({ actor: "warden" });
  world.send({ type: "giveMaterials", to: actor, materials: { wood: 300 } });
  const cells = { workshop: [3, -2, 0], tower: [-4, 2, 0] };
  for (const { name, text, offset = cells[name] } of STARTERS) {
    assert.ok(english[`plan.${name}`] && english[`plan.${name}.about`], name);
    world.send({ type: "plan", actor, blueprint: text, cell: offset });
    const ended = world.step(130).filter(({ type }) => type === "planEnded");
    assert.deepEqual(
      ended.map(({ built }) => built),
      [true],
      name,
    );
  }
  const ballista = world.actors().find((it) => it.actor === "ballista");
  assert.ok(ballista.z >= 2, "it is over a wall's top");
  const way = world.route({ actor: "ghoul", from: [0.5, -4.5], to: [0.5, 0.5] });
  assert.ok(way.some(({ breach }) => breach));
  world.send({ type: "teleport", actor, at: [4, -0.6, 1] });
  world.step();
  const simplest = world.recipes(actor).find(({ station, tier }) => station === "workbench" && !tier);
  assert.deepEqual([simplest.roofed, simplest.stationRefusal], [true, null]);
});

test("every lesson has its prompt, and every prompt its lesson", () => {
  const named = [...read("hud/lessons.js").matchAll(/(?:name: |gathering\()"([\w.]+)"/g)].map(([, name]) => name);
  const prompts = Object.keys(english).flatMap((key) => key.match(/^coach\.(.+?)(\.pad|\.touch)?$/)?.[1] ?? []);
  // A goal's lesson is named by its kind, and "skip" is the prompt's button.
  assert.deepEqual(new Set(prompts), new Set([...named, "hunt", "escort", "breach", "skip"]));
});
