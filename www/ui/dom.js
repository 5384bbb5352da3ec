// Small helpers for making elements. Text always goes in as text.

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
  // While one thumb is on the stick, most browsers give the other no click, and the rest must not give two.
  made.addEventListener("pointerup", ({ pointerType, isPrimary, clientX, clientY }) => {
    const { left, right, top, bottom } = made.getBoundingClientRect();
    const isInside = clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
    if (pointerType !== "touch" || isPrimary || !isInside || made.disabled) return;
    made.addEventListener("touchend", (event) => event.cancelable && event.preventDefault(), { once: true });
    // A click that counts none would pass for the Enter key.
    made.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, composed: true, detail: 1 }));
  });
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

/** @param {[name: string, ...values: (Node | string)[]][]} rows */
export function figures(rows) {
  const cells = rows.flatMap(([name, ...values]) => [element("dt", "", name), element("dd", "", ...values)]);
  return element("dl", "figures", ...cells);
}
