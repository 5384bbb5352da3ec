// A player of the campaign who knows only what the public API shows, and acts only by a hero's commands.

import { Fort } from "./fort.js";
import { distance, Legs } from "./legs.js";

/** It acts eight times a second. */
const TICKS_A_TURN = 3;
/** The overlays that mark where a blow will land, and how many cells to keep from their middles. */
const DANGERS = { danger_mark: 0.85, danger_ring: 1.4, danger_field: 2.2, venom_pool: 0.7 };
/** It fights only what has come this near to the runestone. */
const BEAT = 9;
/** What points go to, the most wanted first. */
const WISHES = {
  sorceress: ["fire_ball", "fire_mastery", "warmth", "hydra", "enchant", "fire_bolt"],
  warden: ["whirl", "back_slash", "slash", "second_wind", "battle_fury"],
};
/** A little longer than Hydra's cooldown. */
const TICKS_A_HYDRA = 60;

export class Player {
  /** Every event so far. */
  events = [];
  #world;
  #actor;
  #habits;
  #fort;
  #legs;
  #heart;
  #nearDeposits;
  #direction = "";
  #nextHydraTick = 0;
  /** Who has struck the runestone. */
  #striking = new Set();

  /** Its habits are whether it `builds` and whether it `fights`. */
  constructor(world, kind, { builds = true, fights = true } = {}) {
    this.#world = world;
    this.#actor = world.join({ actor: kind });
    this.#habits = { builds, fights };
    this.#fort = new Fort(world, this.#actor);
    this.#legs = new Legs(world, this.#fort);
    this.#heart = { x: world.level.heart[0], y: world.level.heart[1] };
    const isNear = (id) => this.#legs.canReach(world.actor(this.#actor), world.actor(id));
    this.#nearDeposits = world
      .mode()
      .deposits.map(({ actor }) => actor)
      .filter(isNear);
  }

  get actor() {
    return this.#actor;
  }

  /** Plays until the level is won or lost, or `isEnough` says so, and gives how the game stands. */
  play({ isEnough = () => false, most = 40_000 } = {}) {
    for (const end = this.#world.tick + most; this.#world.tick < end; ) {
      const [mode, actors] = [this.#world.mode(), this.#world.actors()];
      if (mode.phase === "won" || mode.phase === "lost" || isEnough(mode)) return mode;
      this.#act(mode, actors);
      for (const event of this.#world.step(TICKS_A_TURN)) {
        this.events.push(event);
        if (event.type === "hit" && event.target === mode.runestone) this.#striking.add(event.actor);
      }
    }
    throw new Error(`The level is not over after ${most} ticks: ${JSON.stringify(this.#world.mode())}`);
  }

  #send(type, fields) {
    this.#world.send({ type, actor: this.#actor, ...fields });
  }

