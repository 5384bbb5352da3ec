// `runemason check --rules`: runs rules whole and with restores, side by side, and compares the two after every tick.
import { resolve } from "node:path";
import { ArgumentError, CommandError } from "../../shell/errors.js";
import { FixedLayers, LAYER_CACHE } from "../../shell/layers.js";
import { openCore } from "../../shell/open.js";
import { UsageError } from "../errors.js";
import { count, createProgress, say } from "../terminal.js";
import { differenceOf } from "./difference.js";
import { gamesOfPacks } from "./games.js";
import { Players } from "./players.js";
import { Run, RunEnded } from "./run.js";

/** @import { Plan } from "./options.js" */

/** A prime, so that restores fall on every phase of the rules' own periods. */
const RESTORE_TICKS = 13;
/** A copy of a module is never freed, so a long run has its restores further apart. */
const MAX_RESTORES = 1000;

/**
 * Says whether the rules have no fault. With no game named, it checks each that the packs add, as a server offers each.
 * @param {Plan} plan
 * @param {{ packs: string[], overlays?: string, measured?: string }} files Which have no fault.
 */
export async function checkRulesFile(plan, { packs, overlays, measured }) {
  const content = [...packs.map((pack) => resolve(pack)), ...(measured ? [measured] : [])];
  const shared = { content, overlays: overlays && resolve(overlays), [LAYER_CACHE]: new FixedLayers() };
  const { mode, game, level, seed } = plan;
  try {
    const { core } = await openCore(shared);
    const games = mode === undefined && game === undefined ? (await gamesOfPacks(core)).map(({ id }) => id) : [];
    core.free();
    let isSound = true;
    for (const each of games.length > 0 ? games : [game]) {
      isSound = (await compareRuns(plan, { ...shared, mode, game: each, level, seed })) && isSound;
    }
    return isSound;
  } catch (error) {
    // A malformed command can only be one of `--signal`.
    throw error instanceof ArgumentError || error instanceof CommandError ? new UsageError(error.message) : error;
  }
}

/**
 * @param {Plan} plan
 * @param {Parameters<typeof openCore>[0]} options
 */
async function compareRuns(plan, options) {
  const [whole, restored] = [new Run(plan.file, options, false), new Run(plan.file, options, true)];
  const difference = await firstDifference(whole, restored, plan).catch((error) => {
    if (!(error instanceof RunEnded)) throw error;
  });
  const game = options.mode ?? options.game;
  const source = game ? `${plan.file} in ${game}` : plan.file;
  const onlyRestored = [...restored.faults].filter(([key]) => !whole.faults.has(key));
  const faults = [
    ...whole.faults.values(),
    ...onlyRestored.map(([, fault]) => `Only in the restored run: ${fault}`),
    ...(difference ? [difference] : []),
  ];
  for (const fault of faults) say(`error: ${source}: ${fault}`);
  if (faults.length > 0) return false;
  const unrun = [...whole.handlers].filter(([, hasRun]) => !hasRun).map(([name]) => name);
  if (unrun.length > 0) say(`warning: ${source}: these never ran, so they were not checked: ${unrun.join(", ")}`);
  console.log(`No faults in ${source}: ${count(plan.ticks, "tick")} with ${count(plan.players, "player")}.`);
  return true;
}

/**
 * @param {Run} whole
 * @param {Run} restored
 * @param {Plan} plan
 */
async function firstDifference(whole, restored, plan) {
  const [players, progress] = [new Players(plan), createProgress()];
  const period = RESTORE_TICKS * Math.ceil(plan.ticks / RESTORE_TICKS / MAX_RESTORES);
  await whole.open();
  await restored.open();
  let advice = "";
  try {
    for (let tick = 0; ; tick++) {
      const difference = differenceOf(whole, restored);
      if (difference) return `Tick ${tick} is the first that differs: ${difference}.${advice}`;
      if (tick === plan.ticks) break;
      if (tick % period === 0) {
        await restored.open();
        advice = ` The last restore was at tick ${tick}. Keep all state in world.vars.`;
      }
      const commands = players.commands(whole.world, plan.ticks);
      for (const run of [whole, restored]) run.step(commands);
      if (process.stderr.isTTY) progress.update(`Tick ${tick} of ${plan.ticks}`);
    }
  } finally {
    progress.clear();
  }
}
