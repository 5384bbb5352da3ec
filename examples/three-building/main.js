// Runemason has the rules of building, and three.js draws them.
import { createWorld } from "runemason";
import { Raycaster, Vector2 } from "three";
import { heights, landMesh, lodge } from "./land.js";
import { BuildingView } from "./pieces.js";
import { camera, renderer, scene, stage } from "./stage.js";

const TICK_SECONDS = 1 / 25;
const TOOLS = {
  Foundation: { type: "place", kind: "foundation" },
  Wall: { type: "place", kind: "wall" },
  Window: { type: "place", kind: "window_wall" },
  Floor: { type: "place", kind: "ceiling" },
  Stairs: { type: "place", kind: "stairs" },
  Roof: { type: "place", kind: "roof" },
  Pillar: { type: "place", kind: "pillar" },
  Table: { type: "place", kind: "table" },
  Room: { type: "room", kind: "wall" },
  Remove: { type: "remove" },
};

const world = await createWorld({ level: "hills", content: { version: 1, levels: { hills: { grid: { heights } } } } });
const builder = world.createBuilder();
const view = new BuildingView(world, builder);
stage.add(landMesh(), view);
world.send({ type: "placeAll", pieces: lodge });

// The toolbar.
const [tiers, stability, status] = ["select", "input", "output"].map((name) => document.querySelector(name));
let held;
function hold(name) {
  held = name;
  builder.hold(TOOLS[name].kind ? { ...TOOLS[name], tier: tiers.value } : TOOLS[name]);
  for (const button of buttons) button.ariaPressed = button.textContent === name;
}
const buttons = Object.keys(TOOLS).map((name) =>
  Object.assign(document.createElement("button"), { textContent: name, onclick: () => hold(name) }),
);
tiers.before(...buttons);
tiers.onchange = () => hold(held);
stability.onchange = () => view.showStability(stability.checked);
document.querySelector("#undo").onclick = () => world.send({ type: "undo" });
hold("Foundation");

// The pointer.
const raycaster = new Raycaster();
let pointer = null;
let gesture = "hover";
function aim() {
  if (!pointer) return builder.aim(null);
  raycaster.setFromCamera(pointer, camera);
  const { origin, direction } = raycaster.ray.applyMatrix4(stage.matrix); // The swap of axes is its own inverse.
  return builder.aim({ origin: origin.toArray(), direction: direction.toArray() }, gesture);
}
function point(event) {
  pointer = new Vector2((event.clientX / innerWidth) * 2 - 1, 1 - (event.clientY / innerHeight) * 2);
  return aim();
}
const canvas = renderer.domElement;
canvas.onpointermove = point;
canvas.onpointerdown = (event) => {
  point(event);
  if (event.button !== 0) return;
  gesture = "drag"; // It begins at the ghost that is showing.
  aim();
};
canvas.onpointerup = (event) => {
  const { command } = point(event);
  if (command && gesture === "drag") world.send(command);
  gesture = "hover";
};
canvas.onpointerleave = () => {
  [pointer, gesture] = [null, "hover"];
};
addEventListener("keydown", (event) => event.code === "KeyR" && builder.turn());

// The loop.
let [last, owed] = [0, 0];
renderer.setAnimationLoop((now) => {
  const seconds = Math.min((now - last) / 1000, 0.2);
  last = now;
  for (owed += seconds; owed >= TICK_SECONDS; owed -= TICK_SECONDS) world.step();
  const plan = aim();
  view.update(plan, seconds);
  if (plan.falling > 0) status.value = `${plan.falling} more would fall`;
  else status.value = plan.message ?? (plan.stability ? `Stability ${plan.stability}` : "");
  renderer.render(scene, camera);
});

Object.assign(globalThis, { world, view, camera }); // To try things in the console.
