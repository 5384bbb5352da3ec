// The live world behind the title: both heroes hold a runestone at dusk.

import { fittingZoom } from "./camera.js";
import { upright } from "./menus/screen.js";
import { settings } from "./settings.js";
import { withFastMana } from "./training/ground.js";

/** @import { Game } from "../shell/index.js" */

export const BACKDROP = { level: 1, player: null };

const DUSK = 0.16;
const SPELLS = ["fire_ball", "chain_lightning", "glacial_spike", "fire_bolt", "lightning", "ice_blast"];
/** In ticks. */
const [MONSTER_EVERY, SPELL_EVERY, BLOW_EVERY] = [70, 32, 8];
const MOST_MONSTERS = 3;
/** Where the runestone stands on screen, as shares of its width and height. The menu has the left. */
const FOCUS = [0.68, 0.57];
/** On an upright phone, the menu has the lower half. */
const UPRIGHT_FOCUS = [0.5, 0.38];
/** @type {Record<string, [number, number]>} */
const POSTS = { sorceress: [0.9, 2.1], warden: [2.2, 1] };

/** @type {[kind: string, x: number, y: number, z: number, yaw?: number][]} */
const KEEP = [
  ["foundation", -2, -2, 0],
  ["foundation", -1, -2, 0],
  ["foundation", 0, -2, 0],
  ["foundation", 1, -2, 0],
  ["foundation", -2, -1, 0],
  ["foundation", -2, 0, 0],
  ["foundation", -2, 1, 0],
  ["wall", -2, -2, 1],
  ["wall", -2, -2, 1, 3],
  ["wall", -1, -2, 1],
  ["window_wall", 0, -2, 1],
  ["wall", 1, -2, 1],
  ["door_frame", -2, -1, 1, 3],
  ["wall", -2, 0, 1, 3],
  ["window_wall", -2, 1, 1, 3],
  ["window_wall", -2, -2, 2],
  ["window_wall", -2, -2, 2, 3],
  ["wall", -1, -2, 2],
  ["wall", -2, -1, 2, 3],
  ["brazier", 1, -2, 1],
  ["brazier", -2, 1, 1],
  ["banner", -1, -2, 1, 2],
  ["barrel", -2, 0, 1],
];

export class Backdrop {
  /** @type {Map<string, number>} */
  #defenders = new Map();
  #turnTick = -1;
  #framedFor = "";

  /** @param {Game} game */
  constructor(game) {
    const { world } = game;
    const storey = Math.floor(world.level.heart?.[2] ?? 0);
    this.game = game;
    game.controls.enabled = false;
    game.setDaylight(DUSK);
    for (const [kind, x, y, z, yaw] of KEEP)
      world.send({ type: "place", kind, cell: [x, y, storey + z], yaw, tier: "stone" });
    this.#muster();
    game.step();
    this.update();
  }

  update() {
    const { world } = this.game;
    this.#frame();
    const isDue = (/** @type {number} */ every) => Math.floor(world.tick / every) > Math.floor(this.#turnTick / every);
    if (isDue(BLOW_EVERY)) this.#fight(isDue(SPELL_EVERY), isDue(MONSTER_EVERY));
    this.#turnTick = world.tick;
  }

  end() {}

  abandon() {}

  #frame() {
    const { game } = this;
    if (this.#framedFor === `${innerWidth} ${innerHeight}`) return;
    this.#framedFor = `${innerWidth} ${innerHeight}`;
    const heart = game.world.level.heart ?? [0, 0, 0];
    game.setCamera({ center: heart, zoom: fittingZoom() * 1.1 });
    game.render();
    const [across, down] = upright.matches ? UPRIGHT_FOCUS : FOCUS;
    game.setCamera({ center: game.unproject([innerWidth * (1 - across), innerHeight * (1 - down)], heart[2]) });
  }

  /** Stands up whoever is missing. */
  #muster() {
    const { world } = this.game;
    for (const [actor, at] of Object.entries({ runestone: /** @type {const} */ ([0.5, 0.5]), ...POSTS })) {
      if (world.actor(this.#defenders.get(actor) ?? 0)) continue;
      this.#defenders.set(actor, withFastMana(this.game, world.spawn({ actor, at })));
    }
  }

  /**
   * @param {boolean} isSpellDue
   * @param {boolean} isMonsterDue
   */
  #fight(isSpellDue, isMonsterDue) {
    const { world } = this.game;
    this.#muster();
    const monsters = world.actors().filter(({ team, dead }) => team !== 0 && !dead);
    const isCalm = settings.calmMotion || settings.calmFlashes;
    if (isMonsterDue && !isCalm && monsters.length < MOST_MONSTERS) {
      const angle = 0.5 + Math.sin(world.tick) * 0.7;
      world.spawn({ actor: "ghoul", team: 1, at: [Math.cos(angle) * 7, Math.sin(angle) * 7] });
    }
    for (const [kind, [x, y]] of Object.entries(POSTS)) {
      const actor = this.#defenders.get(kind) ?? 0;
      const reach = kind === "warden" ? 1.2 : 4;
      const foe = monsters.find((monster) => Math.hypot(monster.x - x, monster.y - y) < reach);
      const self = world.actor(actor);
      const isAstray = self && !foe && Math.hypot(self.x - x, self.y - y) > 0.6;
      world.send({ type: "move", actor, direction: isAstray ? [(x - self.x) / 2, (y - self.y) / 2] : [0, 0] });
      if (!foe) continue;
      const skill = SPELLS[Math.floor(world.tick / SPELL_EVERY) % SPELLS.length];
      if (kind === "warden") world.send({ type: "press", actor, key: "attack", target: foe.id });
      else if (isSpellDue) world.send({ type: "cast", actor, skill, target: foe.id });
    }
  }
}
