// The spell book, from which one slot of the bar is filled.

import { skillTip } from "../../ui/skill-words.js";
import { withTip } from "../../ui/tip.js";
import { skillIcon } from "../art/skill-icons.js";
import { button, element, labelled } from "../dom.js";
import { fitsSlot } from "../input/loadout.js";
import { t, words } from "../text/text.js";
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
        .filter((info) => info.number !== null || info.tags.includes("spell") || fitsSlot(info));
      const tiles = spells.map((info) => {
        const made = labelled(
          button("tile", () => choose(info.skill), skillIcon(info)),
          words.skill(info),
        );
        Object.assign(made, {
          disabled: !fitsSlot(info) || info.rank === 0,
          autofocus: info.skill === loadout.bar[slot],
        });
        return withTip(made, () => skillTip(words, info));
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
