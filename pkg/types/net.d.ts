export { ConnectError } from "./net/protocol.js";
export { connect } from "./net/room.js";
export type Room = import("./net/room.js").Room;
export type ConnectOptions = import("./net/options.js").ConnectOptions;
export type Player = import("./net/room.js").Player;
export type RoomEvent = import("./net/room.js").RoomEvent;
export type RoomState = import("./net/room.js").RoomState;
/** @typedef {import("./net/room.js").Room} Room */
/** @typedef {import("./net/options.js").ConnectOptions} ConnectOptions */
/** @typedef {import("./net/room.js").Player} Player */
/** @typedef {import("./net/room.js").RoomEvent} RoomEvent */
/** @typedef {import("./net/room.js").RoomState} RoomState */
