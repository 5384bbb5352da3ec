// The map: each act's levels along a road, and the one that is chosen.

import { drawing } from "../../ui/art/icons.js";
import { icon } from "../art/icons.js";
import { actScenery } from "../art/scenery.js";
import { ownPieces } from "../build/last-fort.js";
import { button, element, figures, labelled } from "../dom.js";
import { levelName, nameOf, t } from "../text/text.js";
import { closeMenus, openDialog } from "./dialog.js";
import { homeWay, takeHomeWay } from "./home.js";
import { command, entry, tabs } from "./parts.js";
import { confirm } from "./prompts.js";
import { isTouch, upright } from "./screen.js";

/** @import { World } from "../../shell/index.js" */
/** @typedef {ReturnType<World["levels"]>[number]} Level */
/** @typedef {"won" | "open" | "locked"} State */

/** The chart's own units. */
const [WIDTH, HEIGHT] = [160, 107];
/** On an upright phone the chart stands on end. */
const turned = (/** @type {number[]} */ pair) => (upright.matches ? pair.toReversed() : pair);

/** @param {import("../session.js").Session} session */
export function openMap(session) {
  const { world } = session.game;
  const levels = world.levels();
  const { home, kind } = world.mode() ?? {};
  const present = levels.find(({ id }) => id === (home?.here ? home.back : world.level.id));
  if (!kind || !present) return openLevelList(session);
  const { won = [], open = [], bosses = [], forts = [], goals = {} } = world.progress() ?? {};
  const goalOf = new Map(Object.entries(goals));
  const waiting = home?.here && home.waits ? home.back : null;
  const fortSizes = new Map(forts.map(({ level, pieces }) => [level, pieces]));
  fortSizes.set(world.level.id, ownPieces(session.game).length);
  /** @type {(level: Level) => State} */
  const stateOf = ({ id }) => (won.includes(id) ? "won" : open.includes(id) ? "open" : "locked");
  const inAct = (/** @type {Level["act"]} */ act) => levels.filter((level) => level.act === act);
  let chosen = present;
  const detail = element("aside", "detail");

  const describe = () => {
    const [state, isHere] = [stateOf(chosen), chosen.id === world.level.id];
    const [isWaiting, goal] = [chosen.id === waiting, goalOf.get(chosen.id)];
    const go = command(t(isHere ? "map.restart" : isWaiting ? "map.return" : "map.travel"), () =>
      travel(session, chosen.id),
    );
    go.classList.add("main");
    go.disabled = state === "locked";
    const pieces = fortSizes.get(chosen.id);
    detail.replaceChildren(
      state === "locked"
        ? element("span", "survey locked", icon("lock"))
        : element("span", "survey", survey(world, chosen.id)),
      element("small", "faint", t("map.number", { number: chosen.number ?? 0, count: levels.length })),
      element("h3", "", nameOf("levels", chosen.id, chosen.name)),
      figures([
        [t("map.ground"), t(chosen.indoors ? "map.indoors" : "map.outdoors")],
        [t("map.state"), t(isHere ? "map.here" : isWaiting ? "map.waits" : `map.${state}`)],
        [t("map.fort"), pieces ? t("pieces", { count: pieces }) : t("map.noFort")],
      ]),
      goal ? element("p", "quest", icon(goal), ` ${t(`map.${goal}`)}`) : "",
      bosses.includes(chosen.id) ? element("p", "omen", t("map.boss")) : "",
      element("p", "faint", state === "locked" ? t("map.lockedNote") : fortNote(world)),
      go,
      home && !home.here ? homeButton(session) : "",
    );
  };

  const stop = (/** @type {Level} */ level, /** @type {number[]} */ [x, y]) => {
    const [state, hasBoss] = [stateOf(level), bosses.includes(level.id)];
    const made = button(`stop ${state}`, () => enter(), hasBoss ? icon("crown") : String(level.number));
    const enter = () => {
      made.focus();
      detail.querySelector("button")?.focus({ preventScroll: isTouch() });
    };
    made.addEventListener("focus", () => {
      chosen = level;
      for (const other of made.parentElement?.querySelectorAll(".stop") ?? [])
        other.ariaPressed = String(other === made);
      describe();
    });
    const hasFort = Boolean(fortSizes.get(level.id));
    if (hasFort) made.append(element("span", "fort", icon("fort")));
    const goal = goalOf.get(level.id);
    if (goal) made.append(element("span", "task", icon(goal)));
    made.classList.toggle("lair", hasBoss);
    made.classList.toggle("indoors", level.indoors);
    made.classList.toggle("here", level === present);
    const [width, height] = turned([WIDTH, HEIGHT]);
    Object.assign(made.style, { left: `${(x / width) * 100}%`, top: `${(y / height) * 100}%` });
    const name = nameOf("levels", level.id, level.name);
    Object.assign(made, { autofocus: level === chosen, ariaPressed: String(level === chosen), title: name });
    const notes = [t(`map.${state}`), goal && t(`goal.${goal}.title`), hasFort && t("map.fort")].filter(Boolean);
    return labelled(made, `${level.number}. ${[name, ...notes].join(", ")}`);
  };

  const map = openDialog({
    name: "map",
    action: "map",
    title: () => t("action.map"),
    draw(dialog) {
      const act = chosen.act ?? 1;
      const shown = inAct(chosen.act);
      const places = road(shown.length, act).map(turned);
      const reached = shown.findLastIndex((level) => stateOf(level) !== "locked") + 1;
      const roads = `<path class="road" d="${curve(places)}"/><path class="road trodden" d="${curve(places, reached)}"/>`;
      const size = turned([WIDTH, HEIGHT]);
      const land = drawing(actScenery(act, places, size) + roads, "land", `0 0 ${size.join(" ")}`);
      // The stops are placed by shares of the chart, whatever its shape.
      land.setAttribute("preserveAspectRatio", "none");
      const chart = element(
        "div",
        `chart act-${act}`,
        land,
        ...shown.map((level, index) => stop(level, places[index])),
      );
      const turn = (/** @type {number} */ to) => {
        chosen = inAct(to).find((level) => stateOf(level) === "open") ?? inAct(to)[0];
        dialog.redraw();
      };
      const acts = [...new Set(levels.map((level) => level.act ?? 1))];
      describe();
      return [
        tabs(
          acts.map((number) => [number, t(`act.${number}`)]),
          act,
          turn,
        ),
        element("div", "split", element("div", "pane", chart), detail),
      ];
    },
  });
  upright.addEventListener("change", () => map.redraw(), { signal: map.signal });
}

