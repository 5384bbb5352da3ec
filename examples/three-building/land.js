// The page's own land: heights for the rules, a mesh for the eye, and a lodge to start from.
import * as THREE from "three";

const SIDE = 48;
const VOXELS_IN_CELL = 8;
const WATER = 4.5;

/** In voxels: hills to the west, a level shelf for the lodge, and a lake to the east. */
function heightAt(x, y) {
  const hills = 3 * Math.sin(x * 0.45 + 1) * Math.cos(y * 0.38) + 2 * Math.sin(y * 0.23 + x * 0.2);
  const lake = 20 * Math.exp(-((x - 6) ** 2 / 24 + (y + 1) ** 2 / 60));
  const wild = 13 + hills - lake + Math.hypot(x, y) * 0.25 - x * 0.25;
  const shelf = THREE.MathUtils.smoothstep(Math.hypot(x + 2, y), 2, 5);
  return Math.round(THREE.MathUtils.clamp(THREE.MathUtils.lerp(13, wild, shelf), 0, 64));
}

/** Rows of cells, with the cell [0, 0] in the middle. */
export const heights = Array.from({ length: SIDE }, (_, row) =>
  Array.from({ length: SIDE }, (_, column) => heightAt(column - SIDE / 2, row - SIDE / 2)),
);

/** A cube for each cell, with its top where the rules have the ground. */
export function landMesh() {
  const cube = new THREE.BoxGeometry().translate(0.5, 0.5, -0.5);
  // The offset keeps it from flickering against the foundations that are sunk in it.
  const material = new THREE.MeshLambertMaterial({ polygonOffset: true, polygonOffsetFactor: 1 });
  const land = new THREE.InstancedMesh(cube, material, SIDE * SIDE);
  for (const [index, height] of heights.flat().entries()) {
    const [x, y] = [(index % SIDE) - SIDE / 2, Math.floor(index / SIDE) - SIDE / 2];
    const top = height / VOXELS_IN_CELL;
    land.setMatrixAt(index, new THREE.Matrix4().makeTranslation(x, y, top));
    const color = new THREE.Color(height < WATER + 2 ? 0xd6c592 : 0x6f9c4f);
    land.setColorAt(index, color.offsetHSL((12 - height) * 0.002, 0, Math.random() * 0.02));
  }
  land.castShadow = land.receiveShadow = true;

  const blue = new THREE.MeshLambertMaterial({ color: 0x3f8fb8, transparent: true, opacity: 0.75 });
  const lake = new THREE.Mesh(new THREE.PlaneGeometry(SIDE, SIDE).translate(0, 0, WATER / VOXELS_IN_CELL), blue);
  lake.receiveShadow = true;
  return new THREE.Group().add(land, lake);
}

const piece = (kind, x, y, z, yaw = 0, tier = "wood") => ({ kind, cell: [x, y, z], yaw, tier });

/** A room on the shelf, and a jetty that hangs from one foundation as far as a floor can. */
export const lodge = [
  ...[-3, -2].flatMap((x) => [
    ...[-1, 0].map((y) => piece("foundation", x, y, 1, 0, "stone")),
    piece("window_wall", x, -1, 2, 0),
    piece(x === -2 ? "door_frame" : "window_wall", x, 0, 2, 2),
  ]),
  ...[-1, 0].flatMap((y) => [piece("window_wall", -2, y, 2, 1), piece("wall", -3, y, 2, 3)]),
  piece("door", -2, 0, 2, 2),
  piece("roof_corner", -3, 0, 3, 1),
  piece("roof_corner", -3, -1, 3, 2),
  piece("roof_corner", -2, -1, 3, 3),
  piece("roof_corner", -2, 0, 3, 0),
  ...[-1, 0].map((x) => piece("foundation", x, 0, 1, 0, "stone")),
  ...[1, 2, 3, 4].map((x) => piece("ceiling", x, 0, 2)),
  piece("barrel", 4, 0, 2),
];
