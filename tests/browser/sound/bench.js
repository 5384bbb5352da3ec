// Renders sound without speakers, and measures it. It runs in the page.
import { EventSounds } from "../../../www/shell/sound/event-sounds.js";
import { Mixer } from "../../../www/shell/sound/mixer.js";
import { Sequencer } from "../../../www/shell/sound/music/sequencer.js";
import { dice } from "../../../www/shell/sound/synth.js";

export { RECIPES } from "../../../www/shell/sound/recipes.js";
export { lengthOf } from "../../../www/shell/sound/synth.js";

export const RATE = 32000;
export const TICK = 0.04;
/** A limiter starts shut, and takes a moment to open. */
const SETTLING = 0.4;

/** Calls `act(mixer, tick)` at each of the first `ticks`, and gives the left and right samples from then on. */
export async function render(seconds, act, { ticks = 1, every = TICK, ...volumes } = {}) {
  const context = new OfflineAudioContext(2, Math.ceil((SETTLING + seconds) * RATE), RATE);
  const mixer = new Mixer(context, { master: 1, effects: 1, ambience: 1, music: 1, ...volumes });
  let failure;
  for (let tick = 0; tick < ticks; tick++) {
    context
      .suspend(SETTLING + tick * every)
      .then(() => act(mixer, tick))
      .catch((error) => (failure = error))
      .finally(() => context.resume());
  }
  const buffer = await context.startRendering();
  if (failure) throw failure;
  return [0, 1].map((channel) => buffer.getChannelData(channel).subarray(SETTLING * RATE));
}

/** Calls `act(sequencer, seconds)` four times a second. */
export function renderMusic(seconds, act) {
  let music;
  const step = (mixer, tick) => {
    music ??= new Sequencer(mixer.musicInput, dice(1));
    act(music, tick / 4);
  };
  return render(seconds, step, { ticks: 4 * seconds, every: 0.25 });
}

export function peak(...channels) {
  return Math.max(...channels.map((samples) => samples.reduce((most, it) => Math.max(most, Math.abs(it)), 0)));
}

export function rms(samples) {
  return Math.sqrt(samples.reduce((sum, it) => sum + it * it, 0) / samples.length);
}

/** The loudest twentieth of a second, less what is under 200 Hz, which a laptop's speakers do not give. */
export function audibleLevel(samples) {
  const share = 1 - Math.exp((-2 * Math.PI * 200) / RATE);
  let low = 0;
  const high = samples.map((it) => {
    low += (it - low) * share;
    return it - low;
  });
  const width = RATE / 20;
  const windows = Array.from({ length: Math.floor(high.length / width) }, (_, it) => it * width);
  return Math.max(...windows.map((start) => rms(high.subarray(start, start + width))));
}

/** A paused game with its event sounds. `hear` sends commands, runs ticks, and gives the sounds that were asked for. */
export async function listen(options) {
  const game = await runemason.createGame({ container: box(64, 64), paused: true, ...options });
  const eventSounds = new EventSounds(game);
  const hear = (ticks, ...commands) => {
    const heard = [];
    for (const command of commands) game.world.send({ actor: game.player, ...command });
    for (let tick = 0; tick < ticks; tick++) {
      heard.push(...game.step().flatMap((event) => eventSounds.hear(event)), ...eventSounds.update());
    }
    return heard.map(({ name, placing }) => ({ name, ...placing }));
  };
  return { game, hear, names: (...values) => hear(...values).map(({ name }) => name) };
}
