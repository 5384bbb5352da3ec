// The screens of victory and defeat.

import { icon } from "../art/icons.js";
import { ownPieces } from "../build/last-fort.js";
import { element } from "../dom.js";
import { bestTime } from "../saves/best-times.js";
import { clockText, nameOf, t } from "../text/text.js";
import { closeMenus, openDialog } from "./dialog.js";
import { takeHomeWay } from "./home.js";
import { fortNote, openMap } from "./map.js";
import { command } from "./parts.js";

/** @param {import("../session.js").Session} session */
export function openOutcome(session) {
  const { app, game, features } = session;
  const { world, player } = game;
  const mode = world.mode();
  if (!mode) return;
  const { kind, phase, night, nights, next, elapsed, home } = mode;
  const best = bestTime(session);
  const [isWon, isSiege] = [phase === "won", kind !== "dungeon"];
  const travel = (/** @type {string} */ level) => () => {
    closeMenus();
    session.travel(level);
  };
  const gear = new Set(world.items().flatMap(({ item, slot }) => (slot ? [item] : [])));
  closeMenus();
  openDialog({
    name: `outcome ${phase}`,
    title: () => t(`phase.${phase}`),
    draw(dialog) {
      const { goBack } = features;
      const level = nameOf("levels", world.level.id, world.level.name);
      const onward = isWon && next ? world.levels().find(({ id }) => id === next) : undefined;
      /** @type {[label: string, value: string | number | false][]} */
      const tally = [
        ["outcome.nights", isSiege && nights > 0 && `${isWon ? nights : Math.min(nights, night - 1)} / ${nights}`],
        ["outcome.time", clockText(elapsed)],
        ["outcome.best", best !== undefined && clockText(best)],
        ["outcome.level", world.hero(player ?? 0)?.level ?? false],
        ["outcome.pieces", isSiege && ownPieces(game).length],
      ];
      // Gear is offered first, so that a press that was meant as a jump does not leave it behind.
      const loot = isWon && isSiege ? world.drops().filter(({ owner }) => (owner ?? player) === player) : [];
      const hasGear = loot.some(({ item }) => gear.has(item));
      const choices = [
        loot.length > 0 &&
          command(t("outcome.loot", { count: loot.length }), () => dialog.close(), { isMain: hasGear, glyph: "bag" }),
        onward &&
          command(t("outcome.onward", { level: nameOf("levels", onward.id, onward.name) }), travel(onward.id), {
            isMain: !hasGear,
          }),
        goBack && command(t("dungeon.back"), () => app.attempt(goBack), { isMain: true }),
        !(isSiege && isWon) && command(t("outcome.again"), travel(mode.level), { isMain: !goBack }),
        home && command(t("action.home"), () => takeHomeWay(session), { glyph: "home" }),
        isSiege && command(t("action.map"), () => openMap(session), { glyph: "map" }),
        command(t("pause.quit"), () => app.attempt(() => app.showTitle())),
      ];
      const counts = tally.flatMap(([label, value]) =>
        value === false ? [] : [element("div", "", element("b", "", String(value)), element("small", "", t(label)))],
      );
      return [
        element("span", "medal", icon(isWon ? "sun" : "skull")),
        element("p", "tale", t(taleOf(world, mode), { level })),
        isSiege ? element("p", "faint", fortNote(world)) : "",
        isWon && best === elapsed ? element("p", "record", t("outcome.record")) : "",
        element("div", "tally", ...counts),
        element("footer", "", ...choices.map((choice) => choice || "")),
      ];
    },
  });
}

/**
 * The key of the sentence that says how it ended.
 * @param {import("../../shell/index.js").World} world
 * @param {import("../scope.js").Mode} mode
 */
function taleOf(world, { kind, phase, next, goal, runestone }) {
  if (kind === "dungeon") return `outcome.dungeon.${phase}`;
  if (phase === "won") return !next ? "outcome.last" : goal ? `outcome.${goal.kind}` : "outcome.won";
  return goal?.kind === "escort" && world.actor(runestone ?? 0)?.dead === false ? "outcome.traveller" : "outcome.lost";
}
