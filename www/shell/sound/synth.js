// Turns a recipe into Web Audio nodes: layers of tone and of filtered noise, each under an envelope.

/**
 * @typedef {object} Layer
 * @property {OscillatorType | "noise"} waveform
 * @property {number[]} hz The pitch, or for noise the middle of its band. It glides through these in even steps.
 * @property {number} seconds
 * @property {number} gain
 * @property {number} [at] Seconds after the sound starts.
 * @property {number} [swell] The share of its length over which it rises. By default it is struck.
 * @property {number} [q] How narrow a noise's band is.
 * @property {number[]} [dull] A tone's low-pass cut-off, which glides as `hz` does.
 * @property {number} [flutter] Pulses a second, for growls, creaks and crackles. In noise they are uneven.
 */

/** Short enough to sound struck, and long enough not to click. */
const STRIKE = 0.003;
/** Where a decay ends, as a share of its peak. */
const FADED = 0.004;

/** @type {WeakMap<BaseAudioContext, AudioBuffer>} */
const noises = new WeakMap();

/**
 * Numbers from 0 to 1 that are the same on every visit, so that a sound can be measured.
 * @param {number} seed
 */
export function dice(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** @param {BaseAudioContext} context */
export function noiseSource(context) {
  let buffer = noises.get(context);
  if (!buffer) {
    buffer = context.createBuffer(1, 4 * context.sampleRate, context.sampleRate);
    const roll = dice(1);
    buffer.copyToChannel(
      Float32Array.from({ length: buffer.length }, () => 2 * roll() - 1),
      0,
    );
    noises.set(context, buffer);
  }
  return new AudioBufferSourceNode(context, { buffer, loop: true });
}

/**
 * Noise that is played slowly enough to wander. An even pulse would make fire and thunder sound like an engine.
 * @param {BaseAudioContext} context
 * @param {number} perSecond
 */
function unevenPulse(context, perSecond) {
  const source = noiseSource(context);
  source.playbackRate.value = (2 * perSecond) / context.sampleRate;
  return source;
}

/**
 * The echo of a stone yard: noise that dies away, its highs first.
 * @param {BaseAudioContext} context
 * @param {number} [seconds] A hall's is longer.
 */
export function echo(context, seconds = 1.1) {
  const buffer = context.createBuffer(2, Math.round(seconds * context.sampleRate), context.sampleRate);
  for (const channel of [0, 1]) {
    const [samples, roll] = [buffer.getChannelData(channel), dice(2 + channel)];
    let smoothed = 0;
    for (let index = 0; index < samples.length; index++) {
      const left = 1 - index / samples.length;
      smoothed += (2 * roll() - 1 - smoothed) * (0.05 + 0.4 * left * left);
      samples[index] = smoothed * left ** 4;
    }
  }
  return new ConvolverNode(context, { buffer });
}

/**
 * Rounds off the peaks that a compressor is too slow for, so that nothing reaches full scale. The rest passes unchanged.
 * @param {AudioNode} input
 */
export function clipper(input) {
  const [knee, ceiling, range] = [0.75, 0.94, 4];
  const curve = Float32Array.from({ length: 1025 }, (_, index) => {
    const sample = range * (index / 512 - 1);
    const over = (Math.abs(sample) - knee) / (ceiling - knee);
    return over > 0 ? Math.sign(sample) * (knee + (ceiling - knee) * Math.tanh(over)) : sample;
  });
  const { context } = input;
  return input.connect(new GainNode(context, { gain: 1 / range })).connect(new WaveShaperNode(context, { curve }));
}

/** @param {Layer[]} layers */
export function lengthOf(layers) {
  return Math.max(...layers.map(({ at = 0, seconds }) => at + seconds));
}

/**
 * Starts one layer now. Its nodes stop by themselves.
 * @param {Layer} layer
 * @param {AudioNode} output
 * @param {number} pitch Multiplies every frequency.
 * @param {number} grain From 0 to 1: which stretch of the noise it takes.
 */
export function sound(layer, output, pitch, grain) {
  const { context } = output;
  const { waveform, hz, seconds, gain, at = 0, swell, q = 1, dull, flutter } = layer;
  // An envelope cannot fall by ratios to nothing.
  if (gain < 1e-6) return;
  const start = context.currentTime + at;
  const end = start + seconds;
  const glide = (/** @type {AudioParam} */ frequency, /** @type {number[]} */ steps) => {
    frequency.setValueAtTime(steps[0] * pitch, start);
    for (let step = 1; step < steps.length; step++) {
      frequency.exponentialRampToValueAtTime(steps[step] * pitch, start + (seconds * step) / (steps.length - 1));
    }
  };

  /** @type {AudioNode} */
  let chain;
  let peak = gain;
  if (waveform === "noise") {
    const source = noiseSource(context);
    const band = new BiquadFilterNode(context, { type: "bandpass", Q: q });
    glide(band.frequency, hz);
    chain = source.connect(band);
    source.start(start, 3 * grain);
    source.stop(end);
    // A narrow band holds little of the noise, and this gives it back, so that gains mean the same in every layer.
    peak *= Math.sqrt((context.sampleRate * q) / (3.5 * Math.max(...hz)));
  } else {
    const source = new OscillatorNode(context, { type: waveform });
    glide(source.frequency, hz);
    chain = source;
    source.start(start);
    source.stop(end);
  }
  if (dull?.length) {
    const filter = new BiquadFilterNode(context, { type: "lowpass", Q: 3 });
    glide(filter.frequency, dull);
    chain = chain.connect(filter);
  }
  if (flutter) {
    const pulse =
      waveform === "noise" ? unevenPulse(context, flutter) : new OscillatorNode(context, { frequency: flutter });
    const pulsed = new GainNode(context, { gain: 0.6 });
    pulse.connect(new GainNode(context, { gain: 0.4 })).connect(pulsed.gain);
    pulse.start(start);
    pulse.stop(end);
    chain = chain.connect(pulsed);
  }

  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(peak, start + (swell ? swell * seconds : STRIKE));
  // What swells is blown or bowed, and holds its note for a while. What is struck dies at once.
  if (swell) envelope.gain.linearRampToValueAtTime(0.5 * peak, start + ((1 + swell) / 2) * seconds);
  envelope.gain.exponentialRampToValueAtTime(FADED * peak, end);
  chain.connect(envelope).connect(output);
}
