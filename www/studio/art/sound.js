// The editor of a sound, which plays it as a game would.

import { Sound } from "../../shell/sound.js";
import { inWords } from "../draft/content.js";
import { member, withMember } from "../draft/json.js";
import { DefinitionForm } from "../forms/form.js";
import { html, useEffect, useLayoutEffect, useMemo, useState } from "../lib.js";
import { Line } from "../parts/controls.js";
import { Select } from "../parts/inputs.js";
import { useScene } from "../preview.js";
import { AssetHeading, filesLike, useDescription } from "./parts.js";
import { conditionOptions, conditionsOf, WAYS, wayOf, withWay } from "./triggers.js";

/** @import { Json } from "../draft/json.js" */

/** An event that never happens on the stage. */
const NEVER = "crafted";
const BARS = 120;

/** @param {import("./parts.js").EditorProps} props */
export function SoundEditor({ studio, asset }) {
  const [{ preview }, { name, def, file }] = [studio, asset];
  const description = useDescription({ studio, asset });
  const { on, when, ...heard } = def;
  // The draft's own sounds would play by themselves. This one keeps its name, which its faults give.
  useScene(
    studio,
    {
      isPlain: true,
      props: ({ pack }) => ({ pack: { ...pack, sounds: { [name]: { ...heard, on: NEVER } } } }),
      set() {},
    },
    [],
  );
  const sound = useMemo(() => new Sound(), []);
  useLayoutEffect(() => {
    sound.follow(preview.game, { builtIn: false });
    return () => sound.destroy();
  }, []);
  const [isOn, setOn] = useState(false);
  const [plays, setPlays] = useState(0);
  useLayoutEffect(() => setOn(false), [preview.shown]);
  const isLasting = def.loop ?? Boolean(def.music);
  const isReady = !preview.isBusy && preview.faults.length === 0;
  const toggle = () =>
    isReady &&
    studio.attempt("It cannot be played.", async () => {
      if (isOn) sound.stop(name);
      else await sound.ready(name).then(() => sound.play(name));
      setOn(!isOn && (isLasting || Boolean(def.music)));
      setPlays(isOn ? 0 : plays + 1);
    });
  studio.shortcuts = [{ key: "Space", label: "Hear it, or stop it", run: toggle }];

  // Only music that an event calls for is not told by "Plays".
  const hidden = [
    "on",
    "when",
    ...(on ? [] : ["music"]),
    ...(def.file ? ["layers"] : def.layers?.length ? ["file"] : []),
  ];
  const wave = useWave(member(description.files, file ?? ""));
  const sweep = { animationDuration: `${wave?.seconds}s`, animationIterationCount: isLasting ? "infinite" : 1 };
  return html`
    <div class="wave card">
      ${
        wave &&
        html`
          <div>
            <svg viewBox=${`0 -1 ${BARS} 2`} preserveAspectRatio="none" role="img" aria-label="Waveform">
              <path d=${wave.peaks.map((peak, at) => `M${at + 0.2} ${-peak}h.6V${peak}h-.6z`).join("")} />
            </svg>
            ${plays > 0 && (isOn || !isLasting) && html`<i key=${plays} style=${sweep}></i>`}
          </div>`
      }
      <button class="main" disabled=${!isReady} onClick=${toggle}>${isOn ? "Stop" : "Hear it"}</button>
    </div>
    <section class="inspector">
      <${AssetHeading} studio=${studio} asset=${asset} description=${description} facts=${[wave && `${wave.seconds.toFixed(2)} s`]} />
      <h3>When it plays</h3>
      <${Trigger} studio=${studio} asset=${asset} />
      <h3>Sound</h3>
      <${DefinitionForm} studio=${studio} section="sounds" name=${name} hidden=${hidden}
        offers=${{ file: filesLike(studio, /\.(wav|mp3|ogg|oga|opus|flac|m4a|aac|webm)$/i) }} />
    </section>`;
}

/** @param {import("./parts.js").EditorProps} props */
function Trigger({ studio, asset: { name, def } }) {
  const way = wayOf(def);
  const set = (/** @type {Json} */ other) => studio.define(`Change ${name}`, ["sounds", name, other]);
  const condition = (/** @type {string} */ field) => {
    const options = conditionOptions(studio, def, field);
    const onChange = (/** @type {string} */ json) =>
      set({ ...def, when: withMember(def.when, field, json ? JSON.parse(json) : undefined) });
    return html`
      <${Line} label=${inWords(field)}>
        <${Select} label=${inWords(field)} options=${options} value=${JSON.stringify(member(def.when, field)) ?? ""} onChange=${onChange} />
      <//>`;
  };
  return html`
    <${Line} label="Plays">
      <${Select} label="Plays" options=${WAYS} value=${way} onChange=${(/** @type {string} */ other) => set(withWay(def, other))} />
    <//>
    ${conditionsOf(def).map(condition)}
    ${way === "name" && html`<p class="hint">It plays for a cue, a signal, a skill, an event or a built-in sound that is called <code>${name}</code>.</p>`}`;
}

/**
 * A file's length, and the peak of each slice of it as a share of the highest.
 * @param {Blob | undefined} file
 */
function useWave(file) {
  const [wave, setWave] = useState(/** @type {{ seconds: number, peaks: number[] } | undefined} */ (undefined));
  useEffect(() => {
    let isStale = false;
    const draw = (/** @type {AudioBuffer} */ buffer) => {
      const [samples, peaks] = [buffer.getChannelData(0), Array(BARS).fill(0)];
      for (let at = 0; at < samples.length; at++) {
        const bar = Math.floor((at * BARS) / samples.length);
        peaks[bar] = Math.max(peaks[bar], Math.abs(samples[at]));
      }
      const highest = Math.max(...peaks) || 1;
      return { seconds: buffer.duration, peaks: peaks.map((peak) => Math.max(0.01, peak / highest)) };
    };
    // A low rate keeps a long piece of music small. Hearing it tells why a file cannot be decoded.
    const decoded = file?.arrayBuffer().then((bytes) => new OfflineAudioContext(1, 1, 16_000).decodeAudioData(bytes));
    Promise.resolve(decoded?.then(draw, () => undefined)).then((drawn) => isStale || setWave(drawn));
    return () => {
      isStale = true;
    };
  }, [file]);
  return wave;
}
