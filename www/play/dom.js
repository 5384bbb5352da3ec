// Small helpers for the page's elements and files, with those that the interface parts have.

import { button, element } from "../ui/dom.js";

export { button, element, figures, labelled, setShare, setText } from "../ui/dom.js";

/** @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}.`);
  return found;
}

/** @param {Pick<Event, "target">} event */
export function isTyping({ target }) {
  return target instanceof HTMLElement && target.matches("textarea, input:not([type=checkbox], [type=range])");
}

/**
 * Hands the player a file.
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(
    new Blob([text], { type: name.endsWith(".json") ? "application/json" : "text/plain" }),
  );
  Object.assign(element("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

/**
 * A name that every file system takes.
 * @param {string} title The player's own words.
 * @param {string} extension
 */
export function fileName(title, extension) {
  return `${title.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || "runemason"}.${extension}`;
}

/**
 * A button that asks for files, and the hidden field behind it.
 * @param {string} className
 * @param {(...files: File[]) => unknown} onFiles
 * @param {...(Node | string)} children
 */
export function fileButton(className, onFiles, ...children) {
  const chooser = Object.assign(element("input"), { type: "file", hidden: true, multiple: true });
  chooser.addEventListener("change", async () => {
    if (chooser.files?.length) await onFiles(...chooser.files);
    chooser.value = "";
  });
  return [button(className, () => chooser.click(), ...children), chooser];
}
