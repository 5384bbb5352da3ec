// What the tests ask of a browser. Only JSON goes either way, since each driver hands other values over in its own way.
import { createGame, createWorld } from "../../../www/shell/index.js";
import { becomeLeastDevice } from "./least-device.js";
import { PLAYS } from "./plays.js";

const errors = [];
addEventListener("error", ({ message }) => errors.push(message));
addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));

const revive = (_, it) => (it?.base64 ? Uint8Array.from(atob(it.base64), (letter) => letter.charCodeAt(0)) : it);

function box([width, height]) {
  const container = document.createElement("div");
  Object.assign(container.style, { width: `${width}px`, height: `${height}px` });
  document.body.replaceChildren(container);
  return container;
}

function expectNoGlError(game) {
  const code = game.canvas.getContext("webgl2").getError();
  if (code !== 0) throw new Error(`WebGL has the error 0x${code.toString(16)}.`);
}

async function withScene({ options, play, size = [400, 260] }, use) {
  const game = await createGame({ container: box(size), paused: true, player: null, quality: "low", ...options });
  try {
    game.controls.enabled = false;
    game.player = PLAYS[play](game.world) ?? null;
    return await use(game);
  } finally {
    game.destroy();
  }
}

async function show(game, { camera, quality = "low", daylight = 1, hitBoxes = false }) {
  game.setQuality(quality);
  game.setDaylight(daylight);
  game.setCamera(camera);
  game.setDebug({ hitBoxes });
  await game.ready();
  expectNoGlError(game);
}

let record;
let room;
const seen = { hashes: {}, casts: [], desyncs: [] };

const JOBS = {
  /** The world's hash, and a picture of each shot. */
  draw: (scene) =>
    withScene(scene, async (game) => {
      const pictures = [];
      for (const shot of scene.shots) {
        await show(game, shot);
        pictures.push(game.canvas.toDataURL());
      }
      return { hash: game.world.hash(), pictures };
    }),

  /** The pictures before the context is lost, and after it is restored. */
  lose: (scene) =>
    withScene(scene, async (game) => {
      const heard = (type) => new Promise((resolve) => game.canvas.addEventListener(type, () => setTimeout(resolve)));
      await show(game, scene.shots[0]);
      const before = game.canvas.toDataURL();
      const control = game.canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
      await Promise.all([heard("webglcontextlost"), control.loseContext()]);
      await Promise.all([heard("webglcontextrestored"), control.restoreContext()]);
      game.render();
      return [before, game.canvas.toDataURL()];
    }),

  async play({ options, play }) {
    const world = await createWorld(options);
    const pieces = world.pieces().length;
    PLAYS[play](world);
    const result = { pieces, hash: world.hash(), save: btoa(String.fromCharCode(...world.save())) };
    world.destroy();
    return result;
  },

  becomeLeastDevice(options) {
    record = becomeLeastDevice(options);
  },
  record: () => record(),

  async join(options) {
    const { connect } = await import("../../../www/shell/net.js");
    room = await connect(options);
    room.on("tick", ({ tick }) => (seen.hashes[tick] = room.world.hash()));
    room.on("castStarted", ({ actor }) => seen.casts.push(actor));
    room.on("desync", ({ tick }) => seen.desyncs.push(tick));
    return room.actor;
  },
  send: (command) => room.send({ actor: room.actor, ...command }),
  seen: () => seen,
};

globalThis.runJob = async (name, json) => {
  try {
    const value = await JOBS[name](JSON.parse(json, revive));
    return JSON.stringify({ value, errors: errors.splice(0) });
  } catch (error) {
    return JSON.stringify({ errors: [`${error}\n${error.stack}`, ...errors.splice(0)] });
  }
};
