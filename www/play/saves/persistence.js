// Asks the browser not to clear what the page stores, and offers an export where it will not promise that.

import { clearAlert, showNote } from "../menus/alerts.js";
import { changeSettings, settings } from "../settings.js";
import { t } from "../text/text.js";

/** @type {Promise<boolean> | undefined} A browser may ask the player, so it is asked once for each visit. */
let answer;
/** @type {Set<string>} */
const offered = new Set();

/**
 * Call it after each write. The export is offered once in a visit, and no more once the player has closed the offer.
 * @param {HTMLElement} [exportRemedy] A button that exports what was written. Without one, nothing is offered yet.
 * @param {string} [subject] What was written, which has an offer of its own.
 * @returns {Promise<boolean>} Whether the browser will keep it.
 */
export async function requestPersistence(exportRemedy, subject = "saves") {
  answer ??= ask();
  if (await answer) return true;
  if (!exportRemedy || offered.has(subject) || settings.closedOffers[subject]) return false;
  offered.add(subject);
  const onClose = () => changeSettings({ closedOffers: { ...settings.closedOffers, [subject]: true } });
  exportRemedy.addEventListener("click", () => clearAlert("persistence"));
  showNote("persistence", t("save.mayBeCleared"), exportRemedy, onClose);
  return false;
}

/** Whether the browser has promised to keep the page's storage. It asks for nothing. */
export async function isPersistent() {
  return Boolean(await navigator.storage?.persisted?.().catch(() => false));
}

/** Pages that are not served securely have no `navigator.storage`. */
async function ask() {
  return (await isPersistent()) || Boolean(await navigator.storage?.persist?.().catch(() => false));
}
