// The pause menu.

import { element } from "../dom.js";
import { t } from "../text/text.js";
import { openDialog } from "./dialog.js";
import { entry } from "./parts.js";
import { openSaves } from "./saves.js";
import { openSettings } from "./settings.js";

/**
 * @param {import("../session.js").Session} session
 * @param {{ action: string, open: () => void, label?: string }[]} screens Those that this game has, such as the map.
 */
export function openPause(session, screens) {
  const { app, autosave, features } = session;
  const { goBack } = features;
  openDialog({
    name: "pause",
    action: "menu",
    title: () => t(features.pauses ? "pause.title" : "action.menu"),
    draw(dialog) {
      const instead = (/** @type {() => void} */ open) => () => {
        dialog.close();
        open();
      };
      const status = element("p", "faint saved");
      autosave?.save().then((isSaved) => status.append(t(isSaved ? "pause.saved" : "pause.unsaved")));
      const entries = [
        entry(t("pause.resume"), () => dialog.close()),
        ...screens.map(({ action, open, label }) => entry(label ?? t(`action.${action}`), instead(open))),
        ...app.extensions.flatMap(({ pauseEntries }) => pauseEntries?.(session) ?? []),
        autosave && entry(t("saves.title"), () => openSaves(app)),
        autosave && entry(t("save.export"), () => app.attempt(() => autosave.export())),
        entry(t("settings.title"), () => openSettings()),
        entry(t("settings.controls"), () => openSettings("controls")),
        goBack && entry(t("dungeon.back"), () => app.attempt(goBack)),
        entry(t("pause.quit"), () => app.attempt(() => app.showTitle())),
      ];
      return [element("div", "entries", ...entries.map((made) => made ?? "")), autosave ? status : ""];
    },
  });
}
