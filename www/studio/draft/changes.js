// What the draft changes, and taking a change out again.

import { without } from "../overlays/atlas.js";
import { dependenciesOf } from "./dependencies.js";
import { isEqual, member } from "./json.js";
import { referencesOf, withReferences } from "./references.js";

/** @import { Address, Change, Content } from "./content.js" */

/** These only list a skill, so it can be struck off them when it is deleted. */
const SKILL_LISTS = ["skills", "skill", "during", "into", "requires"];

/**
 * A definition has changed if anything that it is made of has.
 * @param {Content} content
 * @param {Address} address
 * @param {string} [actor]
 * @returns {"new" | "changed" | "built in"}
 */
export function stateOf(content, address, actor) {
  if (content.shipped(...address) === undefined) return "new";
  return dependenciesOf(content, address, actor).some(([section, name]) => content.own(section, name) !== undefined)
    ? "changed"
    : "built in";
}

/**
 * Every definition in the draft, with the `fields` in which it differs from the built-in one, if there is one.
 * @param {Content} content
 * @returns {{ section: string, name: string, fields?: string[], isRemoved?: boolean }[]}
 */
export function changesOf(content) {
  const baked = Object.keys(content.draft.doc.atlas.manifest.overlays).filter((name) => isBaked(content, name));
  const overlays = baked.map((name) => ["overlays", name]);
  return [...content.addresses(), ...overlays].map(([section, name]) => {
    const [own, shipped] = [content.find(section, name), content.shipped(section, name)];
    // A built-in overlay's sprites move to the draft's own pages when its values change.
    const differs = (/** @type {string} */ field) =>
      field !== "sprites" && !isEqual(member(own, field), member(shipped, field));
    if (own === undefined) return { section, name, isRemoved: true };
    return { section, name, fields: shipped && Object.keys({ ...shipped, ...own }).filter(differs) };
  });
}

/**
 * Whether an overlay is an atlas's, and not one that the pack makes from a file.
 * @param {Content} content
 * @param {string} name
 */
export function isBaked(content, name) {
  return member(content.draft.doc.pack.overlays, name) === undefined;
}

/**
 * The definitions that would be faulty without a new one.
 * @param {Content} content
 * @param {Address} address
 * @param {string} [actor]
 */
export function usersOf(content, address, actor) {
  if (content.shipped(...address) !== undefined) return [];
  const own = dependenciesOf(content, address, actor);
  const ignored = address[0] === "skills" ? SKILL_LISTS : [];
  return content.addresses().filter((user) => !isAmong(own, user) && needs(content, user, address, ignored));
}

/**
 * Takes a definition out of the draft with all that it is made of, but for new ones that something else names.
 * @param {Content} content
 * @param {Address} address
 * @param {string} [actor]
 */
export function revert(content, address, actor) {
  const label = `${content.shipped(...address) ? "Revert" : "Delete"} ${content.titleOf(...address)}`;
  if (address[0] === "overlays" && isBaked(content, address[1]))
    return content.draft.edit(label, { atlas: without(content, address[1]) });
  const candidates = dependenciesOf(content, address, actor).map(([section, name]) => [section, name]);
  const gone = /** @type {Address[]} */ (candidates).filter((one) => content.own(...one) !== undefined);
  const isWanted = (/** @type {Address} */ one) =>
    !isAmong([address], one) &&
    content.shipped(...one) === undefined &&
    (content.find(...one)?.learnedBy?.length > 0 ||
      content.addresses().some((user) => !isAmong(gone, user) && needs(content, user, one)));
  for (let index = gone.findIndex(isWanted); index >= 0; index = gone.findIndex(isWanted)) gone.splice(index, 1);

  const deleted = gone.filter((one) => one[0] === "skills" && content.shipped(...one) === undefined);
  const listers = content
    .addresses()
    .filter((user) => !isAmong(gone, user) && deleted.some((skill) => needs(content, user, skill)));
  const struckOff = listers.map(([section, name]) => {
    const def = withReferences(content.schema, section, content.own(section, name), (reference) =>
      isAmong(deleted, [reference.section, reference.name]) ? undefined : reference.name,
    );
    return /** @type {Change} */ ([section, name, def]);
  });
  content.define(label, ...gone.map((one) => /** @type {Change} */ ([...one, undefined])), ...struckOff);
  // The built-in definition may name others than the draft's did, and those may have changed too.
  if (gone.length > 0 && stateOf(content, address, actor) === "changed") revert(content, address, actor);
}

/**
 * @param {Content} content
 * @param {Address} user
 * @param {Address} address
 * @param {string[]} [ignored] Fields that do not count.
 */
function needs(content, user, [section, name], ignored = []) {
  return referencesOf(content.schema, user[0], content.own(...user)).some(
    (reference) => reference.section === section && reference.name === name && !ignored.includes(reference.field),
  );
}

/**
 * @param {readonly (readonly unknown[])[]} addresses
 * @param {Address} address
 */
function isAmong(addresses, [section, name]) {
  return addresses.some((one) => one[0] === section && one[1] === name);
}
