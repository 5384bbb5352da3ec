// The page's own art: an isometric floor, pawns for the actors, and the outlines of areas.
import { Container, Graphics } from "pixi.js";

const COLORS = { sorceress: 0x8f6fe8, ghoul: 0x7d9a62, hydra: 0xe8763a, dummy: 0xb89a68 };
const CHILLED = 0x8fd3ff;

/** From cells to pixels, at the scale that the overlays were drawn for. */
export const project = ([x, y, z = 0]) => ({ x: (x - y) * 80, y: (x + y) * 40 - z * 98 });
/** From pixels to a place on the ground. */
export const unproject = ({ x, y }) => [y / 80 + x / 160, y / 80 - x / 160];

export class Arena extends Container {
  lights = new Container();
  areas = new Graphics();
  behind = new Container();
  pawns = new Graphics();
  front = new Container();

  constructor(extent) {
    super();
    const floor = new Graphics();
    for (let x = -extent; x < extent; x++) {
      for (let y = -extent; y < extent; y++) {
        const corners = [
          [x, y],
          [x + 1, y],
          [x + 1, y + 1],
          [x, y + 1],
        ].map(project);
        const lightness = 19 - (9 * Math.hypot(x, y)) / extent + 2 * Math.random();
        floor.poly(corners).fill({ h: 228, s: 20, l: lightness }).stroke({ color: 0x0b0d16, width: 2 });
      }
    }
    this.addChild(floor, this.lights, this.areas, this.behind, this.pawns, this.front);
  }

  show(actors, areas) {
    this.areas.clear();
    for (const { outline, z, age, ticks } of areas.filter(({ outline }) => outline.length > 0)) {
      const [corners, left] = [outline.map(([x, y]) => project([x, y, z])), 1 - age / ticks];
      this.areas.poly(corners).fill({ color: 0xffffff, alpha: 0.08 * left });
      this.areas.stroke({ color: 0xffffff, alpha: 0.45 * left, width: 2 });
    }
    this.pawns.clear();
    for (const actor of actors.toSorted((a, b) => a.x + a.y - b.x - b.y)) this.#drawPawn(actor);
  }

  #drawPawn({ actor, x, y, z, height, facing, hp, maxHp, dead, statuses }) {
    const [feet, head] = [project([x, y, z]), project([x, y, z + height * 0.85])];
    const color = statuses.some(({ status }) => ["chilled", "frozen"].includes(status)) ? CHILLED : COLORS[actor];
    const pawns = this.pawns.ellipse(feet.x, feet.y + 2, 24, 11).fill({ color: 0, alpha: 0.35 });
    if (dead) return;
    pawns
      .moveTo(head.x, head.y)
      .lineTo(feet.x + 17, feet.y)
      .quadraticCurveTo(feet.x, feet.y + 14, feet.x - 17, feet.y);
    pawns.closePath().fill(color).circle(head.x, head.y, 11).fill(color).stroke({ color: 0x0b0d16, width: 2 });
    const gaze = project(facing);
    for (const side of gaze.y > -20 ? [-3.5, 3.5] : [])
      pawns.circle(head.x + gaze.x / 25 + side, head.y, 1.8).fill(0xffffff);
    if (hp < maxHp) pawns.rect(head.x - 16, head.y - 20, (32 * hp) / maxHp, 3).fill(0xe0524a);
  }
}
