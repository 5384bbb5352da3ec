// Runs in a contender's page: the same crowd of one model, every one in view and at its own moment of one animation.
import { createGame } from "runemason";
import * as THREE from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { clone } from "three/addons/utils/SkeletonUtils.js";

const [WIDTH, HEIGHT] = [1280, 720];
const FILE = "/model.glb";
const ANIMATION = "Running_A";
const SPARE = ["1H_Sword_Offhand", "2H_Sword", "Badge_Shield", "Rectangle_Shield", "Spike_Shield"];
/** In cells, of which one is this many of the model's metres. */
const PLACES = Array.from({ length: 200 }, (_, at) => [(Math.floor(at / 20) - 4.5) * 0.7, ((at % 20) - 9.5) * 0.7]);
const METRES = 3.2;
const [DISTANCE, PITCH, FOV] = [12, 40, 50];

/** @typedef {{ gl: WebGL2RenderingContext, frame: () => void, drawCalls: () => number }} Scene */

/** @returns {Promise<Scene>} */
async function runemason() {
  const model = { file: FILE, scale: 1280 / METRES, hide: SPARE, animations: { idle: ANIMATION } };
  const content = { version: 1, actors: { knight: { shape: "knight", life: 1 } }, shapes: { knight: { model } } };
  const game = await createGame({ container: document.body, level: "none", player: null, paused: true, content });
  game.setCamera({ view: "perspective", center: [0, 0, 0], yaw: 0, pitch: PITCH, distance: DISTANCE, fov: FOV });
  for (const [x, y] of PLACES) game.world.spawn({ actor: "knight", at: [x, y], facing: [1, 0] });
  game.render();
  if (game.stats().figures !== PLACES.length) throw new Error("Some figures are out of view.");
  return {
    gl: /** @type {WebGL2RenderingContext} */ (game.canvas.getContext("webgl2")),
    frame() {
      game.step();
      game.render();
    },
    drawCalls: () => game.stats().drawCalls,
  };
}

/** @returns {Promise<Scene>} */
async function three() {
  const { scene: model, animations } = await new GLTFLoader().loadAsync(FILE);
  for (const name of SPARE) model.getObjectByName(name)?.removeFromParent();
  const clip = /** @type {THREE.AnimationClip} */ (animations.find(({ name }) => name === ANIMATION)).optimize();
  const scene = new THREE.Scene().add(new THREE.AmbientLight(), new THREE.DirectionalLight());
  const mixers = PLACES.map(([x, y], index) => {
    const copy = clone(model);
    copy.position.set(-y * METRES, 0, x * METRES);
    // A copy's meshes each get a skeleton, where one serves them all.
    /** @type {THREE.Skeleton | undefined} */
    let skeleton;
    copy.traverse((part) => {
      part.frustumCulled = false;
      if (!(part instanceof THREE.SkinnedMesh)) return;
      skeleton ??= part.skeleton;
      part.skeleton = skeleton;
    });
    const mixer = new THREE.AnimationMixer(copy);
    mixer.clipAction(clip).play();
    scene.add(copy);
    return mixer.update(index * 0.68);
  });
  const camera = new THREE.PerspectiveCamera(FOV, WIDTH / HEIGHT);
  camera.position.setFromSphericalCoords(DISTANCE * METRES, THREE.MathUtils.degToRad(90 - PITCH), 0);
  camera.lookAt(0, 0, 0);
  const renderer = new THREE.WebGLRenderer({ antialias: true, alpha: true });
  renderer.setSize(WIDTH, HEIGHT);
  renderer.sortObjects = false;
  document.body.append(renderer.domElement);
  return {
    gl: /** @type {WebGL2RenderingContext} */ (renderer.getContext()),
    frame() {
      for (const mixer of mixers) mixer.update(0.04);
      renderer.render(scene, camera);
    },
    drawCalls: () => renderer.info.render.calls,
  };
}

/** @param {"runemason" | "three"} name */
export async function start(name) {
  const { gl, frame, drawCalls } = await { runemason, three }[name]();
  return {
    /** @param {number} count */
    time: (count) =>
      Array.from({ length: count }, () => {
        const began = performance.now();
        frame();
        const mainMs = performance.now() - began;
        // Waits for the GPU, so that one frame's work is not counted in the next.
        gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
        return { mainMs, wholeMs: performance.now() - began, drawCalls: drawCalls() };
      }),
  };
}
