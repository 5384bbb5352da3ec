// What a skill or a piece is made of: its clips, missiles, areas, statuses, summons and shapes.

import { member } from "./json.js";
import { referencesOf, withReferences } from "./references.js";

/** @import { Address, Change, Content } from "./content.js" */
/** @import { Reference } from "./references.js" */

/**
 * Those that it lists, and then those that name it in `learnedBy`.
 * @param {Content} content
 * @param {string} actor
 * @returns {string[]}
 */
export function skillsOf(content, actor) {
  const learned = content.names("skills").filter((skill) => content.find("skills", skill).learnedBy?.includes(actor));
  const all = new Set([...(content.find("actors", actor)?.skills ?? []), ...learned]);
  return [...all].filter((skill) => content.find("skills", skill));
}

/**
 * The entry of `heroes` that says how an actor grows.
 * @param {Content} content
 * @param {string} actor
 */
export function heroOf(content, actor) {
  return content.names("heroes").find((hero) => content.find("heroes", hero).actor === actor);
}

/**
 * The definition itself, and then all that it is made of.
 * @param {Content} content
 * @param {Address} address
 * @param {string} [actor] Whose skill it is, since an actor may play its own clip in place of a shared one.
 * @returns {[section: string, name: string, actor?: string][]}
 */
export function dependenciesOf(content, address, actor) {
  /** @type {[string, string, string?][]} */
  const all = [[...address, actor]];
  // The loop goes on to what it adds.
  for (const [section, name, user] of all) {
    for (const reference of referencesOf(content.schema, section, content.find(section, name))) {
      const [inner, target] = [reference.section, targetOf(content, reference, user)];
      const isNew = !all.some((one) => one[0] === inner && one[1] === target);
      if (isNew && content.find(inner, target) && isDependency(content, reference, user))
        all.push([inner, target, inner === "actors" ? target : user]);
    }
  }
  return all;
}

/**
 * Copies of some definitions that name one another's copies. The first is called `name`, and the others after it.
 * @param {Content} content
 * @param {ReturnType<typeof dependenciesOf>} originals
 * @param {string} name
 * @returns {Change[]}
 */
export function copiesOf(content, originals, name) {
  /** @type {Map<string, string>} */
  const names = new Map();
  const taken = new Set();
  for (const [index, [section, original]] of originals.entries()) {
    const isMain = original === originals[0][1] || (section === "clips" && !taken.has(`clips ${name}`));
    const isTaken = (/** @type {string} */ one) => taken.has(`${section} ${one}`);
    const copy = index === 0 ? name : content.freeName(isMain ? name : `${name} ${original}`, [section], isTaken);
    names.set(`${section} ${original}`, copy);
    taken.add(`${section} ${copy}`);
  }
  return originals.map(([section, original, actor]) => {
    const rename = (/** @type {Reference} */ reference) =>
      names.get(`${reference.section} ${targetOf(content, reference, actor)}`) ?? reference.name;
    const def = withReferences(content.schema, section, content.find(section, original), rename);
    return [section, String(names.get(`${section} ${original}`)), def];
  });
}

/**
 * @param {Content} content
 * @param {Reference} reference
 * @param {string} [actor]
 * @returns {string}
 */
function targetOf(content, { section, name, field }, actor = "") {
  return (section === "clips" && field === "clip" && member(content.find("actors", actor)?.clips, name)) || name;
}

/**
 * @param {Content} content
 * @param {Reference} reference
 * @param {string} [actor]
 */
function isDependency(content, { section, name, field, owner }, actor = "") {
  if (owner === "actors") return field === "skills" && actor !== "";
  // A monster with a brain is a kind in its own right, and so is a skill that the actor has anyway.
  if (section === "actors") return owner === "summon" && !content.find("actors", name).brain;
  if (section === "skills") return ["cast", "passives"].includes(field) && !skillsOf(content, actor).includes(name);
  // A model or a sprite is in the draft for its own sake.
  if (section === "shapes") return !content.find(section, name).model && !content.find(section, name).sprite;
  return ["clips", "missiles", "areas", "statuses"].includes(section);
}
