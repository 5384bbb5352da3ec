// What to tell the player about an error.

import { ContentError, LoadError, SaveError, WebGLError } from "../shell/index.js";
import { byId, element } from "./dom.js";
import { command } from "./menus/parts.js";
import { t } from "./text/text.js";

/** @param {unknown} error */
export function failureText(error) {
  const detail = error instanceof Error ? error.message : String(error);
  if (error instanceof WebGLError) return t("failure.webgl");
  if (error instanceof SaveError) return t(`failure.${error.code}`, { detail });
  if (error instanceof ContentError) return t("failure.content", { detail: detail.slice(0, 400) });
  return t(error instanceof LoadError ? "failure.load" : "failure.other", { detail });
}

/**
 * Covers a game that has stopped. Nothing is saved from it, since its state cannot be trusted.
 * @param {Error} error
 */
export function showCrash(error) {
  const reload = command(t("failure.reload"), () => location.reload(), { isMain: true });
  byId("title").hidden = true;
  byId("progress").hidden = true;
  byId("status").replaceChildren(t("failure.panic"), element("small", "faint", error.message), reload);
  byId("splash").hidden = false;
  reload.focus();
}
