// Reads and paints a kind's sites.

import { withMember } from "../draft/json.js";

/** @import { Json } from "../draft/json.js" */
/** @import { SiteUse } from "../../shell/bake.js" */

/** @typedef {[number, number, number]} Site Half cells from the centre of the anchor cell. */
/** @typedef {"occupies" | "provides" | "needs"} Role */
/** @typedef {{ role: Role, socket: string, loss: number, parts: string[] }} Brush No `parts` is the whole site. */
/** @typedef {{ at: Site[], socket?: string, loss?: number, parts?: string[] }} Group */
/** @typedef {import("../../shell/bake.js").KindOrientation["axes"]} Axes */

/** @type {Role[]} */
export const ROLES = ["occupies", "provides", "needs"];
export const QUARTERS = ["front", "right", "back", "left"];
export const STEPS = [-1, 0, 1];

/**
 * @param {readonly number[]} one
 * @param {readonly number[]} other
 */
export function isSame(one, other) {
  return one.every((value, axis) => value === other[axis]);
}

/**
 * What a kind does at a site, as it is written.
 * @param {Json} piece
 * @param {Site} at
 * @returns {SiteUse}
 */
export function siteUse(piece, at) {
  const [occupied, provided, needed] = ROLES.map((role) => groupsOf(piece, role).filter((group) => holds(group, at)));
  const parts = occupied.flatMap(({ parts }) => (parts?.length ? parts : QUARTERS));
  const sockets = (/** @type {Group[]} */ groups) => groups.map(({ socket }) => String(socket));
  return {
    at,
    occupies: /** @type {SiteUse["occupies"]} */ (parts),
    provides: sockets(provided),
    needs: sockets(needed),
  };
}

/**
 * Every site at which a kind does something.
 * @param {Json} piece
 */
export function sitesOf(piece) {
  return ROLES.flatMap((role) => groupsOf(piece, role).flatMap((group) => group.at));
}

/**
 * Whether a site already has just what the brush would give it.
 * @param {Json} piece
 * @param {Brush} brush
 * @param {Site} at
 */
export function isPainted(piece, brush, at) {
  return groupsOf(piece, brush.role).some((group) => isOf(brush, group) && holds(group, at));
}

/**
 * @param {Json} piece
 * @param {Brush} brush
 * @param {Site[]} sites
 * @param {boolean} isOn Off, it clears the brush's role and socket there.
 */
export function paint(piece, brush, sites, isOn) {
  const { role, socket, loss, parts } = brush;
  const isRival = (/** @type {Group} */ group) => role === "occupies" || group.socket === socket;
  const cleared = (/** @type {Group} */ group) => group.at.filter((at) => !sites.some((site) => isSame(site, at)));
  const groups = groupsOf(piece, role).map((group) => (isRival(group) ? { ...group, at: cleared(group) } : group));
  if (isOn) {
    const fresh = {
      occupies: parts.length > 0 ? { at: [], parts } : { at: [] },
      provides: { socket, at: [] },
      needs: { socket, at: [], loss },
    };
    if (!groups.some((group) => isOf(brush, group))) groups.push(fresh[role]);
    const index = groups.findIndex((group) => isOf(brush, group));
    groups[index] = { ...groups[index], at: [...groups[index].at, ...sites] };
  }
  const left = groups.filter((group) => group.at.length > 0);
  return withMember(piece, role, left.length > 0 ? left : undefined);
}

/**
 * @param {Axes} axes
 * @param {Site} site
 * @returns {Site}
 */
export function turned([alongX, alongY], [x, y, z]) {
  // Adding 0 turns -0 into 0.
  return [x * alongX[0] + y * alongY[0] + 0, x * alongX[1] + y * alongY[1] + 0, z];
}

/**
 * The 27 sites of a cell.
 * @param {number[]} cell
 * @returns {Site[]}
 */
export function sitesIn([x, y, z]) {
  return STEPS.flatMap((up) =>
    STEPS.flatMap((back) => STEPS.map((right) => /** @type {Site} */ ([2 * x + right, 2 * y + back, 2 * z + up]))),
  );
}

/**
 * Such as "top front left", for a step of -1, 0 or 1 along each axis. Anything further is given in numbers.
 * @param {readonly number[]} offset
 */
export function nameOf(offset) {
  const [x, y, z] = offset;
  if (offset.some((step) => Math.abs(step) > 1)) return offset.join(", ");
  return (
    [["bottom", "", "top"][z + 1], ["front", "", "back"][y + 1], ["left", "", "right"][x + 1]]
      .filter(Boolean)
      .join(" ") || "centre"
  );
}

/** @param {SiteUse} use */
export function summaryOf({ occupies, provides, needs }) {
  const isWhole = occupies.length === QUARTERS.length && !occupies.includes("insert");
  const words = [
    occupies.length > 0 && (isWhole ? "occupied" : `occupied ${occupies.join(", ")}`),
    provides.length > 0 && `provides ${provides.join(", ")}`,
    needs.length > 0 && `needs ${needs.join(", ")}`,
  ];
  return words.filter(Boolean).join("; ");
}

/**
 * @param {Json} piece
 * @param {Role} role
 * @returns {Group[]}
 */
export function groupsOf(piece, role) {
  return piece[role] ?? [];
}

/**
 * @param {Group} group
 * @param {Site} at
 */
function holds(group, at) {
  return group.at.some((site) => isSame(site, at));
}

/**
 * @param {Brush} brush
 * @param {Group} group
 */
function isOf({ role, socket, loss, parts }, group) {
  if (role === "occupies") return String(parts.toSorted()) === String((group.parts ?? []).toSorted());
  return group.socket === socket && (role === "provides" || group.loss === loss);
}
