// The clip and skill editor.

import { clamp } from "../draft/json.js";
import { html, useLayoutEffect, useState } from "../lib.js";
import { Segments, Toggle, turningShortcuts, ViewButtons } from "../parts/controls.js";
import { NumberInput, onValue, Select } from "../parts/inputs.js";
import { List, Namer } from "../parts/list.js";
import { count } from "../parts/messages.js";
import { OPENING_FRAME, useScene } from "../preview.js";
import { addCancel, addKey, addSplit, move, phasesAt, remove, setLength } from "./edits.js";
import { FrameData } from "./frame-data.js";
import { SkillInspector } from "./inspector.js";
import { AHEAD, clipScene, trialScene } from "./scene.js";
import { hitSpan, warningsOf } from "./scripts.js";
import { clipsOf, copySkill, detachClips, skillsByActor } from "./skills.js";
import { Timeline } from "./timeline.js";
import { Trial } from "./trial.js";

/** @import { Clip, Edit, Item } from "./edits.js" */

const MAX_FRAMES = 60_000;
/** The dummy's first distance, in cells. */
const [NEAR, FAR] = [0.8, 2.5];

/** @param {{ studio: import("../studio.js").Studio }} props */
export function ClipTool({ studio }) {
  const known = skillsByActor(studio);
  const actor = known.has(studio.view.actor) ? studio.view.actor : [...known.keys()][0];
  const skills = known.get(actor) ?? [];
  const skill = skills.includes(studio.view.skill) ? studio.view.skill : skills[0];
  const rows = skills.map((name) => {
    const def = studio.find("skills", name);
    return {
      name,
      title: studio.titleOf("skills", name),
      note: def.trigger?.passive ? "passive" : def.trigger?.active?.key,
    };
  });
  const copy = (/** @type {string} */ title) => {
    const { name, takesKey } = copySkill(studio, actor, skill, title);
    studio.look({ skill: name });
    const source = studio.titleOf("skills", skill);
    if (takesKey)
      studio.tell({
        tone: "good",
        title: `${title} now plays on the key of ${source}. To have both, add keys to it under Started by.`,
      });
  };
  const options = [...known.keys()].map((one) => [one, studio.titleOf("actors", one)]);
  const actors = html`<${Select} label="Actor" options=${options} value=${actor}
    onChange=${(/** @type {string} */ other) => studio.look({ actor: other })} />`;
  return html`
    <${List} studio=${studio} section="skills" rows=${rows} chosen=${skill} actor=${actor} top=${actors}
      onChoose=${(/** @type {string} */ other) => studio.look({ skill: other })}>
      <${Namer} label="Name a new skill" rows=${rows} onName=${copy} />
    <//>
    <${SkillEditor} key=${`${actor} ${skill}`} studio=${studio} actor=${actor} skill=${skill} />`;
}

