// The sandbox's workshop: monsters, the time of day, and the build as a dungeon.

import { download, element } from "../dom.js";
import { savesSettled } from "../saves/autosave.js";
import { resume } from "../saves/open.js";
import { aboutOf, nameOf, t } from "../text/text.js";
import { openDialog } from "./dialog.js";
import { HEROES } from "./heroes.js";
import { command, field, slider } from "./parts.js";

/** @import { Session } from "../session.js" */

const MAX_NAME_LENGTH = 40;

export class Workshop {
  #session;
  #place;
  /** @type {number | undefined} */
  #daylight;
  #name = "";

  /**
   * @param {Session} session
   * @param {(monster: string) => void} place Lets the player put monsters of a kind in the world.
   */
  constructor(session, place) {
    this.#session = session;
    this.#place = place;
  }

  open() {
    const session = this.#session;
    const { app, game, autosave } = session;
    openDialog({
      name: "workshop",
      action: "sandbox",
      title: () => t("action.sandbox"),
      draw: (dialog) => {
        const actor = game.player ?? 0;
        const { summonable = [], daylight = 1, monsters: placed = 0 } = game.world.mode() ?? {};
        const closing = (/** @type {() => void} */ then) => () => {
          dialog.close();
          then();
        };
        const monsters = summonable.map((kind) =>
          Object.assign(
            command(
              nameOf("actors", kind),
              closing(() => this.#place(kind)),
            ),
            { title: aboutOf("actors", kind) },
          ),
        );
        const light = slider(this.#daylight ?? daylight, (value) => {
          this.#daylight = value;
          game.setDaylight(value);
        });
        const wave = () => {
          this.#daylight = undefined;
          game.setDaylight(null);
          session.send({ type: "ready", actor });
        };
        const name = Object.assign(element("input"), {
          value: this.#name,
          placeholder: t("dungeon.unnamed"),
          maxLength: MAX_NAME_LENGTH,
        });
        name.addEventListener("input", () => (this.#name = name.value));
        const tries = HEROES.map((hero) =>
          command(t("dungeon.play", { hero: nameOf("actors", hero) }), () => app.attempt(() => this.#try(hero))),
        );
        const fresh = HEROES.map((player) =>
          command(nameOf("actors", player), () =>
            app.attempt(() => app.play({ mode: "sandbox", player, level: game.world.level.id })),
          ),
        );
        const share = command(t("dungeon.share"), () => app.attempt(() => this.#share()), { glyph: "export" });
        for (const needy of [...tries, share]) needy.disabled = placed === 0;
        return [
          element("h3", "rule", t("sandbox.monsters")),
          element("div", "monsters", ...monsters),
          element(
            "footer",
            "",
            command(t("sandbox.wave"), closing(wave), { glyph: "moon" }),
            command(
              t("sandbox.dismiss"),
              closing(() => session.send({ type: "dismiss", actor })),
              { glyph: "erase" },
            ),
          ),
          element("h3", "rule", t("sandbox.world")),
          field(t("sandbox.daylight"), light),
          autosave ? element("footer", "", element("p", "", t("sandbox.anew")), ...fresh) : "",
          element("h3", "rule", t("kind.dungeon")),
          field(t("dungeon.name"), name, t(placed === 0 ? "dungeon.empty" : "dungeon.about")),
          element("footer", "", ...(autosave ? tries : []), share),
        ];
      },
    });
  }

  #export() {
    const name = this.#name.trim() || t("dungeon.unnamed");
    return { name, pack: this.#session.game.world.exportDungeon({ name }) };
  }

  #share() {
    const { name, pack } = this.#export();
    download(`${name.replace(/[^\p{L}\p{N}]+/gu, "-")}.dungeon.json`, `${JSON.stringify(pack)}\n`);
  }

  /** @param {string} player */
  async #try(player) {
    const { app, autosave } = this.#session;
    if (!autosave) return;
    // The way back is held in memory, so it is there even where nothing can be stored.
    const sandbox = autosave.snapshot();
    const goBack = () => savesSettled().then(() => resume(app, sandbox, autosave.slot));
    await app.play({ content: this.#export().pack, mode: "dungeon", player }, { saves: false, goBack });
  }
}
