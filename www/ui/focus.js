// Moves the focus round a panel by direction, for the arrow keys and the gamepad.

/** @type {Record<string, [number, number] | undefined>} */
const DIRECTIONS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };
/** A step aside counts for this many steps ahead, so that the focus keeps to its row or column. */
const SIDEWAYS_COST = 4;

/** @param {Element} root */
export function focusables(root) {
  const all = /** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll("button, a[href], input, select"));
  return [...all].filter((node) => !node.matches(":disabled") && node.getClientRects().length > 0);
}

/**
 * Says whether the code is an arrow.
 * @param {Element} root
 * @param {string} code
 */
export function moveFocus(root, code) {
  const direction = DIRECTIONS[code];
  if (!direction) return false;
  const all = focusables(root);
  const from = all.find((node) => node === Object(root.getRootNode()).activeElement);
  if (from && direction[0] !== 0 && adjust(from, direction[0])) return true;
  const next = from ? nearest(from, all, direction) : all[0];
  next?.focus();
  return true;
}

/**
 * Left and right work a slider or a list.
 * @param {HTMLElement} field
 * @param {number} steps
 */
function adjust(field, steps) {
  if (field instanceof HTMLSelectElement) {
    field.selectedIndex = (field.selectedIndex + steps + field.length) % field.length;
  } else if (field instanceof HTMLInputElement && field.type === "range") {
    field.stepUp(steps);
  } else {
    return false;
  }
  field.dispatchEvent(new Event("input", { bubbles: true }));
  return true;
}

/**
 * @param {HTMLElement} from
 * @param {HTMLElement[]} all
 * @param {[number, number]} direction
 */
function nearest(from, all, [dx, dy]) {
  const here = from.getBoundingClientRect();
  const scroller = from.closest(".scroll");
  const scored = all.flatMap((node) => {
    const there = node.getBoundingClientRect();
    const x = there.left + there.width / 2 - (here.left + here.width / 2);
    const y = there.top + there.height / 2 - (here.top + here.height / 2);
    const gapX = Math.max(0, there.left - here.right, here.left - there.right);
    const gapY = Math.max(0, there.top - here.bottom, here.top - there.bottom);
    const isAhead = x * dx + y * dy > (dx === 0 ? here.height : here.width) / 2;
    const [ahead, aside] = dx === 0 ? [gapY, gapX] : [gapX, gapY];
    // Rows that are scrolled out of sight lie behind the controls round their list, and still come first.
    const leaving = scroller && dx === 0 && !scroller.contains(node) ? innerHeight : 0;
    return isAhead ? [{ node, score: ahead + aside * SIDEWAYS_COST + Math.hypot(x, y) / 20 + leaving }] : [];
  });
  return scored.sort((a, b) => a.score - b.score)[0]?.node;
}
