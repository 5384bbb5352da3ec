// The small dialogs that ask one thing: whether to go on, or for a name.

import { element } from "../dom.js";
import { t } from "../text/text.js";
import { openDialog } from "./dialog.js";
import { command } from "./parts.js";

export const MAX_NAME_LENGTH = 40;

/**
 * Declining has the focus, so that a key pressed once too often does no harm.
 * @param {{ title: string, question: string, decline: string, style?: string }} words The title is also the way to agree.
 * @param {() => void} onAgree
 */
export function confirm({ title, question, decline, style = "" }, onAgree) {
  return openDialog({
    name: `confirm ${style}`,
    title: () => title,
    draw(dialog) {
      const agree = command(title, () => {
        dialog.close();
        onAgree();
      });
      const keep = command(decline, () => dialog.close(), { isMain: true });
      return [element("p", "", question), element("footer", "", keep, agree)];
    },
  });
}

/**
 * @param {string} title
 * @param {{ value?: string, placeholder: string }} field
 * @param {(name: string) => void} onName It is empty if the player gave none.
 */
export function askName(title, { value = "", placeholder }, onName) {
  const name = Object.assign(element("input"), {
    value,
    placeholder,
    maxLength: MAX_NAME_LENGTH,
    ariaLabel: t("name"),
    autofocus: true,
  });
  const finish = () => {
    dialog.close();
    onName(name.value.trim());
  };
  name.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    // Otherwise it would go on to press the button that has the focus back.
    event.preventDefault();
    finish();
  });
  const dialog = openDialog({
    name: "confirm",
    title: () => title,
    draw: () => [name, element("footer", "", command(t("name.done"), finish))],
  });
  name.select();
}
