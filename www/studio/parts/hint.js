// Shows a finger the hints that a mouse gets by hovering.

import { watchPointers } from "../../shell/index.js";
import { html, useLayoutEffect, useState } from "../lib.js";

/** A control is held this long for its hint, since a tap uses it. */
const HOLD_MS = 450;

/** The hint stays until the next touch. */
export function TouchHint() {
  const [hint, setHint] = useState(/** @type {{ text: string, top: number } | undefined} */ (undefined));
  useLayoutEffect(() => {
    const removal = new AbortController();
    const { signal } = removal;
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    let timer;
    let isHeld = false;
    const down = (/** @type {import("../../shell/index.js").PointerInfo} */ { event: { target, pointerType } }) => {
      clearTimeout(timer);
      setHint(undefined);
      isHeld = false;
      if (pointerType === "mouse" || !(target instanceof Element) || target.closest(".track, .layer")) return;
      const owner = target.closest("[title]");
      const text = owner?.getAttribute("title");
      if (!owner || !text) return;
      const show = () => setHint({ text, top: owner.getBoundingClientRect().top });
      if (!target.closest("button:enabled, a, input, select")) return show();
      timer = setTimeout(() => {
        isHeld = true;
        show();
      }, HOLD_MS);
    };
    // Asking what a button does must not do it.
    const onClick = (/** @type {MouseEvent} */ event) => {
      if (!isHeld || event.detail === 0) return;
      event.preventDefault();
      event.stopPropagation();
    };
    const up = () => clearTimeout(timer);
    // The touch has become a scroll.
    const cancel = () => {
      up();
      if (!isHeld) setHint(undefined);
    };
    watchPointers(window, { down, up, cancel }, { signal, order: "first" });
    addEventListener("click", onClick, { signal, capture: true });
    return () => removal.abort();
  }, []);
  if (!hint) return null;
  const place = hint.top < 160 ? { top: `${hint.top + 56}px` } : { bottom: `${innerHeight - hint.top + 12}px` };
  return html`<p class="touch-hint card" role="tooltip" style=${place}>${hint.text}</p>`;
}
