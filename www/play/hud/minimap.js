// The minimap: the level from above, turned as the picture is.

import { glyphPaths } from "../art/icons.js";
import { element, labelled } from "../dom.js";
import { t } from "../text/text.js";

/** The canvas's side in pixels, which is about twice what it shows at. */
const SIDE = 384;
/** How many cells it shows round the hero, in a level that is too large to be shown whole. */
const [NEAR, LARGEST_WHOLE] = [24, 48];
const REDRAW_TICKS = 4;
const COLORS = {
  piece: "#efe2c0",
  hero: "#ffffff",
  friend: "#8fd0ff",
  monster: "#ff5138",
  gate: "#ff8a3c",
  runestone: "#6fe3f2",
  neutral: "#c5c9d2",
  ping: "#ffe14a",
  route: "#ff9a4a",
  elite: "#ffb020",
  camp: "#ff7a66",
  chest: "#ffd76a",
  shrine: "#c9a2ff",
  goal: "#fff2a8",
};
/** These stand out from the land better than their items' own colours do. */
const DEPOSITS = new Map(Object.entries({ wood: "#f0a93c", stone: "#c5c9d2", iron: "#8fa6e8" }));

/**
 * @param {import("../scope.js").Scope} scope
 * @param {import("../session.js").Session} session
 */
