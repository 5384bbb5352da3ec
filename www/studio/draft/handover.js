// What the game's page imports to play the draft.

import { packTexts } from "./draft.js";
import { readDraft } from "./storage.js";

/**
 * The stored draft, as options for `createGame`.
 * @returns {Promise<{ content: string[], files?: Record<string, Blob>, overlays?: import("../../shell/bake.js").Atlas }>}
 */
export async function storedDraft() {
  const { pack, atlas, files = {} } = await readDraft();
  const { version, $schema, ...sections } = pack;
  return {
    content: Object.keys(sections).length > 0 ? packTexts(pack) : [],
    files: Object.keys(files).length > 0 ? files : undefined,
    overlays: Object.keys(atlas.manifest.overlays).length > 0 ? atlas : undefined,
  };
}
