// One stay in a room: what is stored of its hero, and what must outlast a redrawing of the interface.

import { showAlert } from "../menus/alerts.js";
import { command } from "../menus/parts.js";
import { requestPersistence } from "../saves/persistence.js";
import { t } from "../text/text.js";
import { ChatLog } from "./chat-log.js";
import { exportHeroes } from "./hero-file.js";
import { storeHeroes } from "./heroes.js";

/** @import { Room } from "../../shell/net.js" */
/** @import { Hero } from "./heroes.js" */

/** @type {WeakMap<Room, Visit>} */
const visits = new WeakMap();

/** @param {Room | undefined} room */
export function visitOf(room) {
  return room && visits.get(room);
}

export class Visit {
  #hasWarned = false;

  /**
   * @param {Room} room
   * @param {string} name The player's.
   * @param {Hero} [known]
   */
  constructor(room, name, known) {
    this.room = room;
    /** @type {Hero} */
    this.hero = {
      room: room.name,
      token: room.token ?? "",
      name,
      kind: room.world.actor(room.actor)?.actor ?? "",
      mode: room.world.game()?.id ?? "",
      time: Date.now(),
      bar: known?.bar,
      names: known?.names ?? {},
    };
    visits.set(room, this);
    room.on("players", () => this.#noteNames());
    this.#noteNames();
    this.log = new ChatLog(this);
  }

  /**
   * What a player is called, or was when last seen.
   * @param {number} seat
   */
  nameOf(seat) {
    const present = this.room.players.find((player) => player.seat === seat);
    return (present?.name ?? this.hero.names[seat]) || t("net.unnamed", { number: seat + 1 });
  }

  /** @param {Partial<Hero>} [changed] */
  async store(changed) {
    this.hero = { ...this.hero, ...changed };
    const remedy = command(t("net.export"), exportHeroes, { glyph: "export" });
    if (await storeHeroes([this.hero])) {
      // Not awaited, since a browser may put the question to the player.
      requestPersistence(remedy, "rooms");
    } else if (!this.#hasWarned) {
      this.#hasWarned = true;
      showAlert("heroes", t("net.unremembered"), remedy);
    }
  }

  #noteNames() {
    const { names } = this.hero;
    const news = this.room.players.filter(({ seat, name }) => name && names[seat] !== name);
    if (news.length > 0)
      this.store({ names: { ...names, ...Object.fromEntries(news.map((it) => [it.seat, it.name])) } });
  }
}