export function showMinimap(scope, session) {
  const { game } = scope;
  const { world } = game;
  let { extent, side, pixels } = world.levelMap();
  const [land, canvas] = [side, SIDE].map((length) =>
    Object.assign(element("canvas"), { width: length, height: length }),
  );
  const [ground, pen] = [land, canvas].map((made) => /** @type {CanvasRenderingContext2D} */ (made.getContext("2d")));
  session.parts.side.append(labelled(element("div", "minimap bezel", canvas), t("minimap"), "img"));
  let isLandStale = true;
  let drawnFor = "";
  for (const type of /** @type {const} */ (["placed", "removed", "collapsed", "moved"]))
    scope.on(type, () => (isLandStale = true));

  // A map's colours come with its pictures, which may be on their way. The page hears of their faults anyway.
  const repaint = () => {
    if (scope.signal.aborted) return;
    ({ pixels } = world.levelMap());
    [isLandStale, drawnFor] = [true, ""];
  };
  if (session.packs.files?.some((folder) => Object.keys(folder).length > 0)) game.ready().then(repaint, () => {});

  const drawLand = () => {
    ground.putImageData(new ImageData(Uint8ClampedArray.from(pixels), side), 0, 0);
    ground.fillStyle = COLORS.piece;
    for (const { cell } of world.pieces()) ground.fillRect(cell[0] + extent, cell[1] + extent, 1, 1);
    isLandStale = false;
  };

  scope.eachFrame(() => {
    const { view, yaw, turn } = game.camera;
    // In perspective it turns on most frames, which is cheaper to leave to the style.
    canvas.style.rotate = view === "perspective" ? `${45 - 90 * turn - yaw}deg` : "";
    const now = `${Math.floor(world.tick / REDRAW_TICKS)} ${turn}`;
    if (now === drawnFor) return;
    drawnFor = now;
    if (isLandStale) drawLand();
    const [hero, mode] = [scope.hero, scope.mode];
    const isWhole = extent <= LARGEST_WHOLE || !hero;
    const [radius, middleX, middleY] = isWhole ? [extent, 0, 0] : [NEAR, hero.x, hero.y];
    const scale = SIDE / 2 / radius;
    pen.reset();
    pen.translate(SIDE / 2, SIDE / 2);
    pen.rotate(((turn * 2 + 1) * Math.PI) / 4);
    pen.drawImage(land, (-extent - middleX) * scale, (-extent - middleY) * scale, side * scale, side * scale);
    Object.assign(pen, { strokeStyle: COLORS.route, lineWidth: 3.5, lineJoin: "round" });
    pen.setLineDash([8, 6]);
    for (const route of game.routes()) {
      pen.beginPath();
      for (const { at } of route) pen.lineTo((at[0] - middleX) * scale, (at[1] - middleY) * scale);
      pen.stroke();
    }
    pen.setLineDash([]);
    Object.assign(pen, { strokeStyle: "#000c", lineWidth: 3 });

    /** @type {(x: number, y: number) => [number, number]} What lies beyond the rim is shown on it. */
    const pixelOf = (x, y) => {
      const nearness = Math.min(1, (radius * 0.93) / Math.hypot(x - middleX, y - middleY));
      return [(x - middleX) * scale * nearness, (y - middleY) * scale * nearness];
    };
    /** @type {(at: number[], glyph: string, color: string, size: number) => void} */
    const badge = ([x, y], glyph, color, size) => {
      pen.save();
      pen.translate(...pixelOf(x, y));
      pen.rotate((-(turn * 2 + 1) * Math.PI) / 4);
      pen.beginPath();
      pen.arc(0, 0, size * 0.78, 0, Math.PI * 2);
      pen.fillStyle = "#111015d0";
      pen.fill();
      pen.transform(size / 24, 0, 0, size / 24, -size / 2, -size / 2);
      Object.assign(pen, { fillStyle: color, strokeStyle: color, lineWidth: 2 });
      for (const { path, isLine } of glyphPaths(glyph)) pen[isLine ? "stroke" : "fill"](path);
      pen.restore();
    };
    /** @type {(x: number, y: number, color: string, size: number, shape?: "dot" | "diamond" | "ring") => void} */
    const mark = (x, y, color, size, shape = "dot") => {
      const [across, down] = pixelOf(x, y);
      pen.beginPath();
      if (shape === "diamond") pen.rect(across - size, down - size, size * 2, size * 2);
      else pen.arc(across, down, size, 0, Math.PI * 2);
      if (shape === "ring") pen.arc(across, down, size - 4, 0, Math.PI * 2, true);
      pen.fillStyle = color;
      pen.stroke();
      pen.fill();
    };
    for (const [x, y] of mode?.gates ?? []) mark(x, y, COLORS.gate, 13, "ring");
    const materials = new Map(mode?.deposits.map(({ actor, material }) => [actor, material]));
    const { camps = [], elites = [], goal } = mode ?? {};
    const badged = new Set([goal?.actor, ...camps.flatMap(({ chests, shrines }) => [...chests, ...shrines])]);
    for (const { id, x, y, team, dead, neutral, piece } of world.actors()) {
      const material = materials.get(id);
      if (dead || id === hero?.id || piece !== null || badged.has(id)) continue;
      const color = scope.items.get(material ?? "")?.color;
      const tint = DEPOSITS.get(material ?? "") ?? (color ? `rgb(${color})` : COLORS.neutral);
      if (material || neutral) mark(x, y, tint, 4.5, "diamond");
      else if (id === mode?.runestone) mark(x, y, COLORS.runestone, 7.5, "diamond");
      else if (elites.includes(id)) mark(x, y, COLORS.elite, 7);
      else mark(x, y, team === hero?.team ? COLORS.friend : COLORS.monster, id === mode?.boss ? 10 : 5);
    }
    for (const { at, guards, chests, shrines } of camps) {
      // At this scale a camp has room for one badge: what there is to do there next.
      const glyph = guards.length > 0 ? "camp" : chests.length > 0 ? "chest" : shrines.length > 0 && "shrine";
      if (glyph) badge(at, glyph, COLORS[glyph], 24);
    }
    if (goal && !goal.done) badge(goal.at, goal.kind, COLORS.goal, 30);
    if (hero) mark(hero.x, hero.y, COLORS.hero, 7);
    for (const { at } of session.pings) mark(at[0], at[1], COLORS.ping, 18, "ring");
  });
}
