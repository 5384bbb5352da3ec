// The sandbox's workshop: monsters, the time of day, and the build as a dungeon.

import { ArgumentError } from "../../shell/index.js";
import { icon } from "../art/icons.js";
import { download, element, fileName } from "../dom.js";
import { withServedBytes } from "../packs/folders.js";
import { carried } from "../packs/packs.js";
import { savesSettled } from "../saves/autosave.js";
import { fileText, makeDungeon } from "../saves/format.js";
import { resume } from "../saves/open.js";
import { aboutOf, heroName, listText, nameOf, t } from "../text/text.js";
import { clearAlert, showAlert } from "./alerts.js";
import { closeMenus, openDialog } from "./dialog.js";
import { command, field, slider } from "./parts.js";
import { MAX_NAME_LENGTH } from "./prompts.js";
import { isTouch } from "./screen.js";

/** @import { Scope } from "../scope.js" */
/** @import { Session } from "../session.js" */

/**
 * Shows the daylight that the player chose, but for a wave, which comes at night.
 * @param {Scope} scope
 * @param {Session["workshop"]} workshop
 */
export function showDaylight(scope, workshop) {
  const { game } = scope;
  const show = () => game.setDaylight(game.world.mode()?.phase === "night" ? null : workshop.daylight);
  scope.on("phaseChanged", show);
  show();
}

/**
 * What the pieces of a sandbox become in its dungeon.
 * @param {import("../../shell/index.js").World} world
 */
function fittingsGuide(world) {
  const kinds = world.pieceKinds();
  const topics = [
    { topic: "doors", glyph: "room", isOffered: kinds.some(({ door }) => door) },
    { topic: "keys", glyph: "key", isOffered: Object.keys(world.mode()?.locks ?? {}).length > 0 },
    { topic: "chests", glyph: "chest", isOffered: kinds.some(({ storage }) => storage > 0) },
    { topic: "traps", glyph: "warning", isOffered: kinds.some(({ actor }) => actor) },
  ].filter(({ isOffered }) => isOffered);
  return element(
    "ul",
    "fittings",
    ...topics.map(({ topic, glyph }) => element("li", "", icon(glyph), t(`dungeon.${topic}`))),
  );
}

export class Workshop {
  #session;
  #place;
  /** @type {number[]} The monsters that the latest Share or Play found out of reach. */
  #unreachable = [];

  /**
   * @param {Scope} scope
   * @param {Session} session
   * @param {(monster: string) => void} place Lets the player put monsters of a kind in the world.
   */
  constructor(scope, session, place) {
    this.#session = session;
    this.#place = place;
    scope.onEnd(() => clearAlert("unreachable"));
  }

  /** @returns {import("../hud/markers.js").Sign[]} */
  get marks() {
    const monsters = this.#unreachable.flatMap((id) => this.#session.game.world.actor(id) ?? []);
    return monsters.map(({ x, y, z, height }) => ({
      glyph: "skull",
      mood: "unreachable",
      at: [x, y, z + height + 0.4],
    }));
  }

  open() {
    const session = this.#session;
    const { app, game, autosave, workshop, history } = session;
    clearAlert("unreachable");
    openDialog({
      name: "workshop",
      action: "sandbox",
      title: () => t("action.sandbox"),
      draw: (dialog) => {
        const actor = game.player ?? 0;
        const { id: mode, summonable = [], daylight = 1, monsters: placed = 0, phase } = game.world.mode() ?? {};
        const closing = (/** @type {() => void} */ then) => () => {
          dialog.close();
          then();
        };
        const monsters = summonable.map((kind) => {
          const made = command(
            nameOf("actors", kind),
            closing(() => this.#place(kind)),
          );
          made.title = aboutOf("actors", kind);
          if (isTouch()) made.append(Object.assign(element("small", "", made.title), { ariaHidden: "true" }));
          return made;
        });
        const light = slider(workshop.daylight ?? daylight, (value) => {
          workshop.daylight = value;
          game.setDaylight(value);
        });
        const wave = command(
          t("sandbox.wave"),
          closing(() => session.send({ type: "ready", actor })),
          { glyph: "moon" },
        );
        wave.disabled = phase === "night";
        const name = Object.assign(element("input"), {
          value: workshop.name,
          placeholder: t("dungeon.unnamed"),
          maxLength: MAX_NAME_LENGTH,
        });
        name.addEventListener("input", () => (workshop.name = name.value));
        const tries = game.world
          .heroes()
          .map((hero) =>
            command(t("dungeon.play", { hero: heroName(hero) }), () => app.attempt(() => this.#try(hero.actor))),
          );
        const fresh = game.world
          .heroes()
          .map((hero) =>
            command(heroName(hero), () =>
              app.attempt(() =>
                app.play({ mode, player: hero.actor, level: game.world.level.id }, { packs: session.packs }),
              ),
            ),
          );
        const share = command(t("dungeon.share"), () => app.attempt(() => this.#share()), { glyph: "export" });
        const hindrance = phase === "night" ? "dungeon.inWave" : placed === 0 ? "dungeon.empty" : undefined;
        for (const needy of [...tries, share]) needy.disabled = Boolean(hindrance);
        const parts = [
          element("h3", "rule", t("sandbox.monsters")),
          element("div", "monsters", ...monsters),
          element(
            "footer",
            "",
            wave,
            command(
              t("sandbox.dismiss"),
              closing(() => history.dismiss()),
              { glyph: "erase" },
            ),
          ),
          element("h3", "rule", t("sandbox.world")),
          field(t("sandbox.daylight"), light),
          autosave ? element("footer", "", element("p", "", t("sandbox.anew")), ...fresh) : "",
          element("h3", "rule", t("kind.dungeon")),
          fittingsGuide(game.world),
          field(t("name"), name, t(hindrance ?? "dungeon.about")),
        ];
        return [element("div", "scroll", ...parts), element("footer", "", ...(autosave ? tries : []), share)];
      },
    });
  }

  get #name() {
    return this.#session.workshop.name.trim() || t("dungeon.unnamed");
  }

  /** Gives the dungeon's pack, or else points out the monsters that keep it from being won. */
  #export() {
    const { game, workshop } = this.#session;
    this.#unreachable = [];
    try {
      return game.world.exportDungeon({ name: this.#name, daylight: workshop.daylight ?? undefined });
    } catch (error) {
      if (error instanceof ArgumentError) this.#unreachable = [...game.world.unreachableMonsters()];
      if (this.#unreachable.length === 0) throw error;
    }
    const names = this.#unreachable
      .flatMap((id) => game.world.actor(id) ?? [])
      .map(({ actor, name }) => nameOf("actors", actor, name));
    const counted = [...new Set(names)].map((name) => `${names.filter((other) => other === name).length} × ${name}`);
    closeMenus();
    showAlert("unreachable", t("dungeon.unreachable", { monsters: listText(counted), count: names.length }));
  }

  async #share() {
    const [pack, { packs }] = [this.#export(), this.#session];
    if (!pack) return;
    const files = await withServedBytes(packs.files ?? []);
    download(fileName(this.#name, "dungeon.json"), fileText(makeDungeon(pack, carried({ ...packs, files }))));
  }

  /** @param {string} player */
  async #try(player) {
    const { app, autosave, packs } = this.#session;
    const content = this.#export();
    if (!autosave || !content) return;
    // The way back is held in memory, so it is there even where nothing can be stored.
    const sandbox = { ...autosave.snapshot(), ...packs };
    const goBack = () => savesSettled().then(() => resume(app, sandbox, autosave.slot));
    await app.play({ content, mode: "dungeon", player }, { saves: false, goBack, packs });
  }
}
