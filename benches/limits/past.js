// Input that is past a limit, for each way in which input arrives. The tests and the benchmark share it.
import { deflateRawSync, deflateSync } from "node:zlib";
import xxhash from "xxhash-wasm";
import { createWorld } from "../../www/shell/index.js";
import { list, named, overlayTable, png } from "./tools.js";

/**
 * @typedef {object} Excess
 * @property {(tools: import("./tools.js").Tools) => (() => unknown) | Promise<() => unknown>} prepare
 *   Makes the input, and gives the call that must throw.
 * @property {RegExp} refusal
 */

const MEGABYTE = 2 ** 20;

/** @type {(make: () => object | string, refusal: RegExp) => Excess} */
const pack = (make, refusal) => ({
  refusal,
  prepare() {
    const made = make();
    const content = typeof made === "string" ? made : JSON.stringify({ version: 1, ...made });
    return () => createWorld({ content });
  },
});

/** @type {(make: () => Record<string, Uint8Array | string>, refusal: RegExp) => Excess} */
const art = (make, refusal) => ({ refusal, prepare: ({ prepareBake }) => prepareBake(make()) });

/** @type {(make: () => string, refusal: RegExp) => Excess} */
const blueprint = (make, refusal) => ({
  refusal,
  prepare({ world }) {
    const text = make();
    return () => world.describeBlueprint(text);
  },
});

/** @type {(depth: number) => object} */
const nestedEffect = (depth) =>
  depth === 0 ? { stagger: {} } : { select: { selector: { shape: "caster" }, effects: [nestedEffect(depth - 1)] } };

/** @type {(depth: number) => object} */
const nestedNode = (depth) => (depth === 0 ? { wait: [1, 1] } : { sequence: [nestedNode(depth - 1)] });

/** A sound wrapping, as docs/saves.md describes it, round 200 MB of zeros. */
async function saveBomb() {
  const body = deflateRawSync(Buffer.alloc(200 * MEGABYTE));
  const header = Buffer.alloc(18, "RMSV");
  header.writeUInt16LE(1, 4);
  header.writeUInt32LE(body.length, 6);
  header.writeBigUInt64LE((await xxhash()).h64Raw(body, 1n), 10);
  return Buffer.concat([header, body]);
}

function blueprintBomb() {
  const [stream, length] = [deflateSync(Buffer.alloc(200 * MEGABYTE)), Buffer.alloc(4)];
  length.writeUInt32LE(stream.length);
  return `1${Buffer.concat([stream, length]).toString("base64")}`;
}

/** @param {number} frames */
function dccClaiming(frames) {
  const bytes = Buffer.alloc(64);
  bytes.set([0x74, 6, 1]);
  bytes.writeUInt32LE(frames, 3);
  bytes.writeUInt32LE(19, 15);
  return bytes;
}

/** @param {number} entries */
function archiveClaiming(entries) {
  const bytes = Buffer.alloc(512);
  bytes.write("MPQ\x1a");
  for (const [index, word] of [32, 512, 3 << 16, 32, 32, entries, entries].entries()) {
    bytes.writeUInt32LE(word, 4 + 4 * index);
  }
  return bytes;
}

/** @type {Record<string, Excess>} */
export const EXCESSES = {
  "A pack of 33 MB": pack(() => `{ "version": 1 ${" ".repeat(33 * MEGABYTE)}}`, /32 MB/),
  "A pack nested a million deep": pack(() => `{ "version": 1, "actors": ${"[".repeat(1e6)}`, /recursion limit/),
  "8,193 definitions": pack(() => ({ tags: named(8193, () => "") }), /8,?192/),
  "8,000 faulty definitions": pack(() => ({ actors: named(8000, () => ({ lifee: "" })) }), /lifee/),
  "A name of 1 MB": pack(() => ({ tags: { ["n".repeat(MEGABYTE)]: "" } }), /128/),
  "A number of 1,000,001": pack(() => ({ actors: { n: { life: 1_000_001 } } }), /1,?000,?000/),
  "100,000 effects in a list": pack(() => ({ skills: { n: { effects: list(1e5, () => "stagger") } } }), /64/),
  "Effects 9 deep": pack(() => ({ skills: { n: { effects: [nestedEffect(9)] } } }), /\b8\b/),
  "A behaviour tree 13 deep": pack(() => ({ brains: { n: { tree: nestedNode(13) } } }), /12/),
  "A level of extent 257": pack(() => ({ levels: { n: { extent: 257 } } }), /256/),
  "A command of 9 MB": {
    refusal: /8 MB/,
    prepare({ world }) {
      const overlay = "n".repeat(9 * MEGABYTE);
      return () => world.send({ type: "playOverlay", overlay, at: [0, 0] });
    },
  },
  "The 262,145th command of a tick": {
    refusal: /LimitError/,
    async prepare() {
      const world = await createWorld();
      const send = () => world.send({ type: "stopOverlay", id: 1 });
      list(262_144, send);
      return send;
    },
  },
  "The 16,385th actor": {
    refusal: /LimitError/,
    async prepare() {
      const world = await createWorld();
      list(16_384, (index) => world.spawn({ actor: "dummy", at: [index % 128, index >> 7] }));
      return () => world.spawn({ actor: "dummy", at: [-5, -5] });
    },
  },
  "A step of 1,000,001 ticks": {
    refusal: /1,?000,?000/,
    prepare:
      ({ world }) =>
      () =>
        world.step(1_000_001),
  },
  "A save that inflates to 200 MB": {
    refusal: /64 MB/,
    async prepare() {
      const save = await saveBomb();
      return () => createWorld({ save });
    },
  },
  "A blueprint of 3 MB": blueprint(() => "1".repeat(3 * MEGABYTE), /size limit/),
  "A blueprint that inflates to 200 MB": blueprint(blueprintBomb, /size limit/),
  "A file of 65 MB": art(() => ({ "big.png": Buffer.alloc(65 * MEGABYTE) }), /64 MB/),
  "A table of 17 MB": art(() => ({ "Overlay.txt": overlayTable(1) + "\n".repeat(17 * MEGABYTE) }), /16 MB/),
  "A table of 65,537 rows": art(() => ({ "Overlay.txt": overlayTable(65_537) }), /65,?536/),
  "A PNG of 60,000 x 60,000": art(() => ({ "big.png": png(60_000, 60_000, { rows: 1 }) }), /limit/),
  "A frame 2,045 wide": art(() => ({ "wide.png": png(2045, 1) }), /2,?044/),
  "257 frames": art(() => Object.fromEntries(list(257, (index) => [`${index}.png`, png(2, 2)])), /256/),
  "A DCC of 4 billion frames": art(() => ({ "a.dcc": dccClaiming(4e9), "pal.dat": Buffer.alloc(768) }), /256/),
  "An archive of 2 billion files": art(() => ({ "d2data.mpq": archiveClaiming(2 ** 31) }), /hash table/),
};
