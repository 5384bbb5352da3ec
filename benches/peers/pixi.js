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
import { HEIGHT, LIFE, ROUND, STARTS_A_TICK, WALKERS, WIDTH, ZOOM } from "./scene.js";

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
 * @param {{ texture: Texture, x: number, y: number }[]} shown
 * @returns {Contender}
 */
function animate({ name, spots, starts }, { renderer, textures, gl }, stage, shown) {
  const kinds = Uint8Array.from(spots, ({ kind }) => kind);
  const started = Int32Array.from(spots, ({ started }) => started);
  /** @type {Contender["frame"]} */
  const frame = (tick, feet) => {
    if (name === "brief") {
      // Those that end on this tick are used again, so nothing is made, added or removed.
      let index = (tick % LIFE) * STARTS_A_TICK;
      for (const { kind, x, y } of starts[tick % ROUND]) {
        shown[index].x = x;
        shown[index].y = y;
        kinds[index] = kind;
        started[index++] = tick;
      }
    }
    const isWorn = name === "worn";
    for (let index = 0; index < shown.length; index++) {
      const ofKind = textures[kinds[index]];
      shown[index].texture = ofKind[(tick - started[index]) % ofKind.length];
      if (isWorn) {
        shown[index].x = feet[2 * (index % WALKERS)];
        shown[index].y = feet[2 * (index % WALKERS) + 1];
      }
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
  const position = scene.name !== "looping";
  const dynamicProperties = { position, rotation: false, color: false, vertex: true, uvs: true };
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
