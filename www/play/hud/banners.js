// The large words that mark a turn of the game: a place, nightfall, dawn, a level, a boss, a fall.

import { seconds } from "../../ui/words.js";
import { element, setText } from "../dom.js";
import { aboutOf, levelName, nameOf, t } from "../text/text.js";

const SHOWN_TICKS = 85;

/**
 * @param {import("../scope.js").Scope} scope
 * @param {import("../session.js").Session} session
 */
export function showBanners(scope, session) {
  const { game } = scope;
  const { world } = game;
  const [title, detail] = [element("b"), element("span")];
  const banner = Object.assign(element("div", "banner", title, detail), { role: "status" });
  session.parts.screen.append(banner);
  /** @type {[mood: string, title: string, detail: string][]} */
  const waiting = [];
  let shownUntil = -Infinity;

  /** @type {(mood: string, heading: string, words: string) => void} */
  const write = (mood, heading, words) => {
    banner.dataset.mood = mood;
    setText(title, heading);
    setText(detail, words);
  };

  const { kind, nights = 0 } = world.mode() ?? {};
  if (session.takeArrival()) {
    const about = kind ? t(`arrival.${kind}`, { nights }) : (world.game()?.about ?? "");
    waiting.push(["day", levelName(world.level), about]);
  }
  // A mode's end has a screen of its own. Another team's victory is this one's defeat.
  scope.on("ended", ({ outcome, team }) => {
    const isOurs = team === null || team === world.seats().find(({ actor }) => actor === game.player)?.team;
    const isWon = isOurs && outcome === "won";
    if (!kind && (isOurs || outcome === "won"))
      waiting.push([isWon ? "day" : "danger", t(isWon ? "phase.won" : "phase.lost"), ""]);
  });
  scope.on("phaseChanged", ({ phase, night }) => {
    if (kind === "dungeon" || (phase !== "night" && (phase !== "day" || night === 1))) return;
    const isLast = kind === "siege" && night === nights;
    waiting.length = 0;
    shownUntil = -Infinity;
    waiting.push([phase, t(`banner.${phase}`, { night }), t(`banner.${phase}.${isLast ? "last" : "about"}`)]);
  });
  scope.on("dusk", () => waiting.push(["night", t("banner.dusk"), t("banner.dusk.about")]));
  scope.on("levelledUp", ({ actor, level }) => {
    const about = world.hero(actor)?.skills.length ? t("banner.level.about") : "";
    if (actor === game.player) waiting.push(["day", t("banner.level", { level }), about]);
  });
  scope.on("bossAppeared", ({ actor }) => {
    const boss = world.actor(actor);
    if (boss) waiting.push(["danger", nameOf("actors", boss.actor, boss.name), aboutOf("actors", boss.actor)]);
  });

  scope.eachTick(() => {
    const wait = scope.hero?.dead === false ? undefined : world.hero(game.player ?? 0)?.respawnIn;
    if (wait) {
      write("danger", t("banner.fallen"), t("banner.fallen.about", { seconds: Math.ceil(seconds(wait)) }));
      shownUntil = world.tick + 1;
    }
    const next = world.tick >= shownUntil && waiting.shift();
    if (next) {
      write(...next);
      shownUntil = world.tick + SHOWN_TICKS;
    }
    banner.classList.toggle("shown", world.tick < shownUntil);
  });
}
