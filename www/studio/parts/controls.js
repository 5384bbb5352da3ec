// Small controls that several tools use.

import { html, useLayoutEffect, useRef } from "../lib.js";
import { shapeOf } from "../voxels/models.js";

/** @import { ComponentChildren } from "preact" */
/** @import { Json } from "../draft/json.js" */
/** @import { Studio } from "../studio.js" */

/** @param {{ label: string, isOn: boolean, onChange: (isOn: boolean) => void, hint?: string }} props */
export function Toggle({ label, isOn, onChange, hint }) {
  return html`<button aria-pressed=${isOn} title=${hint} onClick=${() => onChange(!isOn)}>${label}</button>`;
}

/**
 * One of a few, as buttons side by side.
 * @template T
 * @param {{ label: string, options: [T, string][], value: T, onChange: (value: T) => void }} props
 */
export function Segments({ label, options, value, onChange }) {
  return html`
    <div class="segments" role="group" aria-label=${label}>
      ${options.map(
        ([option, text]) =>
          html`<button data-value=${option} aria-pressed=${option === value} onClick=${() => onChange(option)}>${text}</button>`,
      )}
    </div>`;
}

/** @param {{ label: string, hint?: string, children: ComponentChildren }} props */
export function Line({ label, hint, children }) {
  return html`<div class="field"><span title=${hint}>${label}</span><div class="value">${children}</div></div>`;
}

const PORTRAIT_PIXELS = 56;

/**
 * A kind of piece, as the engine draws it.
 * @param {{ studio: Studio, kind: string }} props
 */
export function Portrait({ studio, kind }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const drawn = useRef(/** @type {Json} */ (undefined));
  const { tiers, solids } = studio.find("pieces", kind);
  const look = studio.find("shapes", shapeOf({ tiers }) ?? "") ?? solids;
  const { preview } = studio;
  useLayoutEffect(() => {
    if (drawn.current === look) return;
    // Put off, so that a long list does not hold up the preview.
    const timer = setTimeout(() => {
      if (preview.isBusy || preview.faults.length > 0) return;
      const picture = preview.game.builder.picture({ kind, size: PORTRAIT_PIXELS });
      canvas.current?.getContext("2d")?.putImageData(picture, 0, 0);
      drawn.current = look;
    });
    return () => clearTimeout(timer);
  }, [look, preview.shown]);
  return html`<canvas class="portrait" ref=${canvas} width=${PORTRAIT_PIXELS} height=${PORTRAIT_PIXELS}></canvas>`;
}

/** @param {Studio} studio */
export function turningShortcuts({ preview }) {
  return [
    { key: "q", label: "Turn the view left", run: () => preview.turn(-1) },
    { key: "e", label: "Turn the view right", run: () => preview.turn(1) },
  ];
}

export const ZOOM_STEP = 1.25;

/** @param {{ studio: Studio, turns?: boolean, children?: ComponentChildren }} props */
export function ViewButtons({ studio: { preview }, turns = true, children }) {
  return html`
    <div class="view-buttons">
      ${children}
      <${Toggle} label="Perspective" hint="V. Drag to orbit. Marks and handles show only in the isometric view."
        isOn=${preview.isInPerspective} onChange=${() => preview.changeView()} />
      <button class="for-finger" aria-label="Zoom out" onClick=${() => preview.zoom(1 / ZOOM_STEP)}>−</button>
      <button class="for-finger" aria-label="Zoom in" onClick=${() => preview.zoom(ZOOM_STEP)}>+</button>
      ${
        turns &&
        html`
          <button aria-label="Turn the view left" title="Q" onClick=${() => preview.turn(-1)}>↺</button>
          <button aria-label="Turn the view right" title="E" onClick=${() => preview.turn(1)}>↻</button>`
      }
    </div>`;
}
