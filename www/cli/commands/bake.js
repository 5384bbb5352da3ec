// `runemason bake`.
import { loadCore } from "../command.js";
import { UsageError } from "../errors.js";
import { diskFiles, portable } from "../files.js";
import { writeOutput } from "../output.js";
import { count, createProgress, printLog, say } from "../terminal.js";

/** @type {import("../command.js").Command} */
export const bake = {
  summary: "Bake overlays from a game, a mod or your own art.",
  help: `Usage: runemason bake SOURCE... --out DIR [--only NAME,...] [--missiles] [--skip-missing] [--palette FILE]

Bakes overlays into PNG pages, overlays.json and overlays.d.ts. Later sources win. A source is:
  - a Diablo II folder, a folder with an extracted data/ tree, or an MPQ archive;
  - a folder of PNG frames, or a sheet's Aseprite or TexturePacker JSON;
  - a single DCC, DC6, Overlay.txt, Skills.txt or Missiles.txt.

  --out DIR        Where to write. If the bake fails, what is there stays as it was.
  --only NAME,...  Bake only these overlays. May be repeated.
  --missiles       Bake the art of Missiles.txt too, as "missile:NAME". --only takes such names without it.
  --skip-missing   Warn of missing art and dangling references, and go on without them.
  --palette FILE   Use this pal.dat or PL2 in place of the sources' own.
  --help           Show this text.

Your own art is named after its folder, sheet or tag, stands on its bottom centre, and is additive.
To change that, put an overlay.json beside it, such as
  { "name": "fire_cast_1", "anchor": [32, 90], "trans": 5, "radius": 9, "color": [255, 178, 64] }

Example: runemason bake "C:\\Games\\Diablo II" --skip-missing --out my-overlays`,
  options: {
    out: { type: "string" },
    only: { type: "string", multiple: true },
    missiles: { type: "boolean" },
    "skip-missing": { type: "boolean" },
    palette: { type: "string" },
  },

  async run(sources, values) {
    const { out, only: lists, palette } = /** @type {{ out?: string, only?: string[], palette?: string }} */ (values);
    const only = (lists ?? []).flatMap((list) => list.split(",").map((name) => name.trim())).filter(Boolean);
    if (sources.length === 0 || sources.includes(""))
      throw new UsageError("give at least one SOURCE, and no empty one");
    if (!out) throw new UsageError("give the folder to write with --out DIR");
    if (lists && only.length === 0) throw new UsageError("--only needs the name of an overlay");
    if (palette === "") throw new UsageError("--palette needs a file");

    const core = await loadCore();
    const options = {
      sources: sources.map(portable),
      only,
      missiles: Boolean(values.missiles),
      skipMissing: Boolean(values["skip-missing"]),
      palette: palette && portable(palette),
    };
    const progress = createProgress();
    const { log, output } = core.bake(diskFiles, options, (done, total, overlay) => {
      progress.update(`Baking ${done + 1}/${total}: ${overlay}`);
    });
    progress.clear();
    printLog(log);
    if (!output) {
      say(`${count(log.faults.length, "error")}. Nothing was written.`);
      return false;
    }
    writeOutput(out, output.files);
    const pages = output.files.filter(({ name }) => name.endsWith(".png"));
    const baked = `${count(output.overlayCount, "overlay")} and ${count(output.skillCount, "skill")}`;
    const warnings = log.warnings.length > 0 ? `, with ${count(log.warnings.length, "warning")}` : "";
    console.log(`Baked ${baked} on ${count(pages.length, "page")} into ${out}${warnings}.`);
    if (pages.length === 0)
      say("warning: none of them has art. Give the folder or archives that hold the DCC files too.");
    return true;
  },
};
