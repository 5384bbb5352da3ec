// Says which built-in music suits a game just now. The music itself is loaded when it is first due.

import { coreOf } from "../handles.js";
import { runners } from "../rules/runner.js";

/** @import { Game, WorldEvent } from "../index.js" */
/** @import { Mixer } from "./mixer.js" */
/** @import { Sting, Theme } from "./music/tunes.js" */

/** @typedef {{ theme: Theme, intensity: number, act: number }} Mood Its intensity runs from 0 to 4. */

/** The modes that have it unasked. An exported dungeon's mode has the last name. */
const MODES = ["campaign", "sandbox", "dungeon"];
/** @type {Record<string, Sting | undefined>} */
const STINGS = { day: "dawn", won: "victory", lost: "defeat" };
/** Ticks: before the night, when its music begins; into it, when that rises; and after a blow, while a fight is still on. */
const [DUSK, DEEP, FIGHT] = [250, 600, 200];

export class Soundtrack {
  #game;
  #isWanted;
  /** @type {import("./music/sequencer.js").Sequencer | undefined} */
  #sequencer;
  /** @type {Promise<unknown> | undefined} */
  loading;
  /** @type {Mood | undefined} */
  #playing;
  #isAudible = false;
  /** @type {number | undefined} */
  #nightfall;
  #hurtAt = -Infinity;

  /**
   * @param {Game} game
   * @param {boolean | undefined} isWanted By default, it goes by the game.
   */
  constructor(game, isWanted) {
    this.#game = game;
    this.#isWanted = isWanted;
  }

  /** @param {WorldEvent} event */
  hear(event) {
    if (event.type === "hit" && event.target === this.#game.player) this.#hurtAt = event.tick;
    if (event.type !== "phaseChanged") return;
    this.#hurtAt = -Infinity;
    const sting = STINGS[event.phase];
    // A journey begins with a day too, and is no dawn.
    const isDue = sting !== "dawn" || this.#nightfall !== undefined;
    if (sting && isDue && this.#playing && this.#isAudible) this.#sequencer?.sting(sting);
  }

  /**
   * Call it a few times a second.
   * @param {Mixer | undefined} mixer There is none while audio is held back.
   * @param {number | null} act
   * @param {boolean} hasOther Whether a pack's music is due.
   */
  keep(mixer, act, hasOther) {
    const input = hasOther || !this.#suitsGame() ? undefined : mixer?.musicInput;
    this.#isAudible = input !== undefined;
    if (!mixer) return;
    this.#playing = input && this.mood(act);
    if (!input) return this.end();
    this.#sequencer?.keep(this.#playing);
    // A game is none the worse for music that cannot be fetched.
    this.loading ??= import("./music/sequencer.js").then(
      ({ Sequencer }) => (this.#sequencer = new Sequencer(input)),
      () => {},
    );
  }

  /**
   * @param {number | null} act
   * @returns {Mood | undefined} Nothing once the level is lost.
   */
  mood(act) {
    const { world } = this.#game;
    const [mode, tick] = [world.mode(), world.tick];
    const isNight = mode ? mode.phase === "night" : world.time().daylight < 0.5;
    // A restart sets the ticks back.
    this.#nightfall = isNight ? Math.min(this.#nightfall ?? tick, tick) : undefined;
    if (tick < this.#hurtAt) this.#hurtAt = -Infinity;
    const isFighting = tick < this.#hurtAt + FIGHT;
    /** @type {(theme: Theme, intensity: number) => Mood} */
    const of = (theme, intensity) => ({ theme, intensity, act: act ?? 1 });

    if (mode?.phase === "lost") return undefined;
    if (mode?.home?.here) return of("home", 0);
    if (mode?.phase === "won") return of("day", 0);
    const boss = mode && mode.boss !== null ? world.actor(mode.boss) : undefined;
    if (boss && !boss.dead) return of("boss", boss.hp < boss.maxHp / 2 ? 4 : 3);
    if (mode?.kind === "dungeon") return of("night", isFighting ? 3 : 1);
    if (this.#nightfall !== undefined)
      return of("night", Math.min(3, mode?.night ?? 1) + Number(tick >= this.#nightfall + DEEP));
    return (mode?.ticksLeft ?? Infinity) <= DUSK ? of("night", 0) : of("day", Number(isFighting));
  }

  end() {
    this.#sequencer?.stop();
  }

  #suitsGame() {
    const { world } = this.#game;
    if (this.#isWanted !== undefined) return this.#isWanted;
    const game = world.game();
    return Boolean(game?.mode && MODES.includes(game.id)) && !runners.get(coreOf(world))?.hasRules;
  }
}
