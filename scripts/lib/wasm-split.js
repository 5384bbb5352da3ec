// Optimises the game's wasm, and splits off the part that a game can start without.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ask, run, ScriptError } from "./shell.js";
import { readFunctions } from "./wasm-functions.js";

/** The exports that the shell calls only once the late part is there. What only they can reach goes with them. */
const LATE_EXPORTS = [
  ...[
    "corecontent_(with|namedFiles|warnings)",
    "coreasset_\\w+",
    "coregame_(setOverlayArt|addAsset|addImage|takeWanted)",
  ],
  ...["coreworld_load", "coreauthority_\\w+", "corereplica_\\w+"],
];
/** Any call through a pointer might reach anything in the table, so all that stays, except for the checks of content. */
const LATE_METHODS = /content::(section::Section|file::Faulty)\b.*>::check(_references)?::h/;
const OPTIMISE = ["-Os", "--one-caller-inline-max-function-size=40", "--strip-producers"];
/** Gzip looks for repeats no further back than 32 kB. */
const WINDOW_BYTES = 12_000;
const PHRASE_BYTES = 6;
/** A phrase that more functions have than this is near at hand in any order. */
const COMMONEST = 400;

export const LATE_PART_DECLARATION = "export function addLatePart(module: WebAssembly.Module): void;\n";

/**
 * The late part fills places in the first part's table, and does so again in the instance that follows a panic.
 * @param {string} glue
 */
export function withLatePart(glue) {
  return `${glue.replace(/\bwasm = withoutInlining\((\w+\.exports)\);/g, "$&\n    linkLatePart($1);")}
let lateModule;

export function addLatePart(module) {
    linkLatePart(wasmInstance.exports, module);
    lateModule = module;
}

function linkLatePart(primary, module = lateModule) {
    if (module) new WebAssembly.Instance(module, { primary });
}
`;
}

/**
 * @param {string} first The whole wasm, with its names. The first part takes its place.
 * @param {string} late
 * @param {boolean} dev Leaves it whole, with an empty late part.
 */
export async function splitWasm(first, late, dev) {
  if (dev) return writeFileSync(late, readFileSync(first).subarray(0, 8));
  const folder = mkdtempSync(join(tmpdir(), "runemason-split-"));
  const [work, list] = [join(folder, "whole.wasm"), join(folder, "late.txt")];
  try {
    await run(["wasm-opt", "-g", ...OPTIMISE, first, "-o", work]);
    const { functions, renamed } = readFunctions(readFileSync(work));
    writeFileSync(work, renamed(functions.map((_, index) => `f${index}`)));
    const early = earlyFunctions(functions, ask(["wasm-opt", "--quiet", "--print-call-graph", work]) ?? "");

    const names = functions.map(() => "");
    for (const part of ["first", "late"]) {
      const indices = [...functions.keys()].filter((index) => early.has(index) === (part === "first"));
      const order = likeTogether(indices.map((index) => functions[index].body));
      for (const [place, at] of order.entries()) names[indices[at]] = `${part}${String(place).padStart(6, "0")}`;
    }
    writeFileSync(work, renamed(names));
    writeFileSync(list, names.filter((name) => name.startsWith("late")).join("\n"));
    await run(["wasm-opt", "-g", "--reorder-functions-by-name", work, "-o", work]);
    await run(["wasm-split", work, `--split-funcs=@${list}`, "--no-placeholders", "-o1", first, "-o2", late]);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/**
 * @param {import("./wasm-functions.js").WasmFunction[]} functions
 * @param {string} graph In Graphviz's language, with exports in grey and what is in the table rounded.
 */
function earlyFunctions(functions, graph) {
  const callees = functions.map(() => /** @type {number[]} */ ([]));
  for (const [, from, to] of graph.matchAll(/^ {2}"f(\d+)" -> "f(\d+)"/gm)) callees[Number(from)].push(Number(to));
  const marked = (/** @type {RegExp} */ pattern) => [...graph.matchAll(pattern)].map(([, index]) => Number(index));
  const [exported, inTable] = [marked(/^ {2}"f(\d+)" \[.*"gray"/gm), marked(/^ {2}"f(\d+)" \[.*rounded/gm)];
  if (exported.length === 0 || inTable.length === 0) throw new ScriptError("wasm-opt's call graph is not as expected.");

  // The compiler merges functions that are the same under one's name, and one that calls nothing may be anyone's.
  const stays = (/** @type {RegExp} */ late) => (/** @type {number} */ index) =>
    !late.test(functions[index].name) || callees[index].length === 0;
  const early = new Set([
    ...exported.filter(stays(new RegExp(`^(${LATE_EXPORTS.join("|")})( |$)`))),
    ...inTable.filter(stays(LATE_METHODS)),
  ]);
  for (const index of early) for (const callee of callees[index]) early.add(callee);
  return early;
}

/**
 * An order in which each body shares the most with those just before it, so that it compresses well.
 * @param {Buffer[]} bodies
 */
function likeTogether(bodies) {
  /** @type {Map<number, { owners: number[], inWindow: number }>} */
  const phrases = new Map();
  const phrasesOf = bodies.map((body, index) => {
    const starts = { length: Math.max(0, body.length - PHRASE_BYTES + 1) };
    return [...new Set(Array.from(starts, (_, at) => body.readUIntLE(at, PHRASE_BYTES)))].map((text) => {
      const phrase = phrases.get(text) ?? { owners: [], inWindow: 0 };
      phrases.set(text, phrase);
      phrase.owners.push(index);
      return phrase;
    });
  });
  const shared = new Float64Array(bodies.length);
  const count = (/** @type {number} */ index, /** @type {1 | -1} */ change) => {
    for (const phrase of phrasesOf[index].filter(({ owners }) => owners.length <= COMMONEST)) {
      phrase.inWindow += change;
      const hasComeOrGone = phrase.inWindow === (change > 0 ? 1 : 0);
      if (hasComeOrGone) for (const owner of phrase.owners) shared[owner] += change / Math.sqrt(phrase.owners.length);
    }
  };

  const [order, left] = [/** @type {number[]} */ ([]), new Set(bodies.keys())];
  const likeness = (/** @type {number} */ index) => shared[index] / (phrasesOf[index].length + 20);
  for (let [oldest, bytes] = [0, 0]; left.size > 0; ) {
    let best = -1;
    for (const index of left) if (best < 0 || likeness(index) > likeness(best)) best = index;
    left.delete(best);
    order.push(best);
    count(best, 1);
    bytes += bodies[best].length;
    for (; bytes > WINDOW_BYTES && oldest < order.length - 1; oldest++) {
      bytes -= bodies[order[oldest]].length;
      count(order[oldest], -1);
    }
  }
  return order;
}
