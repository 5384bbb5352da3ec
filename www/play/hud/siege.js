// The top of the screen: the day or the night, the runestone and the boss.

import { Gauge } from "../../ui/gauge.js";
import { seconds } from "../../ui/words.js";
import { icon } from "../art/icons.js";
import { button, element, setShare, setText } from "../dom.js";
import { actionCap } from "../input/caps.js";
import { isMenuOpen } from "../menus/dialog.js";
import { openOutcome } from "../menus/outcome.js";
import { nameOf, t } from "../text/text.js";

/** @typedef {NonNullable<ReturnType<import("../../shell/index.js").World["mode"]>>} Mode */

/** The last blow is seen for this many ticks before the outcome covers it. */
const OUTCOME_DELAY = 45;

/**
 * @param {import("../scope.js").Scope} scope
 * @param {import("../session.js").Session} session
 */
export function showSiege(scope, session) {
  const { game } = scope;
  const { world } = game;
  const first = world.mode();
  const [title, detail, callLabel, bossName] = [element("b", "name"), element("span"), element("span"), element("b")];
  const dial = element("span", "dial", icon("sun"), icon("moon"), icon("skull"));
  const pips = element(
    "span",
    "pips",
    ...Array.from({ length: first?.kind === "siege" ? first.nights : 0 }, () => element("i")),
  );
  const [stone, boss] = [new Gauge("bar stone", nameOf("actors", "runestone")), new Gauge("bar foe", t("boss"))];
  const press = () => {
    const actor = game.player ?? 0;
    if (isOver(world.mode())) openOutcome(session);
    else session.send({ type: "ready", actor, ready: !world.hero(actor)?.ready });
  };
  const call = button("command call", press, callLabel, actionCap("night"));
  const stoneRow = element("div", "runestone", icon("runestone"), stone.element);
  const words = element("div", "words", element("div", "hour", title, pips, detail), stoneRow);
  const clock = element("section", "clock plate", dial, words);
  const bossRow = element("div", "boss", bossName, boss.element);
  session.parts.top.append(clock, call, bossRow);
  scope.onPress("night", press);

  // A change of language or keys draws this anew, and must not shut the settings.
  let outcomeAt = isOver(first) && !isMenuOpen() ? world.tick : Infinity;
  let whole = 0;
  scope.on("phaseChanged", ({ tick }) => {
    outcomeAt = isOver(world.mode()) ? tick + OUTCOME_DELAY : Infinity;
    whole = 0;
  });

  scope.eachTick(() => {
    const mode = world.mode();
    if (!mode) return;
    const { kind, phase, night, ticksLeft, dayTicks, monsters } = mode;
    const isCounting = phase === "day" && typeof ticksLeft === "number";
    const left = isCounting ? ticksLeft : monsters;
    whole = Math.max(isCounting ? (dayTicks ?? 0) : whole, left);
    clock.dataset.phase = kind === "dungeon" && !isOver(mode) ? "dungeon" : phase;
    setShare(dial, "--full", whole > 0 ? left / whole : 1);
    setText(title, t(kind === "siege" || isOver(mode) ? `phase.${phase}` : `kind.${kind}`, { night }));
    setText(detail, isCounting ? clockText(ticksLeft) : left > 0 ? t("monstersLeft", { count: left }) : "");
    for (const [index, pip] of [...pips.children].entries())
      pip.classList.toggle("held", index < night - 1 || phase === "won");

    call.hidden = !isOver(mode) && !(kind === "siege" && phase === "day");
    const isWaiting = phase === "day" && world.hero(game.player ?? 0)?.ready;
    setText(callLabel, t(isOver(mode) ? "outcome.show" : isWaiting ? "night.waiting" : "action.night"));

    const [runestone, foe] = [mode.runestone, mode.boss].map((id) => world.actor(id ?? 0));
    stoneRow.hidden = !runestone;
    if (runestone) stone.show(runestone.hp, runestone.maxHp);
    bossRow.hidden = !foe || foe.dead;
    if (foe) setText(bossName, nameOf("actors", foe.actor, foe.name));
    if (foe) boss.show(foe.hp, foe.maxHp);

    if (world.tick < outcomeAt) return;
    outcomeAt = Infinity;
    openOutcome(session);
  });
}

/** @param {Mode | undefined} mode */
function isOver(mode) {
  return mode?.phase === "won" || mode?.phase === "lost";
}

/** @param {number} ticks */
function clockText(ticks) {
  const left = Math.ceil(seconds(ticks));
  return `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
}
