// One game's sound: its events, its ambience and its music, from the built-in recipes and from its packs.

import { DestroyedError, PanicError } from "../errors.js";
import { WORLD_EVENTS } from "../events.js";
import { coreOf, errorListeners, packFiles } from "../handles.js";
import { breathe } from "./ambience.js";
import { EventSounds } from "./event-sounds.js";
import { isLasting, Library } from "./library.js";
import { Loops } from "./loops.js";
import { placingAt, placingOfEvent } from "./placing.js";
import { isSound } from "./recipes.js";
import { Soundtrack } from "./soundtrack.js";
import { Triggers } from "./triggers.js";

/** @import { Game, Position, WorldEvent } from "../index.js" */
/** @import { Mixer, Placing } from "./mixer.js" */

const LISTEN_MS = 40;
const MUSIC_MS = 250;
const BREATHE_MS = 1700;
/** An effect that is still loading after this long would no longer belong to what made it. */
const LATE_MS = 1000;
/** A blueprint is thousands of events in a tick, and finding each one's place would stall the frame. */
const PLACINGS_A_TICK = 64;

export class Follower {
  #game;
  #mixer;
  #hasBuiltIn;
  #loops = new Loops();
  #soundtrack;
  #now;
  /** @type {(() => void)[]} */
  #stops;
  /** @type {Map<string, number>} How many events of each type have been placed in the tick `#placedAt`. */
  #placed = new Map();
  #placedAt = -1;
  #waiters = 0;

