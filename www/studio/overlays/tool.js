// The overlay viewer.

import { isBaked } from "../draft/changes.js";
import { chooseFiles } from "../draft/drop.js";
import { html, useLayoutEffect, useState } from "../lib.js";
import { Toggle, ViewButtons } from "../parts/controls.js";
import { onValue, Select } from "../parts/inputs.js";
import { Heading, List } from "../parts/list.js";
import { count } from "../parts/messages.js";
import { OPENING_FRAME, useScene } from "../preview.js";
import { withValues } from "./atlas.js";
import { OverlayMarks } from "./marks.js";
import { overlayScene, wornBy } from "./scene.js";
import { Strip } from "./strip.js";
import { OverlayValues } from "./values.js";

/** @import { OverlayDef } from "../../shell/bake.js" */

/** How many ways the wearer of art with one direction can be turned. */
const USUAL_FACINGS = 8;

/** @param {{ studio: import("../studio.js").Studio }} props */
export function OverlayTool({ studio }) {
  const { preview, draft } = studio;
  const names = studio.names("overlays").filter((one) => isBaked(studio, one));
  const name = names.includes(studio.view.overlay) ? studio.view.overlay : names[0];
  /** @type {OverlayDef} */
  const def = studio.find("overlays", name);
  const [frame, setFrame] = useState(/** @type {number | null} */ (OPENING_FRAME));
  const [turns, setTurns] = useState(0);
  const [isWalking, setWalking] = useState(true);
  const [showsMarks, setShowsMarks] = useState(true);
  const [chosenWearer, setWearer] = useState("sorceress");
  const wearer = [chosenWearer, "sorceress"].find((one) => studio.find("actors", one)) ?? studio.names("actors")[0];
  const facings = def.directions > 1 ? def.directions : USUAL_FACINGS;
  const facing = Math.round(turns * facings) % facings;
  const direction = studio.baker.directionOrder(def.directions)[facing] ?? 0;
  const angle = Math.PI / 4 + (2 * Math.PI * facing) / facings;

  useLayoutEffect(() => preview.frame({ center: null, height: 330, turn: 0 }), []);
  useScene(studio, overlayScene(studio, { name, wearer, frame, angle, isWalking }), [
    name,
    wearer,
    frame,
    angle,
    isWalking,
  ]);

  const now = () => Math.min(frame ?? wornBy(preview.game, name)?.frame ?? 0, def.frames - 1);
  const togglePlay = () => setFrame(frame === null ? now() : null);
  const stepBy = (/** @type {number} */ frames) => setFrame((now() + frames + def.frames) % def.frames);
  const face = (/** @type {number} */ step) => {
    setTurns(((step + facings) % facings) / facings);
    setWalking(false);
  };
  const change = (/** @type {Partial<OverlayDef>} */ changes) =>
    draft.edit(`Change ${name}`, { atlas: withValues(studio, name, changes) });
  studio.shortcuts = [
    { key: "Space", label: "Run or hold", run: togglePlay },
    { key: "ArrowLeft", label: "The frame before", run: () => stepBy(-1) },
    { key: "ArrowRight", label: "The next frame", run: () => stepBy(1) },
    { key: "q", label: "The direction before", run: () => face(facing - 1) },
    { key: "e", label: "The next direction", run: () => face(facing + 1) },
    { key: "w", label: "Walk or stand", run: () => setWalking(!isWalking) },
    { key: "m", label: "Show the box, anchor and light", run: () => setShowsMarks(!showsMarks) },
  ];

  const rows = names.map((one) => {
    const { frames, directions, sprites } = studio.find("overlays", one);
    return {
      name: one,
      note: sprites.length === 0 ? "no art" : directions > 1 ? `${directions} × ${frames}` : `${frames}`,
    };
  });
  return html`
    <${List} studio=${studio} section="overlays" rows=${rows} chosen=${name}
      onChoose=${(/** @type {string} */ overlay) => studio.look({ overlay })}>
      <div class="well">
        <p>Drop a game folder, an MPQ, a DCC or your own frames. Nothing leaves this machine.</p>
        <button onClick=${() => chooseFiles(studio)}>Choose files</button>
        <button onClick=${() => chooseFiles(studio, { webkitdirectory: true })}>Choose a folder</button>
      </div>
    <//>
    ${
      showsMarks &&
      !preview.isInPerspective &&
      html`<${OverlayMarks} studio=${studio} name=${name} wearer=${wearer}
        onOffset=${(/** @type {number[]} */ offset) => change({ offset })} />`
    }
    <${ViewButtons} studio=${studio} turns=${false} />
    <section class="dock">
      <div class="row">
        <button class="play" onClick=${togglePlay}>${frame === null ? "Hold" : "Run"}</button>
        <${Toggle} label="Walk" isOn=${isWalking} onChange=${setWalking} />
        <${Toggle} label="Marks" isOn=${showsMarks} onChange=${setShowsMarks} />
        <${Select} label="Wearer" options=${studio.names("actors").map((one) => [one, studio.titleOf("actors", one)])} value=${wearer} onChange=${setWearer} />
        <span class="spring"></span>
        <label class="row">
          ${def.directions > 1 ? `Direction ${direction}` : "Facing"}
          <input type="range" max=${facings - 1} value=${facing} onInput=${onValue((step) => face(Number(step)))} />
        </label>
      </div>
      <${Strip} studio=${studio} name=${name} direction=${direction} onFrame=${setFrame} />
    </section>
    <section class="inspector">
      <${Heading} studio=${studio} section="overlays" name=${name} />
      <p class="hint">
        ${count(def.frames, "frame")} in ${count(def.directions, "direction")}, in a box of ${def.box.width} × ${def.box.height}
        ${` at ${def.box.left}, ${def.box.top}.`}
      </p>
      <${OverlayValues} studio=${studio} name=${name} onChange=${change} />
    </section>`;
}
