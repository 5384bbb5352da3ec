// Runemason has the skills, and PixiJS draws them.
import { Application } from "pixi.js";
import { createWorld } from "runemason";
import { Arena, project, unproject } from "./arena.js";
import { Effects, loadTextures } from "./effects.js";

const TICK_MILLISECONDS = 40;
/** The way that each key walks, in the world's axes. */
const WAYS = { KeyW: [-1, -1], KeyA: [-1, 1], KeyS: [1, 1], KeyD: [1, -1] };
const DUMMIES = [
  [1, -2],
  [2.75, -1.5],
  [3, 0.25],
];
const GHOULS = 6;

// In a Vite build, PixiJS can hang under a top-level await.
async function start() {
  const world = await createWorld({ level: "yard", content: { version: 1, levels: { yard: { extent: 6 } } } });
  const hero = world.spawn({ actor: "sorceress", at: [0, 0] });
  for (const at of DUMMIES) world.spawn({ actor: "dummy", at, team: 1 });

  const app = new Application();
  const canvas = document.querySelector("canvas");
  await app.init({
    canvas,
    resizeTo: window,
    resolution: devicePixelRatio,
    autoDensity: true,
    antialias: true,
    background: 0x0b0d16,
  });
  const arena = app.stage.addChild(new Arena(world.level.extent));
  const effects = new Effects(arena, await loadTextures(world));

  // The spells.
  let skill;
  function choose(chosen) {
    skill = chosen;
    for (const button of buttons) button.ariaPressed = button.value === chosen;
  }
  const spells = world.skills(hero).filter(({ trigger, tags }) => trigger === "active" && tags.includes("spell"));
  const buttons = spells.map(({ skill, name, tags }) => {
    const fields = { value: skill, textContent: name, className: tags.join(" "), onclick: () => choose(skill) };
    return Object.assign(document.createElement("button"), fields);
  });
  document.querySelector("footer").append(...buttons);
  choose("chain_lightning");

  // The controls. A channelled spell, such as Inferno, lasts until its key is released.
  const keys = new Set();
  let pointer = { x: 0, y: 0 };
  let isPressed = false;
  const aimed = () => unproject(arena.toLocal(pointer)).map((cells) => Math.max(-20, Math.min(cells, 20)));
  const cast = () => world.send({ type: "cast", actor: hero, skill, at: aimed(), key: "cast" });
  canvas.onpointerdown = ({ x, y }) => {
    [pointer, isPressed] = [{ x, y }, true];
    cast();
  };
  addEventListener("pointermove", ({ x, y }) => Object.assign(pointer, { x, y }));
  const release = () => {
    isPressed = false;
    world.send({ type: "release", actor: hero, key: "cast" });
  };
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, release);
  addEventListener("keydown", ({ code }) => code in WAYS && keys.add(code));
  addEventListener("keyup", ({ code }) => keys.delete(code));
  addEventListener("blur", () => keys.clear());

  function tick() {
    const { action, maxHp, maxMana } = world.actor(hero);
    const direction = [0, 1].map((axis) => [...keys].reduce((sum, key) => sum + WAYS[key][axis], 0));
    world.send({ type: "move", actor: hero, direction });
    world.send({ type: "aim", actor: hero, at: aimed() });
    world.send({ type: "setPools", actor: hero, life: maxHp, mana: maxMana });
    if (isPressed && !action) cast();
    if (world.tick % 50 === 49 && world.actors().filter(({ actor }) => actor === "ghoul").length < GHOULS) {
      const angle = world.random(360) * (Math.PI / 180);
      world.spawn({ actor: "ghoul", at: [5 * Math.cos(angle), 5 * Math.sin(angle)], team: 1 });
    }
    world.step();
  }

  // The loop. Frames fall between ticks, so whatever moves is drawn part of the way from its last place.
  const look = () => ({ actors: world.actors(), overlays: world.overlays(), missiles: world.missiles() });
  let [before, now, owed] = [look(), look(), 0];
  app.ticker.add(({ deltaMS }) => {
    for (owed += deltaMS / TICK_MILLISECONDS; owed >= 1; owed--) {
      tick();
      [before, now] = [now, look()];
    }
    const [actors, overlays, missiles] = ["actors", "overlays", "missiles"].map((list) =>
      between(before[list], now[list], owed),
    );
    const { x, y } = actors.find(({ id }) => id === hero);
    arena.pivot = project([x, y, 0]);
    arena.position.set(app.screen.width / 2, app.screen.height / 2);
    arena.show(actors, world.areas());
    effects.show(overlays, missiles);
  });

  Object.assign(globalThis, { world, app, arena }); // To try things in the console.
}

function between(before, now, share) {
  const earlier = new Map(before.map((thing) => [thing.id, thing]));
  return now.map((thing) => {
    const from = earlier.get(thing.id) ?? thing;
    const [x, y, z] = ["x", "y", "z"].map((axis) => from[axis] + (thing[axis] - from[axis]) * share);
    return { ...thing, x, y, z };
  });
}

start();
