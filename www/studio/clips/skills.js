// Finds an actor's skills and a skill's clips, and copies them.

import { member } from "../draft/json.js";

/** @import { Studio } from "../studio.js" */

/**
 * By actor, leaving out those that have none. A skill of the draft's that nobody has is listed under all.
 * @param {Studio} studio
 */
export function skillsByActor(studio) {
  /** @type {Map<string, Set<string>>} */
  const known = new Map(studio.names("actors").map((actor) => [actor, new Set(studio.find("actors", actor).skills)]));
  for (const skill of studio.names("skills")) {
    for (const actor of studio.find("skills", skill).learnedBy ?? []) known.get(actor)?.add(skill);
  }
  const lists = [...known].map(
    ([actor, skills]) => /** @type {const} */ ([actor, [...skills].filter((one) => studio.find("skills", one))]),
  );
  const had = new Set(lists.flatMap(([, skills]) => skills));
  const strays = Object.keys(studio.draft.doc.pack.skills ?? {}).filter((skill) => !had.has(skill));
  const skilled = lists.filter(([, skills]) => skills.length > 0);
  return new Map(skilled.map(([actor, skills]) => [actor, [...skills, ...strays]]));
}

/**
 * The skill's clip and those that it leads to, as this actor plays them.
 * @param {Studio} studio
 * @param {string} actor
 * @param {string} skill
 */
export function clipsOf(studio, actor, skill) {
  /** @type {Set<string>} */
  const clips = new Set();
  const add = (/** @type {string | undefined} */ shared) => {
    const name = shared && (member(studio.find("actors", actor).clips, shared) ?? shared);
    if (name && studio.find("clips", name)) clips.add(name);
  };
  add(studio.find("skills", skill).clip);
  for (const name of clips) for (const way of studio.find("clips", name).next ?? []) add(way.clip);
  return [...clips];
}

/**
 * Makes a skill for the actor, with clips of its own, and returns its name.
 * @param {Studio} studio
 * @param {string} actor
 * @param {string} skill
 * @param {string} title
 */
export function copySkill(studio, actor, skill, title) {
  const name = studio.freeName(title, ["skills", "clips"]);
  // Two skills cannot share a number, and should not share a key.
  const { number, trigger, ...def } = studio.find("skills", skill);
  defineWithOwnClips(studio, actor, skill, name, {
    ...def,
    name: title,
    learnedBy: [actor],
    ...(trigger?.passive && { trigger }),
  });
  return name;
}

/**
 * @param {Studio} studio
 * @param {string} actor
 * @param {string} skill Whose clips to copy.
 * @param {string} name
 * @param {object} def
 */
export function defineWithOwnClips(studio, actor, skill, name, def) {
  const clips = clipsOf(studio, actor, skill);
  const copies = new Map(
    clips.map((clip, index) => [clip, studio.freeName(index === 0 ? name : `${index} ${name}`, ["clips"])]),
  );
  /** @type {[string, string, object][]} */
  const changes = [...copies].map(([clip, copy]) => {
    const own = structuredClone(studio.find("clips", clip));
    for (const way of own.next ?? []) if (copies.has(way.clip)) way.clip = copies.get(way.clip);
    return ["clips", copy, own];
  });
  studio.define(
    `Copy ${skill}`,
    ["skills", name, clips.length > 0 ? { ...def, clip: copies.get(clips[0]) } : def],
    ...changes,
  );
}

/**
 * Takes a skill out of the draft, with the clips that nothing else there names.
 * @param {Studio} studio
 * @param {string} actor
 * @param {string} skill
 */
export function removeSkill(studio, actor, skill) {
  const clips = clipsOf(studio, actor, skill).filter((clip) => !member(studio.builtIn.pack.clips, clip));
  studio.define(`Remove ${skill}`, ["skills", skill, undefined]);
  const { skills, actors, clips: all } = studio.draft.doc.pack;
  const otherClips = Object.entries(all ?? {}).filter(([name]) => !clips.includes(name));
  const users = JSON.stringify([...Object.values({ ...skills }), ...Object.values({ ...actors }), otherClips]);
  if (clips.some((clip) => users.includes(JSON.stringify(clip)))) return;
  for (const clip of clips) studio.define(`Remove ${skill}`, ["clips", clip, undefined]);
}