  /**
   * @param {Game} game
   * @param {{ hasBuiltIn: boolean, hasMusic?: boolean, mixer: () => Mixer | undefined, onEnd: () => void }} options
   */
  constructor(game, { hasBuiltIn, hasMusic, mixer, onEnd }) {
    this.#game = game;
    this.#mixer = mixer;
    this.#hasBuiltIn = hasBuiltIn;
    this.#soundtrack = new Soundtrack(game, hasMusic);
    this.#now = this.#open(undefined);
    const types = /** @type {WorldEvent["type"][]} */ (WORLD_EVENTS);
    const listeners = types.map((type) => game.on(type, (event) => this.catchUp() && this.#hear(event)));
    const timers = [
      setInterval(() => this.catchUp() && this.#update(), LISTEN_MS),
      setInterval(() => this.catchUp() && this.#keepMusic(), MUSIC_MS),
      setInterval(() => this.catchUp() && this.#breathe(), BREATHE_MS),
    ];
    this.#stops = [
      ...listeners,
      () => timers.forEach(clearInterval),
      () => this.#loops.end(),
      () => this.#soundtrack.end(),
      onEnd,
    ];
  }

  get definitions() {
    return this.#now.library.definitions;
  }

  /** Takes up the world that a `restart` has brought, and says whether the game still lives. */
  catchUp() {
    if (this.#stops.length === 0) return false;
    try {
      // This throws once the game has stopped, which its world may outlive.
      void this.#game.isFollowing;
      if (coreOf(this.#game.world) === this.#now.core) return true;
      this.#now = this.#open(this.#now.library);
      this.#loops.forgetCalls();
      return true;
    } catch (error) {
      if (!(error instanceof DestroyedError || error instanceof PanicError)) throw error;
      this.end();
      return false;
    }
  }

  /**
   * @param {string} name
   * @param {Required<Omit<Placing, "weight">>} placing
   * @param {Position} [at]
   */
  call(name, placing, at) {
    const placed = at ? placingAt(this.#game.camera, at, placing.isVital) : { ...placing, loudness: 1 };
    const heard = placed && { ...placed, loudness: placed.loudness * placing.loudness };
    if (this.definitions.has(name)) this.#playOwn(name, heard);
    else if (heard && isSound(name)) this.#mixer()?.play(name, heard);
  }

  /** @param {string} name */
  silence(name) {
    this.#keepLoops();
    this.#loops.stop(name);
  }

  /** @param {string[]} names */
  async ready(names) {
    if (!this.catchUp()) return;
    this.#keepMusic();
    this.#waiters++;
    try {
      await this.#now.library.ready(names, [...this.#loops.loading(), Promise.resolve(this.#soundtrack.loading)]);
    } finally {
      this.#waiters--;
      if (this.catchUp()) this.#keepMusic();
    }
  }

  end() {
    for (const stop of this.#stops.splice(0)) stop();
  }

  /** @param {Library | undefined} earlier */
  #open(earlier) {
    const { world } = this.#game;
    const core = coreOf(world);
    const files = packFiles.get(core);
    const library = new Library(files, earlier, (error) => {
      if (this.#stops.length === 0 || library !== this.#now.library) return;
      if (!errorListeners.get(world)?.(error) && this.#waiters === 0) reportError(error);
    });
    const triggers = new Triggers(this.#game, library.definitions, files?.packs ?? []);
    return { core, library, triggers, builtIn: new EventSounds(this.#game) };
  }

  /** @param {WorldEvent} event */
  #hear(event) {
    if (event.type === "travelled") this.#readLevel();
    // Only its owner sees such a drop.
    if (event.type === "dropped" && event.owner !== null && event.owner !== this.#game.player) return;
    this.#soundtrack.hear(event);
    const { builtIn, triggers } = this.#now;
    const usual = builtIn.hear(event);
    const { names, isNarrowed } = triggers.ofEvent(event);
    // `hurt` says more than `hit` does, and `hit` with a `when` says more than either.
    const kept = usual.filter(({ name }) => names.length === 0 || (!isNarrowed && triggers.replaces(name, event)));
    for (const { name, placing } of kept) this.#playUsual(name, placing, event);
    if (names.length === 0 || (kept.length > 0 && kept.length === usual.length)) return;
    const placing = usual[0]?.placing ?? this.#placingOf(event);
    for (const name of names) this.#playOwn(name, placing);
  }

  /** @param {WorldEvent} event */
  #placingOf(event) {
    if (event.tick !== this.#placedAt) this.#placed.clear();
    this.#placedAt = event.tick;
    const count = this.#placed.get(event.type) ?? 0;
    this.#placed.set(event.type, count + 1);
    return count < PLACINGS_A_TICK || "at" in event ? placingOfEvent(this.#game, event) : undefined;
  }

  #update() {
    for (const { name, placing } of this.#now.builtIn.update()) this.#playUsual(name, placing);
    this.#keepLoops();
  }

  #keepLoops() {
    const { library, triggers } = this.#now;
    this.#loops.keep(triggers.standing(), library, this.#mixer());
  }

  #keepMusic() {
    this.#keepLoops();
    this.#soundtrack.keep(this.#mixer(), this.#now.triggers.level.act, this.#loops.hasMusic);
  }

  #breathe() {
    // A room's snapshot may skip the event that tells of a journey.
    this.#readLevel();
    const { triggers } = this.#now;
    const { hz, strength, call } = breathe(triggers.level, triggers.time);
    if (this.#hasBuiltIn && !this.#loops.has("wind")) this.#mixer()?.blow(hz, strength);
    else this.#mixer()?.calm();
    if (call) this.#playUsual(call.name, call.placing);
  }

  #readLevel() {
    if (this.#now.triggers.readLevel()) this.#loops.forgetCalls();
  }

  /**
   * @param {import("./recipes.js").SoundName} name
   * @param {Placing} placing
   * @param {WorldEvent} [event]
   */
  #playUsual(name, placing, event) {
    if (this.#now.triggers.replaces(name, event)) this.#playOwn(name, placing);
    else if (this.#hasBuiltIn) this.#mixer()?.play(name, placing);
  }

  /**
   * @param {string} name One of the packs'.
   * @param {Placing | undefined} placing Nothing if it is out of earshot.
   */
  #playOwn(name, placing) {
    const { library } = this.#now;
    if (isLasting(name, library.definition(name))) {
      this.#loops.call(name, library);
      return this.#keepLoops();
    }
    if (!placing || !this.#mixer()) return;
    const play = () => {
      const recipe = library.effect(name);
      if (recipe && this.#stops.length > 0) this.#mixer()?.play(name, placing, recipe);
    };
    const [loading, asked] = [library.loadingOf(name), performance.now()];
    if (loading) void loading.then(() => performance.now() < asked + LATE_MS && play());
    else play();
  }
}
