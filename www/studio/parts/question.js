// Asks before work that is in no file is replaced.

import { html, useLayoutEffect, useRef } from "../lib.js";

/** @typedef {{ title: string, text: string, verb: string, answer: (isAgreed: boolean) => void }} Question */

/** @param {Question} props */
export function QuestionDialog({ title, text, verb, answer }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => dialog.current?.showModal(), []);
  // Closing a dialog gives the focus back, which removing it does not.
  const close = (/** @type {string} */ value) => dialog.current?.close(value);
  const onClose = () => answer(dialog.current?.returnValue === "yes");
  return html`
    <dialog class="card question" ref=${dialog} aria-label=${title} onClose=${onClose}>
      <h2>${title}</h2>
      <p>${text}</p>
      <footer>
        <button onClick=${() => close("no")}>Cancel</button>
        <button class="main" onClick=${() => close("yes")}>${verb}</button>
      </footer>
    </dialog>`;
}
