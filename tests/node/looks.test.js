// Looks are not rules: they change no hash, and leave replays and rooms comparable.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { createWorld } from "runemason";
import { CoreReplica } from "../../pkg/runemason.js";
import { checkLooks } from "../../www/shell/assets/looks.js";
import { openCore } from "../../www/shell/open.js";
import { openContent } from "../../www/shell/open-content.js";
import { loadLateCode } from "../../www/shell/runtime.js";
import { glbOf, puppet } from "../support/puppet.js";
import { testFolder } from "./tooling/folders.js";

/** A pack that patches each definition with the fields given. */
const patch = (sections) => ({
  version: 1,
  ...Object.fromEntries(
    Object.entries(sections).map(([section, all]) => [
      section,
      Object.fromEntries(Object.entries(all).map(([name, fields]) => [name, { extend: name, ...fields }])),
    ]),
  ),
});

/** What a client must share with a server, and a world's hash. */
async function marks(content) {
  const [{ core }] = await Promise.all([openCore({ content, level: "training" }), loadLateCode()]);
  return [new CoreReplica(core).greeting(), core.hash()];
}

const PLAIN = await marks([]);

test("shapes, names, colours, animations and sounds change neither the greeting nor the hash", async () => {
  const looks = patch({
    actors: { warden: { name: "Knight", shape: "knight" } },
    skills: { slash: { name: "Cut" } },
    clips: { slash: { animation: "whirl" } },
    items: { wood: { name: "Timber", color: [1, 2, 3] } },
    pieces: { wall: { title: "Fence", tiers: { wood: { shape: "knight" } } } },
    levels: { training: { name: "Yard", look: { sky: [9, 9, 9] }, ambient: [1, 1, 1] } },
  });
  const files = { shapes: { knight: { model: { file: "absent.glb" } } }, sounds: { hit: { file: "absent.ogg" } } };
  assert.deepEqual(await marks({ ...looks, ...files }), PLAIN);
});

test("a rule changes the greeting, and a layout the hash too", async () => {
  const rules = [
    patch({ actors: { warden: { life: 221 } } }),
    patch({ pieces: { wall: { tiers: { wood: { life: 3 } } } } }),
    { version: 1, overlays: { teleport: { file: "absent.png", length: 3, animRate: 16 } } },
  ];
  for (const pack of rules) assert.notEqual((await marks(pack))[0], PLAIN[0]);
  const [greeting, hash] = await marks(patch({ levels: { training: { extent: 25 } } }));
  assert.ok(greeting !== PLAIN[0] && hash !== PLAIN[1]);
});

test("a path is relative to the pack that wrote it, whichever pack extends that", async (context) => {
  const folder = testFolder(context);
  const write = (path, data) => writeFileSync(join(folder, path), data) ?? join(folder, path);
  for (const name of ["a", "b"]) mkdirSync(join(folder, name));
  write("a/my #1 model.glb", await glbOf(puppet()));
  const first = { version: 1, shapes: { one: { model: { file: "my #1 model.glb" } } } };
  const shapes = {
    two: { extend: "one", model: { height: 500 } },
    three: { extend: "two", model: { file: "own.glb" } },
  };
  const content = [
    write("a/pack.json", JSON.stringify(first)),
    write("b/pack.json", JSON.stringify({ version: 1, shapes })),
  ];
  const faults = await checkLooks((await openContent({ content })).files);
  assert.deepEqual(
    faults.map(({ path }) => path),
    ["shapes.three"],
  );
  assert.match(faults[0].message, /b\/own\.glb$/);
  (await createWorld({ content })).destroy();
});
