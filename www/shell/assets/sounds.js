// Checks what the core cannot know of a sound: its files, and the event that it waits for.

import { ArgumentError } from "../errors.js";
import { expectKnown } from "../names.js";
import { checkAudio } from "./audio.js";
import { FileFault } from "./file.js";

/** @import { AnyEvent } from "../../../pkg/runemason.js" */

/**
 * What `when` may ask of each event. An actor or a piece that is gone by then has no kind to ask for.
 * @type {{ [Type in AnyEvent["type"]]: (keyof Extract<AnyEvent, { type: Type }>)[] }} The type checker holds it to the core's.
 */
const FIELDS = {
  ambush: ["count"],
  arrived: ["actor"],
  banned: ["actor", "target", "banned"],
  bedClaimed: ["actor", "piece"],
  bossAppeared: ["actor"],
  campCleared: ["camp"],
  capReached: ["cap"],
  castInterrupted: ["actor", "skill"],
  castStarted: ["actor", "skill"],
  chestOpened: ["actor"],
  collapsed: [],
  craftStarted: ["actor", "recipe"],
  crafted: ["actor", "recipe"],
  crushed: ["actor"],
  cue: ["actor", "name"],
  despawned: [],
  died: ["actor", "kind", "team", "killer", "killerOwner"],
  doorMoved: ["actor", "piece", "open"],
  dropRemoved: ["item", "count"],
  dropped: ["actor", "item", "count", "rarity"],
  dusk: ["night"],
  ended: ["outcome", "team"],
  equipped: ["actor", "item", "slot"],
  gathered: ["actor", "deposit", "material", "amount"],
  given: ["actor", "item", "count"],
  goalBegun: ["kind"],
  goalDone: ["kind"],
  harvested: ["actor", "target", "item", "count"],
  healed: ["actor", "target"],
  hit: ["actor", "target", "skill", "element", "damage"],
  hourChanged: ["hour", "day"],
  joined: ["actor", "seat"],
  landed: ["actor"],
  learned: ["actor", "skill", "rank"],
  left: ["seat"],
  levelledUp: ["actor"],
  locked: ["actor", "locked"],
  moved: ["actor", "piece"],
  overlayExpired: ["overlayName", "casterId"],
  overlayStarted: ["overlayName", "casterId"],
  packArrived: ["count"],
  phaseChanged: ["phase", "night"],
  pickedUp: ["actor", "item", "count", "rarity"],
  pieceHit: ["actor", "piece"],
  placed: ["actor", "piece", "kind"],
  planEnded: ["actor", "built"],
  planned: ["actor"],
  readied: ["actor", "ready"],
  rejected: ["actor", "reason", "skill"],
  removed: ["actor", "broken"],
  repaired: ["actor", "piece"],
  respawned: ["actor"],
  salvaged: ["actor", "item"],
  shrineUsed: ["actor", "status"],
  signal: ["actor", "name", "data"],
  staggered: ["actor"],
  statusEnded: ["actor", "status"],
  statusStarted: ["actor", "status"],
  stored: ["actor", "piece", "item", "count"],
  summoned: ["actor", "summoner"],
  taken: ["actor", "item", "count"],
  teleported: ["actor"],
  travelled: [],
  trusted: ["actor", "target", "trusted"],
  unequipped: ["actor", "item", "slot"],
  unlearned: ["actor", "skill", "rank"],
  upgraded: ["actor", "piece", "tier"],
  used: ["actor", "item"],
  withdrawn: ["actor", "piece", "item", "count"],
};

/**
 * @param {any} sound
 * @param {import("./pack-files.js").Open} open
 */
export async function checkSound(sound, open) {
  const checkFile = async (/** @type {string} */ path) => {
    const file = open(path);
    checkAudio(file, await file.bytes());
  };
  const checks = [(async () => checkTrigger(sound))(), ...[sound.file ?? []].flat().map(checkFile)];
  const errors = (await Promise.allSettled(checks)).flatMap((it) => (it.status === "rejected" ? [it.reason] : []));
  const stranger = errors.find((error) => !(error instanceof FileFault));
  if (errors.length > 0) throw stranger ?? new FileFault(errors.map(({ message }) => message).join("; "));
}

/** @param {{ on?: string | null, when?: object, loop?: boolean, music?: boolean }} sound */
export function checkTrigger({ on, when = {}, loop, music }) {
  /** @type {Record<string, string[]>} */
  const fields = FIELDS;
  const hasEvent = typeof on === "string";
  if (hasEvent) known("on: ", "event", on, Object.keys(fields));
  const own = hasEvent ? fields[on] : loop || music ? [] : Object.values(fields).flat();
  const offered = [...new Set(["level", "time", ...own])];
  const about = hasEvent
    ? `. With ${on}, it takes ${offered.join(", ")}`
    : own.length
      ? ""
      : `. With no "on", it takes level and time`;
  for (const field of Object.keys(when)) known("when: ", "field", field, offered, about);
}

/** @type {(before: string, noun: string, name: string, names: string[], after?: string) => void} */
function known(before, noun, name, names, after = "") {
  try {
    expectKnown(noun, name, names);
  } catch (error) {
    throw error instanceof ArgumentError ? new FileFault(before + error.message + after) : error;
  }
}
