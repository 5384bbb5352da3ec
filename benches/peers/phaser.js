import * as Phaser from "phaser";
import { HEIGHT, WIDTH, ZOOM } from "./scene.js";

/** @import { Contender, Scene } from "./scene.js" */

/** The side of a square, centred on the point that an overlay stands on, that holds any frame. */
const BOX = 512;

/** @type {(scene: Scene) => Promise<Contender>} */
export async function images({ image, frames, spots }) {
  /** @type {Phaser.Scene} */
  const stage = await new Promise((resolve) => {
    const scene = {
      /** @this {Phaser.Scene} */
      create() {
        resolve(this);
      },
    };
    const render = { antialiasGL: false, batchSize: 16_384, maxTextures: 1 };
    const quiet = { banner: false, audio: { noAudio: true }, input: false };
    new Phaser.Game({ type: Phaser.WEBGL, width: WIDTH, height: HEIGHT, render, scene, ...quiet });
  });
  const { game } = stage;
  await new Promise(requestAnimationFrame);
  game.loop.stop();

  const texture = /** @type {Phaser.Textures.Texture} */ (game.textures.addImage("page", image));
  const cuts = frames.map((ofKind, kind) =>
    ofKind.map(({ x, y, width, height, anchorX, anchorY }, index) => {
      const cut = /** @type {Phaser.Textures.Frame} */ (texture.add(`${kind} ${index}`, 0, x, y, width, height));
      return cut.setTrim(BOX, BOX, BOX / 2 + anchorX, BOX / 2 + anchorY, width, height);
    }),
  );
  const shown = spots.map(({ x, y }) => stage.add.image(x, y, "page", "0 0").setScale(ZOOM).setBlendMode("ADD"));
  const frame = (/** @type {number} */ tick) => {
    for (let index = 0; index < spots.length; index++) {
      const ofKind = cuts[spots[index].kind];
      // Quicker than setFrame, and enough since all have one size.
      shown[index].frame = ofKind[(tick - spots[index].started) % ofKind.length];
    }
    game.step(tick * 40, 40);
  };
  const { gl } = /** @type {Phaser.Renderer.WebGL.WebGLRenderer} */ (game.renderer);
  return { gl: /** @type {WebGL2RenderingContext} */ (gl), frame };
}
