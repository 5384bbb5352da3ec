// The large words that mark a turn of the game, such as nightfall or a boss, and smaller ones for what is met on the way.

import { seconds } from "../../ui/words.js";
import { element, setText } from "../dom.js";
import { aboutOf, levelName, nameOf, t } from "../text/text.js";
import { briefing, goalLine } from "./goal.js";
import { openDoors } from "./open-doors.js";

/** @import { Scope } from "../scope.js" */
/** @typedef {[mood: string, title: string, detail: string, size?: keyof typeof SHOWN_TICKS]} Banner */
/** @typedef {(...banner: Banner) => void} Announce */

const SHOWN_TICKS = { briefing: 150, large: 85, small: 70 };
/** A small one gives way to the next after this many ticks, so that news is not stale by its turn. */
const HURRIED_TICKS = 35;
/** A camp is named when the hero comes within this many cells of its middle. */
const CAMP_RANGE = 10;
/** Under this share of its life, the runestone is warned of a second time. */
const FAILING = 0.4;

/**
 * @param {Scope} scope
 * @param {import("../session.js").Session} session
 */
export function showBanners(scope, session) {
  const { game } = scope;
  const { world } = game;
  const [title, detail] = [element("b"), element("span")];
  const banner = Object.assign(element("div", "banner", title, detail), { role: "status" });
  session.parts.screen.append(banner);
  /** @type {Banner[]} */
  const waiting = [];
  let [shownUntil, yieldsAt] = [-Infinity, -Infinity];

  /** @type {Announce} */
  const write = (mood, heading, words, size = "large") => {
    Object.assign(banner.dataset, { mood, size });
    setText(title, heading);
    setText(detail, words);
  };
  /** @type {Announce} */
  const announce = (...next) => void waiting.push(next);

  const first = scope.mode;
  if (session.takeArrival()) {
    const about = first ? briefing(world, first) : (world.game()?.about ?? "");
    announce("day", levelName(world.level), about, first?.goal ? "briefing" : "large");
  }
  // A mode's end has a screen of its own. Another team's victory is this one's defeat.
  scope.on("ended", ({ outcome, team }) => {
    const isOurs = team === null || team === world.seats().find(({ actor }) => actor === game.player)?.team;
    const isWon = isOurs && outcome === "won";
    if (!first && (isOurs || outcome === "won"))
      announce(isWon ? "day" : "danger", t(isWon ? "phase.won" : "phase.lost"), "");
  });
  scope.on("phaseChanged", ({ phase, night, tick }) => {
    const { kind, nights = 0, goal } = world.mode() ?? {};
    // Coming back from home is no dawn.
    const isDawn = phase === "day" && night > 1 && tick !== session.travelledAt;
    if (kind === "dungeon" || (phase !== "night" && !isDawn)) return;
    const about = kind !== "siege" || night < nights ? "about" : goal && !goal.done ? "goal" : "last";
    [waiting.length, yieldsAt] = [0, -Infinity];
    const isOpen = phase === "night" && kind === "siege" && openDoors(game).length > 0;
    announce(phase, t(`banner.${phase}`, { night }), t(isOpen ? "banner.night.door" : `banner.${phase}.${about}`));
  });
  scope.on("dusk", () =>
    announce("night", t("banner.dusk"), t(openDoors(game).length > 0 ? "banner.dusk.door" : "banner.dusk.about")),
  );
  scope.on("levelledUp", ({ actor, level }) => {
    const about = world.hero(actor)?.skills.length ? t("banner.level.about") : "";
    if (actor === game.player) announce("day", t("banner.level", { level }), about);
  });
  scope.on("bossAppeared", ({ actor }) => {
    const boss = world.actor(actor);
    if (boss) announce("danger", nameOf("actors", boss.actor, boss.name), aboutOf("actors", boss.actor));
  });
  announceCamps(scope, announce);
  announceGoals(scope, announce);
  announceBuilding(scope, announce);
  announceRunestone(scope, (...alarm) => {
    waiting.unshift(alarm);
    yieldsAt = -Infinity;
  });

  scope.eachTick(() => {
    const wait = scope.hero?.dead === false ? undefined : world.hero(game.player ?? 0)?.respawnIn;
    if (wait) {
      write("danger", t("banner.fallen"), t("banner.fallen.about", { seconds: Math.ceil(seconds(wait)) }));
      shownUntil = yieldsAt = world.tick + 1;
    }
    const next = world.tick >= yieldsAt && waiting.shift();
    if (next) {
      write(...next);
      shownUntil = world.tick + SHOWN_TICKS[next[3] ?? "large"];
      yieldsAt = next[3] === "small" ? world.tick + HURRIED_TICKS : shownUntil;
    }
    banner.classList.toggle("shown", world.tick < shownUntil);
  });
}

