// What to tell the player about an error.

import { ContentError, LoadError, RulesError, SaveError, WebGLError } from "../shell/index.js";
import { setAddress } from "./address.js";
import { byId, element } from "./dom.js";
import { showAlert } from "./menus/alerts.js";
import { command } from "./menus/parts.js";
import { hasText, isEnglish, refusalText, t } from "./text/text.js";

/** The codes of a `SaveError` whose message says more than its sentence does. */
const DETAILED = ["field", "missingContent", "missingFiles", "missingPage", "syntax"];
const MAX_DETAIL_LENGTH = 400;

/** @param {unknown} error Gives a sentence in the player's language. */
export function failureText(error) {
  if (error instanceof WebGLError) return t("failure.webgl");
  if (error instanceof SaveError && hasText(`failure.${error.code}`)) return t(`failure.${error.code}`);
  if (error instanceof ContentError) return t("failure.content");
  if (error instanceof RulesError) return t("failure.rules");
  if (isOfBlueprint(error)) return refusalText(error);
  return t(error instanceof LoadError ? "failure.load" : "failure.other");
}

/** @param {unknown} error Gives its own message, where that adds to `failureText`. */
export function failureDetail(error) {
  const isSaid = error instanceof SaveError ? !DETAILED.includes(error.code) : error instanceof WebGLError;
  return isSaid || isOfBlueprint(error) ? "" : detailOf(error instanceof Error ? error.message : String(error));
}

/** @param {string} message In English, as the core and the browser write. Other languages have it folded away. */
export function detailOf(message) {
  const words = Object.assign(element("small", "cause", ` ${message.slice(0, MAX_DETAIL_LENGTH)}`), { lang: "en" });
  return isEnglish() ? words : element("details", "", element("summary", "", t("failure.details")), words);
}

/**
 * @param {unknown} error
 * @param {string} [sentence] In place of the error's own.
 */
export function showFailure(error, sentence = failureText(error)) {
  showAlert("failure", [sentence, failureDetail(error)]);
}

/**
 * Covers a game that has stopped. Nothing is saved from it, since its state cannot be trusted.
 * @param {Error} error
 */
export function showCrash(error) {
  const restart = () => {
    // The same game might only stop again.
    setAddress();
    location.reload();
  };
  const reload = command(t("failure.reload"), restart, { isMain: true });
  showSplash(t("failure.panic"), detailOf(error.message), reload);
  reload.focus();
}

/** @param {...(Node | string)} words Why there is nothing to play. */
export function showSplash(...words) {
  byId("title").hidden = true;
  byId("progress").hidden = true;
  byId("status").replaceChildren(...words);
  byId("splash").hidden = false;
}

/**
 * @param {unknown} error
 * @returns {error is Error}
 */
function isOfBlueprint(error) {
  return error instanceof Error && error.message.startsWith("The blueprint ");
}
