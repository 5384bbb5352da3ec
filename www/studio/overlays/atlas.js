// Changes to the draft's atlas, which holds the pages of exactly the overlays that are in it.

import { isEqual, member, withMember } from "../draft/json.js";

/** @import { Atlas, OverlayDef } from "../../shell/bake.js" */
/** @import { Content } from "../draft/content.js" */
/** @import { Doc } from "../draft/draft.js" */

/** What the overlay viewer edits. */
const VALUES = /** @type {const} */ ([
  "animRate",
  "trans",
  "preDraw",
  "offset",
  "heights",
  "color",
  "initRadius",
  "radius",
]);
const BUILT_IN_PAGE = "built-in-";

/**
 * The draft's atlas with an overlay changed. A built-in one brings its pages along.
 * @param {Content} studio
 * @param {string} name
 * @param {Partial<OverlayDef>} changes
 * @returns {Atlas}
 */
export function withValues(studio, name, changes) {
  const { manifest, pages } = studio.draft.doc.atlas;
  const def = { ...studio.find("overlays", name), ...changes };
  const added = { ...pages };
  if (!studio.own("overlays", name)) {
    const builtIn = studio.builtIn.atlas.pages;
    // The size tells this version's page from the one in an atlas that an earlier version saved.
    const rename = (/** @type {string} */ page) => `${BUILT_IN_PAGE}${builtIn[page].size}-${page}`;
    for (const { page } of def.sprites) added[rename(page)] = builtIn[page];
    def.sprites = onPages(def, rename);
  }
  return { manifest: { ...manifest, overlays: withMember(manifest.overlays, name, def) }, pages: added };
}

/**
 * Adds a bake to the draft. Its art wins, and so do its values, but for those that were edited.
 * @param {Content} content
 * @param {Atlas} baked
 * @returns {{ changes: Pick<Doc, "atlas" | "bakedValues">, kept: string[] }} `kept` names the overlays that kept a value.
 */
export function withBake(content, baked) {
  const { atlas, bakedValues } = content.draft.doc;
  const fresh = Object.entries(baked.manifest.overlays);
  const edited = fresh.map(([name, def]) => /** @type {const} */ ([name, def, editedValues(content, name, def)]));
  const overlays = Object.fromEntries(edited.map(([name, def, values]) => [name, { ...def, ...values }]));
  const values = Object.fromEntries(fresh.map(([name, def]) => [name, valuesOf(def, VALUES)]));
  return {
    changes: {
      atlas: merge(atlas, { ...baked, manifest: { ...baked.manifest, overlays } }),
      bakedValues: { ...bakedValues, ...values },
    },
    kept: edited.filter(([, , values]) => Object.keys(values).length > 0).map(([name]) => name),
  };
}

/**
 * Gives overlays the values of their last bake again.
 * @param {Content} content
 * @param {string[]} names
 */
export function resetValues(content, names) {
  for (const name of names.filter((one) => content.own("overlays", one))) {
    const atlas = withValues(content, name, member(content.draft.doc.bakedValues, name));
    content.draft.edit("Use the files' values", { atlas });
  }
}

/**
 * The values that were edited and that a new bake would change. In an opened atlas, any may have been edited.
 * @param {Content} content
 * @param {string} name
 * @param {OverlayDef} baked
 */
function editedValues(content, name, baked) {
  /** @type {OverlayDef | undefined} */
  const own = member(content.draft.doc.atlas.manifest.overlays, name);
  if (!own) return {};
  const isBuiltInArt = own.sprites.every(({ page }) => page.startsWith(BUILT_IN_PAGE));
  const unedited = (isBuiltInArt && content.shipped("overlays", name)) || member(content.draft.doc.bakedValues, name);
  return valuesOf(
    own,
    VALUES.filter((field) => !isEqual(own[field], unedited?.[field]) && !isEqual(own[field], baked[field])),
  );
}

/**
 * @param {OverlayDef} def
 * @param {readonly (keyof OverlayDef)[]} fields
 */
function valuesOf(def, fields) {
  return Object.fromEntries(fields.map((field) => [field, def[field]]));
}

/**
 * @param {Atlas} atlas
 * @param {Atlas} baked Its overlays win.
 */
function merge(atlas, baked) {
  // The pages that are replaced go first, so that the same files give the same atlas again.
  const staying = Object.entries(atlas.manifest.overlays).filter(([name]) => !member(baked.manifest.overlays, name));
  const { pages } = pruned({ manifest: { version: 1, overlays: Object.fromEntries(staying) }, pages: atlas.pages });
  const renamed = new Map();
  for (const [name, page] of Object.entries(baked.pages)) {
    let number = 0;
    while (`overlays-${number}.png` in pages) number++;
    renamed.set(name, `overlays-${number}.png`);
    pages[renamed.get(name)] = page;
  }
  const moved = Object.entries(baked.manifest.overlays).map(([name, def]) => [
    name,
    { ...def, sprites: onPages(def, (page) => renamed.get(page)) },
  ]);
  const overlays = { ...atlas.manifest.overlays, ...Object.fromEntries(moved) };
  return pruned({
    manifest: { version: 1, overlays, skills: { ...atlas.manifest.skills, ...baked.manifest.skills } },
    pages,
  });
}

/**
 * Takes an overlay out, with whatever in the atlas would be left naming nothing.
 * @param {Content} studio
 * @param {string} name
 */
export function without({ draft, builtIn }, name) {
  const { manifest, pages } = draft.doc.atlas;
  const stays = (/** @type {string | null} */ other) =>
    other !== name || Object.hasOwn(builtIn.atlas.manifest.overlays, name);
  const overlays = Object.entries(manifest.overlays)
    .filter(([other]) => other !== name)
    .map(([other, def]) => [other, def.oneOf ? { ...def, oneOf: def.oneOf.filter(stays) } : def]);
  const skills = Object.entries(manifest.skills ?? {}).filter(([, skill]) => stays(skill.castOverlay));
  return pruned({
    manifest: { version: 1, overlays: Object.fromEntries(overlays), skills: Object.fromEntries(skills) },
    pages,
  });
}

/**
 * @param {Atlas} atlas
 * @returns {Atlas}
 */
function pruned({ manifest, pages }) {
  const used = new Set(Object.values(manifest.overlays).flatMap((def) => def.sprites.map(({ page }) => page)));
  return { manifest, pages: Object.fromEntries(Object.entries(pages).filter(([name]) => used.has(name))) };
}

/**
 * @param {OverlayDef} def
 * @param {(page: string) => string} rename
 */
function onPages(def, rename) {
  return def.sprites.map((sprite) => ({ ...sprite, page: rename(sprite.page) }));
}
