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
 * Calls `onPress` for a key of the page's own, unless the player is typing or it is one of the browser's shortcuts.
 * @param {string} code
 * @param {(event: KeyboardEvent) => void} onPress
 */
export function hotkey(code, onPress) {
  addEventListener("keydown", (event) => {
    const isTyping = event.target instanceof HTMLElement && event.target.matches("input, textarea, select");
    if (event.code === code && !(isTyping || event.isComposing || event.ctrlKey || event.metaKey || event.altKey)) {
      onPress(event);
    }
  });
}
