// Records what `runemason/sound` sends to the speakers for a game's packs. It runs in the page.
import { addSound } from "../../../www/shell/sound.js";
import { wav } from "../../support/wav.js";

export { wav };

const RATE = 24_000;
/** A limiter starts shut, and takes a moment to open. */
const SETTLING = 0.4;
/** Seconds from each act to the next, of which the first `HEARD` are measured. */
const [TURN, HEARD] = [0.32, 0.1];
const LEAST = 0.01;

/** The amplitude of one pitch, under a Hann window. */
function amplitudeOf(samples, hz) {
  let [across, up] = [0, 0];
  for (const [index, sample] of samples.entries()) {
    const weighted = sample * (1 - Math.cos((2 * Math.PI * index) / samples.length));
    across += weighted * Math.cos((2 * Math.PI * hz * index) / RATE);
    up += weighted * Math.sin((2 * Math.PI * hz * index) / RATE);
  }
  return (2 * Math.hypot(across, up)) / samples.length;
}

/** Gives each sound that has no source a file with a pitch of its own. */
export function withTones(sounds) {
  const [tones, files] = [{}, {}];
  const entries = Object.entries(sounds).map(([name, sound]) => {
    if (sound.layers || sound.volume === 0) return [name, sound];
    const paths = sound.file ?? [`${name}.wav`];
    for (const path of paths) {
      const hz = 1000 + 200 * Object.keys(tones).length;
      tones[path.replace(".wav", "")] = hz;
      files[path] = wav(hz);
    }
    return [name, { ...sound, file: paths }];
  });
  return { sounds: Object.fromEntries(entries), tones, files };
}

/**
 * Runs each act in turn. For each it gives the `names` of the tones that are heard, their `levels` as [left, right], and
 * the `peak` of everything.
 */
export async function record(game, tones, acts, options = { builtIn: false }) {
  const steps = Object.entries(acts);
  const context = new OfflineAudioContext(2, Math.ceil((SETTLING + steps.length * TURN) * RATE), RATE);
  const { AudioContext } = globalThis;
  globalThis.AudioContext = new Proxy(AudioContext, { construct: () => Object.assign(context, { close() {} }) });
  const sound = addSound(game, options);
  let failure;
  try {
    sound.play("click", { loudness: 0 });
    for (const [index, [, act]] of steps.entries()) {
      context
        .suspend(SETTLING + index * TURN)
        .then(async () => {
          if (index === 0) await sound.ready();
          await act(sound);
          await sound.ready();
        })
        .catch((error) => (failure ??= error))
        .finally(() => context.resume());
    }
    const buffer = await context.startRendering();
    if (failure) throw failure;
    const measure = (index) => {
      const start = Math.round((SETTLING + index * TURN + 0.01) * RATE);
      const sides = [0, 1].map((side) => buffer.getChannelData(side).subarray(start, start + HEARD * RATE));
      const levels = Object.entries(tones).map(([name, hz]) => [name, sides.map((side) => amplitudeOf(side, hz))]);
      return {
        names: levels.filter(([, both]) => Math.max(...both) > LEAST).map(([name]) => name),
        levels: Object.fromEntries(levels),
        peak: Math.max(...sides[0].map(Math.abs)),
      };
    };
    return Object.fromEntries(steps.map(([name], index) => [name, measure(index)]));
  } finally {
    sound.destroy();
    globalThis.AudioContext = AudioContext;
  }
}

/** A paused game whose pack has these sounds. */
export async function stage(written, { pack, ...options } = {}) {
  const { sounds, tones, files } = withTones(written);
  const all = { content: { version: 1, sounds, ...pack }, files, ...options };
  const game = await runemason.createGame({ container: box(64, 64), paused: true, quality: "low", ...all });
  const send = (command, ticks = 1) => game.world.send(command) ?? game.step(ticks);
  return { game, tones, send, options: all };
}

export const namesIn = (heard) => Object.fromEntries(Object.entries(heard).map(([act, { names }]) => [act, names]));
