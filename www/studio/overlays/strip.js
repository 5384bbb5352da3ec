// One direction's frames in a row, to scrub along.

import { html, useEffect, useRef } from "../lib.js";
import { dragOver } from "../parts/drag.js";
import { useTicks } from "../preview.js";
import { wornBy } from "./scene.js";

/** @import { OverlayDef } from "../../shell/bake.js" */

const SIDE = 96;

/** @type {WeakMap<Blob, Promise<ImageBitmap>>} */
const bitmaps = new WeakMap();

/**
 * @param {{ studio: import("../studio.js").Studio, name: string, direction: number,
 *   onFrame: (frame: number) => void }} props `direction` counts in the file's order.
 */
export function Strip({ studio, name, direction, onFrame }) {
  const { game } = studio.preview;
  useTicks(game);
  /** @type {OverlayDef} */
  const { frames, sprites, box } = studio.find("overlays", name);
  const { pages } = studio.own("overlays", name) ? studio.draft.doc.atlas : studio.builtIn.atlas;
  const now = wornBy(game, name)?.frame;
  const scrub = (/** @type {PointerEvent} */ down) => dragOver(down, "data-frame", (frame) => onFrame(Number(frame)));
  if (sprites.length === 0) return html`<p class="hint">This overlay has no art, only a light.</p>`;
  return html`
    <div class="strip" onPointerDown=${scrub}>
      ${sprites.slice(direction * frames, (direction + 1) * frames).map(
        (sprite, frame) => html`
          <button data-frame=${frame} aria-label=${`Frame ${frame}`} aria-current=${frame === now} onClick=${() => onFrame(frame)}>
            <${Picture} sprite=${sprite} box=${box} page=${pages[sprite.page]} /><small>${frame}</small>
          </button>`,
      )}
    </div>`;
}

/** @param {{ sprite: OverlayDef["sprites"][0], box: OverlayDef["box"], page: Blob }} props */
function Picture({ sprite, box, page }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const { x, y, width, height, anchorX, anchorY } = sprite;
  useEffect(() => {
    let isStale = false;
    if (!bitmaps.has(page)) bitmaps.set(page, createImageBitmap(page));
    bitmaps.get(page)?.then((bitmap) => {
      const context = canvas.current?.getContext("2d");
      if (isStale || !context) return;
      const scale = SIDE / Math.max(box.width, box.height, 1);
      context.reset();
      context.setTransform(scale, 0, 0, scale, SIDE / 2, SIDE / 2);
      const [left, top] = [anchorX - box.left - box.width / 2, anchorY - box.top - box.height / 2];
      context.drawImage(bitmap, x, y, width, height, left, top, width, height);
    });
    return () => {
      isStale = true;
    };
  }, [page, x, y, box]);
  return html`<canvas ref=${canvas} width=${SIDE} height=${SIDE}></canvas>`;
}
