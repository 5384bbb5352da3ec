// A clip's tracks, with everything on them draggable.

import { clamp } from "../draft/json.js";
import { choiceLabel } from "../forms/labels.js";
import { split } from "../forms/schema.js";
import { html, useRef } from "../lib.js";
import { drag } from "../parts/drag.js";
import { useTicks } from "../preview.js";
import { addKey, move, retime, splitEdges, splitsOf } from "./edits.js";
import { hitWindows } from "./scripts.js";

/** @import { Clip, Edit, Item } from "./edits.js" */

const MOST_NUMBERS = 30;

/**
 * @param {{ studio: import("../studio.js").Studio, clip: Clip, item?: Item, frameNow: () => number,
 *   onFrame: (frame: number) => void, onEdit: (label: string, edit: Edit) => void }} props
 */
export function Timeline({ studio, clip, item, frameNow, onFrame, onEdit }) {
  const ruler = useRef(/** @type {HTMLElement | null} */ (null));
  const { frames, phases, keyFrames = [], cancels = [] } = clip;
  const span = (/** @type {number} */ first, length = 1) => ({
    left: `${(100 * first) / frames}%`,
    width: `${(100 * length) / frames}%`,
  });
  const placeOf = (/** @type {MouseEvent} */ { clientX }) => {
    const { left, width } = /** @type {HTMLElement} */ (ruler.current).getBoundingClientRect();
    return ((clientX - left) / width) * frames;
  };
  const frameAt = (/** @type {MouseEvent} */ event) => clamp(Math.floor(placeOf(event)), 0, frames - 1);
  const scrub = (/** @type {PointerEvent} */ down) => {
    onFrame(frameAt(down));
    drag(down, (event) => onFrame(frameAt(event)));
  };
  /** @type {(label: string, edit: (by: number) => Edit) => (event: PointerEvent) => void} */
  const dragging = (label, edit) => (down) => {
    down.stopPropagation();
    let shown = 0;
    drag(down, (event) => {
      const by = Math.round(placeOf(event) - placeOf(down));
      if (by !== shown) onEdit(label, edit(by));
      shown = by;
    });
  };
  /** @type {(own: Item, label: string) => object} */
  const movable = (own, label) => ({
    "aria-label": label,
    "aria-pressed": own.list === item?.list && own.index === item.index,
    onClick: (/** @type {MouseEvent} */ event) => event.detail === 0 && onEdit("", { clip, item: own }),
    onPointerDown(/** @type {PointerEvent} */ event) {
      onEdit("", { clip, item: own });
      dragging("Move on the timeline", (by) => move(clip, own, by))(event);
    },
  });
  /** @type {(name: string, label: string, onPointerDown: (event: PointerEvent) => void) => unknown} */
  const grip = (name, label, onPointerDown) =>
    html`<i class=${`grip ${name}`} title=${label} onPointerDown=${onPointerDown}></i>`;
  /** @type {(label: string, name: string, bars: unknown, more?: object) => unknown} */
  const track = (label, name, bars, more) =>
    html`<span>${label}</span><div class=${`track ${name}`} onPointerDown=${scrub} ...${more}>${bars}</div>`;

  const every = Math.ceil(frames / MOST_NUMBERS);
  const numbers = Array.from({ length: Math.ceil(frames / every) }, (_, index) => index * every);
  const [first, after] = phases ? [phases.windUp, phases.windUp + phases.active] : [0, 0];
  /** @type {(edges: (by: number) => [number, number]) => (event: PointerEvent) => void} */
  const phasing = (edges) =>
    dragging("Move a phase", (by) => ({ clip: by === 0 ? { ...clip } : retime(clip, ...edges(by)) }));
  const slide = phasing((by) => {
    const shift = clamp(by, -first, Math.max(0, frames - 1 - after));
    return [first + shift, after + shift];
  });
  const phaseBars =
    phases &&
    html`
    <div class="bar wind-up" style=${span(0, first)}>Wind-up ${first}</div>
    <div class="bar recovery" style=${span(after, phases.recovery)}>Recovery ${phases.recovery}</div>
    <div class="bar active" style=${span(first, phases.active)} title="The active phase" onPointerDown=${slide}>
      Active ${phases.active}
      ${grip(
        "start",
        "Start of the active phase",
        phasing((by) => [first + by, after]),
      )}
      ${grip(
        "end",
        "End of the active phase",
        phasing((by) => [first, after + by]),
      )}
    </div>`;
  const keys = keyFrames.map(({ frame, scripts }, index) => {
    const words = scripts.map((script) => choiceLabel("scripts", split(script)[0])).join(", ");
    return html`
      <button class="key" style=${span(frame)} title=${words} ...${movable({ list: "keyFrames", index }, `Key frame ${frame}`)}>
        <i></i><small>${words}</small>
      </button>`;
  });
  const hits = hitWindows(clip).map(
    ({ from, to, shape, isOpen }) =>
      html`<div class=${`bar hit ${isOpen ? "open" : ""}`} style=${span(from, to - from)}>${choiceLabel("shape", shape)}</div>`,
  );
  const edges = splitEdges(clip);
  const splits = splitsOf(clip).map(({ start, end, length }, index) => {
    const text = `Pictures ${start} to ${end}`;
    const isReal = Boolean(clip.splits?.length);
    return html`
      <button class="bar split" style=${span(edges[index], length)} disabled=${!isReal} ...${isReal && movable({ list: "splits", index }, text)}>
        ${text} <small>× ${((end - start) / length).toFixed(2)}</small>
      </button>`;
  });
  const windows = cancels.map(({ frames: [from, to], into = [], tags = [], when = "always" }, index) => {
    const own = /** @type {Item} */ ({ list: "cancels", index });
    const stretch = (/** @type {number} */ end) =>
      dragging("Stretch a cancel window", (by) => move(clip, own, by, [end]));
    const bar = html`
      <button class=${`bar cancel ${when}`} style=${span(from, to + 1 - from)} ...${movable(own, `Cancel window ${index + 1}`)}>
        ${when === "always" ? "" : `On a ${choiceLabel("when", when).toLowerCase()}: `}${[...into.map((skill) => studio.titleOf("skills", skill)), ...tags.map((tag) => `any ${tag}`)].join(", ")}
        ${grip("start", "First frame", stretch(0))}${grip("end", "Last frame", stretch(1))}
      </button>`;
    return track(index === 0 ? "Cancels" : "", "", bar);
  });

  const onDblClick = (/** @type {MouseEvent} */ event) => onEdit("Add a key frame", addKey(clip, frameAt(event)));
  return html`
    <div class="timeline" style=${{ "--step": `${(100 * every) / frames}%` }}>
      ${track(
        "Frame",
        "ruler",
        numbers.map((frame) => html`<b style=${span(frame)}>${frame}</b>`),
        { ref: ruler },
      )}
      ${track("Phases", "", phaseBars)}
      ${track("Key frames", "key-frames", keys, { onDblClick })}
      ${track("Hit boxes", "", hits)}
      ${track("Splits", "", splits)}
      ${windows}
      <${Playhead} game=${studio.preview.game} styleNow=${() => span(frameNow())} />
    </div>`;
}

/** @param {{ game: import("../../shell/index.js").Game, styleNow: () => object }} props */
function Playhead({ game, styleNow }) {
  useTicks(game);
  return html`<div class="playhead"><i style=${styleNow()}></i></div>`;
}
