// All that the server takes from the `runemason` package. No other file here imports from outside this folder.
//
// The command that loads the server says where that package is. So a process has one copy of the engine, which is the
// one that its page is served, however the two packages were installed. Loaded by itself, this uses the checkout's.
import { getEnvironmentData } from "node:worker_threads";

const root = new URL(String(getEnvironmentData("runemason") ?? "../"), import.meta.url);
const load = (/** @type {string} */ path) => import(new URL(path, root).href);

/** @type {typeof import("../pkg/runemason.js")} */
export const { CoreAuthority } = await load("pkg/runemason.js");
/** @type {typeof import("../www/cli/errors.js")} */
export const { errorCode, UsageError, UserError } = await load("www/cli/errors.js");
/** @type {typeof import("../www/cli/rules/games.js")} */
export const { gamesOfPacks } = await load("www/cli/rules/games.js");
/** @type {typeof import("../www/cli/rules/load.js")} */
export const { importDefault, loadRules } = await load("www/cli/rules/load.js");
/** @type {typeof import("../www/cli/rules/time-limit.js")} */
export const { RulesTimeout, withTimeLimit } = await load("www/cli/rules/time-limit.js");
/** @type {typeof import("../www/cli/serve/inputs.js")} */
export const { existingPath, findOverlays, readPort } = await load("www/cli/serve/inputs.js");
/** @type {typeof import("../www/cli/serve/page.js")} */
export const { readInputs } = await load("www/cli/serve/page.js");
/** @type {typeof import("../www/cli/serve/served-packs.js")} */
export const { ServedPacks } = await load("www/cli/serve/served-packs.js");
/** @type {typeof import("../www/cli/terminal.js")} */
export const { describe } = await load("www/cli/terminal.js");
/** @type {typeof import("../www/shell/crashes.js")} */
export const { onPanic } = await load("www/shell/crashes.js");
/** @type {typeof import("../www/shell/download.js")} */
export const { downloadText, locate } = await load("www/shell/download.js");
/** @type {typeof import("../www/shell/errors.js")} */
export const { ArgumentError, callCore, DestroyedError, PanicError, RulesError, RunemasonError, SaveError } =
  await load("www/shell/errors.js");
/** @type {typeof import("../www/shell/layers.js")} */
export const { FixedLayers, LAYER_CACHE } = await load("www/shell/layers.js");
/** @type {typeof import("../www/shell/net/chat.js")} */
export const { readRemark } = await load("www/shell/net/chat.js");
/** @type {typeof import("../www/shell/net/protocol.js")} */
export const { CHAT_MESSAGE, CORE_MESSAGE, ConnectError, REFUSED, ROSTER_MESSAGE } =
  await load("www/shell/net/protocol.js");
/** @type {typeof import("../www/shell/open.js")} */
export const { openCore } = await load("www/shell/open.js");
/** @type {typeof import("../www/shell/rules/room.js")} */
export const { RoomRules } = await load("www/shell/rules/room.js");
/** @type {typeof import("../www/shell/runtime.js")} */
export const { loadLateCode } = await load("www/shell/runtime.js");

/** @typedef {import("../pkg/runemason.js").CoreAuthority} CoreAuthority */
/** @typedef {import("../www/cli/serve/served-packs.js").ServedPacks} ServedPacks */
/** @typedef {import("../www/shell/net/protocol.js").ConnectError} ConnectError */
/** @typedef {import("../www/shell/errors.js").PanicError} PanicError */
/** @typedef {import("../www/shell/rules/room.js").RoomRules} RoomRules */
