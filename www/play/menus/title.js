// The title: every way into play is one click from here.

import { byId, element, fileButton, labelled } from "../dom.js";
import { heroesOf } from "../packs/catalogue.js";
import { savesSettled } from "../saves/autosave.js";
import { openFiles, openSlot } from "../saves/open.js";
import { lastPlayed } from "../saves/store.js";
import { changeSettings, settings } from "../settings.js";
import { gameName, LANGUAGES, listText, t } from "../text/text.js";
import { isMenuOpen } from "./dialog.js";
import { chooseHero, heroCards } from "./heroes.js";
import { command, entry } from "./parts.js";
import { describeSlot, openSaves } from "./saves.js";
import { openSettings } from "./settings.js";

/** @param {import("../app.js").App} app */
export async function drawTitle(app) {
  await savesSettled();
  // Storage that cannot be used is reported when there is something to save.
  const [latest, catalogue] = await Promise.all([lastPlayed().catch(() => undefined), app.catalogue()]);
  const [first, ...others] = catalogue.games;
  const doing = (/** @type {() => unknown} */ work) => () => app.attempt(work);
  const resume =
    latest &&
    entry(
      t("title.continue"),
      doing(() => openSlot(app, latest.id)),
      describeSlot(latest).title,
    );
  resume?.classList.add("resume");
  const heroes = first
    ? heroCards(heroesOf(catalogue, first), (player) => app.attempt(() => app.start(first, { player })))
    : element("p", "faint", t("title.nothing"));
  const gameEntry = (/** @type {import("../../shell/index.js").GameInfo} */ game) => {
    const start = (/** @type {string | undefined} */ player) => app.attempt(() => app.start(game, { player }));
    // A sandbox offers its other heroes in its workshop.
    const asks = game.heroes.length > 1 && game.mode !== "sandbox";
    const onPress = () => (asks ? chooseHero(heroesOf(catalogue, game), start) : start(game.heroes[0]));
    return entry(gameName(game), onPress, game.about ?? undefined);
  };
  const studio = Object.assign(element("a", "entry", element("span", "", t("title.studio"))), {
    href: new URL("../../studio/", import.meta.url).href,
  });
  const entries = element(
    "div",
    "entries",
    ...others.map(gameEntry),
    catalogue.hasTraining
      ? entry(
          t("title.training"),
          doing(() => app.train()),
        )
      : "",
    ...app.extensions.flatMap(({ titleEntries }) => titleEntries?.(app) ?? []),
    entry(t("saves.title"), () => openSaves(app)),
    ...fileButton(
      "entry",
      (...files) => app.attempt(() => openFiles(app, files)),
      element("span", "", t("title.open")),
    ),
    entry(t("settings.title"), () => openSettings()),
    studio,
  );
  const other = settings.language === "zh" ? "en" : "zh";
  const language = entry(LANGUAGES[other].name, () => changeSettings({ language: other }));
  Object.assign(language, { className: "command language", lang: LANGUAGES[other].tag });

  const crest = Object.assign(element("img"), { src: new URL("../icon.svg", import.meta.url).href, alt: "" });
  const head = element(
    "header",
    "",
    crest,
    element("h1", "logo", "Runemason"),
    element("p", "motto", t("title.motto")),
  );
  const menu = element(
    "nav",
    "",
    resume ?? "",
    element("h2", "rule", t("title.new"), first ? ` · ${gameName(first)}` : ""),
    first?.about ? element("p", "faint about", first.about) : "",
    heroes,
    entries,
    packsInUse(app),
  );
  byId("title").replaceChildren(element("div", "column", head, labelled(menu, t("title.menu"))), language);
  if (!isMenuOpen()) (resume ?? heroes.querySelector("button"))?.focus();
}

/** @param {import("../app.js").App} app */
function packsInUse(app) {
  const names = [...(app.packs.usesDraft ? [t("packs.draft")] : []), ...app.packs.names];
  if (names.length === 0) return "";
  const putAway = () => {
    app.packs.clear();
    return drawTitle(app);
  };
  const words = Object.assign(element("p", "faint", t("packs.inUse", { names: listText(names) })), { role: "status" });
  return element("div", "packs", words, command(t("packs.clear"), putAway));
}
