import { createGame } from "runemason";
import { LIFE, ROUND, scatter, WALKERS, ZOOM } from "./scene.js";

/** @import { Contender, Scene, Spot } from "./scene.js" */

/** The walkers turn a quarter this often, and so stay in view. */
const TICKS_A_SIDE = 30;
const CONTENT = { version: 1, actors: { walker: { life: 1, locomotion: { run: 130 } } } };
const nameOf = (/** @type {number} */ kind) => `kind_${kind}`;

/**
 * The scene's frames as overlays that play one frame a tick.
 * @param {Scene} scene
 */
async function atlasOf({ image, frames }) {
  const { overlays } = await (await fetch(new URL("overlays.json", image.src))).json();
  const kinds = Object.values(overlays).map((overlay, kind) => [
    nameOf(kind),
    { ...overlay, frames: frames[kind].length, sprites: frames[kind] },
  ]);
  const pages = { "overlays-0.png": await (await fetch(image.src)).blob() };
  return { manifest: { version: 1, overlays: Object.fromEntries(kinds) }, pages };
}

/** @type {(scene: Scene) => Promise<Contender>} */
export async function overlays(scene) {
  const settings = /** @type {const} */ ({ level: "none", player: null, paused: true, overlayTiming: "original" });
  const game = await createGame({
    container: document.body,
    ...settings,
    overlays: await atlasOf(scene),
    content: CONTENT,
  });
  const { world } = game;
  game.setCamera({ zoom: ZOOM });
  const gl = /** @type {WebGL2RenderingContext} */ (game.canvas.getContext("webgl2"));

  const commandsFor = (/** @type {Spot[]} */ spots, loop = false) =>
    scene.frames.map((_, kind) => {
      const places = spots.filter((spot) => spot.kind === kind).flatMap(({ x, y }) => game.unproject([x, y], 0));
      return { overlay: nameOf(kind), at: Float32Array.from(places), loop };
    });
  const walkers = Array.from({ length: scene.name === "worn" ? WALKERS : 0 }, (_, index) => {
    const { x, y } = scatter(index, 40);
    return world.spawn({ actor: "walker", at: game.unproject([x, y], 0) });
  });
  for (let tick = 0; tick < LIFE; tick++) {
    if (scene.name === "worn") {
      for (const [index, { kind, started }] of scene.spots.entries()) {
        const actor = walkers[index % WALKERS];
        if (started === tick) world.send({ type: "playOverlay", overlay: nameOf(kind), actor, loop: true });
      }
    } else {
      const spots = scene.spots.filter(({ started }) => started === tick);
      for (const command of commandsFor(spots, scene.name === "looping")) world.playOverlays(command);
    }
    game.advance();
  }
  await game.ready();

  if (scene.name === "worn") {
    const walk = () => {
      if ((world.tick - LIFE) % TICKS_A_SIDE === 0) {
        for (const [index, actor] of walkers.entries()) {
          const angle = index + ((world.tick / TICKS_A_SIDE) * Math.PI) / 2;
          world.send({ type: "move", actor, direction: [Math.cos(angle), Math.sin(angle)] });
        }
      }
      game.advance();
      return Int32Array.from(
        world.actors().flatMap(({ x, y, z }) => game.project([x, y, z])),
        Math.round,
      );
    };
    return { gl, walk, frame: () => game.render() };
  }
  const rounds = scene.starts.map((spots) => (scene.name === "brief" ? commandsFor(spots) : []));
  const frame = (/** @type {number} */ tick) => {
    for (const command of rounds[tick % ROUND]) world.playOverlays(command);
    game.advance();
    game.render();
  };
  return { gl, frame };
}