/** @param {{ studio: import("../studio.js").Studio, actor: string, skill: string }} props */
function SkillEditor({ studio, actor, skill }) {
  const { preview } = studio;
  const [def, clips] = [studio.find("skills", skill), clipsOf(studio, actor, skill)];
  const [chosenClip, setClip] = useState("");
  const clipName = clips.includes(chosenClip) ? chosenClip : clips.at(0);
  /** @type {Clip | undefined} */
  const clip = clipName === undefined ? undefined : studio.find("clips", clipName);
  const last = (clip?.frames ?? 1) - 1;
  const [heldAt, setFrame] = useState(/** @type {number | null} */ (OPENING_FRAME));
  const frame = heldAt === null ? null : Math.min(heldAt, last);
  const [selected, setItem] = useState(/** @type {Item | undefined} */ (undefined));
  const item = selected && clip?.[selected.list]?.[selected.index] ? selected : undefined;
  const [distance, setDistance] = useState(
    def.tags?.some((/** @type {string} */ tag) => /spell|missile/.test(tag)) ? FAR : NEAR,
  );
  const [isTrying, setTrying] = useState(false);
  const act = { actor, skill, clip: clipName, distance };

  useLayoutEffect(() => {
    preview.game.setDebug({ hitBoxes: true });
    return () => preview.isLost || preview.game.setDebug({ hitBoxes: false });
  }, []);
  useLayoutEffect(() => {
    const center = /** @type {[number, number, number]} */ ([...AHEAD.map((axis) => (axis * distance) / 2), 0.35]);
    preview.frame({ center: isTrying ? null : center, height: (isTrying ? 260 : 130) + 55 * distance, turn: 0 });
  }, [distance, isTrying]);
  useScene(studio, isTrying ? trialScene(studio, act) : clipScene(studio, act, frame), [
    clipName,
    frame,
    distance,
    isTrying,
  ]);

  const frameNow = () => {
    const playing = preview.game.world.actor(Number(preview.game.player))?.action?.frame;
    return Math.min(last, (isTrying ? null : frame) ?? playing ?? last);
  };
  const hold = (/** @type {number} */ at) => {
    setTrying(false);
    setFrame(clamp(at, 0, last));
  };
  const togglePlay = () => (frame === null ? hold(frameNow()) : setFrame(null));
  /** @type {(label: string, edit: Edit) => void} */
  const onEdit = (label, { clip: next, item: nextItem }) => {
    if (clipName !== undefined && next !== clip) studio.define(label, ["clips", clipName, next]);
    setItem(nextItem);
    if (nextItem?.list === "keyFrames") hold(next.keyFrames?.[nextItem.index].frame ?? 0);
  };
  /** @type {(label: string, edit: (clip: Clip, frame: number) => Edit) => () => void} */
  const atPlayhead = (label, edit) => () => clip && onEdit(label, edit(clip, frameNow()));
  const adders = [
    { key: "k", text: "Key frame", label: "Add a key frame", edit: addKey },
    { key: "c", text: "Cancel", label: "Add a cancel window", edit: addCancel },
    { key: "s", text: "Split", label: "Split the pictures", edit: addSplit },
  ];
  const addPhases = atPlayhead("Add phases", (own, at) => {
    const [first, after] = hitSpan(own) ?? [at, at + 1];
    return { clip: { ...own, phases: phasesAt(own, first, after) } };
  });
  const nudge = (/** @type {number} */ by) => clip && item && onEdit("Move on the timeline", move(clip, item, by));
  studio.shortcuts = isTrying
    ? [{ key: "Escape", label: "Back to the timeline", run: () => setTrying(false) }]
    : [
        { key: "Space", label: "Run or hold", run: togglePlay },
        { key: "ArrowLeft", label: "The frame before", run: () => hold(frameNow() - 1) },
        { key: "ArrowRight", label: "The next frame", run: () => hold(frameNow() + 1) },
        ...adders.map(({ key, label, edit }) => ({ key, label, run: atPlayhead(label, edit) })),
        { key: "Shift+ArrowLeft", label: "Move the selection earlier", run: () => nudge(-1) },
        { key: "Shift+ArrowRight", label: "Move the selection later", run: () => nudge(1) },
        {
          key: "Delete",
          label: "Remove the selection",
          run: () => clip && item && onEdit("Remove", remove(clip, item)),
        },
        { key: "t", label: "Try it on the dummy", run: () => setTrying(true) },
        ...turningShortcuts(studio),
      ];

  const sharers = studio
    .names("skills")
    .filter((other) => other !== skill && studio.find("skills", other).clip === clipName);
  return html`
    <${ViewButtons} studio=${studio}>
      <label class="row">
        Dummy at ${distance.toFixed(1)} cells
        <input type="range" aria-label="Dummy's distance" min="0.4" max="8" step="0.1" value=${distance}
          onInput=${onValue((text) => setDistance(Number(text)))} />
      </label>
    <//>
    ${isTrying && html`<${Trial} studio=${studio} />`}
    ${
      clip &&
      !isTrying &&
      html`<div class="warnings">${warningsOf(clip).map((text) => html`<p class="card" role="alert">${text}</p>`)}</div>`
    }
    <section class="dock tall">
      <div class="row">
        <button class="play" disabled=${isTrying} onClick=${togglePlay}>${frame === null ? "Hold" : "Run"}</button>
        <${Toggle} label="Try it" isOn=${isTrying} onChange=${setTrying} />
        ${clips.length > 1 && html`<${Segments} label="Clip" options=${clips.map((one) => [one, studio.titleOf("clips", one)])} value=${clipName} onChange=${setClip} />`}
        <span class="spring"></span>
        ${
          clip &&
          html`
            ${adders.map(({ text, label, edit }) => html`<button title=${label} onClick=${atPlayhead(label, edit)}>+ ${text}</button>`)}
            ${!clip.phases && html`<button onClick=${addPhases}>+ Phases</button>`}
            <label class="row">
              Frames <${Length} clip=${clip} onEdit=${onEdit} />
            </label>`
        }
      </div>
      ${
        clip &&
        sharers.length > 0 &&
        html`
          <p class="hint">
            ${`The clip "${clipName}" also times ${count(sharers.length, "other skill")}. `}
            <button class="link" onClick=${() => detachClips(studio, actor, skill)}>Give this one its own</button>
          </p>`
      }
      ${
        clip
          ? html`<${Timeline} studio=${studio} clip=${clip} item=${item} frameNow=${frameNow} onFrame=${hold} onEdit=${onEdit} />`
          : html`<p class="hint timeline">This skill has no clip, so its effects come at once. Add the field Clip to time it.</p>`
      }
      <${FrameData} studio=${studio} act=${act} />
    </section>
    <${SkillInspector} studio=${studio} actor=${actor} skill=${skill} clipName=${clipName} item=${item} onEdit=${onEdit} />`;
}

/**
 * Typing 20 passes through 2, which must not squash the clip for good.
 * @param {{ clip: Clip, onEdit: (label: string, edit: Edit) => void }} props
 */
function Length({ clip, onEdit }) {
  const [resized, setResized] = useState({ from: clip, to: clip });
  const onChange = (/** @type {number} */ frames) => {
    const from = resized.to === clip ? resized.from : clip;
    const edit = setLength(from, frames);
    setResized({ from, to: edit.clip });
    onEdit("Change the length", edit);
  };
  return html`<${NumberInput} label="Frames" min=${1} max=${MAX_FRAMES} value=${clip.frames} onChange=${onChange} />`;
}
