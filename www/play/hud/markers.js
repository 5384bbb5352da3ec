// Signs at the edge of the screen, toward what matters and is out of sight.

import { icon } from "../art/icons.js";
import { element } from "../dom.js";

/** @typedef {{ glyph: string, at: [number, number, number], mood?: string }} Sign Its mood is its class. */

/** The signs ride on an oval with these shares of the window's width and height, clear of the panels. */
const OVAL = [0.36, 0.28];
/** This many ticks before dusk, the gates are shown. */
const WARNING_TICKS = 500;
/** The last few monsters of a wave are pointed out, so that nobody has to search for them. */
const FEW = 4;
/** Ticks for which the runestone's sign shows that it was struck. */
const ALARM_TICKS = 40;

/**
 * @param {import("../scope.js").Scope} scope
 * @param {HTMLElement} layer
 * @param {() => Sign[]} goals What a prompt or a message speaks of. They are marked even in plain sight.
 */
export function showMarkers(scope, layer, goals) {
  const { game } = scope;
  const { world } = game;
  const holder = layer.appendChild(element("div", "markers"));
  /** @type {(Sign & { mood: string })[]} */
  let warnings = [];
  let [builtFor, struckAt, runestoneId] = ["", -Infinity, 0];
  scope.on("hit", ({ target, tick }) => {
    if (target === runestoneId) struckAt = tick;
  });

  scope.eachTick(() => {
    const mode = world.mode();
    if (!mode) return;
    runestoneId = mode.runestone ?? 0;
    /** @type {(glyph: string, mood: string, actor: { x: number, y: number, z: number }) => typeof warnings[number]} */
    const over = (glyph, mood, { x, y, z }) => ({ glyph, mood, at: [x, y, z + 0.5] });
    const runestone = world.actor(runestoneId);
    const isFew = (mode.phase === "night" || mode.kind === "dungeon") && mode.monsters <= FEW;
    const isDusk = mode.phase === "day" && (mode.ticksLeft ?? Infinity) < WARNING_TICKS;
    const isMonster = (/** @type {import("../../shell/index.js").ActorInfo} */ { id, team, dead }) =>
      !dead && team !== scope.hero?.team && mode.deposits.every(({ actor }) => actor !== id);
    warnings = [
      ...(runestone ? [over("runestone", world.tick - struckAt < ALARM_TICKS ? "danger" : "home", runestone)] : []),
      ...(isFew ? world.actors().filter(isMonster).slice(0, FEW) : []).map((monster) =>
        over("skull", "danger", monster),
      ),
      ...(isDusk || (mode.phase === "night" && !isFew) ? mode.gates : []).map(([x, y, z]) =>
        over("moon", "gate", { x, y, z }),
      ),
    ];
  });

  scope.eachFrame(() => {
    const signs = [...warnings, ...goals().map((goal) => ({ mood: "goal", ...goal }))];
    const wanted = signs.map(({ glyph, mood }) => glyph + mood).join();
    if (wanted !== builtFor)
      holder.replaceChildren(
        ...signs.map(({ glyph, mood }) => element("span", `marker ${mood}`, element("i"), icon(glyph))),
      );
    builtFor = wanted;
    for (const [index, { at }] of signs.entries()) {
      const node = /** @type {HTMLElement} */ (holder.children[index]);
      const [x, y] = game.project(at);
      const [across, down] = [x / innerWidth - 0.5, y / innerHeight - 0.5];
      const isInSight = Math.abs(across) < 0.48 && Math.abs(down) < 0.42;
      const reach = isInSight ? 1 : Math.hypot(across / OVAL[0], down / OVAL[1]);
      node.hidden = isInSight && index < warnings.length;
      node.classList.toggle("over", isInSight);
      node.style.translate = `${Math.round((0.5 + across / reach) * innerWidth)}px ${Math.round((0.5 + down / reach) * innerHeight)}px`;
      node.style.setProperty("--toward", `${Math.atan2(down * innerHeight, across * innerWidth).toFixed(2)}rad`);
    }
  });
}
