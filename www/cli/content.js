// The content that a command loads: the built-in, and what its options lay over that.
import { fileURLToPath } from "node:url";
import { packUrls } from "../shell/bake/built-in-packs.js";
import { manifestUrls } from "../shell/builtin.js";
import { portable } from "./files.js";
import { openPackFiles } from "./pack-files.js";
import { printLog } from "./terminal.js";

/** @type {import("./command.js").Command["options"]} */
export const CONTENT_OPTIONS = { content: { type: "string", multiple: true }, overlays: { type: "string" } };

export const CONTENT_HELP = `  --content FILE   A pack to lay over the built-in content. It may be given more than once.
  --overlays FILE  A baked overlays.json to lay over the built-in one.`;

/**
 * @param {Record<string, unknown>} values
 * @param {string[]} [packs] Laid over those of `--content`.
 * @param {string} [measured] The rules that are in their files.
 * @returns {import("../../pkg/cli/runemason_cli.js").ContentPaths}
 */
export function contentPaths(values, packs = [], measured = undefined) {
  const { content = [], overlays } = /** @type {{ content?: string[], overlays?: string }} */ (values);
  const paths = (/** @type {Record<string, URL>} */ urls) =>
    Object.values(urls).map((url) => portable(fileURLToPath(url)));
  return [
    { overlays: paths(manifestUrls()), packs: paths(packUrls()) },
    { overlays: overlays ? [portable(overlays)] : [], packs: [...content, ...packs].map(portable), measured },
  ];
}

/**
 * With the rules that are in the packs' files. If those have faults it prints them, and gives nothing.
 * @param {Record<string, unknown>} values
 */
export async function measuredContentPaths(values) {
  const { content: packs = [], overlays } = /** @type {{ content?: string[], overlays?: string }} */ (values);
  const { faults, measured } = await openPackFiles({ packs, overlays });
  printLog({ faults, warnings: [], advice: [] });
  return faults.length > 0 ? undefined : contentPaths(values, [], measured);
}
