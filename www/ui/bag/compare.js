// What would change if an item were worn in place of another.

/** @import { ItemInfo, StackInfo } from "../../shell/index.js" */
/** @typedef {ItemInfo["modifiers"][number]} Modifier */
/** @typedef {Pick<StackInfo, "item" | "affixes">} Gear */
/** @typedef {{ isGain: boolean } & ({ modifier: Modifier } | { skill: string })} Change */
/** @typedef {"fills" | "better"} Advice It fills an empty slot, or gains something and loses nothing. */

const BETTER_WHEN_LOWER = ["damageTaken", "cooldown", "manaShieldCost"];

/**
 * Gains come first. Flat amounts and percentages are apart, since one may rise as the other falls.
 * @param {Map<string, ItemInfo>} items
 * @param {Gear} stack
 * @param {Gear} worn
 * @returns {Change[]}
 */
export function changes(items, stack, worn) {
  /** @type {Map<string, Modifier>} */
  const sums = new Map();
  for (const [gear, sign] of /** @type {const} */ ([
    [stack, 1],
    [worn, -1],
  ])) {
    for (const modifier of [items.get(gear.item), ...gear.affixes].flatMap((it) => it?.modifiers ?? [])) {
      for (const part of /** @type {const} */ (["flat", "percent"])) {
        const key = [modifier.stat, modifier.tag, modifier.while, modifier.frontal, part].join();
        const sum = sums.get(key) ?? { ...modifier, flat: 0, percent: 0 };
        sum[part] += sign * modifier[part];
        sums.set(key, sum);
      }
    }
  }
  const [given, taken] = [stack, worn].map((gear) => grantedSkills(items, gear));
  const all = [
    ...[...sums.values()].flatMap((modifier) => {
      const amount = modifier.flat + modifier.percent;
      const isGain = amount < 0 === BETTER_WHEN_LOWER.includes(modifier.stat);
      // Less than this would be shown as 0.
      return Math.abs(amount) < 0.005 ? [] : [{ modifier, isGain }];
    }),
    ...given.flatMap((skill) => (taken.includes(skill) ? [] : [{ skill, isGain: true }])),
    ...taken.flatMap((skill) => (given.includes(skill) ? [] : [{ skill, isGain: false }])),
  ];
  return all.toSorted((a, b) => Number(b.isGain) - Number(a.isGain));
}

/**
 * @param {Map<string, ItemInfo>} items
 * @param {Gear} gear
 */
export function grantedSkills(items, { item, affixes }) {
  return [...new Set([items.get(item), ...affixes].flatMap((it) => it?.skills ?? []))];
}

/**
 * @param {Map<string, ItemInfo>} items
 * @param {string} item
 * @param {Record<string, StackInfo>} worn Gives what is in that item's slot.
 */
export function rivalOf(items, item, worn) {
  const slot = items.get(item)?.slot;
  return slot && Object.hasOwn(worn, slot) ? worn[slot] : undefined;
}

/**
 * @param {Map<string, ItemInfo>} items
 * @param {Gear} stack
 * @param {Record<string, StackInfo>} worn
 * @returns {Advice | undefined}
 */
export function advice(items, stack, worn) {
  if (!items.get(stack.item)?.slot) return undefined;
  const rival = rivalOf(items, stack.item, worn);
  if (!rival) return "fills";
  const all = changes(items, stack, rival);
  return all.length > 0 && all.every(({ isGain }) => isGain) ? "better" : undefined;
}
