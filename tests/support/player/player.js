// A player of the campaign who knows only what the public API shows, and acts only by a hero's commands.

import { Sorcery, SPELLS, Swordplay } from "./attacks.js";
import { Bag } from "./bag.js";
import { Errands } from "./errands.js";
import { Eyes } from "./eyes.js";
import { Fort } from "./fort.js";
import { Legs } from "./legs.js";
import { distance, placeOf } from "./places.js";
import { nextTalent, WISHES, wishesFor } from "./talents.js";

/** It acts eight times a second, and looks round at every third of those in a fight, or else every eighth. */
const TICKS_A_TURN = 3;
/** The events after which it looks at the game, its building and its bag again. */
const NEWS = {
  mode: ["phaseChanged", "bossAppeared", "campCleared", "chestOpened", "shrineUsed", "goalBegun", "goalDone"],
  fort: ["phaseChanged", "placed", "removed", "collapsed", "upgraded", "repaired", "doorMoved"],
  bag: ["pickedUp", "used", "equipped", "crafted"],
  skills: ["levelledUp", "learned", "equipped"],
};
const TOPICS = Object.keys(NEWS);

export class Player {
  /** Every event so far. */
  events = [];
  /** The least share of its life that the runestone has been seen with. */
  margin = 1;
  #world;
  #actor;
  #habits;
  #fort;
  #legs;
  #eyes;
  #bag;
  #arms;
  #errands;
  #heart;
  #mode;
  #stale = new Set(TOPICS);
  #direction = "";
  #turn = 0;
  /** When it last hurt a foe, or had none. */
  #hitTick = 0;

