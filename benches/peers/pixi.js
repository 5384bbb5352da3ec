import {
  autoDetectRenderer,
  Container,
  ImageSource,
  Particle,
  ParticleContainer,
  Rectangle,
  Sprite,
  Texture,
  Ticker,
} from "pixi.js";
import { HEIGHT, WIDTH, ZOOM } from "./scene.js";

/** @import { Contender, Scene } from "./scene.js" */

/** The side of a square, centred on the point that an overlay stands on, that holds any frame. */
const BOX = 512;

/**
 * Frames are trimmed textures, as a sprite sheet gives them, so only a sprite's texture has to change.
 * @param {Scene} scene
 */
async function setUp({ image, frames }) {
  const size = { width: WIDTH, height: HEIGHT };
  const renderer = await autoDetectRenderer({ ...size, preference: "webgl", antialias: false, depth: false });
  Ticker.system.stop();
  document.body.append(renderer.canvas);
  const source = new ImageSource({ resource: image });
  const textures = frames.map((ofKind) =>
    ofKind.map(({ x, y, width, height, anchorX, anchorY }) => {
      const trim = new Rectangle(BOX / 2 + anchorX, BOX / 2 + anchorY, width, height);
      return new Texture({
        source,
        frame: new Rectangle(x, y, width, height),
        orig: new Rectangle(0, 0, BOX, BOX),
        trim,
      });
    }),
  );
  return { renderer, textures, gl: /** @type {WebGL2RenderingContext} */ (renderer.canvas.getContext("webgl2")) };
}

/**
 * @param {Scene} scene
 * @param {Awaited<ReturnType<typeof setUp>>} parts
 * @param {Container} stage
 * @param {{ texture: Texture }[]} shown
 * @returns {Contender}
 */
function animate({ spots }, { renderer, textures, gl }, stage, shown) {
  const frame = (/** @type {number} */ tick) => {
    for (let index = 0; index < spots.length; index++) {
      const ofKind = textures[spots[index].kind];
      shown[index].texture = ofKind[(tick - spots[index].started) % ofKind.length];
    }
    renderer.render(stage);
  };
  return { gl, frame };
}

/** @type {(scene: Scene) => Promise<Contender>} */
export async function particles(scene) {
  const parts = await setUp(scene);
  const texture = parts.textures[0][0];
  const looks = { texture, scaleX: ZOOM, scaleY: ZOOM, anchorX: 0.5, anchorY: 0.5 };
  const shown = scene.spots.map(({ x, y }) => new Particle({ ...looks, x, y }));
  // Only what changes is sent again.
  const dynamicProperties = { position: false, rotation: false, color: false, vertex: true, uvs: true };
  const container = new ParticleContainer({ texture, dynamicProperties, blendMode: "add" });
  container.addParticle(...shown);
  return animate(scene, parts, new Container({ children: [container] }), shown);
}

/** @type {(scene: Scene) => Promise<Contender>} */
export async function sprites(scene) {
  const parts = await setUp(scene);
  const looks = /** @type {const} */ ({ texture: parts.textures[0][0], scale: ZOOM, anchor: 0.5, blendMode: "add" });
  const shown = scene.spots.map(({ x, y }) => new Sprite({ ...looks, x, y }));
  return animate(scene, parts, new Container({ children: shown, eventMode: "none" }), shown);
}
