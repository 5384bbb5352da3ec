// The sounds of the player's own doings, which nobody else hears.

/** @import { World, WorldEvent } from "../index.js" */
/** @import { SoundName } from "./recipes.js" */

/** @type {Partial<Record<WorldEvent["type"], SoundName>>} */
const PLAIN = {
  levelledUp: "levelUp",
  learned: "learned",
  unlearned: "unlearned",
  bedClaimed: "bedClaimed",
  planned: "planned",
  unequipped: "stow",
  stored: "stow",
  withdrawn: "stow",
  salvaged: "salvaged",
  craftStarted: "craftStarted",
  crafted: "crafted",
};
/** @type {Record<string, SoundName>} */
const PICK_UPS = { common: "gathered", magic: "pickUpMagic", rare: "pickUpRare", unique: "pickUpUnique" };
const JEWELS = ["amulet", "ring", "charm"];
/** The icons of what is drunk. */
const DRINKS = ["potion", "elixir"];
/** A held button meets these all the time. */
const UNSAID_REFUSALS = ["busy", "cooldown", "bufferFull", "dead", "blocked"];

/**
 * @param {WorldEvent} event One whose actor is the player.
 * @param {World} world
 * @returns {SoundName | undefined}
 */
export function ownSound(event, world) {
  switch (event.type) {
    case "pickedUp":
      return PICK_UPS[event.rarity];
    case "equipped":
      if (event.slot === "weapon") return "equipWeapon";
      return JEWELS.includes(event.slot) ? "equipJewel" : "equipArmour";
    case "used":
      return DRINKS.includes(world.items().find(({ item }) => item === event.item)?.icon ?? "") ? "gulp" : "stow";
    case "planEnded":
      return event.built ? "planBuilt" : "stow";
    case "rejected":
      if (event.reason === "noKey") return "doorLocked";
      return UNSAID_REFUSALS.includes(event.reason) ? undefined : "refused";
    default:
      return PLAIN[event.type];
  }
}
