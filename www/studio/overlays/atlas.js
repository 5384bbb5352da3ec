// Changes to the draft's atlas, which holds the pages of exactly the overlays that are in it.

import { withMember } from "../draft/json.js";

/** @import { Atlas, OverlayDef } from "../../shell/bake.js" */
/** @import { Studio } from "../studio.js" */

/**
 * The draft's atlas with an overlay changed. A built-in one brings its pages along.
 * @param {Studio} studio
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
    const rename = (/** @type {string} */ page) => `built-in-${builtIn[page].size}-${page}`;
    for (const { page } of def.sprites) added[rename(page)] = builtIn[page];
    def.sprites = onPages(def, rename);
  }
  return { manifest: { ...manifest, overlays: withMember(manifest.overlays, name, def) }, pages: added };
}

/**
 * @param {Atlas} atlas
 * @param {Atlas} baked Its overlays win.
 */
export function merge(atlas, baked) {
  const pages = { ...atlas.pages };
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
 * @param {Studio} studio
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
