// The spell book, from which one slot of the bar is filled.

import { skillTip } from "../../ui/skill-words.js";
import { withTip } from "../../ui/tip.js";
import { skillIcon } from "../art/skill-icons.js";
import { button, element, labelled } from "../dom.js";
import { fitsSlot } from "../input/loadout.js";
import { t, words } from "../text/text.js";
import { openDialog } from "./dialog.js";
import { command } from "./parts.js";
import { isTouch } from "./screen.js";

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
      // A finger cannot hover, so it gets each tip beside its spell.
      const isList = isTouch();
      const tiles = spells.map((info) => {
        const about = isList ? element("div", "words", ...skillTip(words, info)) : "";
        const made = labelled(
          button(isList ? "spell" : "tile", () => choose(info.skill), skillIcon(info), about),
          words.skill(info),
        );
        Object.assign(made, {
          disabled: !fitsSlot(info) || info.rank === 0,
          autofocus: info.skill === loadout.bar[slot],
        });
        return isList ? made : withTip(made, () => skillTip(words, info));
      });
      if (isList) tiles.sort((a, b) => Number(a.disabled) - Number(b.disabled));
      return [
        element("div", isList ? "scroll" : "spells", ...tiles),
        element(
          "footer",
          "",
          command(t("skill.clear"), () => choose(null)),
        ),
      ];
    },
  });
}