  #act(mode, actors) {
    const self = actors.find(({ id }) => id === this.#actor);
    if (self.dead) {
      this.#direction = "";
      return;
    }
    const turn = this.#world.tick / TICKS_A_TURN;
    if (turn % 8 === 0) {
      this.#fort.survey();
      this.#learn(self);
    }
    if (turn % 100 === 0) this.#legs.forget();
    const isDeposit = ({ id }) => mode.deposits.some(({ actor }) => actor === id);
    const enemies = actors.filter(({ team, dead }) => team !== self.team && !dead);
    const monsters = enemies.filter((enemy) => !isDeposit(enemy));
    const threats = monsters.filter(
      (it) => distance(it, self) < 3 || (mode.phase === "night" && distance(it, this.#heart) < BEAT),
    );

    this.#legs.needsDoor = false;
    let direction;
    if (this.#habits.fights && threats.length > 0) direction = this.#fight(self, threats, mode);
    else if (mode.phase === "day") direction = this.#work(self, enemies.filter(isDeposit), mode, turn);
    else if (this.#habits.fights) direction = this.#stand(self);
    // One who does not fight keeps the door shut at night, and mends what can be afforded.
    else if (turn % 8 === 0) this.#build();

    if (String(direction ?? [0, 0]) !== this.#direction) this.#send("move", { direction: direction ?? [0, 0] });
    this.#direction = String(direction ?? [0, 0]);
    this.#tendDoor(self);
  }

  #learn(self) {
    const { skills } = this.#world.hero(this.#actor);
    const wish = WISHES[self.actor].find((wish) => skills.find(({ id }) => id === wish).canLearn);
    if (wish) this.#send("learn", { skill: wish });
  }

  /** Waits outside the door. */
  #stand(self) {
    const post = { x: this.#heart.x, y: this.#heart.y + 2.2 };
    return distance(self, post) > 0.4 ? this.#legs.toward(self, post) : undefined;
  }

  /** Gathers while there is time, builds what that pays for, and calls the night. */
  #work(self, deposits, mode, turn) {
    const isWorthIt = ({ id }) => this.#habits.builds && mode.ticksLeft > 900 && this.#nearDeposits.includes(id);
    const deposit = nearest(self, deposits.filter(isWorthIt));
    if (deposit && distance(self, deposit) > 0.85) return this.#legs.toward(self, deposit);
    if (deposit) return this.#strike(deposit);

    const direction = this.#stand(self);
    if (direction || turn % 2 === 1) return direction;
    this.#fort.survey();
    if (!this.#build() && !this.#world.hero(this.#actor).ready) this.#send("ready");
  }

  /** Does the fort's next piece of work, and says whether there was one. */
  #build() {
    const work = this.#habits.builds && this.#fort.nextWork();
    if (work) this.#world.send(work);
    return !!work;
  }

  #fight(self, threats, mode) {
    const dangers = this.#world
      .overlays()
      .flatMap(({ overlayName, x, y }) => (overlayName in DANGERS ? [{ x, y, radius: DANGERS[overlayName] }] : []));
    if (dangers.some((danger) => distance(self, danger) < danger.radius)) {
      const way = this.#legs.awayFrom(self, dangers);
      if (way) return way;
    }
    const open = threats.filter((threat) => this.#legs.hasShot(self, threat));
    const isAtStone = (it) => it.id !== mode.boss && (this.#striking.has(it.id) || distance(it, this.#heart) < 1.4);
    const beside = open.filter((it) => it.id !== mode.boss && distance(it, self) < 1.2);
    // A boss is met as far out as can be, since its blows are wide and would take the fort with them.
    const boss = threats.filter(({ id }) => id === mode.boss);
    const foe = nearest(
      self,
      [beside, threats.filter(isAtStone), boss, threats].find(({ length }) => length > 0),
    );
    const reach = self.actor === "warden" ? 0.7 + foe.height / 5 : 5;
    if (distance(self, foe) > reach || !open.includes(foe)) {
      const way = this.#legs.canReach(self, foe) ? this.#legs.toward(self, foe) : undefined;
      const ahead = way && { x: self.x + way[0] / 2, y: self.y + way[1] / 2 };
      return ahead && dangers.every((danger) => distance(ahead, danger) > danger.radius) ? way : undefined;
    }
    if (self.buffer.length > 0) return;
    if (self.actor === "warden" || self.mana < 5) this.#strike(foe);
    else if (!self.action) this.#send("cast", { skill: this.#nextSpell(self), target: foe.id });
  }

  #strike({ id: target }) {
    this.#send("press", { key: "attack", target });
    this.#send("release", { key: "attack" });
  }

  #nextSpell(self) {
    const { skills } = this.#world.hero(this.#actor);
    const knows = (skill) => skills.some(({ id, rank }) => id === skill && rank > 0);
    if (knows("hydra") && self.mana >= 20 && this.#world.tick >= this.#nextHydraTick) {
      this.#nextHydraTick = this.#world.tick + TICKS_A_HYDRA;
      return "hydra";
    }
    return knows("fire_ball") ? "fire_ball" : "fire_bolt";
  }

  #tendDoor(self) {
    const door = this.#fort.door && this.#world.piece(this.#fort.door.id);
    const gap = distance(self, { x: this.#heart.x, y: this.#heart.y + 1.5 });
    const open = this.#legs.needsDoor || (door?.open && gap < 0.4);
    if (door && door.open !== open && gap < 2.5) this.#send("door", { piece: door.id, open });
  }
}

function nearest(self, others) {
  return others.reduce(
    (best, other) => (best && distance(self, best) <= distance(self, other) ? best : other),
    undefined,
  );
}