/** @param {import("../session.js").Session} session */
function homeButton(session) {
  const made = command(t("action.home"), () => takeHomeWay(session), { glyph: "home" });
  return Object.assign(made, { disabled: !homeWay(session.game.world)?.isOpen });
}

/**
 * For a game whose levels are not those of a road.
 * @param {import("../session.js").Session} session
 */
function openLevelList(session) {
  const { world } = session.game;
  const row = (/** @type {string} */ id) => {
    const level = [world.level, ...world.levels()].find((it) => it.id === id) ?? { id, name: id };
    return entry(levelName(level), () => travel(session, id), id === world.level.id ? t("map.here") : undefined);
  };
  const draw = () => [element("div", "scroll", ...(world.progress()?.open ?? world.game()?.levels ?? []).map(row))];
  openDialog({ name: "pause", action: "map", title: () => t("action.map"), draw });
}

/** @param {World} world Says what becomes of the fort here, on travelling or beginning again. */
export function fortNote(world) {
  const { phase, night } = world.mode() ?? {};
  return t(phase !== "lost" ? "map.fortStays" : night === 1 ? "map.fortAsFound" : "map.fortAtDawn");
}

/**
 * Every level begins at its first day, so this asks before it gives up nights that have been held, or a level that waits.
 * @param {import("../session.js").Session} session
 * @param {string} level
 */
function travel(session, level) {
  const { world } = session.game;
  const { kind, phase, night = 1, home, goal } = world.mode() ?? {};
  const go = () => {
    closeMenus();
    session.travel(level);
  };
  const title = t(level === world.level.id ? "map.restart" : "map.travel");
  const ask = (/** @type {string} */ question) => confirm({ title, question, decline: t("map.stay") }, go);
  const waiting = world.levels().find(({ id }) => home?.here && home.waits && id === home.back);
  if (waiting && waiting.id !== level) ask(t("map.givesUp", { level: levelName(waiting) }));
  else if (kind !== "siege" || phase === "won" || phase === "lost") go();
  else if (night > 1) ask(t("map.nightsLost", { count: night - 1 }));
  else if (goal?.begun) ask(t("map.goalLost"));
  else go();
}

/**
 * A level from above.
 * @param {World} world
 * @param {string} level
 */
function survey(world, level) {
  const { side, pixels } = world.levelMap(level);
  const canvas = Object.assign(element("canvas"), { width: side, height: side });
  canvas.getContext("2d")?.putImageData(new ImageData(Uint8ClampedArray.from(pixels), side), 0, 0);
  return canvas;
}

/**
 * Places along a road that winds from side to side, and from the top down.
 * @param {number} count
 * @param {number} act Gives each its own bends.
 */
function road(count, act) {
  const rows = Math.max(2, Math.round(Math.sqrt(count / 2)));
  const perRow = Math.ceil(count / rows);
  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / perRow);
    const along = (index % perRow) / Math.max(1, perRow - 1);
    const x = 15 + (row % 2 === 0 ? along : 1 - along) * (WIDTH - 30);
    const y = 15 + ((row + (along - 0.5) * 0.3) / (rows - 1)) * (HEIGHT - 30);
    return [x + Math.sin(index * 2.3 + act) * 1.5, y + Math.sin(index * 1.7 + act * 2) * 3];
  });
}

/**
 * A smooth path through the first `count` places.
 * @param {number[][]} places
 */
function curve(places, count = places.length) {
  const at = (/** @type {number} */ index) => places[Math.max(0, Math.min(places.length - 1, index))];
  const handle = (/** @type {number} */ index, /** @type {number} */ sign) =>
    at(index).map((value, axis) => value + (sign * (at(index + 1)[axis] - at(index - 1)[axis])) / 5);
  const bends = places.slice(1, count).map((place, index) => `C${handle(index, 1)} ${handle(index + 1, -1)} ${place}`);
  return count > 1 ? `M${places[0]}${bends.join("")}` : "";
}
