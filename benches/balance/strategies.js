// The ways of playing that are tried, the levels that each is tried on, and the share of games that each should win.
import { readFileSync } from "node:fs";
import { createWorld } from "../../www/shell/index.js";
import { DEFENCES, SPELLS, tablesOf } from "./player.js";

/**
 * @typedef {object} Row
 * @property {string} hero
 * @property {string} [only] The spell, the defence or the item.
 * @property {object} habits
 * @property {number[]} levels
 * @property {number} [first] The first level on which it is possible.
 *
 * @typedef {object} Strategy
 * @property {string} about
 * @property {{ atLeast: number } | { atMost: number } | null} target The percentage of games won, by each row.
 * @property {Row[]} rows
 */

const HEROES = ["sorceress", "warden"];
const SIEGES = [6, 12, 22, 58, 90, 122];
const BOSSES = [39, 74, 102, 108, 136];
/** Two each of hunts, escorts and breaches. */
const GOALS = [3, 5, 7, 47, 87, 127];
const LAST_LEVEL = 136;

/** @type {(habits: object, levels: number[]) => Row[]} */
const byHero = (habits, levels) => HEROES.map((hero) => ({ hero, habits, levels }));

/** @param {number} level */
async function heroesAt(level) {
  const world = await createWorld({ mode: "campaign", level });
  const [sorceress, warden] = HEROES.map((actor, seat) => world.join({ actor, seat }));
  world.step();
  const facts = {
    career: world.hero(sorceress),
    skills: [sorceress, warden].map((id) => world.skills(id)),
    items: world.items(),
  };
  world.destroy();
  return facts;
}

/** @returns {Promise<Row[]>} */
async function spellRows() {
  const careers = await Promise.all(SIEGES.map(async (level) => (await heroesAt(level)).career));
  return Object.keys(SPELLS).map((spell) => {
    const levels = SIEGES.filter((_, index) =>
      careers[index]?.skills.some((it) => it.id === spell && it.level <= (careers[index]?.level ?? 0)),
    );
    const habits = { spell, builds: false, moves: false };
    return { hero: "sorceress", only: spell, habits, first: levels[0], levels: [levels[0], 58, 122] };
  });
}

/**
 * Each is worn on the first siege after it can be found, where it is strongest, by the hero and with the spell that it names.
 * @returns {Promise<Row[]>}
 */
async function uniqueRows() {
  /** @type {{ tables: Record<string, { entries: { item?: string, table?: string }[] }> }} */
  const { tables } = JSON.parse(
    readFileSync(new URL("../../www/assets/content/loot-tables.json", import.meta.url), "utf8"),
  );
  /** @type {(table: string, item: string) => boolean} */
  const gives = (table, item) =>
    tables[table].entries.some((it) => it.item === item || (!!it.table && gives(it.table, item)));
  const { items, skills } = await heroesAt(1);
  const uniques = items.filter(({ rarity, slot }) => rarity === "unique" && slot);
  return uniques.map(({ item, modifiers }) => {
    const [spells, blows] = skills.map((all) =>
      modifiers.map(({ tag }) => all.filter(({ tags }) => tag && tags.includes(tag))),
    );
    const spell = spells.find(({ length }) => length === 1)?.[0].skill;
    const isWardens = blows.flat().length > spells.flat().length;
    let first = SIEGES[0];
    // Of the even levels, none has a goal.
    while (first < LAST_LEVEL && !gives(tablesOf(first).elite, item)) first += 2;
    const habits = { favourite: item, builds: false, spell: spell && spell in SPELLS ? spell : undefined };
    return { hero: HEROES[Number(isWardens)], only: item, habits, first, levels: [first] };
  });
}

/** @type {Record<string, Strategy>} */
export const STRATEGIES = {
  both: { about: "Builds and fights", target: { atLeast: 80 }, rows: byHero({}, SIEGES) },
  bosses: { about: "The same, on the last level of each act", target: { atLeast: 80 }, rows: byHero({}, BOSSES) },
  goals: { about: "The same, on hunts, escorts and breaches", target: { atLeast: 80 }, rows: byHero({}, GOALS) },
  bare: { about: "The same, from an empty bag", target: { atLeast: 50 }, rows: byHero({ bare: true }, [58, 122]) },
  careless: {
    about: "Builds and fights carelessly",
    target: { atLeast: 50 },
    rows: byHero({ careless: true }, SIEGES),
  },
  novice: {
    about: "Is careless, and builds only wooden walls and two defences",
    target: { atLeast: 100 },
    rows: byHero({ careless: true, modest: true }, [1, 2]),
  },
  fights: { about: "Only fights", target: { atMost: 20 }, rows: byHero({ builds: false }, SIEGES) },
  builds: { about: "Only builds", target: { atMost: 20 }, rows: byHero({ fights: false }, SIEGES).slice(1) },
  spell: { about: "Never moves or builds, and casts one spell", target: { atMost: 0 }, rows: await spellRows() },
  defence: {
    about: "Only builds, with one kind of defence",
    target: { atMost: 20 },
    rows: Object.keys(DEFENCES).map((defence) => ({
      hero: "warden",
      only: defence,
      habits: { defence, fights: false },
      levels: [6, 58],
    })),
  },
  unique: { about: "Only fights, with one unique item", target: { atMost: 20 }, rows: await uniqueRows() },
  walls: {
    about: "Fights behind walls, with no defences",
    target: null,
    rows: byHero({ defence: null }, [12, 58, 122]),
  },
};
