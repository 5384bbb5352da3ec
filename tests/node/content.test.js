// Content packs through the public API, and their published schema.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import Ajv from "ajv/dist/2020.js";
import { ContentError, createWorld } from "runemason";
import { CoreContent, CoreReplica, CoreWorld } from "../../pkg/runemason.js";
import { packUrls } from "../../www/shell/bake/built-in-packs.js";
import { manifestUrls } from "../../www/shell/builtin.js";
import { lay } from "../../www/shell/layers.js";
import { loadLateCode, loadRuntime } from "../../www/shell/runtime.js";

const read = (url) => JSON.parse(readFileSync(new URL(url), "utf8"));
const schema = read(import.meta.resolve("runemason/pack.schema.json"));
const validate = new Ajv({ keywords: ["x-reference"], allowUnionTypes: true }).compile(schema);
const skill = (fields) => ({ version: 1, skills: { trial: fields } });
const scripts = (...scripts) => ({ version: 1, clips: { trial: { frames: 2, keyFrames: [{ frame: 0, scripts }] } } });

test("the shell lists exactly the built-in packs", () => {
  const files = readdirSync(new URL("../../www/assets/content", import.meta.url)).map((name) => `content/${name}`);
  assert.deepEqual(Object.keys(packUrls()).sort(), files.sort());
  for (const [name, url] of Object.entries(packUrls())) assert.ok(url.pathname.endsWith(`/assets/${name}`), name);
});

test("the compiled content is what the checking reader makes of the packs", async () => {
  await loadLateCode();
  const files = Object.entries({ ...manifestUrls(), ...packUrls() });
  const sources = files.map(([source, url]) => ({ source, text: readFileSync(url, "utf8") }));
  const compiled = await Promise.all(["first", "whole"].map((extent) => loadRuntime({}, { extent })));
  const contents = [lay(new CoreContent(), sources, 2), ...compiled.map(({ builtIn }) => builtIn)];
  const [checked, ...others] = contents.map((content) => {
    const world = new CoreWorld(content, "campaign", undefined, "40", 7, "perSecond");
    world.step(50);
    // A greeting holds the digest of every rule.
    return [new CoreReplica(world).greeting(), world.hash(), world.pieceKinds(), world.items()];
  });
  for (const other of others) assert.deepEqual(other, checked);
});

test("every built-in pack passes the schema", () => {
  for (const [name, url] of Object.entries(packUrls())) {
    assert.ok(validate(read(url)), `${name}: ${JSON.stringify(validate.errors)}`);
  }
});

test("the schema and the loader both take the short forms", async () => {
  const packs = [
    scripts("hitOff", "velocity", "cue", { hitOff: { group: 1 } }),
    skill({ aim: "direction", trigger: "auto", effects: ["stagger", "push", "damage"] }),
    skill({ aim: "self", trigger: "active" }),
  ];
  for (const content of packs) {
    assert.ok(validate(content), JSON.stringify(content));
    (await createWorld({ content })).destroy();
  }
});

test("the schema and the loader both refuse faulty packs", async () => {
  const packs = [
    {},
    { version: 2 },
    { version: 1, skils: {} },
    { version: 1, actors: { trial: {} } },
    scripts("hitOn"),
    skill({ aim: "unit" }),
    skill({ priorty: 1 }),
    skill({ priority: 1.5 }),
    skill({ priority: 1_000_001 }),
    skill({ effects: ["missile"] }),
    skill({ effects: [{ damage: {}, heal: {} }] }),
  ];
  for (const content of packs) {
    assert.ok(!validate(content), JSON.stringify(content));
    await assert.rejects(createWorld({ content }), ContentError, JSON.stringify(content));
  }
});

test("a ContentError lists each fault with its pack, path and nearest name", async () => {
  const content = [{ version: 1 }, skill({ clip: "casst", commit: "soon" })];
  const error = await createWorld({ content }).catch((error) => error);
  assert.deepEqual(
    error.faults.map(({ source, path }) => `${source} ${path}`),
    ["content[1] skills.trial.clip", "content[1] skills.trial.commit"],
  );
  assert.match(error.message, /did you mean "cast"/);
});

test("a misspelt animation loads, with a warning on the console", async (context) => {
  const { mock } = context.mock.method(console, "warn", () => {});
  (await createWorld({ content: { version: 1, clips: { jab: { frames: 1, animation: "slahs" } } } })).destroy();
  assert.deepEqual(
    mock.calls.flatMap((call) => call.arguments),
    ['Runemason: content[0]: clips.jab.animation: no shape has the animation "slahs" (did you mean "slash"?)'],
  );
});

test("the deepest nesting is a fault, and does not overflow the stack", async () => {
  let [effect, condition] = ["stagger", "moving"];
  for (let depth = 0; depth < 40; depth++) effect = { if: { else: [effect] } };
  for (let depth = 0; depth < 120; depth++) condition = { not: condition };
  const content = skill({ effects: [effect], gate: { conditions: [condition] } });
  await assert.rejects(createWorld({ content }), /8 lists deep/);
});
