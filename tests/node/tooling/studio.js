// The studio's draft without its page, and worlds that play it.
import { readFileSync } from "node:fs";
import { loadBuiltIn } from "../../../www/shell/bake.js";
import { createWorld } from "../../../www/shell/index.js";
import { Content } from "../../../www/studio/draft/content.js";
import { Draft, EMPTY, gameOptions } from "../../../www/studio/draft/draft.js";

const builtIn = await loadBuiltIn();
export const schema = JSON.parse(readFileSync(new URL("../../../www/assets/pack.schema.json", import.meta.url)));

export const emptyContent = () => new Content(builtIn, schema, new Draft(EMPTY));

/** Changes a copy of a definition in place, and puts that in the draft. */
export function edit(content, section, name, change) {
  const def = structuredClone(content.find(section, name));
  change(def);
  content.define("Edit", [section, name, def]);
}

/** A world with the draft, which ends with the test. */
export async function worldOf(t, content, options) {
  const world = await createWorld({ ...gameOptions(content.draft.doc), ...options });
  t.after(() => world.destroy());
  return world;
}
