// An animation's time, with the moment of its blow tied to the hit frame of the clip that plays it.

import { inWords } from "../draft/content.js";
import { html } from "../lib.js";
import { onValue } from "../parts/inputs.js";
import { useTicks } from "../preview.js";
import { evenShare } from "./roles.js";
import { MOMENTS } from "./scene.js";

/** A clip with more frames than this has no number on each. */
const MOST_NUMBERED = 40;

const percent = (/** @type {number} */ share) => `${100 * share}%`;

/**
 * @param {object} props
 * @param {import("../studio.js").Studio} props.studio
 * @param {import("./roles.js").Role} props.role
 * @param {{ name: string, seconds: number }} [props.animation]
 * @param {() => number} [props.now] The moment on show. There is none while the skill itself plays.
 * @param {boolean} props.isHeld
 * @param {(moment: number) => void} props.onMoment
 * @param {() => void} props.onPlay
 * @param {() => void} props.onUse
 * @param {() => void} [props.onBlow]
 * @param {() => void} props.onEven
 * @param {import("preact").ComponentChildren} props.children
 */
export function Scrubber({ studio, role, animation, now, isHeld, onMoment, onPlay, onUse, onBlow, onEven, children }) {
  useTicks(studio.preview.game);
  const { name = "", seconds = 0 } = animation ?? {};
  const [moment, isOwn] = [now?.(), name === role.theirs];
  const { act } = role;
  const clip = act && studio.find("clips", act.clip);
  const hitFrame = act?.hitFrame;
  const isSet = isOwn && role.blow !== undefined;
  const blow = hitFrame === undefined || !animation ? undefined : isSet ? role.blow : evenShare(clip, hitFrame);
  const [theirs, ours] = [blow ?? 0, (hitFrame ?? 0) / clip?.frames].map((share) => 100 * share);
  const edit = () => studio.look({ tool: "clips", actor: act?.actor, skill: act?.skill });
  const frames = Array.from({ length: clip?.frames <= MOST_NUMBERED ? clip.frames : 0 }, (_, frame) => frame);
  return html`
    <div class="row">
      <button class="play" disabled=${!animation} onClick=${onPlay}>${isHeld ? "Run" : "Hold"}</button>
      <b class="playing">${animation ? name : `Choose an animation for ${inWords(role.name)}`}</b>
      ${animation && !isOwn && html`<button onClick=${onUse}>Use for ${inWords(role.name)}</button>`}
      <span class="spring"></span>
      ${children}
      ${onBlow && html`<button class="main" title="B" onClick=${onBlow}>Set the blow here</button>`}
    </div>
    <div class="scrubber">
      <span>${moment !== undefined && `${((seconds * moment) / MOMENTS).toFixed(2)} of `}${seconds.toFixed(2)} s</span>
      <div class="track time" style=${{ "--step": "10%" }}>
        ${blow !== undefined && html`<i class="wind-up" style=${{ width: percent(blow) }}></i>`}
        ${blow !== undefined && html`<i class=${`blow ${isSet ? "set" : ""}`} style=${{ left: percent(blow) }}></i>`}
        ${moment !== undefined && animation && html`<i class="head" style=${{ left: percent(moment / MOMENTS) }}></i>`}
        <input type="range" aria-label="Moment" max=${MOMENTS} disabled=${!animation} value=${moment ?? 0}
          onInput=${onValue((text) => onMoment(Number(text)))} />
      </div>
      ${
        blow === undefined
          ? html`<p class="hint">${aboutTiming(role, clip)}</p>`
          : html`
            <svg viewBox="0 0 100 1" preserveAspectRatio="none" aria-hidden="true">
              <path class="wind-up" d=${`M0 0H${theirs}L${ours} 1H0z`} />
              <path class="tie" d=${`M${theirs} 0L${ours} 1`} />
            </svg>
            <button class="link" title="Opens it in Clips and skills" onClick=${edit}>${studio.titleOf("clips", String(act?.clip))}</button>
            <div class="track frames" style=${{ "--step": percent(1 / Math.min(clip.frames, MOST_NUMBERED)) }}>
              <i class="wind-up" style=${{ width: `${ours}%` }}></i>
              <i class="hit" style=${{ left: `${ours}%`, width: percent(1 / clip.frames) }}></i>
              ${frames.map((frame) => html`<small style=${{ left: percent(frame / clip.frames), width: percent(1 / clip.frames) }}>${frame}</small>`)}
            </div>
            <p class="hint" role="note">
              The clip hits on frame ${hitFrame} of ${clip.frames}, which shows ${(blow * seconds).toFixed(2)} s.${" "}
              ${isSet && !role.via ? html`<button class="link" onClick=${onEven}>Clear the blow</button>` : "Scrub to where the blow lands, and set it."}
            </p>`
      }
    </div>`;
}

/**
 * @param {import("./roles.js").Role} role
 * @param {import("../draft/json.js").Json} clip
 */
function aboutTiming({ name, group }, clip) {
  if (clip) return `${inWords(name)} is stretched over a clip of ${clip.frames} frames.`;
  return group === "movement"
    ? "Choose one of its skills' clips at the right to set the moment of a blow."
    : "No clip of its skills asks for this one by name.";
}
