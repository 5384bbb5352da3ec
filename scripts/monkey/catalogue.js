// The built-in kinds as the model reads them, and a piece's sites and voxels, worked out the slow and obvious way.
import { readFileSync } from "node:fs";

/**
 * @typedef {[number, number, number]} Point
 * @typedef {"wood" | "stone" | "iron"} Material
 * @typedef {Material | "steel"} Tier
 * @typedef {{ kind: string, cell: Point, yaw: number, mirror: boolean, tier: Tier, offset?: Point, twist?: number }} Spot
 * @typedef {{ yaw: number, mirror: boolean }} Turn
 * @typedef {{ socket: string, at: Point[], loss: number }[]} Sockets
 * @typedef {object} Kind
 * @property {{ at: Point[], parts?: string[] }[]} [occupies]
 * @property {Sockets} [provides]
 * @property {Sockets} [needs]
 * @property {boolean} [onGround]
 * @property {boolean} [bears]
 * @property {{ min: Point, max: Point }[]} [solids]
 * @property {{ corner: [number, number], layers: string[] }[]} [masks]
 * @property {Partial<Record<Tier, { cost: Partial<Record<Material, number>> }>>} tiers
 */

/** @param {string} name */
const pack = (name) =>
  JSON.parse(readFileSync(new URL(`../../www/assets/content/${name}.json`, import.meta.url), "utf8"));

/** @type {Record<string, Kind>} */
export const KINDS = { ...pack("pieces").pieces, ...pack("furniture").pieces };
/** @type {Material[]} */
export const MATERIALS = ["wood", "stone", "iron"];
/** @type {Tier[]} */
export const TIERS = [...MATERIALS, "steel"];

const VOXEL = 160;
/** @type {Record<string, Point>} */
const QUARTERS = { front: [0, -1, 0], right: [1, 0, 0], back: [0, 1, 0], left: [-1, 0, 0] };

/** A pack in which a wall no longer holds up what hangs from its foot. */
export function plantedBug() {
  const wall = structuredClone(KINDS.wall);
  for (const provided of wall.provides ?? []) provided.at = provided.at.filter(([, , z]) => z >= 0);
  return { version: 1, pieces: { wall } };
}

/**
 * @param {Point} point
 * @param {Turn} turn
 * @returns {Point}
 */
export function turned([x, y, z], { yaw, mirror }) {
  if (mirror) x = -x;
  for (let quarter = 0; quarter < yaw; quarter++) [x, y] = [-y, x];
  return [x, y, z];
}

/**
 * @param {(axis: number) => number} along
 * @returns {Point}
 */
export const point = (along) => [along(0), along(1), along(2)];

/**
 * The point that a piece turns about, in voxels.
 * @param {Spot} spot
 */
export const pivot = (spot) => point((axis) => spot.cell[axis] * 8 + (spot.offset ?? [4, 4, 0])[axis]);

/** @type {WeakMap<Spot, ReturnType<typeof measure>>} */
const measured = new WeakMap();

/**
 * Everything about a piece that the rules need, as lists of strings that name slots, sockets and voxels.
 * @param {Spot} spot
 */
export function facts(spot) {
  const known = measured.get(spot) ?? measure(spot);
  measured.set(spot, known);
  return known;
}

/** @param {Spot} spot */
function measure(spot) {
  const kind = KINDS[spot.kind];
  const site = (/** @type {Point} */ at) => point((axis) => 2 * spot.cell[axis] + 1 + turned(at, spot)[axis]);
  const part = (/** @type {string} */ name) => (name in QUARTERS ? turned(QUARTERS[name], spot) : name);
  const sockets = (/** @type {Sockets} */ list = []) =>
    list.flatMap(({ socket, at, loss }) => at.map((offset) => ({ key: `${socket} ${site(offset)}`, loss })));
  return {
    slots: (kind.occupies ?? []).flatMap(({ at, parts = Object.keys(QUARTERS) }) =>
      at.flatMap((offset) => parts.map((name) => `${site(offset)} ${part(name)}`)),
    ),
    provides: sockets(kind.provides),
    needs: sockets(kind.needs),
    red: new Set(kind.masks ? maskVoxels(spot, "r") : solidVoxels(spot)),
    white: new Set(maskVoxels(spot, "w")),
    green: maskVoxels(spot, "g"),
  };
}

/**
 * @param {Spot} spot
 * @param {Point} voxel Before turning, from the pivot.
 * @param {Turn} turn
 */
function voxelName(spot, voxel, turn) {
  const middle = turned(
    point((axis) => voxel[axis] + 0.5),
    turn,
  );
  return String(point((axis) => pivot(spot)[axis] + Math.floor(middle[axis])));
}

/** @param {Spot} spot */
function* solidVoxels(spot) {
  for (const { min, max } of KINDS[spot.kind].solids ?? []) {
    for (let x = Math.floor(min[0] / VOXEL); x * VOXEL < max[0]; x++) {
      for (let y = Math.floor(min[1] / VOXEL); y * VOXEL < max[1]; y++) {
        for (let z = Math.floor(min[2] / VOXEL); z * VOXEL < max[2]; z++) yield voxelName(spot, [x, y, z], spot);
      }
    }
  }
}

/**
 * Mirrored furniture at an angle is the mirror image of the plain piece at the opposite angle.
 * @param {Spot} spot
 * @param {string} letter
 */
function maskVoxels(spot, letter) {
  const angle = (16 + (spot.mirror ? -1 : 1) * (spot.yaw * 4 + (spot.twist ?? 0))) % 16;
  const { corner, layers } = KINDS[spot.kind].masks?.[angle % 4] ?? { corner: [0, 0], layers: [] };
  const quarters = Math.floor(angle / 4);
  const turn = { mirror: spot.mirror, yaw: spot.mirror ? (4 - quarters) % 4 : quarters };
  const names = [];
  for (const [z, layer] of layers.entries()) {
    for (const [y, row] of layer.split(" ").entries()) {
      for (let x = 0; x < row.length; x++) {
        if (row[x] === letter) names.push(voxelName(spot, [corner[0] + x, corner[1] + y, z - 1], turn));
      }
    }
  }
  return names;
}
