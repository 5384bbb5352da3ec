// `npm run build:pkg`: builds pkg/ from the sources.
import { parseArgs } from "node:util";
import { writeOfflineList } from "./lib/offline.js";
import { buildPart } from "./lib/pkg.js";
import { announce, main, pick, ROOT } from "./lib/shell.js";
import { findChanges, PARTS } from "./lib/stamp.js";

const HELP = `Builds pkg/: the runtime (game), the command line (cli), the reader of sprite sheets (sheets),
the compiled built-in packs (content), bundled libraries (lib), the game's bundled page (page) and the shell's declarations (types).
Every build ends with the page, if that is stale, and the list of the game's files (offline).

Usage: npm run build:pkg -- [--dev] [--only PART]

  --dev        Only the wasm: quick, incremental and with debug assertions. \`npm run pkg:check\` refuses it.
  --only PART  Build only game, cli, sheets, content, lib, page, types or offline. May be repeated.
  --help       Show this text.`;

await main(async () => {
  const { values } = parseArgs({
    options: {
      dev: { type: "boolean", default: false },
      only: { type: "string", multiple: true, default: [] },
      help: { type: "boolean", short: "h" },
    },
  });
  if (values.help) return console.log(HELP);
  const parts = /** @type {const} */ ([...PARTS, "offline"]).map((name) => ({ name }));
  const names = values.dev && values.only.length === 0 ? ["game", "cli", "sheets"] : values.only;
  for (const { name } of pick(parts, names, "part")) {
    if (name === "offline") continue;
    announce(`Building ${name}`);
    await buildPart(name, values.dev);
  }
  // It holds the wasm's glue, so it cannot run a game that was built after it.
  if (findChanges(ROOT, "page").length > 0) {
    announce("Building page");
    await buildPart("page", false);
  }
  announce("Listing the game's files");
  writeOfflineList(ROOT);
});
