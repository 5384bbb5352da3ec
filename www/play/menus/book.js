// The spell book, from which one slot of the bar is filled.

import { skillIcon } from "../art/skill-icons.js";
import { button, element, labelled } from "../dom.js";
import { skillName, skillTip } from "../hud/skill-words.js";
import { withTip } from "../hud/tip.js";
import { fitsSlot } from "../input/loadout.js";
import { t } from "../text/text.js";
import { openDialog } from "./dialog.js";
import { command } from "./parts.js";

/**
 * @param {import("../session.js").Session} session
 * @param {number} slot
 */
export function openBook({ game, loadout }, slot) {
  openDialog({
    name: "book",
    title: () => t("action.slot", { number: slot + 1 }),
    draw(dialog) {
      const choose = (/** @type {string | null} */ skill) => {
        loadout.assign(slot, skill);
        dialog.close();
      };
      const spells = game.world
        .skills(game.player ?? 0)
        .filter(({ number, tags }) => number !== null || tags.includes("spell"));
      const tiles = spells.map((info) => {
        const made = labelled(
          button("tile", () => choose(info.skill), skillIcon(info)),
          skillName(info),
        );
        Object.assign(made, {
          disabled: !fitsSlot(info) || info.rank === 0,
          autofocus: info.skill === loadout.bar[slot],
        });
        return withTip(made, () => skillTip(info));
      });
      return [
        element("div", "spells", ...tiles),
        element(
          "footer",
          "",
          command(t("skill.clear"), () => choose(null)),
        ),
      ];
    },
  });
}
