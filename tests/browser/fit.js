// Measures whether a part of a page can be used on a small screen.

/**
 * Runs in the page, and lists the faults of a part: what overflows, and controls that are small, lie under a notch or
 * another element even when scrolled to, or would make iOS zoom.
 */
export function faultsOf(root, { insets = {}, least = 44 }) {
  const { top = 0, right = 0, bottom = 0, left = 0 } = insets;
  const faults = [];
  const say = (node, fault) => {
    const name = node.ariaLabel ?? node.textContent.trim().slice(0, 24);
    faults.push(`${node.localName}.${node.getAttribute("class") ?? ""} "${name}" ${fault}`);
  };
  const isShown = (node) => node.checkVisibility({ visibilityProperty: true });
  const isSafe = (box) =>
    box.left >= left - 1 &&
    box.top >= top - 1 &&
    box.right <= innerWidth - right + 1 &&
    box.bottom <= innerHeight - bottom + 1;
  const all = [root, ...root.querySelectorAll("*")].filter(isShown);
  const scrolls = all.map((node) => [node, node.scrollLeft, node.scrollTop]);
  /** Scrolls only what a finger can, and no part that hides its overflow. */
  const bring = (node) => {
    for (let part = node.parentElement; part && part !== document.body; part = part.parentElement) {
      const [own, frame] = [node.getBoundingClientRect(), part.getBoundingClientRect()];
      const { overflowX, overflowY } = getComputedStyle(part);
      if (overflowX === "auto") part.scrollLeft += (own.left + own.right - frame.left - frame.right) / 2;
      if (overflowY === "auto") part.scrollTop += (own.top + own.bottom - frame.top - frame.bottom) / 2;
    }
  };

  if (document.documentElement.scrollWidth > innerWidth) say(root, "widens the page");
  for (const node of all) {
    const isWide = node.scrollWidth > node.clientWidth + 1;
    if (isWide && node.matches("#title, #frame, header, .body, .scroll, .detail, .dock, .command, .entry"))
      say(node, "overflows");
    const isControl = node.matches("button, a, select, input, summary");
    if (!isControl && !node.matches("h1, h2, .body p")) continue;
    bring(node);
    const box = node.getBoundingClientRect();
    if (box.height > 0 && !isSafe(box)) say(node, "is outside the safe area");
    if (!isControl) continue;
    if (Math.min(box.width, box.height) < least - 0.5) say(node, `is ${box.width} x ${box.height}`);
    const found = document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2);
    if (!node.contains(found)) say(node, `is under ${found?.localName}.${found?.getAttribute("class")}`);
    const isField = node.matches("select, input:not([type=checkbox], [type=range])");
    if (isField && Number.parseFloat(getComputedStyle(node).fontSize) < 16) say(node, "would make iOS zoom");
  }
  for (const [node, ...place] of scrolls) node.scrollTo(...place);
  return faults;
}

/** Runs in the page, and lists the plates and controls of the HUD that lie on one another. */
export function overlapsOf(root) {
  const parts = ".plate, button, .stick, .minimap, .blessings li, .gains p, .goal-bar, .plan-bar, .chat .lines p";
  const all = [...root.querySelectorAll(parts)].filter(
    (node) =>
      node.checkVisibility({ opacityProperty: true }) && !node.closest("#floaters, .bag") && !node.matches(".belt"),
  );
  const nameOf = (node) => node.className || node.ariaLabel || node.textContent;
  const meet = (one, other) => {
    const [a, b] = [one, other].map((node) => node.getBoundingClientRect());
    const [across, down] = [
      Math.min(a.right, b.right) - Math.max(a.left, b.left),
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
    ];
    // The corners of round buttons are empty.
    const slack = [one, other].some((node) => node.matches(".tile, .stick")) ? 12 : 1;
    return Math.min(across, down) > slack && !one.contains(other);
  };
  return all.flatMap((one, at) =>
    all
      .slice(at + 1)
      .filter((other) => meet(one, other))
      .map((other) => `${nameOf(one)} is under ${nameOf(other)}`),
  );
}
