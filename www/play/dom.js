// Small helpers for making and finding elements. Text always goes in as text.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} [className]
 * @param {...(Node | string)} children
 */
export function element(tag, className = "", ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/** @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}.`);
  return found;
}

/**
 * A click leaves the focus where it was, so that Space still jumps instead of pressing the button again.
 * @param {string} className
 * @param {() => void} onPress
 * @param {...(Node | string)} children
 */
export function button(className, onPress, ...children) {
  const made = element("button", className, ...children);
  made.type = "button";
  made.addEventListener("mousedown", (event) => event.preventDefault());
  made.addEventListener("click", onPress);
  return made;
}

/**
 * Writes only on a change, since most frames bring none.
 * @param {Node} node
 * @param {string} text
 */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/**
 * Sets a custom property to a share from 0 to 1, only on a change that could be seen.
 * @param {HTMLElement} node
 * @param {string} property
 * @param {number} share
 */
export function setShare(node, property, share) {
  const value = (Math.min(1, Math.max(0, share)) || 0).toFixed(3);
  if (node.style.getPropertyValue(property) !== value) node.style.setProperty(property, value);
}

/**
 * @template {HTMLElement} Made
 * @param {Made} made
 * @param {string} label What a screen reader calls it.
 * @param {string} [role]
 */
export function labelled(made, label, role) {
  made.ariaLabel = label;
  if (role) made.role = role;
  return made;
}

/** @param {Event} event */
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