  /**
   * Its habits are whether it `builds`, `fights` and `moves`; the only `spell` that it casts; the only kind of `defence`
   * that it builds, or `null` for none; and the `favourite` item that it always wears. One who is `careless` leaves the
   * camps and half of the deposits, mends nothing by night, and stands idle for a third of a fight. One who is `modest`
   * builds only a wooden ring with two defences.
   */
  constructor(world, kind, habits = {}) {
    const { spell, favourite } = habits;
    const send = this.#send.bind(this);
    this.#world = world;
    this.#actor = world.join({ actor: kind });
    this.#habits = { builds: true, fights: true, moves: true, ...habits };
    this.#heart = placeOf(world.level.heart);
    this.#fort = new Fort(world, this.#actor, this.#habits);
    this.#legs = new Legs(world, this.#fort);
    this.#eyes = new Eyes(world, this.#fort);
    this.#bag = new Bag(world, this.#actor, send, {
      favourite,
      tags: spell && world.skills(this.#actor).find(({ skill }) => skill === spell).tags,
    });
    this.#arms = kind === "warden" ? new Swordplay(world, send) : new Sorcery(world, send, spell);
    this.#errands = new Errands(world, this.#habits);
  }

  get actor() {
    return this.#actor;
  }

  get bag() {
    return this.#bag;
  }

  /** Plays until the level is won or lost, or `isEnough` says so, and gives how the game stands. */
  play({ isEnough = () => false, most = 40_000 } = {}) {
    for (const end = this.#world.tick + most; this.#world.tick < end; this.#turn++) {
      if (this.#stale.delete("mode") || this.#turn % 8 === 0) this.#mode = this.#world.mode();
      const { phase, runestone } = this.#mode;
      if (phase === "lost") this.margin = 0;
      if (phase === "won" || phase === "lost" || isEnough(this.#mode)) return this.#world.mode();
      this.#act(this.#world.actor(this.#actor));
      let isStruck = false;
      for (const event of this.#world.step(TICKS_A_TURN)) {
        this.events.push(event);
        if (event.type !== "hit")
          for (const topic of TOPICS.filter((it) => NEWS[it].includes(event.type))) this.#stale.add(topic);
        else if (event.actor === this.#actor) this.#hitTick = event.tick;
        else if (event.target === runestone) {
          this.#eyes.noteStrike(event);
          isStruck = true;
        }
      }
      const stone = isStruck && this.#world.actor(runestone);
      if (stone) this.margin = Math.min(this.margin, stone.hp / stone.maxHp);
    }
    throw new Error(`The level is not over after ${most} ticks: ${JSON.stringify(this.#world.mode())}`);
  }

  #send(type, fields) {
    this.#world.send({ type, actor: this.#actor, ...fields });
  }

  #act(self) {
    if (!self || self.dead) {
      this.#direction = "";
      return;
    }
    const { builds, fights, moves, careless } = this.#habits;
    const isNight = this.#mode.phase === "night";
    if (this.#stale.has("fort")) this.#legs.forget();
    if (this.#stale.delete("fort") || (builds && isNight && this.#turn % 16 === 0)) this.#fort.survey();
    if (this.#turn % 4 === 0 && this.#stale.delete("bag")) this.#bag.tidy();
    if (this.#stale.delete("skills")) this.#learn(self);
    if (fights && this.#turn % (this.#eyes.foe ? 3 : 8) === 0) this.#lookRound(self);
    if (builds && !careless && isNight && this.#turn % 8 === 0) this.#build(true);

    this.#legs.needsDoor = false;
    if (!this.#eyes.foe || distance(self, this.#eyes.foe) > 9) this.#hitTick = this.#world.tick;
    const hesitates = careless && this.#turn % 24 >= 16;
    const way = this.#eyes.foe ? !hesitates && this.#fight(self) : isNight ? this.#wait(self) : this.#work(self);
    const direction = (moves && way) || [0, 0];
    if (String(direction) !== this.#direction) this.#send("move", { direction });
    this.#direction = String(direction);
    this.#tendDoor(self);
  }

  #learn(self) {
    const { spell } = this.#habits;
    const wishes = spell ? wishesFor(spell, SPELLS[spell].element) : WISHES[self.actor];
    const skill = nextTalent(this.#world.hero(this.#actor), wishes);
    if (skill) this.#send("learn", { skill });
    else this.#arms.review(this.#actor);
  }

  /** Says whether there was something to do. */
  #build(haste) {
    const work = this.#fort.nextWork(haste);
    if (work) this.#world.send(work);
    return !!work;
  }

  #lookRound(self) {
    this.#eyes.look(self, this.#mode, this.#errands.quarry);
  }

  #fight(self) {
    this.#bag.drink(self);
    const { dangers } = this.#eyes;
    const retreat =
      this.#habits.moves && dangers.some((it) => distance(self, it) < it.radius) && this.#legs.awayFrom(self, dangers);
    if (this.#arms.isBusy(self) || retreat) return retreat;
    let foe = this.#world.actor(this.#eyes.foe.id);
    if (!foe || foe.dead) {
      this.#lookRound(self);
      foe = this.#eyes.foe;
      if (!foe) return;
    }
    const isAfield = distance(self, this.#heart) > 7;
    // When its blows have stopped landing, something that it does not know of is in the way.
    const isBlind = this.#habits.moves && this.#world.tick - this.#hitTick > 60 && this.#turn % 16 < 10;
    const hasShot = (it, isLobbed) => {
      if (isBlind && distance(self, it) > 0.6) return false;
      return isLobbed || (isAfield ? this.#legs.isStraight(self, it) : !this.#fort.isBetween(self, it));
    };
    if (this.#arms.attack(self, foe, this.#eyes.foes, hasShot) || !this.#habits.moves) return;
    // One who shoots lets the wave come, and does not run out to meet it.
    if (this.#mode.phase === "night" && !isAfield && distance(foe, this.#heart) > 9) return this.#wait(self);
    const way = this.#walk(self, foe);
    if (!way) return;
    const ahead = { x: self.x + way[0] / 2, y: self.y + way[1] / 2 };
    return dangers.every((danger) => distance(ahead, danger) > danger.radius) && way;
  }

  #walk(self, goal) {
    this.#legs.breaks = this.#mode.goal?.kind === "breach" && distance(goal, placeOf(this.#mode.goal.at)) < 6;
    const way = this.#legs.toward(self, goal);
    if (!this.#legs.breach) return way;
    if (!this.#arms.isBusy(self)) this.#arms.demolish(self, this.#legs.breach);
  }

  /** Outside the door or, if it does not fight, behind it. */
  #wait(self) {
    const post = this.#fort.doorway[this.#habits.fights ? "outside" : "inside"];
    if (this.#habits.fights && !this.#arms.isBusy(self)) this.#arms.prepare(self);
    if (this.#mode.phase === "night" && this.#mode.night >= this.#mode.nights) this.#bag.takeElixir(self);
    return this.#habits.moves && distance(self, post) > 0.3 && this.#legs.toward(self, post);
  }

  /** Runs the day's errands, and calls the night. It builds last, or cheap pieces would take what dear ones need. */
  #work(self) {
    const errand = this.#errands.next(self, this.#mode);
    if (errand) {
      if (this.#habits.fights && this.#turn % 8 === 4 && !self.action) this.#arms.prepare(self);
      if (distance(self, errand.at) > errand.within) return this.#walk(self, errand.at);
      if (errand.strikes && !this.#arms.isBusy(self)) this.#arms.strike(errand.at);
      return;
    }
    const way = this.#wait(self);
    if (way || this.#stale.has("skills")) return way;
    if (!(this.#habits.builds && (this.#build(false) || this.#bag.craft()))) this.#send("ready");
  }

  #tendDoor(self) {
    const { door } = this.#fort;
    const gap = distance(self, { x: this.#heart.x, y: this.#heart.y + 1.5 });
    const open = this.#legs.needsDoor || (!!door?.open && gap < 0.3);
    if (door && door.open !== open && gap < 2.5) this.#send("door", { piece: door.id, open });
  }
}
