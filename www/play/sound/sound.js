// The page's sound. It makes no audio context before the first gesture, since a browser would warn and hold it back.

import { breathe } from "./ambience.js";
import { EventSounds } from "./event-sounds.js";
import { Mixer } from "./mixer.js";

/** @import { Game } from "../../shell/index.js" */
/** @import { Placing, Volumes } from "./mixer.js" */
/** @import { SoundName } from "./recipes.js" */

const LISTEN_MS = 40;
const BREATHE_MS = 1700;

export class Sound {
  /** @type {Volumes} */
  #volumes = { master: 1, effects: 1, ambience: 1 };
  /** @type {{ context: AudioContext, mixer: Mixer } | undefined} */
  #audio;

  constructor() {
    // Safari starts a context only inside a gesture's own handler.
    const wake = () => this.#mixer() && void this.#audio?.context.resume();
    for (const type of ["pointerdown", "pointerup", "keydown"]) addEventListener(type, wake, { capture: true });
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) void this.#audio?.context.suspend();
      else wake();
    });
  }

  /** @param {Partial<Volumes>} volumes */
  setVolumes(volumes) {
    Object.assign(this.#volumes, volumes);
    this.#audio?.mixer.setVolumes(this.#volumes);
  }

  /**
   * @param {SoundName} name
   * @param {Placing} [placing]
   */
  play(name, placing = { isVital: true }) {
    this.#mixer()?.play(name, placing);
  }

  /**
   * Gives a game its sounds and its ambience.
   * @param {Game} game
   * @returns {() => void} Stops that. Call it before destroying the game.
   */
  follow(game) {
    const eventSounds = new EventSounds(game, (name, placing) => this.play(name, placing));
    const gust = () => {
      const mixer = this.#mixer();
      if (mixer) breathe(mixer, game.world);
    };
    const timers = [setInterval(() => eventSounds.update(), LISTEN_MS), setInterval(gust, BREATHE_MS)];
    return () => {
      eventSounds.stop();
      timers.forEach(clearInterval);
      this.#audio?.mixer.blow(200, 0);
    };
  }

  /** There is none while the page is hidden, untouched, or in a browser without Web Audio. */
  #mixer() {
    if (document.hidden || !navigator.userActivation?.hasBeenActive || !globalThis.AudioContext) return undefined;
    if (!this.#audio) {
      const context = new AudioContext();
      this.#audio = { context, mixer: new Mixer(context, this.#volumes) };
    }
    return this.#audio.mixer;
  }
}
