// The dialogs for hosting a room and for joining one.

import { element } from "../dom.js";
import { showAlert } from "../menus/alerts.js";
import { openDialog } from "../menus/dialog.js";
import { heroCards } from "../menus/heroes.js";
import { entry, field, tabs } from "../menus/parts.js";
import { dateText, levelName, t } from "../text/text.js";
import { askServer, enter } from "./enter.js";
import { openInvitation } from "./invitation.js";
import { isInAnotherTab, recall } from "./memory.js";

/** @import { App } from "../app.js" */

const MAX_NAME_LENGTH = 32;
const VISITS_SHOWN = 20;
/** Without those that look alike. Twelve of them cannot be guessed. */
const LETTERS = "abcdefghijkmnpqrstuvwxyz23456789";

/** @param {App} app */
export async function openHosting(app) {
  const content = await askServer();
  if (!content) return showAlert("failure", t("net.noServer"));
  const [name, { visits }] = [nameField(), recall()];
  const levels = element("select");
  let mode = "campaign";
  const go = once(app);
  const host = (/** @type {string} */ hero) =>
    go(async () => {
      const room = Array.from(
        crypto.getRandomValues(new Uint8Array(12)),
        (byte) => LETTERS[byte % LETTERS.length],
      ).join("");
      const [seed] = crypto.getRandomValues(new Uint32Array(1));
      const level = mode === "sandbox" ? levels.value : undefined;
      const entered = await enter(app, { room, name: name.value.trim(), hero, content, mode, level, seed, signal });
      if (entered) openInvitation(entered);
    });
  const { signal } = openDialog({
    name: "lobby",
    title: () => t("net.title"),
    draw(dialog) {
      const chosen = levels.value;
      const places = app.game?.world.levels() ?? [];
      levels.replaceChildren(
        ...places.map((it) => new Option(`${it.number}. ${levelName(it)}`, it.id, false, it.id === chosen)),
      );
      const choose = (/** @type {string} */ id) => {
        mode = id;
        dialog.redraw();
      };
      const returns = visits.slice(0, VISITS_SHOWN).map(({ room, mode, time }) => {
        const back = () => go(() => enter(app, { room, name: name.value.trim(), content, create: false, signal }));
        return entry(t(mode === "campaign" ? "net.campaign" : "net.sandbox"), back, dateText(time));
      });
      return [
        field(t("net.name"), name),
        element("h3", "rule", t("net.host")),
        tabs(
          ["campaign", "sandbox"].map((id) => [id, t(`net.${id}`)]),
          mode,
          choose,
        ),
        mode === "sandbox" ? field(t("net.level"), levels) : element("p", "faint about", t("net.campaign.about")),
        heroCards(host),
        ...(returns.length > 0 ? [element("h3", "rule", t("net.return")), element("div", "scroll", ...returns)] : []),
      ];
    },
  });
}

/**
 * One who has been in the room goes straight back.
 * @param {App} app
 * @param {string} room
 */
export async function openJoining(app, room) {
  const content = await askServer();
  if (!content) return showAlert("failure", t("net.noServer"));
  const { name: known, visits } = recall();
  const isReturn = visits.some((visit) => visit.room === room) && !(await isInAnotherTab(room));
  if (isReturn) return void (await enter(app, { room, name: known, content, create: false }));
  const [name, go] = [nameField(), once(app)];
  const join = (/** @type {string} */ hero) =>
    go(() => enter(app, { room, name: name.value.trim(), hero, content, create: false, signal }));
  const { signal } = openDialog({
    name: "lobby",
    title: () => t("net.join"),
    draw: () => [field(t("net.name"), name), element("h3", "rule", t("hero.choose")), heroCards(join)],
  });
}

function nameField() {
  const { name } = recall();
  return Object.assign(element("input"), {
    name: "nickname",
    value: name,
    maxLength: MAX_NAME_LENGTH,
    autofocus: !name,
  });
}

/**
 * Does one thing at a time, so that a double click makes one room.
 * @param {App} app
 */
function once(app) {
  let isBusy = false;
  return async (/** @type {() => Promise<unknown>} */ work) => {
    if (isBusy) return;
    isBusy = true;
    await app.attempt(work);
    isBusy = false;
  };
}
