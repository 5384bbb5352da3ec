// What a shape from a file is used as: a hero, a monster, an item, a piece's tier or a prop.

import { inWords } from "../draft/content.js";
import { patchOf } from "../draft/extend.js";
import { isEqual, member, withMember } from "../draft/json.js";
import { referencesOf, withReferences } from "../draft/references.js";

/** @import { Address, Change, Content } from "../draft/content.js" */
/** @import { Json } from "../draft/json.js" */

export const HERO_HEIGHT = 980;
/** Of the built-in content: what a new hero and a new monster start from, and where they can be tried. */
const [HERO, MONSTER, SANDBOX] = ["warden", "ghoul", "sandbox"];
/** For a draft that has none of those. */
const WALKER = { life: 100, locomotion: { walk: 60, run: 130 } };

/**
 * The new hero is the default one, so that a game with the pack starts as it.
 * @param {Content} content
 * @param {string} shape
 */
export function makeHero(content, shape) {
  const [name, actor] = actorFor(content, shape, HERO);
  const hero = { ...(content.find("heroes", HERO) && actor.extend && { extend: HERO }), actor: name, order: 0 };
  const label = `Make a hero of ${inWords(shape)}`;
  content.define(label, ["actors", name, actor], ["heroes", name, hero], ...inSandbox(content, "heroes", name));
}

/**
 * @param {Content} content
 * @param {string} shape
 */
export function makeMonster(content, shape) {
  const [name, actor] = actorFor(content, shape, MONSTER);
  content.define(
    `Make a monster of ${inWords(shape)}`,
    ["actors", name, actor],
    ...inSandbox(content, "summons", name),
  );
}

/**
 * @param {Content} content
 * @param {string} shape
 */
export function makeItem(content, shape) {
  const name = content.freeName(shape, ["items"]);
  content.define(`Make an item of ${inWords(shape)}`, ["items", name, { name: inWords(shape), shape }]);
}

/**
 * A model that has no size of its own yet is fitted to the piece's solids.
 * @param {Content} content
 * @param {string} shape
 * @param {{ kind: string, tier: string, size: number[] }} place `size` is the model's, in metres.
 */
export function makeTier(content, shape, { kind, tier, size }) {
  const [piece, def] = [content.find("pieces", kind), content.find("shapes", shape)];
  const solids = /** @type {{ min: number[], max: number[] }[]} */ (piece.solids ?? []);
  const spans = [0, 1, 2].map(
    (axis) => Math.max(...solids.map(({ max }) => max[axis])) - Math.min(...solids.map(({ min }) => min[axis])),
  );
  const scale = Number((Math.max(...spans) / Math.max(...size)).toPrecision(3));
  const isFitted = scale > 0 && Number.isFinite(scale) && !def.model.height && !def.model.scale;
  const tiers = withMember(piece.tiers, tier, { ...piece.tiers[tier], shape });
  content.define(`Make a piece of ${inWords(shape)}`, patched(content, "pieces", kind, { ...piece, tiers }), [
    "shapes",
    shape,
    isFitted ? { ...def, model: { ...def.model, scale } } : def,
  ]);
}

/**
 * Generated land of that theme then has it among its obstacles.
 * @param {Content} content
 * @param {string} shape
 * @param {string} name
 */
export function makeProp(content, shape, name) {
  const theme = content.find("themes", name);
  const props = { ...theme.props, obstacles: [...(theme.props?.obstacles ?? []), shape] };
  content.define(`Make a prop of ${inWords(shape)}`, patched(content, "themes", name, { ...theme, props }));
}

/**
 * Sets some fields of a definition that may be built in.
 * @param {Content} content
 * @param {Address} address
 * @param {Json} fields
 */
export function setFields(content, [section, name], fields) {
  content.define(`Change ${name}`, patched(content, section, name, { ...content.find(section, name), ...fields }));
}

/**
 * The draft's definitions that name one.
 * @param {Content} content
 * @param {Address} address
 */
export function usesOf(content, [section, name]) {
  return content
    .addresses()
    .filter((user) => !isEqual(user, [section, name]))
    .filter((user) =>
      referencesOf(content.schema, user[0], content.find(...user)).some(
        (it) => it.section === section && it.name === name,
      ),
    );
}

/**
 * Ends one use of an asset. What was made for it is deleted, and what was built in gets its own look back.
 * @param {Content} content
 * @param {Address} address
 * @param {Address} user
 */
export function stopUsing(content, address, user, label = `Stop using ${content.titleOf(...address)}`) {
  const [section, name] = user;
  const shipped = content.shipped(section, name);
  const isMadeForIt = !shipped && ["actors", "heroes", "items"].includes(section) && name.startsWith(address[1]);
  const struck = withReferences(content.schema, section, content.find(section, name), (it) =>
    it.section === address[0] && it.name === address[1] ? undefined : it.name,
  );
  if (isMadeForIt || struck === undefined) return remove(content, user, label);
  const def = restored(content.find(section, name), struck, shipped);
  const attach = def.attach?.filter((/** @type {Json} */ it) => it.shape || it.slot || it.overlay);
  content.define(label, [section, name, withMember(def, "attach", attach?.length > 0 ? attach : undefined)]);
}

/**
 * Deletes a definition, and ends its uses.
 * @param {Content} content
 * @param {Address} address
 */
export function remove(content, address, label = `Delete ${content.titleOf(...address)}`) {
  const uses = content.shipped(...address) ? [] : usesOf(content, address);
  content.define(label, [...address, undefined]);
  for (const user of uses) if (content.find(...user)) stopUsing(content, address, user, label);
}

/**
 * Puts the built-in value back in each field that has just been struck out.
 * @param {Json} before
 * @param {Json} after
 * @param {Json} shipped
 * @returns {Json}
 */
function restored(before, after, shipped) {
  if (after === undefined) return shipped;
  if (!(before instanceof Object) || Array.isArray(before)) return after;
  const fields = Object.keys(before).map((key) => [
    key,
    restored(before[key], member(after, key), member(shipped, key)),
  ]);
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}

/**
 * @param {Content} content
 * @param {string} shape
 * @param {string} base
 * @returns {[string, Json]}
 */
function actorFor(content, shape, base) {
  const start = content.find("actors", base) ? { extend: base } : WALKER;
  return [content.freeName(shape, ["actors", "heroes"]), { ...start, name: inWords(shape), shape }];
}

/**
 * @param {Content} content
 * @param {"heroes" | "summons"} list
 * @param {string} name
 * @returns {Change[]}
 */
function inSandbox(content, list, name) {
  const mode = content.find("modes", SANDBOX);
  return mode ? [patched(content, "modes", SANDBOX, { ...mode, [list]: [name, ...(mode[list] ?? [])] })] : [];
}

/**
 * A change that leaves the pack holding only what differs from a built-in definition.
 * @param {Content} content
 * @param {string} section
 * @param {string} name
 * @param {Json} def
 * @returns {Change}
 */
function patched(content, section, name, def) {
  if (content.own(section, name) !== undefined) return [section, name, def];
  return [section, name, { extend: name, ...patchOf(content.shipped(section, name), def) }];
}
