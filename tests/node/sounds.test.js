// A pack's `sounds`: what the core and `runemason check` refuse.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT, readJson } from "../../scripts/lib/shell.js";
import { FileStore } from "../../www/shell/assets/file.js";
import { checkSound } from "../../www/shell/assets/sounds.js";
import { createWorld } from "../../www/shell/index.js";
import { EventSounds } from "../../www/shell/sound/event-sounds.js";
import { isSound, RECIPES } from "../../www/shell/sound/recipes.js";
import { SOUNDED_SKILLS } from "../../www/shell/sound/triggers.js";
import { runemason } from "../support/game-folder.js";
import { wav } from "../support/wav.js";
import { testFolder } from "./tooling/folders.js";
import { codeBlocks } from "./tooling/projects.js";

const BEEP = { waveform: "sine", hz: [440], seconds: 0.1, gain: 0.2 };

const bytesOf = (...parts) => Buffer.concat(parts.map((it) => Buffer.from(it, "latin1")));
const oggPage = (body) => bytesOf("OggS", Buffer.alloc(22), [1, body.length], body);
const box = (type, length) => bytesOf([0, 0, 0, 8 + length], type, Buffer.alloc(length));

function faultOf(sound, files = {}) {
  const store = new FileStore(files);
  const open = (path) => store.open(path, new URL("file:///nowhere/"), true);
  return checkSound(sound, open).then(
    () => "",
    ({ message }) => message,
  );
}

test("a faulty sound is refused, with its place and the cause", async () => {
  const file = "a.wav";
  const cases = {
    a: [{}, "", /needs "file" or "layers"/],
    b: [{ file, layers: [BEEP] }, "", /only one of/],
    c: [{ file, volume: 80 }, ".volume", /^should be from 0 to 4$/],
    d: [{ file: Array(65).fill(file) }, ".file", /limit is 64/],
    e: [{ layers: [BEEP, { ...BEEP, hz: [440, 0] }] }, ".layers[1].hz", /from 1 to 20000/],
    f: [{ layers: [{ ...BEEP, seconds: 0 }] }, ".layers[0].seconds", /from 0.01 to 60/],
    g: [{ layers: [{ ...BEEP, hz: [] }] }, ".layers[0].hz", /at least one/],
    h: [{ layers: [{ ...BEEP, waveform: "sin" }] }, ".layers[0].waveform", /did you mean "sine"/],
    i: [{ file, when: { skill: ["nova", "fire_blot"] } }, ".when.skill", /did you mean "fire_bolt"/],
    j: [{ file, when: { target: "goul" } }, ".when.target", /did you mean "ghoul"/],
    k: [{ file, when: { level: "flta" } }, ".when.level", /did you mean "flat"/],
    l: [{ file, when: { time: "noon" } }, ".when.time", /"day" or "night"/],
    m: [{ file, when: { actor: 3 } }, ".when.actor", /should be a name/],
    n: [{ file, when: "night" }, ".when", /an object/],
  };
  const sounds = Object.fromEntries(Object.entries(cases).map(([name, [sound]]) => [name, sound]));
  const { faults } = await createWorld({ content: { version: 1, sounds } }).catch((error) => error);
  const found = Object.fromEntries(faults.map(({ path, message }) => [path, message]));
  assert.deepEqual(
    Object.keys(found).sort(),
    Object.entries(cases).map(([name, [, path]]) => `sounds.${name}${path}`),
  );
  for (const [name, [, path, message]] of Object.entries(cases)) assert.match(found[`sounds.${name}${path}`], message);
});

test("the manual's sounds load with none of their files, and change no hash", async () => {
  const sounds = Object.assign({}, ...codeBlocks("sound.md", "json").map((text) => JSON.parse(text).sounds));
  const worlds = await Promise.all([createWorld(), createWorld({ content: { version: 1, sounds } })]);
  assert.equal(worlds[1].hash(), worlds[0].hash());
  assert.ok(Object.keys(sounds).length > 8);
  for (const sound of Object.values(sounds)) assert.equal(await faultOf({ ...sound, file: [] }), "");
  const manual = readFileSync(join(ROOT, "docs/sound.md"), "utf8");
  assert.deepEqual(
    Object.keys(RECIPES).filter((name) => !manual.includes(`\`${name}\``)),
    [],
  );
});

