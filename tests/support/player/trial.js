// A level of the campaign, with a scripted player who has the gear that it would have found on the way there.

import { readFileSync } from "node:fs";
import { createWorld } from "runemason";
import { Player } from "./player.js";

const MODES = JSON.parse(readFileSync(new URL("../../../www/assets/content/modes.json", import.meta.url), "utf8"));
/** What is worn comes from the latest levels, so only those are drawn for. */
const LEVELS_DRAWN = 10;
/** About as many draws from each table as winning a level gives, with one camp cleared. */
const DRAWS = { monster: 200, elite: 5, chest: 1 };
/** The most of a potion or an elixir that is left when a level begins. */
const DRINKS_LEFT = 4;
/** A little longer than loot lies before it can be picked up. */
const LANDING_TICKS = 17;

export const tablesOf = (level) => MODES.modes.campaign.loot.findLast(({ from }) => from <= level);

/** The host's part: it drops the earlier levels' loot at the hero's feet, and the player sorts it. */
function outfit(world, { actor, bag }) {
  const { x, y } = world.actor(actor);
  const { number } = world.level;
  const usable = world.items().filter(({ usable }) => usable);
  // Loot is scattered further than a hero reaches from where it stands.
  world.send({ type: "setStat", actor, stat: "pickUpRadius", perMille: 1000 });
  for (let level = Math.max(1, number - LEVELS_DRAWN); level < number; level++) {
    const tables = tablesOf(level);
    for (const [source, count] of Object.entries(DRAWS)) {
      world.send({ type: "dropLoot", table: tables[source], count, at: [x, y], owner: actor });
    }
    for (let round = 0; round < 3; round++) {
      world.step(round === 0 ? LANDING_TICKS : 2);
      bag.tidy();
    }
    const { counts } = world.inventory(actor);
    for (const { item } of usable.filter(({ item }) => counts[item] > DRINKS_LEFT)) {
      world.send({ type: "take", from: actor, item, count: counts[item] - DRINKS_LEFT });
    }
  }
  world.send({ type: "setStat", actor, stat: "pickUpRadius", perMille: 0 });
}

/** Its other options are the player's habits. One who is `bare` starts with an empty bag, as from an old save. */
export async function startTrial({ level = 1, seed, hero, bare = false, ...habits }) {
  const world = await createWorld({ mode: "campaign", level, seed });
  const player = new Player(world, hero, habits);
  if (habits.favourite) world.send({ type: "give", to: player.actor, item: habits.favourite });
  if (!bare) outfit(world, player);
  return { world, player };
}
