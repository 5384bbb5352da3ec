// The entry point `runemason/net`: playing in a server's room. Importing it touches no DOM and loads nothing.

export { ConnectError } from "./net/protocol.js";
export { connect } from "./net/room.js";

/** @typedef {import("./net/room.js").Room} Room */
/** @typedef {import("./net/options.js").ConnectOptions} ConnectOptions */
/** @typedef {import("./net/room.js").Player} Player */
/** @typedef {import("./net/room.js").RoomEvent} RoomEvent */
/** @typedef {import("./net/room.js").RoomState} RoomState */