test("a file's kind is told from its bytes, and one that browsers do not play is named", async () => {
  const streamed = Buffer.from(wav(440)).fill(255, 40, 44);
  const ogg = bytesOf(oggPage("\x01vorbis"), oggPage("samples"));
  const tag = bytesOf("ID3", [3, 0, 0, 0, 0, 1, 0], Buffer.alloc(128, 0xff));
  const mp3 = bytesOf([0xff, 0xfb], Buffer.alloc(34), "Info", [0, 0, 0, 2, 0, 0, 16, 0], Buffer.alloc(4048));
  // 512 samples, in two frames of 256.
  const streamInfo = bytesOf([128, 0, 0, 34, 1, 0, 1, 0], Buffer.alloc(10), [0, 0, 2, 0], Buffer.alloc(16));
  const flac = bytesOf("fLaC", streamInfo, ...[0, 1].map((number) => [0xff, 0xf8, 0x89, 8, number, 0, 0, 0]));
  const cases = [
    [mp3, /^$/],
    [wav(440), /^$/],
    [streamed, /^$/],
    [ogg, /^$/],
    [bytesOf(tag, [0, 0, 0xff, 0xfb, 0x90, 0]), /^$/],
    [flac, /^$/],
    [bytesOf(box("ftyp", 8), box("mdat", 20), box("moov", 20)), /^$/],
    [bytesOf(""), /^a is empty/],
    [wav(440).subarray(0, 1000), /^a is cut short/],
    [ogg.subarray(0, -1), /^a is cut short/],
    [mp3.subarray(0, 2000), /^a is cut short/],
    [flac.subarray(0, -8), /^a is cut short/],
    [Buffer.from(wav(440)).fill(64, 34, 35), /^a is a 64-bit WAV/],
    [tag.subarray(0, 50), /^a is cut short/],
    [bytesOf(box("ftyp", 8), box("mdat", 20)).subarray(0, -1), /^a is cut short/],
    [wav(440, { seconds: 0 }), /^a has no samples/],
    [wav(440, { encoding: 17 }), /ADPCM.*save it as/],
    [oggPage("\x80theora"), /no Vorbis or Opus/],
    [bytesOf("MThd", [0, 0, 0, 6]), /^a is MIDI/],
    [bytesOf("version https://git-lfs.github.com/spec/v1\n"), /Git LFS/],
    [Buffer.from("\uFEFFtext", "utf16le"), /^a is not WAV/],
    [bytesOf([0xff, 0xfb], Buffer.alloc(16 * 2 ** 20)), /over the limit of 16 MB/],
  ];
  for (const [a, message] of cases) assert.match(await faultOf({ file: "a" }, { a }), message);
  for (const [whole] of cases.slice(0, 7)) {
    for (let length = 0; length < 70; length++)
      assert.match(await faultOf({ file: "a" }, { a: whole.subarray(0, length) }), /^($|a )/);
  }
});

test("a sound cannot wait for an event or a field that there is not", async () => {
  assert.match(await faultOf({ on: "died", when: { element: "fire" } }), /no field "element".*it takes.*killer/);
  assert.match(await faultOf({ when: { skil: "nova" } }), /did you mean "skill"/);
  assert.match(await faultOf({ music: true, when: { skill: "nova" } }), /With no "on"/);
});

test("runemason check names each faulty file", (t) => {
  const sounds = { fine: { file: "sfx/a b.wav" }, bad: { file: ["sfx/a b.wav", "gone.ogg", "song.mid"] } };
  const files = { "pack.json": JSON.stringify({ version: 1, sounds }), "sfx/a b.wav": wav(440), "song.mid": "MThd" };
  const { status, stdout, stderr } = runemason("check", join(testFolder(t, files), "pack.json"));
  assert.equal(status, 1);
  assert.match(stdout + stderr, /sounds\.bad: gone\.ogg does not exist.*song\.mid is MIDI/);
  assert.doesNotMatch(stdout + stderr, /sounds\.fine/);
});

test("the list of built-in skills that are named like a built-in sound is whole", () => {
  const folder = join(ROOT, "www/assets/content");
  const skills = readdirSync(folder).flatMap((file) => Object.entries(readJson(join(folder, file)).skills ?? {}));
  // A passive skill never starts, so it need not be listed.
  const names = skills
    .filter(([name, { trigger }]) => !trigger?.passive || SOUNDED_SKILLS.includes(name))
    .map(([name]) => name);
  assert.deepEqual(SOUNDED_SKILLS, names.filter(isSound).sort());
});

test("the campaign's chests, potions, gear and defences are heard", { skip: !process.env.RUNEMASON_FULL }, async () => {
  const world = await createWorld({ mode: "campaign" });
  const player = world.join({ actor: "warden" });
  const sounds = new EventSounds({
    world,
    player,
    get camera() {
      return { view: "isometric", turn: 0, distance: 9, center: [world.actor(player).x, world.actor(player).y, 0] };
    },
  });
  const hear = (ticks, ...commands) => {
    for (const command of commands) world.send(command);
    const events = Array.from({ length: ticks }, () => world.step().flatMap((event) => sounds.hear(event)));
    return events.flat().map(({ name }) => name);
  };
  const own = (type, item) => hear(30, { type: "give", to: player, item }, { type, actor: player, item });
  hear(2, { type: "damage", target: player, amount: 20 });
  assert.deepEqual(own("use", "life_potion_1"), ["gulp"]);
  assert.deepEqual(own("equip", "helm_1"), ["equipArmour"]);
  assert.deepEqual(own("equip", "ring_1"), ["equipJewel"]);
  assert.deepEqual(own("salvage", "staff_1"), ["salvaged"]);

  const { x, y } = world.actor(player);
  world.spawn({ actor: "ballista", at: [x, y - 1], team: 0 });
  world.spawn({ actor: "dummy", at: [x, y - 3], team: 1 });
  assert.ok(hear(40).includes("boltShot"));

  const { guards, chests } = world.mode().camps.find((camp) => camp.chests.length > 0);
  assert.ok(hear(30, ...guards.map((actor) => ({ type: "kill", actor }))).includes("campCleared"));
  const chest = world.actor(chests[0]);
  const opening = hear(20, { type: "teleport", actor: player, at: [chest.x, chest.y, chest.z] });
  assert.deepEqual(
    opening.filter((name) => /chest|death|broken/.test(name)),
    ["chestOpened"],
  );
});
