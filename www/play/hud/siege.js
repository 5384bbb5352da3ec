// The top of the screen: the day or the night, the runestone, the goal and the boss.

import { Gauge } from "../../ui/gauge.js";
import { icon } from "../art/icons.js";
import { button, element, labelled, setShare, setText } from "../dom.js";
import { actionCap } from "../input/caps.js";
import { isMenuOpen } from "../menus/dialog.js";
import { homeWay, takeHomeWay } from "../menus/home.js";
import { openOutcome } from "../menus/outcome.js";
import { bestTime } from "../saves/best-times.js";
import { clockText, nameOf, t } from "../text/text.js";
import { goalLine } from "./goal.js";
import { keyRing } from "./keys.js";

/** @import { Mode, Scope } from "../scope.js" */
/** @import { Session } from "../session.js" */

/** The last blow is seen for this many ticks before the outcome covers it. */
const OUTCOME_DELAY = 45;

/**
 * @param {Scope} scope
 * @param {Session} session
 */
export function showSiege(scope, session) {
  const { world } = scope.game;
  // A home has no clock, and the purse names it already.
  if (scope.mode?.home?.here) return showWayBack(scope, session);
  session.parts.top.append(clock(scope), goalBar(scope), callButton(scope, session), bossBar(scope));

  // A change of language or keys draws this anew, and must not shut the settings.
  let outcomeAt = isOver(scope.mode) && !isMenuOpen() ? world.tick : Infinity;
  scope.on("phaseChanged", ({ tick }) => {
    outcomeAt = isOver(world.mode()) ? tick + OUTCOME_DELAY : Infinity;
    bestTime(session);
  });
  scope.eachTick(() => {
    if (world.tick < outcomeAt) return;
    outcomeAt = Infinity;
    openOutcome(session);
  });
}

/** @param {Scope} scope */
function clock(scope) {
  const first = scope.mode;
  const [title, detail, time] = [element("b", "name"), element("span"), element("span", "elapsed")];
  const dial = element("span", "dial", icon("sun"), icon("moon"), icon("skull"));
  const pips = Array.from({ length: first?.kind === "siege" ? first.nights : 0 }, () => element("i"));
  const stone = new Gauge("bar stone", nameOf("actors", "runestone"));
  const stoneRow = element("div", "runestone", icon("runestone"), stone.element);
  const runRow = element("div", "run", time, keyRing(scope));
  runRow.hidden = first?.kind !== "dungeon";
  const hour = element("div", "hour", title, element("span", "pips", ...pips), detail);
  const made = element("section", "clock plate", dial, element("div", "words", hour, stoneRow, runRow));
  let whole = 0;
  scope.on("phaseChanged", () => (whole = 0));
  scope.eachTick(() => {
    const { mode } = scope;
    if (!mode) return;
    const { kind, phase, night, ticksLeft, dayTicks, monsters } = mode;
    const isCounting = phase === "day" && typeof ticksLeft === "number";
    const left = isCounting ? ticksLeft : isOver(mode) ? 0 : monsters;
    whole = Math.max(isCounting ? (dayTicks ?? 0) : whole, left);
    made.dataset.phase = kind === "dungeon" && !isOver(mode) ? "dungeon" : phase;
    setShare(dial, "--full", whole > 0 ? left / whole : 1);
    setText(title, t(kind === "siege" || isOver(mode) ? `phase.${phase}` : `kind.${kind}`, { night }));
    setText(detail, isCounting ? clockText(ticksLeft) : left > 0 ? t("monstersLeft", { count: left }) : "");
    if (!runRow.hidden) setText(time, clockText(mode.elapsed));
    for (const [index, pip] of pips.entries()) pip.classList.toggle("held", index < night - 1 || phase === "won");
    const runestone = scope.game.world.actor(mode.runestone ?? 0);
    stoneRow.hidden = !runestone;
    if (runestone) stone.show(runestone.hp, runestone.maxHp);
  });
  return made;
}

/** @param {Scope} scope */
function goalBar(scope) {
  const kind = scope.mode?.goal?.kind;
  if (!kind) return "";
  const line = element("span");
  const made = labelled(element("div", "goal-bar plate", icon(kind), line), t(`goal.${kind}.title`), "progressbar");
  scope.eachTick(() => {
    const { mode } = scope;
    if (!mode?.goal) return;
    made.hidden = isOver(mode);
    made.ariaValueNow = String(Math.round(mode.goal.progress * 100));
    setText(line, goalLine(scope.game.world, mode));
    setShare(made, "--full", mode.goal.progress);
  });
  return made;
}

/**
 * Calls the night or, after the end, the outcome.
 * @param {Scope} scope
 * @param {Session} session
 */
function callButton(scope, session) {
  const { game } = scope;
  const isReady = () => Boolean(game.world.hero(game.player ?? 0)?.ready);
  const press = () => {
    if (isOver(game.world.mode())) openOutcome(session);
    else session.send({ type: "ready", actor: game.player ?? 0, ready: !isReady() });
  };
  const label = element("span");
  const made = button("command call", press, label, actionCap("night"));
  scope.onPress("night", press);
  scope.eachTick(() => {
    const { mode } = scope;
    const isDay = mode?.kind === "siege" && mode.phase === "day";
    made.hidden = !isOver(mode) && !isDay;
    setText(label, t(isOver(mode) ? "outcome.show" : isDay && isReady() ? "night.waiting" : "action.night"));
  });
  return made;
}

/**
 * No night is called at home, so its key leads back.
 * @param {Scope} scope
 * @param {Session} session
 */
function showWayBack(scope, session) {
  const press = () => takeHomeWay(session);
  const label = element("span", "", homeWay(scope.game.world)?.label ?? "");
  session.parts.top.append(button("command way-back", press, icon("map"), label, actionCap("night")));
  scope.onPress("night", press);
}

/** @param {Scope} scope */
function bossBar(scope) {
  const [name, life] = [element("b"), new Gauge("bar foe", t("boss"))];
  const made = element("div", "boss", name, life.element);
  scope.eachTick(() => {
    const boss = scope.game.world.actor(scope.mode?.boss ?? 0);
    made.hidden = !boss || boss.dead;
    if (!boss) return;
    setText(name, nameOf("actors", boss.actor, boss.name));
    life.show(boss.hp, boss.maxHp);
  });
  return made;
}

/** @param {Mode | undefined} mode */
function isOver(mode) {
  return mode?.phase === "won" || mode?.phase === "lost";
}
