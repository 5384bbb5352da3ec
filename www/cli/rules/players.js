// Stand-ins for players, who do a little of everything, so that the rules about players run too.

/** @import { ActorInfo, AnyCommand } from "../../../pkg/runemason.js" */
/** @import { World } from "../../shell/world.js" */

/** @typedef {{ name: string, data?: any }} Signal */

/** Each player acts once in so many ticks. */
const TURN_TICKS = 5;
/** In cells. Nearer than this, a player fights and does not walk. */
const FIGHTING_RANGE = 2;
const [MODULUS, MULTIPLIER] = [2 ** 31 - 1, 48_271];

export class Players {
  #count;
  #signals;
  #state;

  /** @param {{ players: number, seed: number, signals: Signal[] }} options */
  constructor({ players, seed, signals }) {
    this.#count = players;
    this.#signals = signals;
    this.#state = (Math.abs(seed) % (MODULUS - 1)) + 1;
  }

  /**
   * What they send before a world's next tick. They join one after another, and the last is away for a while.
   * @param {World} world Is only read.
   * @param {number} ticks Of the whole run.
   * @returns {AnyCommand[]}
   */
  commands(world, ticks) {
    const { tick } = world;
    const [last, away] = [this.#count - 1, Math.floor(ticks / 2)];
    if (last > 0 && tick === away && away > last) return [{ type: "leave", seat: last }];
    const joining = last > 0 && tick === away + 2 * TURN_TICKS ? last : tick;
    if (joining < this.#count) {
      const kinds = world.heroes();
      return kinds.length > 0 ? [{ type: "join", seat: joining, actor: kinds[joining % kinds.length].actor }] : [];
    }
    return world.seats().flatMap(({ seat, actor, present }) => {
      const hero = present && seat < this.#count && (tick + seat) % TURN_TICKS === 0 && world.actor(actor);
      return hero ? this.#turn(world, hero) : [];
    });
  }

  /**
   * @param {World} world
   * @param {ActorInfo} hero
   * @returns {AnyCommand[]}
   */
  #turn(world, hero) {
    const actor = hero.id;
    if (this.#draw(3) === 0) return this.#errand(world, hero);
    const distance = (/** @type {{ x: number, y: number }} */ { x, y }) => Math.hypot(x - hero.x, y - hero.y);
    const others = world.actors().filter(({ team, dead }) => team !== hero.team && !dead);
    const [goal] = [...others, ...world.drops()].sort((a, b) => distance(a) - distance(b));
    const wanders = !goal || this.#draw(4) === 0;
    const [dx, dy] = wanders ? [this.#draw(3) - 1, this.#draw(3) - 1] : [goal.x - hero.x, goal.y - hero.y];
    const foe = goal && "team" in goal ? goal : undefined;
    const stands = foe && distance(foe) < FIGHTING_RANGE;
    const skill = foe && this.#pick(world.skills(actor).filter(({ trigger }) => trigger === "active"))?.skill;
    return [
      { type: "move", actor, direction: stands ? [0, 0] : [Math.sign(dx), Math.sign(dy)] },
      ...(foe && skill ? [/** @type {const} */ ({ type: "cast", actor, skill, target: foe.id })] : []),
    ];
  }

  /**
   * @param {World} world
   * @param {ActorInfo} hero
   * @returns {AnyCommand[]}
   */
  #errand(world, { id: actor, x, y }) {
    const item = this.#pick(Object.keys(world.inventory(actor)?.counts ?? {}));
    const [recipe, kind] = [this.#pick(world.recipes())?.recipe, this.#pick(world.pieceKinds())?.kind];
    const near = (/** @type {number} */ place) => Math.floor(place) + this.#draw(5) - 2;
    const signal = this.#pick(this.#signals);
    /** @type {(AnyCommand | "" | undefined)[]} */
    const errands = [
      item && { type: "use", actor, item },
      item && { type: "equip", actor, item },
      item && { type: "drop", actor, item, count: 1 },
      recipe && { type: "craft", actor, recipe },
      kind && { type: "place", actor, kind, cell: [near(x), near(y), 0] },
      signal && { type: "signal", actor, ...signal },
      world.mode() && { type: "ready", actor },
    ];
    const errand = this.#pick(errands.filter(Boolean));
    return errand ? [errand] : [];
  }

  /**
   * @template T
   * @param {T[]} list
   * @returns {T | undefined}
   */
  #pick(list) {
    return list[this.#draw(list.length)];
  }

  /**
   * Park and Miller's generator. The world's own would take the rules' draws.
   * @param {number} count
   */
  #draw(count) {
    this.#state = (this.#state * MULTIPLIER) % MODULUS;
    return Math.floor((this.#state / MODULUS) * count);
  }
}
