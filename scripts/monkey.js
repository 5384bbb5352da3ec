// `npm run monkey`: builds at random, and compares the world with a plain model after each step.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { refreshPkg } from "./lib/pkg.js";
import { main, ROOT, ScriptError } from "./lib/shell.js";

const HELP = `Builds, removes, turns, pastes, undoes, saves and loads at random, against a plain model.
On a mismatch it shrinks the steps, and writes them with a replay.

Usage: npm run monkey -- [options]

  --seed N     The first run's seed. By default a new one.
  --runs N     How many runs, each with the next seed. Default 20.
  --steps N    Steps in each run. Default 400.
  --plant      Give the world a rule with a bug in it, to see it caught.
  --again FILE Run the steps that an earlier mismatch wrote.
  --out DIR    Where to write a mismatch. Default target/monkey.
  --help       Show this text.`;

await main(async () => {
  const { values } = parseArgs({
    options: {
      seed: { type: "string", default: String(Date.now() % 1e9) },
      runs: { type: "string", default: "20" },
      steps: { type: "string", default: "400" },
      plant: { type: "boolean", default: false },
      again: { type: "string" },
      out: { type: "string", default: join(ROOT, "target", "monkey") },
      help: { type: "boolean", short: "h" },
    },
  });
  if (values.help) return console.log(HELP);
  const [first, runs, count] = [values.seed, values.runs, values.steps].map(Number);
  if (![first, runs, count].every((number) => Number.isSafeInteger(number) && number >= 0)) {
    throw new ScriptError("--seed, --runs and --steps take whole numbers.");
  }
  await refreshPkg({ allowDev: true });
  const { explore, play, shrink } = await import("./monkey/run.js");
  const { plantedBug } = await import("./monkey/catalogue.js");
  const content = values.plant ? [plantedBug()] : [];

  if (values.again) {
    const { mismatch } = await play(JSON.parse(readFileSync(values.again, "utf8")), content);
    if (mismatch) throw new ScriptError(mismatch);
    return console.log("The world and the model agree.");
  }
  for (let seed = first; seed < first + runs; seed++) {
    const found = await explore(seed, count, content);
    console.log(`Seed ${seed}: ${found.steps.length} steps, up to ${found.mostPieces} pieces`);
    if (!found.mismatch) continue;
    const { steps, mismatch, replay } = await shrink(found, content);
    const name = join(values.out, `seed-${seed}`);
    mkdirSync(values.out, { recursive: true });
    writeFileSync(`${name}.json`, `[\n${steps.map((step) => JSON.stringify(step)).join(",\n")}\n]\n`);
    writeFileSync(`${name}.replay`, replay);
    throw new ScriptError(`${mismatch}\nShrunk to ${steps.length} steps: ${name}.json and ${name}.replay`);
  }
});