/**
 * @param {Scope} scope
 * @param {Announce} announce
 */
function announceCamps(scope, announce) {
  /** @type {Set<string>} */
  const named = new Set();
  scope.eachTick(() => {
    const { hero, mode } = scope;
    for (const { camp, name, at } of mode?.camps ?? []) {
      if (!hero || named.has(camp) || Math.hypot(at[0] - hero.x, at[1] - hero.y) > CAMP_RANGE) continue;
      named.add(camp);
      announce("day", nameOf("camps", camp, name), aboutOf("camps", camp), "small");
    }
  });
  scope.on("campCleared", ({ camp }) => {
    const { name = camp, chests = [] } = scope.mode?.camps.find((it) => it.camp === camp) ?? {};
    const about = chests.length > 0 ? t("banner.cleared.about") : "";
    announce("day", t("banner.cleared", { camp: nameOf("camps", camp, name) }), about, "small");
  });
  scope.on("shrineUsed", ({ status }) =>
    announce("blessed", scope.words.status(status), aboutOf("statuses", status), "small"),
  );
}

/**
 * @param {Scope} scope
 * @param {Announce} announce
 */
function announceGoals(scope, announce) {
  scope.on("goalBegun", ({ kind }) => announce("day", t(`goal.${kind}.begun`), t(`goal.${kind}.hint`), "small"));
  scope.on("ambush", () => {
    const kind = scope.mode?.goal?.kind;
    announce("danger", t("banner.ambush"), kind ? t(`goal.${kind}.ambush`) : "", "small");
  });
  scope.on("goalDone", ({ kind }) => {
    const { mode } = scope;
    announce("day", t(`goal.${kind}.done`), mode && mode.night <= mode.nights ? goalLine(scope.game.world, mode) : "");
  });
}

/**
 * @param {Scope} scope
 * @param {Announce} announce
 */
function announceBuilding(scope, announce) {
  const { game } = scope;
  scope.on(
    "planEnded",
    ({ actor, built }) => built && actor === game.player && announce("day", t("banner.built"), "", "small"),
  );
  let warnedOn = 0;
  scope.eachTick(() => {
    const { undermined = [], night = 0 } = scope.mode ?? {};
    if (undermined.length === 0 || night === warnedOn) return;
    warnedOn = night;
    announce("danger", t("banner.sappers"), t("banner.sappers.about"), "small");
  });
}

/**
 * Walls hide the runestone from a hero who fights outside them. Each warning comes once a night.
 * @param {Scope} scope
 * @param {Announce} announce
 */
function announceRunestone(scope, announce) {
  /** @type {Set<string>} */
  const given = new Set();
  scope.on("phaseChanged", () => given.clear());
  scope.on("hit", ({ target }) => {
    const runestone = target === scope.mode?.runestone && scope.game.world.actor(target);
    if (!runestone || runestone.dead) return;
    const warning = runestone.hp < runestone.maxHp * FAILING ? "banner.failing" : "banner.struck";
    if (!given.has(warning)) announce("danger", t(warning), t(`${warning}.about`), "small");
    given.add(warning);
  });
}
