// Takes a player to the one process that runs a room, and has the room opened if none does.
//
// The database names each room's holder, and Colyseus knows whether that one is still alive.
import { matchMaker } from "@colyseus/core";
import { CoreAuthority } from "../pkg/runemason.js";
import { onPanic } from "../www/shell/crashes.js";
import { callCore } from "../www/shell/errors.js";
import { ConnectError } from "../www/shell/net/protocol.js";
import { byHook, byToken } from "./identity.js";
import { refusal } from "./refusals.js";
import { readJoinRequest } from "./request.js";
import { ROOM_TYPE } from "./room.js";

/** @import { JoinReply, JoinRequest } from "../www/shell/net/protocol.js" */
/** @import { Guest, WorldRoom } from "./room.js" */

const MAX_JOINS_AT_ONCE = 256;
const ATTEMPTS = 4;
const OPENING_MILLISECONDS = 30_000;

export class Door {
  #services;
  #peers;
  #joinsUnderWay = 0;
  /** @type {Promise<CoreAuthority> | undefined} An empty room, to check greetings with. */
  #porch;

  /**
   * @param {import("./server.js").Services} services
   * @param {import("./peers.js").Peers} peers
   */
  constructor(services, peers) {
    this.#services = services;
    this.#peers = peers;
    onPanic(() => (this.#porch = undefined));
  }

  /**
   * @param {string} json
   * @param {import("node:http").IncomingHttpHeaders} headers
   * @returns {Promise<JoinReply>}
   */
  async join(json, headers) {
    const { settings, store, isStopping } = this.#services;
    if (isStopping) throw refusal("stopping");
    if (this.#joinsUnderWay >= MAX_JOINS_AT_ONCE) throw refusal("busy");
    this.#joinsUnderWay++;
    try {
      const { token: claimed, ...request } = readJoinRequest(json);
      const claim = { token: claimed, room: request.room, name: request.name, headers };
      const { authenticate } = settings;
      const { player, name, token } = authenticate ? await byHook(claim, authenticate) : byToken(claim, store.secret);
      await this.#checkGreeting(request.greeting);
      const reservation = await this.#reserve(request, {
        player,
        name,
        hero: request.hero,
        greeting: request.greeting,
      });
      return { reservation, token, peers: await this.#peers.besides(reservation.publicAddress) };
    } finally {
      this.#joinsUnderWay--;
    }
  }

  /**
   * The room checks it too, since its process may differ, but by then a level may have been made for nothing.
   * @param {string} greeting
   */
  async #checkGreeting(greeting) {
    this.#porch ??= this.#services.openWorld({}).then(({ core }) => callCore(() => new CoreAuthority(core, false)));
    const mismatch = (await this.#porch).checkGreeting(greeting);
    if (mismatch) throw new ConnectError(mismatch.code, mismatch.message);
  }

  /**
   * @param {JoinRequest} request
   * @param {Guest} guest
   */
  async #reserve(request, guest) {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const holder = await this.#services.store.holder(request.room).catch((err) => {
        this.#services.log.error({ err, room: request.room }, "storage failed");
        throw refusal("storage");
      });
      if (!holder && !request.create) throw refusal("noRoom");
      const listing = (holder && (await matchMaker.getRoomById(holder))) || (await this.#open(request, holder));
      // If the process is dead, Colyseus strikes its rooms off the list before this fails.
      const reservation = listing && (await matchMaker.reserveSeatFor(listing, guest).catch(() => undefined));
      if (reservation) return reservation;
    }
    throw refusal("busy");
  }

  /**
   * A room is listed before it is named the holder, so a holder that is not listed is never one that is starting.
   * @param {JoinRequest} request
   * @param {string | null} holder
   * @returns Nothing if another got there first.
   */
  async #open(request, holder) {
    const listing = await matchMaker.createRoom(ROOM_TYPE, {});
    /** @type {Awaited<ReturnType<WorldRoom["open"]>>} */
    const refused = await matchMaker.remoteRoomCall(listing.roomId, "open", [request, holder], OPENING_MILLISECONDS);
    if (refused && refused.code !== "moved") throw new ConnectError(refused.code, refused.message);
    return refused ? undefined : listing;
  }
}
