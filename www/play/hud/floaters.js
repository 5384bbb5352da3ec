// What floats over the world: damage numbers, harvests, and the life of the wounded.

import { labelPlacer, placeLabel } from "../../ui/view.js";
import { element, setShare } from "../dom.js";
import { settings } from "../settings.js";

/** @typedef {[number, number, number]} Point */

const NUMBER_TICKS = 24;
/** More than this many numbers or bars would only hide the fight. */
const MOST_SHOWN = 48;
/** The hero's blow is big when it is this many times the usual, which moves by this share toward each new one. */
const [BIG, LEARNING] = [1.7, 0.15];
/** One that the hero takes is big from this share of life. */
const BIG_TAKEN = 0.12;
/** A number starts larger, and settles in this share of its time. */
const POP = 0.2;

/**
 * @param {import("../scope.js").Scope} scope
 * @param {HTMLElement} layer
 */
export function showFloaters(scope, layer) {
  const { game } = scope;
  const { world } = game;
  /** @type {{ node: HTMLElement, at: Point, tick: number, drift: number, size: number }[]} */
  const numbers = [];
  /** @type {Map<number, HTMLElement>} */
  const bars = new Map();
  let [count, usual] = [0, 0];

  /** @type {(kind: string, at: Point, tick: number, size: number, ...parts: (Node | string)[]) => void} */
  const addNumber = (kind, at, tick, size, ...parts) => {
    const node = layer.appendChild(element("span", "number", ...parts));
    node.dataset.kind = kind;
    node.classList.toggle("big", size > 1);
    numbers.push({ node, at, tick, size, drift: (((count++ * 2) % 5) - 2) * 0.15 });
    if (numbers.length > MOST_SHOWN) numbers.shift()?.node.remove();
  };
  /** @type {(kind: string, at: Point, tick: number, amount: number, size?: number) => void} */
  const addAmount = (kind, at, tick, amount, size = 1) => {
    if (settings.damageNumbers && amount > 0) addNumber(kind, at, tick, size, String(Math.max(1, Math.round(amount))));
  };

  scope.on("hit", ({ actor, target, damage, element: kind, at, tick }) => {
    const struck = world.actor(target);
    const isOurs = struck?.team === scope.hero?.team;
    // Those of defences and allies are smaller, so that the player's own stand out.
    let size = actor === game.player || target === game.player ? 1 : 0.8;
    if (target === game.player && struck && damage >= struck.maxHp * BIG_TAKEN) size = 1.6;
    else if (actor === game.player && damage > 0) {
      usual ||= damage;
      if (damage >= usual * BIG) size = Math.min(2, 1.1 + (0.2 * damage) / usual);
      usual += (damage - usual) * LEARNING;
    }
    addAmount(isOurs ? "own" : (kind ?? ""), at, tick, damage, size);
    if (damage === 0 || target === game.player || bars.has(target) || bars.size >= MOST_SHOWN) return;
    bars.set(target, layer.appendChild(element("span", isOurs ? "life-bar ours" : "life-bar")));
  });
  scope.on("healed", ({ target, life, tick }) => {
    const actor = world.actor(target);
    if (actor) addAmount("healing", [actor.x, actor.y, actor.z + actor.height], tick, life);
  });
  scope.on("harvested", ({ actor, item, count, at, tick }) => {
    if (actor === game.player) addNumber("gathered", at, tick, 1, `+${count}`, scope.itemIcon(item));
  });

  scope.eachFrame(() => {
    while (world.tick - numbers[0]?.tick > NUMBER_TICKS) numbers.shift()?.node.remove();
    const pixelOf = labelPlacer(game);
    /** @type {(node: HTMLElement, at: Point) => void} */
    const place = (node, at) => placeLabel(node, pixelOf(at));
    for (const { node, at, tick, drift, size } of numbers) {
      const age = Math.max(0, world.tick - tick) / NUMBER_TICKS;
      const way = settings.calmMotion ? 0.5 : age;
      place(node, [at[0] + drift * way, at[1] - drift * way, at[2] + 0.45 + Math.sqrt(way) * 0.4]);
      const swelling = settings.calmMotion ? 0 : Math.max(0, 1 - age / POP) ** 2 * (size > 1 ? 0.9 : 0.4);
      node.style.setProperty("--size", (size * (1 + swelling)).toFixed(2));
      node.style.opacity = String(Math.min(1, 3 * (1 - age)));
    }
    for (const [id, bar] of bars) {
      const actor = world.actor(id);
      if (actor && !actor.dead && actor.hp < actor.maxHp) {
        place(bar, [actor.x, actor.y, actor.z + actor.height + 0.12]);
        setShare(bar, "--full", actor.hp / actor.maxHp);
      } else {
        bar.remove();
        bars.delete(id);
      }
    }
  });
}
