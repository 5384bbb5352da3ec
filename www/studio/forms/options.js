// What a form's lists offer: of all the names in a section, those that fit the field.

import { heroOf, skillsOf } from "../draft/dependencies.js";
import { member } from "../draft/json.js";
import { referencesOf } from "../draft/references.js";

/** @import { Content } from "../draft/content.js" */

/**
 * @typedef {object} Context
 * @property {Content} studio
 * @property {string} [actor] Whose skill is being edited.
 * @property {string} [subject] The name of the definition that is being edited.
 * @property {Record<string, string[]>} [offers] By field: the names that it may take, where only a file knows them.
 */

/** The sections whose built-in shapes suit each, besides the draft's own. */
const SHAPE_USERS = { items: ["items"], missiles: ["items", "missiles"], actors: ["actors"] };
const FURNITURE_GROUPS = ["furniture", "workbenches"];

/** Tags are all of one type, so what each is for is told by the fields that hand it out. */
const TAG_SOURCES = {
  element: ["damage.element"],
  skill: ["skills.tags"],
  status: ["statuses.tags"],
  actor: ["statuses.tags", "actors.tags", "scripts.tagOn"],
};

/** @type {Record<string, (keyof typeof TAG_SOURCES)[]>} The fields that are not here ask about an actor. */
const TAG_FIELDS = {
  "damage.element": ["element"],
  "skills.tags": ["skill", "element"],
  "cancels.tags": ["skill"],
  "cooldown.group": ["skill"],
  "passive.filter": ["skill", "element"],
  "modifiers.tag": ["skill", "element"],
};

/**
 * @param {Context} context
 * @param {string} section
 * @param {string} owner The field, choice or section that holds the field.
 * @param {string} field
 * @returns {string[]}
 */
export function optionsOf(context, section, owner, field) {
  const { studio, actor, subject, offers } = context;
  if (member(offers, field)) return member(offers, field);
  const names = studio.names(section);
  const where = (/** @type {(def: import("../draft/json.js").Json) => unknown} */ fits, among = names) =>
    among.filter((name) => fits(studio.find(section, name)));
  switch (section) {
    case "tags": {
      const roles = field === "dispel" ? ["status"] : (TAG_FIELDS[`${owner}.${field}`] ?? ["actor"]);
      const sources = roles.flatMap((role) => TAG_SOURCES[/** @type {keyof typeof TAG_SOURCES} */ (role)]);
      const used = usedNames(
        studio,
        ["skills", "missiles", "areas", "statuses", "clips", "actors"],
        ({ owner, field }) => sources.includes(`${owner}.${field}`),
      );
      return names.filter((tag) => used.has(tag) || studio.shipped("tags", tag) === undefined);
    }
    case "skills": {
      if (field === "passives") return where((skill) => skill.trigger?.passive);
      if (field === "use") return where((skill) => !skill.trigger?.passive);
      if (["items", "actors", "heroes"].includes(owner) || field === "skill" || field === "during") return names;
      if (owner === "talent") return earlierTalents(studio, actor, subject);
      const own = actor && field === "into" ? skillsOf(studio, actor) : names.filter((name) => name !== subject);
      return where((skill) => !skill.trigger?.passive && (field === "into" || skill.effects?.length), own);
    }
    case "clips": {
      const animations = animationsOf(context);
      return where((clip) => !actor || !clip.animation || animations.includes(clip.animation));
    }
    case "actors":
      return names.filter((name) => studio.find("actors", name).skills?.length || studio.own("actors", name));
    case "shapes": {
      const used = usedNames(studio, member(SHAPE_USERS, owner) ?? ["pieces"], (it) => it.section === "shapes");
      return names.filter((shape) => used.has(shape) || studio.own("shapes", shape));
    }
    case "items":
      return field === "equipped" ? where((item) => item.slot) : names;
    case "tiers": {
      // A piece may come in a tier that has no entry.
      const named = studio.names("pieces").flatMap((kind) => Object.keys(studio.find("pieces", kind).tiers ?? {}));
      return [...new Set([...names, ...named])];
    }
    case "keys":
      // No button sends it: a `cast` command holds it.
      return names.filter((key) => key !== "cast");
    default:
      return names;
  }
}

/**
 * Whether a choice of a field suits the definition.
 * @param {Context} context
 * @param {string} owner
 * @param {string} field
 * @param {string} choice
 */
export function isOffered({ studio, subject = "" }, owner, field, choice) {
  if (`${owner}.${field}` !== "pieces.group") return true;
  return FURNITURE_GROUPS.includes(choice) === Boolean(studio.find("pieces", subject)?.masks);
}

/**
 * Those of the actor's shape, and of the shapes that it borrows from.
 * @param {Context} context
 */
export function animationsOf({ studio, actor = "" }) {
  const shapes = new Set([studio.find("actors", actor)?.shape]);
  for (const name of shapes) shapes.add(studio.find("shapes", name)?.animationsFrom);
  const defs = [...shapes].map((name) => studio.find("shapes", name) ?? {});
  // A file's shape plays the nearest thing that it has for any clip.
  const asked =
    defs[0].model || defs[0].sprite
      ? studio.names("clips").flatMap((it) => studio.find("clips", it).animation ?? [])
      : [];
  const own = defs.flatMap((def) => Object.keys((def.model ?? def.sprite ?? def).animations ?? {}));
  return [...new Set([...own, ...asked])].sort();
}

/**
 * @param {Content} content
 * @param {string[]} sections
 * @param {(reference: import("../draft/references.js").Reference) => boolean} counts
 */
function usedNames(content, sections, counts) {
  const references = sections.flatMap((section) =>
    content
      .names(section)
      .flatMap((name) =>
        referencesOf(content.schema, section, content.shipped(section, name) ?? content.find(section, name)),
      ),
  );
  return new Set(references.filter(counts).map(({ name }) => name));
}

/**
 * @param {Content} content
 * @param {string} [actor]
 * @param {string} [skill]
 * @returns {string[]}
 */
function earlierTalents(content, actor, skill) {
  const hero = content.find("heroes", heroOf(content, actor ?? "") ?? "");
  const skills = (hero?.skills ?? []).map((/** @type {{ skill: string }} */ talent) => talent.skill);
  return skills.slice(0, Math.max(0, skills.indexOf(skill)));
}
