import * as Phaser from "phaser";
import { HEIGHT, LIFE, ROUND, STARTS_A_TICK, WALKERS, WIDTH, ZOOM } from "./scene.js";

/** @import { Contender, Scene } from "./scene.js" */

/** The side of a square, centred on the point that an overlay stands on, that holds any frame. */
const BOX = 512;
const TICK_MS = 40;
/** Where a `SpriteGPULayer`'s member has these, in words. */
const [MEMBER_X, MEMBER_Y, MEMBER_CREATED] = [0, 4, 39];

/**
 * @param {Scene} scene
 * @param {number} maxTextures The fewer, the quicker its shaders.
 */
async function setUp({ image, frames }, maxTextures) {
  /** @type {Phaser.Scene} */
  const stage = await new Promise((resolve) => {
    const scene = {
      /** @this {Phaser.Scene} */
      create() {
        resolve(this);
      },
    };
    const render = { antialiasGL: false, batchSize: 16_384, maxTextures };
    const quiet = { banner: false, audio: { noAudio: true }, input: false };
    new Phaser.Game({ type: Phaser.WEBGL, width: WIDTH, height: HEIGHT, render, scene, ...quiet });
  });
  const { game } = stage;
  await new Promise(requestAnimationFrame);
  game.loop.stop();

  const texture = /** @type {Phaser.Textures.Texture} */ (game.textures.addImage("page", image));
  const cuts = frames.map((ofKind, kind) =>
    ofKind.map(
      ({ x, y, width, height }, index) =>
        /** @type {Phaser.Textures.Frame} */ (texture.add(`${kind} ${index}`, 0, x, y, width, height)),
    ),
  );
  const { gl } = /** @type {Phaser.Renderer.WebGL.WebGLRenderer} */ (game.renderer);
  return { stage, game, cuts, gl: /** @type {WebGL2RenderingContext} */ (gl) };
}

/**
 * The GPU picks the frames, and only the members that start or move are written again.
 * @type {(scene: Scene) => Promise<Contender>}
 */
export async function gpuLayer(scene) {
  const { name, frames, spots, starts } = scene;
  const { stage, game, cuts, gl } = await setUp(scene, 2);
  for (const [kind, ofKind] of frames.entries()) {
    for (const [index, { x, y, anchorX, anchorY, ...size }] of ofKind.entries()) {
      // It keeps a pivot as whole pixels from the middle, so an odd side takes in a pixel of the atlas's padding.
      const [width, height] = [size.width, size.height].map((side) => side + (side % 2));
      const cut = cuts[kind][index].setSize(width, height, x, y);
      Object.assign(cut, { customPivot: true, pivotX: -anchorX / width, pivotY: -anchorY / height });
    }
  }
  const layer = stage.add.spriteGPULayer("page", spots.length).setBlendMode("ADD");
  layer.setAnimations(
    cuts.map((ofKind, kind) => ({
      name: `kind ${kind}`,
      duration: ofKind.length * TICK_MS,
      frames: ofKind.map(({ name }) => name),
    })),
  );
  for (const { kind, x, y, started } of spots) {
    layer.addMember({ x, y, scaleX: ZOOM, scaleY: ZOOM, animation: `kind ${kind}`, creationTime: started * TICK_MS });
  }
  // Patching a member with its raw words is much quicker than `editMember`.
  const members = frames.map((_, kind) => {
    const words = new Uint32Array(layer.getDataByteSize() / 4);
    layer.getMemberData(
      spots.findIndex((spot) => spot.kind === kind),
      words,
    );
    return { words, floats: new Float32Array(words.buffer) };
  });
  const place = new Float32Array(MEMBER_Y + 1);
  const placeWords = new Uint32Array(place.buffer);

  /** @type {Contender["frame"]} */
  const frame = (tick, feet) => {
    if (name === "brief") {
      let index = (tick % LIFE) * STARTS_A_TICK;
      for (const { kind, x, y } of starts[tick % ROUND]) {
        const { words, floats } = members[kind];
        floats[MEMBER_X] = x;
        floats[MEMBER_Y] = y;
        floats[MEMBER_CREATED] = tick * TICK_MS;
        layer.patchMember(index++, words);
      }
    } else if (name === "worn") {
      for (let index = 0; index < spots.length; index++) {
        place[MEMBER_X] = feet[2 * (index % WALKERS)];
        place[MEMBER_Y] = feet[2 * (index % WALKERS) + 1];
        layer.patchMember(index, placeWords);
      }
    }
    // The step brings it to the middle of this tick.
    layer.timeElapsed = (tick - 0.5) * TICK_MS;
    game.step(tick * TICK_MS, TICK_MS);
  };
  return { gl, frame };
}

/**
 * It draws only the looping scene.
 * @type {(scene: Scene) => Promise<Contender>}
 */
export async function images(scene) {
  const { frames, spots } = scene;
  const { stage, game, cuts, gl } = await setUp(scene, 1);
  for (const [kind, ofKind] of frames.entries()) {
    for (const [index, { width, height, anchorX, anchorY }] of ofKind.entries()) {
      cuts[kind][index].setTrim(BOX, BOX, BOX / 2 + anchorX, BOX / 2 + anchorY, width, height);
    }
  }
  const shown = spots.map(({ x, y }) => stage.add.image(x, y, "page", "0 0").setScale(ZOOM).setBlendMode("ADD"));
  const frame = (/** @type {number} */ tick) => {
    for (let index = 0; index < spots.length; index++) {
      const ofKind = cuts[spots[index].kind];
      // Quicker than setFrame, and enough since all have one size.
      shown[index].frame = ofKind[(tick - spots[index].started) % ofKind.length];
    }
    game.step(tick * TICK_MS, TICK_MS);
  };
  return { gl, frame };
}
