// The chat: the latest lines over the game, and all of them while the player types.

import { icon } from "../art/icons.js";
import { button, element, labelled } from "../dom.js";
import { withCaps } from "../input/caps.js";
import { isTouch } from "../menus/screen.js";
import { t } from "../text/text.js";

/** @import { Line } from "./chat-log.js" */

const MAX_LENGTH = 280;
const SHOWN_MS = 15_000;
/** Safari ends a composition before the Enter that ended it, which only this code tells from a real one. */
const COMPOSING = 229;

/**
 * @param {import("../scope.js").Scope} scope
 * @param {import("../session.js").Session} session
 * @param {import("./visit.js").Visit} visit
 * @returns {() => void} Opens the box to type in.
 */
export function showChat(scope, session, { room, log }) {
  const { signal } = scope;
  const list = labelled(element("div", "lines"), t("action.chat"), "log");
  const box = labelled(element("input"), t("net.chat.message"));
  const placeholder = t(isTouch() ? "net.chat.message" : "net.chat.hint");
  Object.assign(box, { maxLength: MAX_LENGTH, placeholder, autocomplete: "off", enterKeyHint: "send", hidden: true });
  const buttons = [
    button("command main answer", () => send(), t("net.chat.send")),
    labelled(
      button("command answer", () => setTyping(false), icon("cross")),
      t("close"),
    ),
  ];
  const panel = session.parts.screen.appendChild(element("section", "chat", list, box, ...buttons));
  /** @type {Map<Line, HTMLElement>} */
  const rows = new Map();

  // Rows that stay are left alone, or a screen reader would read them all again.
  const draw = () => {
    const isAtEnd = list.scrollTop + list.clientHeight >= list.scrollHeight - 4;
    for (const [line, row] of rows) if (!log.lines.includes(line) && rows.delete(line)) row.remove();
    for (const line of log.lines) if (!rows.has(line)) rows.set(line, list.appendChild(lineRow(line)));
    if (isAtEnd || !log.isTyping) list.scrollTop = list.scrollHeight;
  };
  const setTyping = (/** @type {boolean} */ isTyping) => {
    if (isTyping && !log.isTyping) box.value = log.draft;
    log.isTyping = isTyping;
    panel.classList.toggle("typing", isTyping);
    box.hidden = !isTyping;
    if (isTyping) box.focus();
    else box.blur();
    list.scrollTop = list.scrollHeight;
  };
  const send = () => {
    const text = box.value;
    log.draft = "";
    setTyping(false);
    // Spaces and control characters alone are no message.
    if (/[^\s\p{C}]/u.test(text) && room.state !== "closed") room.say(text);
  };

  box.addEventListener("input", () => (log.draft = box.value));
  box.addEventListener("keydown", (event) => {
    if (event.isComposing || event.keyCode === COMPOSING || event.repeat) return;
    if (event.key === "Enter") send();
    if (event.key === "Escape") setTyping(false);
  });
  // Another window taking the focus leaves it open, so that the rest of a sentence casts nothing on return.
  box.addEventListener("blur", () => log.isTyping && document.activeElement !== box && setTyping(false), { signal });
  list.addEventListener("mousedown", (event) => event.preventDefault());
  log.addEventListener("line", draw, { signal });
  scope.onEnd(room.on("chat", ({ actor }) => actor !== room.actor && session.app.sound.play("chat")));
  scope.onPress("chat", () => setTyping(true));
  scope.eachFrame(() => {
    const now = performance.now();
    for (const [{ time }, row] of rows) row.classList.toggle("old", now - time > SHOWN_MS);
  });

  draw();
  // Another player's travel redraws the interface in the middle of a sentence.
  box.value = log.draft;
  if (log.isTyping) setTyping(true);
  return () => setTyping(true);
}

/** @param {Line} line */
function lineRow(line) {
  if ("news" in line) return element("p", "news", ...withCaps(line.news, line.figures));
  return element("p", line.isOwn ? "own" : "", element("bdi", "", line.name), " ", element("span", "", line.text));
}
