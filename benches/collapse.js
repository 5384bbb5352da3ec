// The tick in which a tower of 10,034 pieces loses its only support, in the release wasm and through the public API.
// `--beside CHECKOUT` has another release take turns at it.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { judge, median } from "./lib/figures.js";

const [STOREYS, REACH, RUNS] = [133, 3, 15];
const { beside } = parseArgs({ options: { beside: { type: "string" } } }).values;

/** A pillar on one foundation, with floors and walls as far from it as they stand. */
function tower() {
  /** @type {{ kind: string, cell: [number, number, number], yaw?: number }[]} */
  const pieces = [{ kind: "foundation", cell: [0, 0, 0] }];
  for (let z = 1; z <= STOREYS; z++) pieces.push({ kind: "pillar", cell: [0, 0, z] });
  for (let z = 2; z <= STOREYS; z++) {
    for (let y = -REACH; y <= REACH; y++) {
      for (let x = Math.abs(y) - REACH; x <= REACH - Math.abs(y); x++) {
        pieces.push({ kind: "ceiling", cell: [x, y, z] }, { kind: "wall", cell: [x, y, z] });
        pieces.push({ kind: "wall", cell: [x, y, z], yaw: 3 });
      }
    }
  }
  return pieces;
}

/** @param {string} url Of a package's entry. */
async function start(url) {
  const { createWorld } = /** @type {typeof import("../www/shell/index.js")} */ (await import(url));
  const [world, pieces] = [await createWorld({ seed: 1, level: "flat" }), tower()];
  world.send({ type: "placeAll", pieces });
  world.step();
  return () => {
    world.send({ type: "remove", piece: 1 });
    const began = performance.now();
    const events = world.step();
    const ms = performance.now() - began;
    const fell = events.find((event) => event.type === "collapsed")?.pieces.length;
    if (fell !== pieces.length - 1) throw new Error(`${fell} of ${pieces.length} pieces fell.`);
    world.send({ type: "undo" });
    world.step();
    return ms;
  };
}

const cuts = [await start("../www/shell/index.js")];
if (beside) cuts.push(await start(pathToFileURL(resolve(beside, "www/shell/index.js")).href));
const runs = Array.from({ length: RUNS }, () => cuts.map((cut) => cut()));
const [ours, theirs] = cuts.map((_, index) => median(runs.map((times) => times[index])));
judge("Cutting the only support", ours, { atMost: 10, unit: `ms, and ${runs[0][0].toFixed(1)} the first time` });
if (beside) console.log(`The other release: ${theirs.toFixed(1)} ms, or ${(theirs / ours).toFixed(2)} times as long`);
