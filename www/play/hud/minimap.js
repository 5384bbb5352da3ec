// The minimap: the level from above, turned as the picture is.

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
    const [hero, mode] = [scope.hero, world.mode()];
    const isWhole = extent <= LARGEST_WHOLE || !hero;
    const [radius, middleX, middleY] = isWhole ? [extent, 0, 0] : [NEAR, hero.x, hero.y];
    const scale = SIDE / 2 / radius;
    pen.reset();
    pen.translate(SIDE / 2, SIDE / 2);
    pen.rotate(((turn * 2 + 1) * Math.PI) / 4);
    pen.drawImage(land, (-extent - middleX) * scale, (-extent - middleY) * scale, side * scale, side * scale);
    Object.assign(pen, { strokeStyle: "#000c", lineWidth: 3 });

    /** @type {(x: number, y: number, color: string, size: number, shape?: "dot" | "diamond" | "ring") => void} */
    const mark = (x, y, color, size, shape = "dot") => {
      // What lies beyond the rim is shown on it.
      const nearness = Math.min(1, (radius * 0.93) / Math.hypot(x - middleX, y - middleY));
      const [across, down] = [(x - middleX) * scale * nearness, (y - middleY) * scale * nearness];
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
    for (const { id, x, y, team, dead, neutral } of world.actors()) {
      const material = materials.get(id);
      if (dead || id === hero?.id) continue;
      const color = scope.items.get(material ?? "")?.color;
      const tint = DEPOSITS.get(material ?? "") ?? (color ? `rgb(${color})` : COLORS.neutral);
      if (material || neutral) mark(x, y, tint, 4.5, "diamond");
      else if (id === mode?.runestone) mark(x, y, COLORS.runestone, 7.5, "diamond");
      else mark(x, y, team === hero?.team ? COLORS.friend : COLORS.monster, id === mode?.boss ? 10 : 5);
    }
    if (hero) mark(hero.x, hero.y, COLORS.hero, 7);
    for (const { at } of session.pings) mark(at[0], at[1], COLORS.ping, 18, "ring");
  });
}
