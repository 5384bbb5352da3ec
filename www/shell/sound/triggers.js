// Says which of the packs' sounds an event calls for, and which music and loops suit the level and the hour.

import { isLasting } from "./library.js";

/** @import { Game, WorldEvent } from "../index.js" */
/** @import { Definition } from "./library.js" */

/** The fields of events that hold an actor's id. */
const ACTORS = ["actor", "target", "killer", "killerOwner", "summoner", "casterId", "deposit"];
/** Music or a loop of these names plays with no `when`. */
const STANDING = ["music", "wind", "day", "night"];
/** Built-in skills that are named like a built-in sound. That has its own moment, so their start is not another. */
export const SOUNDED_SKILLS = ["block", "dodge", "jump", "meteor", "nova", "parry", "teleport"];

export class Triggers {
  #game;
  #definitions;
  /** @type {Map<string, string[]>} Those that have `on`, by it. */
  #byType = new Map();
  /** @type {string[]} Music and loops that have none. */
  #lasting = [];
  /** @type {Set<string>} */
  #cues = new Set(SOUNDED_SKILLS);

  /**
   * @param {Game} game
   * @param {Map<string, Definition>} definitions
   * @param {unknown[]} packs
   */
  constructor(game, definitions, packs) {
    this.#game = game;
    this.#definitions = definitions;
    /** It is kept, since reading it copies all its markers. */
    this.level = game.world.level;
    for (const [name, definition] of definitions) {
      const { on } = definition;
      if (on !== undefined) this.#byType.set(on, [...(this.#byType.get(on) ?? []), name]);
      else if (isLasting(name, definition)) this.#lasting.push(name);
    }
    if (definitions.size > 0) findCues(packs, this.#cues);
  }

  get time() {
    return this.#game.world.time().daylight < 0.5 ? "night" : "day";
  }

  /** @returns {boolean} Whether it is another. */
  readLevel() {
    const { id } = this.level;
    this.level = this.#game.world.level;
    return this.level.id !== id;
  }

  /**
   * Those that say the most about an event.
   * @param {WorldEvent} event
   */
  ofEvent(event) {
    if (this.#definitions.size === 0) return { names: [], isNarrowed: false };
    const own = this.#ownName(event);
    const named = [own, event.type].filter((name) => name !== undefined).filter((name) => this.#goesByName(name));
    const fitting = [...new Set(named), ...(this.#byType.get(event.type) ?? [])].filter((name) =>
      this.#holds(name, event),
    );
    const rankOf = (/** @type {string} */ name) =>
      Object.keys(this.#when(name)).length + Number(name === own && named.includes(name));
    const best = Math.max(0, ...fitting.map(rankOf));
    return { names: fitting.filter((name) => rankOf(name) === best), isNarrowed: best > 0 };
  }

  /**
   * Whether a pack's sound stands in for the built-in one of its name.
   * @param {string} name
   * @param {WorldEvent} [event]
   */
  replaces(name, event) {
    return this.#goesByName(name) && this.#holds(name, event);
  }

  /** @returns {{ music?: string, loops: string[] }} What plays unasked, here and now. */
  standing() {
    const ranked = this.#lasting.map((name) => ({ name, rank: this.#suitability(name) }));
    const names = ranked
      .filter(({ rank }) => rank >= 0)
      .sort((a, b) => b.rank - a.rank)
      .map(({ name }) => name);
    const isMusic = (/** @type {string} */ name) => this.#definitions.get(name)?.music;
    return { music: names.find(isMusic), loops: names.filter((name) => !isMusic(name)) };
  }

  /**
   * A level counts for more than a time. Below 0 if it does not suit.
   * @param {string} name
   */
  #suitability(name) {
    const when = this.#definitions.get(name)?.when;
    if (when) return this.#holds(name) ? 2 * Number("level" in when) + Number("time" in when) : -1;
    if (name === this.level.id) return 2;
    if (name === "day" || name === "night") return name === this.time ? 1 : -1;
    return STANDING.includes(name) ? 0 : -1;
  }

  /** @param {WorldEvent} event */
  #ownName(event) {
    if (event.type === "cue" || event.type === "signal") return event.name;
    // A skill with a cue of its name is heard at the cue, and not twice.
    return event.type === "castStarted" && !this.#cues.has(event.skill) ? event.skill : undefined;
  }

  /** @param {string} name */
  #goesByName(name) {
    const definition = this.#definitions.get(name);
    if (!definition || definition.on !== undefined) return false;
    return !isLasting(name, definition) || !(definition.when || STANDING.includes(name));
  }

  /** @param {string} name */
  #when(name) {
    return this.#definitions.get(name)?.when ?? {};
  }

  /**
   * @param {string} name
   * @param {WorldEvent} [event]
   */
  #holds(name, event) {
    return Object.entries(this.#when(name)).every(([field, wanted]) =>
      this.#valuesOf(field, event ?? {}).some((value) => [wanted].flat().includes(value)),
    );
  }

  /**
   * What `when` may call an event's field.
   * @param {string} field
   * @param {Record<string, any>} event
   * @returns {unknown[]}
   */
  #valuesOf(field, event) {
    const { world, player } = this.#game;
    const value = event[field];
    if (field === "time") return [this.time];
    if (field === "level")
      return [this.level.id, event.type === "levelledUp" ? value : (this.level.number ?? undefined)];
    // The body may be gone already.
    if (event.type === "died" && (field === "actor" || field === "kind"))
      return event.actor === player ? [event.kind, "player"] : [event.kind];
    if (typeof value !== "number") return [value];
    if (field === "piece") return [world.piece(value)?.kind];
    if (!ACTORS.includes(field)) return [value];
    return [world.actor(value)?.actor, value === player ? "player" : undefined];
  }
}

/**
 * @param {any} json
 * @param {Set<string>} names
 */
function findCues(json, names) {
  if (typeof json !== "object" || json === null) return;
  if (typeof json.cue?.name === "string") names.add(json.cue.name);
  for (const member of Object.values(json)) findCues(member, names);
}
