// `runemason check`.
import { loadCore } from "../command.js";
import { CONTENT_HELP, CONTENT_OPTIONS, contentPaths } from "../content.js";
import { UsageError } from "../errors.js";
import { diskFiles } from "../files.js";
import { openPackFiles } from "../pack-files.js";
import { RULES_HELP, RULES_OPTIONS, readPlan } from "../rules/options.js";
import { count, printLog } from "../terminal.js";

/** @type {import("../command.js").Command} */
export const check = {
  summary: "Report every fault in content packs, and try a game's rules.",
  help: `Usage: runemason check FILE... [--content FILE]... [--overlays FILE]
       runemason check --rules FILE [--content FILE]... [OPTION...]

Lays the packs over the built-in content, in order, and reports every fault with
its file, its JSON path and the nearest known name. It reads every model, map,
sheet and sound that they name, as a game would.

With --rules, it then plays the game twice: whole, and with frequent saves and
restores. It names the first tick that differs, which shows state kept outside
world.vars, and any handler that throws, never returns, or uses Math.random or
the clock.

${CONTENT_HELP}
${RULES_HELP}`,
  options: { ...CONTENT_OPTIONS, ...RULES_OPTIONS },

  async run(files, values) {
    const plan = readPlan(values);
    if (files.length === 0 && !plan) throw new UsageError("give at least one FILE, or --rules");
    const { content = [], overlays } = /** @type {{ content?: string[], overlays?: string }} */ (values);
    const packs = [...content, ...files];
    if (packs.length > 0 || overlays) {
      const log = (await loadCore()).check(diskFiles, contentPaths(values, files));
      printLog(log);
      if (log.faults.length > 0) return false;
    }
    const { faults, measured, checkLooks } = await openPackFiles({ packs, overlays });
    faults.push(...(await checkLooks()));
    printLog({ faults, warnings: [], advice: [] });
    if (faults.length > 0) return false;
    if (files.length > 0) console.log(`No faults in ${count(files.length, "pack")}.`);
    if (!plan) return true;
    const { checkRulesFile } = await import("../rules/check.js");
    // A timer that the rules have set must not keep the command alive.
    return checkRulesFile(plan, { packs, overlays, measured }).finally(() =>
      setTimeout(() => process.exit(), 100).unref(),
    );
  },
};
