// What has been said in a room since the player came, with the room's own news between.

/** @import { Figures } from "../text/text.js" */

/**
 * Either a player's words, or the key of a text, so that news follows the language.
 * @typedef {{ time: number } & ({ name: string, text: string, isOwn: boolean } | { news: string, figures?: Figures })} Line
 */

const MOST_LINES = 100;

/** Fires `line` after each new line. */
export class ChatLog extends EventTarget {
  /** @type {Line[]} */
  lines = [];
  /** What the player has typed and not sent. */
  draft = "";
  isTyping = false;

  /** @param {import("./visit.js").Visit} visit */
  constructor(visit) {
    super();
    const { room } = visit;
    const seatOf = (/** @type {number} */ actor) => room.world.permissions().seats.find((it) => it.actor === actor);
    /** @type {(news: string, actor: number) => void} */
    const tellOf = (news, actor) => this.#tell(news, { name: visit.nameOf(seatOf(actor)?.seat ?? 0) });

    room.on("chat", ({ seat, actor, text }) =>
      this.#add({ time: performance.now(), name: visit.nameOf(seat), text, isOwn: actor === room.actor }),
    );
    let present = room.players.map(({ seat }) => seat);
    room.on("players", ({ players }) => {
      const [before, now] = [present, players.map(({ seat }) => seat)];
      present = now;
      // The first list may come after the world does, and is no news.
      if (before.length === 0) return;
      for (const seat of now) if (!before.includes(seat)) this.#tell("net.news.joined", { name: visit.nameOf(seat) });
      for (const seat of before) if (!now.includes(seat)) this.#tell("net.news.left", { name: visit.nameOf(seat) });
    });
    room.on("trusted", ({ actor, target, trusted }) => {
      if (target === room.actor) tellOf(trusted ? "net.news.trusted" : "net.news.distrusted", actor);
    });
    room.on("banned", ({ target, banned }) => tellOf(banned ? "net.news.banned" : "net.news.unbanned", target));
    room.on("locked", ({ locked }) => this.#tell(locked ? "net.news.locked" : "net.news.unlocked"));
    room.on("rejected", ({ reason, refused }) => {
      if (refused?.type === "chat") this.draft ||= refused.text;
      if (refused) this.#tell(reason === "offline" ? "net.news.offline" : "net.news.tooFrequent");
      else if (reason === "untrusted") this.#tell("net.news.untrusted");
    });
  }

  /**
   * @param {string} news
   * @param {Figures} [figures]
   */
  #tell(news, figures) {
    const last = this.lines.at(-1);
    // A held key would fill the log with one refusal.
    if (!figures && last && "news" in last && last.news === news) this.lines.pop();
    this.#add({ time: performance.now(), news, figures });
  }

  /** @param {Line} line */
  #add(line) {
    this.lines = [...this.lines, line].slice(-MOST_LINES);
    this.dispatchEvent(new Event("line"));
  }
}
