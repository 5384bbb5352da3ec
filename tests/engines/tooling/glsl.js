// Holds a shader to GLSL ES 3.00 and to WebGL2's least limits, where a desktop's driver would let it pass.
import { spawnSync } from "node:child_process";
import { findGlslang } from "../../../scripts/lib/engines.js";

/** What Khronos's reference compiler says against a vertex and a fragment shader, and both without their macros. */
export function validate(vertexFile, fragmentFile) {
  const run = (...args) => spawnSync(findGlslang(), args, { encoding: "utf8" });
  const { status, stdout } = run("-l", vertexFile, fragmentFile);
  const complaints = stdout.split("\n").filter((line) => /ERROR|WARNING/.test(line));
  if (status !== 0) complaints.push(`glslang ended with ${status}`);
  complaints.push(...[vertexFile, fragmentFile].flatMap((file) => coarseOperations(run("-i", file).stdout)));
  const [vertex, fragment] = [vertexFile, fragmentFile].map((file) => run("-E", file).stdout);
  return { complaints, vertex, fragment };
}

const matches = (source, pattern) => [...source.matchAll(pattern)];

/** What loses no more than a rounding when it is done to colours in half floats. */
const HARMLESS =
  /^(texture\w*|direct index|vector swizzle|Construct \w+|add|component-wise multiply|vector-scale|mix)$/;

/** An operation on nothing but reads and constants has the sampler's precision, whatever the default. `tree` is glslang's. */
function coarseOperations(tree) {
  const names = matches(tree, /^\d+:\d+ +([^'(\n]+) \( ?(?:temp|global) (?:lowp|mediump) (?!\w?sampler)/gm);
  return names.filter(([, name]) => !HARMLESS.test(name)).map(([, name]) => `${name} is below highp`);
}

/** Rows of four numbers. A smaller type could share its row, so this counts on the safe side. */
const rowsOf = (declarations) =>
  declarations.reduce((sum, [, type, length = 1]) => sum + Number(type.match(/^mat(\d)/)?.[1] ?? 1) * length, 0);

/** It counts all that is declared, though a driver drops what is not used. */
function pastLimits(source, stage) {
  const declared = (storage) =>
    matches(source, new RegExp(`\\b${storage}\\s+(?:\\w+p\\s+)?(\\w+)\\s+\\w+\\s*(?:\\[\\s*(\\d+)\\s*\\]\\s*)?;`, "g"));
  const [uniforms, isVertex] = [declared("uniform"), stage === "vertex"];
  const demands = {
    samplers: [rowsOf(uniforms.filter(([, type]) => /sampler/.test(type))), 16],
    "uniform vectors": [rowsOf(uniforms), isVertex ? 256 : 224],
    inputs: [rowsOf(declared("in")), isVertex ? 16 : 15],
    outputs: [rowsOf(declared("out")), isVertex ? 15 : 4],
  };
  const past = Object.entries(demands).filter(([, [count, most]]) => count > most);
  return past.map(([what, [count]]) => `has ${count} ${what}`);
}

/** A phone's `mediump` is a half float or a short. That holds a colour, and neither a place nor a depth. */
function tooCoarse(source, formats) {
  const faults = ["float", "int"]
    .filter((type) => !new RegExp(`precision\\s+highp\\s+${type}`).test(source))
    .map((type) => `${type} is not highp`);
  for (const [found] of matches(source, /\b(?:lowp|mediump)\s+(?!\w?sampler)\w+/g)) faults.push(`has a ${found}`);
  for (const [, precision = "lowp", name] of matches(source, /uniform\s+(?:(\w+p)\s+)?\w?sampler\w+\s+(\w+)/g)) {
    const isData = (formats[name] ?? []).some((format) => /32|I$|DEPTH/.test(format));
    if (precision === "lowp" || (isData && precision !== "highp")) faults.push(`reads ${name} at ${precision}`);
  }
  return faults;
}

/** The place after the bracket that closes the one at `start`. */
function pastBracket(text, start) {
  let [at, depth] = [start, 0];
  do depth += "({".includes(text[at]) - ")}".includes(text[at]);
  while (++at < text.length && depth > 0);
  return at;
}

/** What follows each `if`'s condition, and all that follows an early return. */
function branchesOf(body) {
  const branches = matches(body, /\bif\s*\(/g).map(({ index, 0: { length } }) => {
    const start = pastBracket(body, index + length - 1);
    const brace = start + body.slice(start).search(/\S/);
    return body.slice(start, body[brace] === "{" ? pastBracket(body, brace) : body.indexOf(";", start));
  });
  return [...branches, body.match(/\breturn\s*;[\s\S]*/)?.[0] ?? ""];
}

/** Derivatives are undefined once the pixels of a quad may have parted ways. */
function lateDerivatives(source) {
  const [parting, deriving] = [["discard"], ["texture", "textureProj", "textureOffset", "fwidth", "dFdx", "dFdy"]];
  const anyOf = (names) => new RegExp(`\\b(${names.join("|")})\\s*[(;]`);
  const faults = [];
  for (const [, name, body] of matches(source, /^\s*\w+\s+(\w+)\s*\([^)]*\)\s*\{([\s\S]*?)^\}/gm)) {
    const parted = body.search(anyOf(parting));
    const branches = branchesOf(body);
    const late = [...branches, parted < 0 ? "" : body.slice(body.indexOf(";", parted))];
    if (late.some((text) => anyOf(deriving).test(text)))
      faults.push(`${name} needs derivatives where pixels part ways`);
    if (anyOf(deriving).test(body)) deriving.push(name);
    if (parted >= 0) parting.push(name);
  }
  return faults;
}

function reversedEdges(source) {
  const calls = matches(source, /smoothstep\s*\(\s*(-?[\d.]+)\s*,\s*(-?[\d.]+)\s*,/g);
  return calls
    .filter(([, low, high]) => Number(low) >= Number(high))
    .map(([, low, high]) => `steps from ${low} to ${high}`);
}

/** `source` has no macros or comments. `formats` has those of the textures that each sampler reads. */
export const faultsOf = (source, stage, formats) => [
  ...pastLimits(source, stage),
  ...tooCoarse(source, formats),
  ...(stage === "fragment" ? lateDerivatives(source) : []),
  ...reversedEdges(source),
];
