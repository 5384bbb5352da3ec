// What stands on the training ground: a ruin, dummies, the hero, and whichever monsters are called.

import { BakedOverlays } from "./baked.js";

/** @import { Game, Position } from "../../shell/index.js" */

const ENEMIES = 1;
/** @type {Position} */
const HERO_START = [0, 0];
/** @type {Position[]} */
const DUMMY_SPOTS = [
  [2.6, -0.2],
  [3.2, 0.8],
  [0.6, 3],
];
/** How far from the hero, in cells, monsters arrive. */
const ARRIVAL_DISTANCE = 5;
/** Each comes from this much further round than the last, so that no two come from one place. */
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** @type {[kind: string, x: number, y: number, z: number, yaw?: number][]} */
const RUIN = [
  ["fence_foundation", -1, -1, 0],
  ["fence_foundation", 0, -1, 0],
  ["fence_foundation", 1, -1, 0],
  ["wall", -1, -1, 1],
  ["wall", 0, -1, 1],
  ["window_wall", 1, -1, 1],
  ["foundation", -2, -1, 0],
  ["foundation", -3, -1, 0],
  ["foundation", -2, 0, 0],
  ["foundation", -3, 0, 0],
  ["wall", -2, -1, 1],
  ["window_wall", -3, -1, 1],
  ["wall", -3, -1, 1, 3],
  ["wall", -3, 0, 1, 3],
  ["wall", -2, -1, 1, 1],
  ["ceiling", -3, -1, 2],
  ["ceiling", -2, -1, 2],
];

export const TRAINING = { level: "training", game: null, player: null };

/**
 * Has an actor's mana come back far faster than elsewhere.
 * @param {Game} game
 * @param {number} actor
 */
export function withFastMana({ world }, actor) {
  world.send({ type: "setStat", actor, stat: "manaRegeneration", flat: 55 });
  return actor;
}

export class TrainingGround {
  hero;
  shown = { hitBoxes: false, logicWalls: false, frameData: false };
  #game;
  #team = 0;
  /** @type {Map<number, Position>} */
  #dummies = new Map();
  #arrivals = 0;

  /**
   * @param {Game} game
   * @param {string[]} baked The names of a modder's overlays.
   */
  constructor(game, baked) {
    this.#game = game;
    this.hero = game.world.heroes()[0]?.actor ?? "";
    this.#raiseRuin();
    for (const at of DUMMY_SPOTS) this.#standDummy(at);
    this.chooseHero(this.hero);
    game.on("despawned", ({ actor }) => {
      const at = this.#dummies.get(actor);
      if (at && this.#dummies.delete(actor)) this.#standDummy(at);
      if (actor !== game.player) return;
      this.#dismiss((kind) => kind !== "dummy");
      this.#enter(HERO_START);
    });
    game.step();
    this.baked = new BakedOverlays(game, baked);
  }

  /** @param {string} kind */
  chooseHero(kind) {
    const { world, player } = this.#game;
    const former = world.actor(player ?? 0);
    this.hero = kind;
    this.#enter(former ? [former.x, former.y, former.z] : HERO_START);
    if (former) world.send({ type: "despawn", actor: former.id });
  }

  /** @param {number} team A new hero of this team takes the present one's place. */
  chooseTeam(team) {
    if (team === this.#team) return;
    this.#team = team;
    this.chooseHero(this.hero);
  }

  /**
   * @param {string} actor
   * @param {number} count
   */
  summon(actor, count) {
    const { world, player } = this.#game;
    const { x = 0, y = 0 } = world.actor(player ?? 0) ?? {};
    for (let index = 0; index < count; index++) {
      const angle = this.#arrivals++ * GOLDEN_ANGLE;
      const id = world.spawn({
        actor,
        team: ENEMIES,
        at: [x + Math.cos(angle) * ARRIVAL_DISTANCE, y + Math.sin(angle) * ARRIVAL_DISTANCE],
      });
      world.send({ type: "playOverlay", overlay: "summon_flash", actor: id });
    }
  }

  /** Sends the monsters away, and puts the dummies and the ruin back as they began. */
  clear() {
    this.#dismiss(() => true);
    this.#raiseRuin();
  }

  /** @param {(kind: string) => boolean} isUnwanted */
  #dismiss(isUnwanted) {
    const { world } = this.#game;
    for (const { id, actor, team } of world.actors()) {
      if (team === ENEMIES && isUnwanted(actor)) world.send({ type: "despawn", actor: id });
    }
  }

  #raiseRuin() {
    const { world } = this.#game;
    const kinds = world.pieceKinds();
    for (const [kind, x, y, z, yaw] of RUIN) {
      // A pack may have taken a kind away, or given it other tiers.
      const tiers = kinds.find((info) => info.kind === kind)?.tiers;
      if (tiers)
        world.send({
          type: "place",
          kind,
          cell: [x, y, z],
          yaw,
          tier: tiers.find(({ tier }) => tier === "stone")?.tier,
        });
    }
  }

  /** @param {Position} at */
  #enter(at) {
    this.#game.player = withFastMana(this.#game, this.#game.world.spawn({ actor: this.hero, at, team: this.#team }));
  }

  /** @param {Position} at */
  #standDummy(at) {
    this.#dummies.set(this.#game.world.spawn({ actor: "dummy", at, team: ENEMIES }), at);
  }
}
