import { createGame } from "runemason";
import { STAGGER, ZOOM } from "./scene.js";

/** @import { Contender, Scene } from "./scene.js" */

/** @param {Scene} scene */
async function fill({ names, spots }) {
  const settings = /** @type {const} */ ({ level: "none", player: null, paused: true, overlayTiming: "original" });
  const game = await createGame({ container: document.body, ...settings });
  game.setCamera({ zoom: ZOOM });
  for (let tick = 0; tick < STAGGER; tick++) {
    for (const { kind, x, y } of spots.filter(({ started }) => started === tick)) {
      game.world.send({ type: "playOverlay", overlay: names[kind], at: game.unproject([x, y], 0), loop: true });
    }
    game.step();
  }
  return { game, gl: /** @type {WebGL2RenderingContext} */ (game.canvas.getContext("webgl2")) };
}

/** @type {(scene: Scene) => Promise<Contender>} */
export async function steady(scene) {
  const { game, gl } = await fill(scene);
  const frame = () => {
    game.step();
    game.render();
  };
  return { gl, frame };
}

/**
 * Its worst case: one more overlay starts on every tick, so all the records go to the GPU again.
 * @type {(scene: Scene) => Promise<Contender>}
 */
export async function changing(scene) {
  const { game, gl } = await fill(scene);
  const at = game.unproject([-100, -100], 0);
  const frame = () => {
    game.world.send({ type: "playOverlay", overlay: scene.names[0], at, loop: true });
    game.step();
    game.render();
  };
  return { gl, frame };
}
