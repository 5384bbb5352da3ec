// Takes a player to the one process that runs a room, and has the room opened if none does.
//
// The database names each room's holder, and the cluster knows whether that one is still running.
import { matchMaker } from "@colyseus/core";
import { ConnectError, onPanic } from "./engine.js";
import { byHook, byToken } from "./identity.js";
import { refusal } from "./refusals.js";
import { readJoinRequest } from "./request.js";
import { ROOM_TYPE } from "./room.js";

/** @import { JoinReply, JoinRequest } from "../www/shell/net/protocol.js" */
/** @import { Guest } from "./members.js" */

const MAX_JOINS_AT_ONCE = 256;
const ATTEMPTS = 4;
const OPENING_MILLISECONDS = 30_000;

/** @typedef {string | undefined} RoomId Colyseus's, which the database has as the holder. Nothing if there is no room. */

export class Matchmaker {
  #services;
  #joinsUnderWay = 0;
  /** @type {Promise<import("../pkg/runemason.js").CoreAuthority> | undefined} An empty room, to check greetings with. */
  #emptyRoom;
  /** @type {Map<string, Promise<RoomId>>} The rooms that a join is opening, by name. */
  #opening = new Map();

  /** @param {import("./server.js").Services} services */
  constructor(services) {
    this.#services = services;
    onPanic(() => (this.#emptyRoom = undefined));
  }

  /**
   * @param {string} json
   * @param {import("node:http").IncomingHttpHeaders} headers
   * @param {string} address
   * @returns {Promise<JoinReply>}
   */
  async join(json, headers, address) {
    const { cluster, settings, store, isStopping } = this.#services;
    if (isStopping) throw refusal("stopping");
    if (this.#joinsUnderWay >= MAX_JOINS_AT_ONCE) throw refusal("busy");
    this.#joinsUnderWay++;
    try {
      const { token: claimed, ...request } = readJoinRequest(json);
      const claim = { token: claimed, room: request.room, name: request.name, headers };
      const { authenticate } = settings;
      const { player, name, token } = await (authenticate ? byHook(claim, authenticate) : byToken(claim, store));
      const { hero, greeting } = request;
      await this.#checkGreeting(greeting);
      const reservation = await this.#reserve(request, { player, name, hero, greeting, address });
      return { reservation, token, peers: await cluster.peersBesides(reservation.publicAddress) };
    } finally {
      this.#joinsUnderWay--;
    }
  }

  /**
   * The room checks it too, since its process may differ, but by then a level may have been made for nothing.
   * @param {string} greeting
   */
  async #checkGreeting(greeting) {
    this.#emptyRoom ??= this.#services.worlds.makeAuthority({}, (authority, spare) => {
      spare.free();
      return authority;
    });
    const mismatch = (await this.#emptyRoom).checkGreeting(greeting);
    if (mismatch) throw new ConnectError(mismatch.code, mismatch.message);
  }

  /**
   * @param {JoinRequest} request
   * @param {Guest} guest
   */
  async #reserve(request, guest) {
    const { cluster, log, store } = this.#services;
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const stored = await store.find(request.room).catch((err) => {
        log.error({ err, room: request.room }, "storage failed");
        throw refusal("storage");
      });
      if (!stored && !request.create) throw refusal("noRoom");
      if (stored?.isQuarantined) throw refusal("quarantined");
      const open = () =>
        stored ? this.#open(request, stored.holder, guest.address) : this.#create(request, guest.address);
      const roomId = (stored && (await cluster.findRoom(stored.holder))) || (await this.#openOnce(request.room, open));
      if (!roomId) continue;
      /** @type {Awaited<ReturnType<import("./room.js").WorldRoom["reserve"]>> | undefined} */
      const reservation = await matchMaker.remoteRoomCall(roomId, "reserve", [guest]).catch(() => undefined);
      if (reservation) return reservation;
    }
    throw refusal("busy");
  }

  /**
   * Those who come while a room is being opened wait for it. Each copy would count toward the limits on open rooms.
   * @param {string} name
   * @param {() => Promise<RoomId>} open
   */
  #openOnce(name, open) {
    const underWay = this.#opening.get(name);
    // Its refusal may be for its own address or request.
    if (underWay) return underWay.catch(() => undefined);
    const opening = open().finally(() => this.#opening.delete(name));
    this.#opening.set(name, opening);
    return opening;
  }

  /**
   * Only a room that is made counts, so a class that all ask for the same new room spend one. So does one whose making
   * panics, since that holds up the others.
   * @param {JoinRequest} request
   * @param {string} address
   */
  async #create(request, address) {
    const { limits } = this.#services;
    let counts = false;
    try {
      await limits.countNewRoom(address);
      const roomId = await this.#open(request, null, address);
      counts = Boolean(roomId);
      return roomId;
    } catch (error) {
      counts = error instanceof ConnectError && error.code === "quarantined";
      throw error;
    } finally {
      if (!counts) await limits.refundNewRoom(address);
    }
  }

  /**
   * A room can be found before it is named the holder, so a holder that is not found is never one that is starting.
   * @param {JoinRequest} request
   * @param {string | null} holder
   * @param {string} address
   * @returns Nothing if another got there first.
   */
  async #open(request, holder, address) {
    const { roomId } = await matchMaker.createRoom(ROOM_TYPE, {});
    const args = [request, holder, address];
    /** @type {Awaited<ReturnType<import("./room.js").WorldRoom["open"]>>} */
    const refused = await matchMaker.remoteRoomCall(roomId, "open", args, OPENING_MILLISECONDS);
    if (refused && refused.code !== "moved") throw new ConnectError(refused.code, refused.message);
    return refused ? undefined : roomId;
  }
}
