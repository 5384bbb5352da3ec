// The screens of victory and defeat.

import { icon } from "../art/icons.js";
import { element } from "../dom.js";
import { nameOf, t } from "../text/text.js";
import { closeMenus, openDialog } from "./dialog.js";
import { fortNote, openMap } from "./map.js";
import { command } from "./parts.js";

/** @param {import("../session.js").Session} session */
export function openOutcome(session) {
  const { app, game, features } = session;
  const { world, player } = game;
  const mode = world.mode();
  if (!mode) return;
  const { kind, phase, night, nights, next } = mode;
  const [isWon, isSiege] = [phase === "won", kind !== "dungeon"];
  const travel = (/** @type {string} */ level) => () => {
    closeMenus();
    session.travel(level);
  };
  closeMenus();
  openDialog({
    name: `outcome ${phase}`,
    title: () => t(`phase.${phase}`),
    draw() {
      const { goBack } = features;
      const level = nameOf("levels", world.level.id, world.level.name);
      const onward = isWon && next ? world.levels().find(({ id }) => id === next) : undefined;
      const tale = isSiege ? `outcome.${isWon && !next ? "last" : phase}` : `outcome.dungeon.${phase}`;
      /** @type {[label: string, value: string | number | false][]} */
      const tally = [
        ["outcome.nights", isSiege && nights > 0 && `${isWon ? nights : night - 1} / ${nights}`],
        ["outcome.level", world.hero(player ?? 0)?.level ?? false],
        ["outcome.pieces", isSiege && world.pieces().length],
      ];
      const choices = [
        onward &&
          command(t("outcome.onward", { level: nameOf("levels", onward.id, onward.name) }), travel(onward.id), {
            isMain: true,
          }),
        goBack && command(t("dungeon.back"), () => app.attempt(goBack), { isMain: true }),
        !(isSiege && isWon) && command(t("outcome.again"), travel(mode.level), { isMain: !goBack }),
        isSiege && command(t("action.map"), () => openMap(session), { glyph: "map" }),
        command(t("pause.quit"), () => app.attempt(() => app.showTitle())),
      ];
      const counts = tally.flatMap(([label, value]) =>
        value === false ? [] : [element("div", "", element("b", "", String(value)), element("small", "", t(label)))],
      );
      return [
        element("span", "medal", icon(isWon ? "sun" : "skull")),
        element("p", "tale", t(tale, { level })),
        isSiege ? element("p", "faint", fortNote(world)) : "",
        element("div", "tally", ...counts),
        element("footer", "", ...choices.map((choice) => choice || "")),
      ];
    },
  });
}
