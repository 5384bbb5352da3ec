// Finds an actor's skills and a skill's clips, and copies them.

import { copiesOf, dependenciesOf, heroOf, skillsOf } from "../draft/dependencies.js";
import { isEqual, member } from "../draft/json.js";

/** @import { Change, Content } from "../draft/content.js" */
/** @import { Json } from "../draft/json.js" */

/**
 * By actor, leaving out those that have none. A skill of the draft's that nobody has or uses is listed under all.
 * @param {Content} content
 */
export function skillsByActor(content) {
  const lists = content.names("actors").map((actor) => /** @type {const} */ ([actor, skillsOf(content, actor)]));
  const had = new Set(lists.flatMap(([, skills]) => skills));
  const own = content.names("skills").filter((skill) => content.own("skills", skill));
  const used = own.flatMap((skill) => dependenciesOf(content, ["skills", skill]).slice(1));
  const isUsed = (/** @type {string} */ skill) =>
    used.some(([section, name]) => section === "skills" && name === skill);
  const strays = own.filter((skill) => !had.has(skill) && !isUsed(skill));
  const skilled = lists.filter(([, skills]) => skills.length > 0);
  return new Map(skilled.map(([actor, skills]) => [actor, [...skills, ...strays]]));
}

/**
 * The skill's clip and those that it leads to, as this actor plays them.
 * @param {Content} content
 * @param {string} actor
 * @param {string} skill
 */
export function clipsOf(content, actor, skill) {
  /** @type {Set<string>} */
  const clips = new Set();
  const add = (/** @type {string | undefined} */ shared) => {
    const name = shared && (member(content.find("actors", actor).clips, shared) ?? shared);
    if (name && content.find("clips", name)) clips.add(name);
  };
  add(content.find("skills", skill).clip);
  for (const name of clips) for (const way of content.find("clips", name).next ?? []) add(way.clip);
  return [...clips];
}

/**
 * Makes a skill for the actor that shares nothing with its source, and that a player reaches as they do the source.
 * @param {Content} content
 * @param {string} actor
 * @param {string} skill
 * @param {string} title
 * @returns {{ name: string, takesKey: boolean }} `takesKey` is whether its source's key now starts it instead.
 */
export function copySkill(content, actor, skill, title) {
  const name = content.freeName(title, ["skills", "clips"]);
  const copies = copiesOf(content, dependenciesOf(content, ["skills", skill], actor), name);
  for (const [section, , def] of copies) {
    if (section !== "skills") continue;
    // Two skills cannot share a number.
    delete def.number;
    delete def.learnedBy;
  }
  const def = Object.assign(copies[0][2], { name: title, learnedBy: [actor, ...heirsOf(content, actor)] });
  const rivals = rivalsOf(content, actor, skill);
  const takesKey = rivals.length > 0;
  if (takesKey) def.priority = 1 + Math.max(...rivals.map((rival) => content.find("skills", rival).priority ?? 0));
  const links = takesKey ? comboLinks(content, actor, skill, name, rivals) : [];
  content.define(`Copy ${skill}`, ...copies, ...links, ...talents(content, actor, skill, name));
  return { name, takesKey };
}

/**
 * Gives a skill copies of the clips that it shares.
 * @param {Content} content
 * @param {string} actor
 * @param {string} skill
 */
export function detachClips(content, actor, skill) {
  const clips = clipsOf(content, actor, skill).map((clip) => ["clips", clip, actor]);
  const originals = /** @type {[string, string, string][]} */ ([["skills", skill, actor], ...clips]);
  content.define(`Copy the clip of ${skill}`, ...copiesOf(content, originals, skill));
}

/**
 * The skills that answer the same press as this one, itself included. One that no key starts has none.
 * @param {Content} content
 * @param {string} actor
 * @param {string} skill
 */
function rivalsOf(content, actor, skill) {
  const transitions = /** @type {Json[]} */ (content.find("actors", actor).transitions ?? []);
  const pressOf = (/** @type {string} */ one) => {
    const { trigger, gate } = content.find("skills", one);
    const way = transitions.find((way) => way.skill === one);
    return trigger?.active?.key ? [trigger.active, gate?.states, gate?.conditions] : way && [way.during, way.key];
  };
  const press = pressOf(skill);
  return press ? skillsOf(content, actor).filter((other) => isEqual(pressOf(other), press)) : [];
}

/**
 * Puts a copy wherever its source is in the actor's combos, and ahead of its rivals, since a bar shows a key's first skill.
 * @param {Content} content
 * @param {string} actor
 * @param {string} skill
 * @param {string} copy
 * @param {string[]} rivals
 * @returns {Change[]}
 */
function comboLinks(content, actor, skill, copy, rivals) {
  const [def, skills] = [content.find("actors", actor), skillsOf(content, actor)];
  const listed = /** @type {string[]} */ (def.skills ?? []);
  const place = listed.findIndex((one) => rivals.includes(one));
  const swap = (/** @type {string} */ one) => (one === skill ? copy : one);
  const transitions = def.transitions?.flatMap((/** @type {Json} */ way) =>
    [way.during, way.skill].includes(skill)
      ? [{ ...way, during: swap(way.during), skill: swap(way.skill) }, way]
      : [way],
  );
  const linked = { ...def, skills: listed.toSpliced(place < 0 ? listed.length : place, 0, copy) };
  const clips = [...new Set(skills.flatMap((one) => clipsOf(content, actor, one)))].flatMap((name) => {
    const clip = content.find("clips", name);
    const cancels = clip.cancels?.map((/** @type {Json} */ cancel) =>
      cancel.into?.includes(skill) ? { ...cancel, into: [...cancel.into, copy] } : cancel,
    );
    return isEqual(cancels, clip.cancels) ? [] : [/** @type {Change} */ (["clips", name, { ...clip, cancels }])];
  });
  return [["actors", actor, transitions ? { ...linked, transitions } : linked], ...clips];
}

/**
 * The actors of heroes that take this one's skill screen by `extend`, and so must know all that is on it.
 * @param {Content} content
 * @param {string} actor
 * @returns {string[]}
 */
function heirsOf(content, actor) {
  const name = heroOf(content, actor) ?? "";
  const { skills } = content.find("heroes", name) ?? {};
  const heirs = content
    .names("heroes")
    .filter((other) => other !== name && content.own("heroes", other)?.extend === name);
  return heirs
    .map((other) => content.find("heroes", other))
    .flatMap((hero) => (hero.skills === skills ? hero.actor : []));
}

/**
 * Puts a copy beside its source on the skill screen.
 * @param {Content} content
 * @param {string} actor
 * @param {string} skill
 * @param {string} copy
 * @returns {Change[]}
 */
function talents(content, actor, skill, copy) {
  const name = heroOf(content, actor);
  const hero = name && content.find("heroes", name);
  const index = hero?.skills?.findIndex((/** @type {Json} */ talent) => talent.skill === skill) ?? -1;
  if (!name || index < 0) return [];
  return [
    ["heroes", name, { ...hero, skills: hero.skills.toSpliced(index + 1, 0, { ...hero.skills[index], skill: copy }) }],
  ];
}
