// The voxel editor.

import { chooseFiles } from "../draft/drop.js";
import { clamp } from "../draft/json.js";
import { DefinitionForm } from "../forms/form.js";
import { html, useLayoutEffect, useMemo, useState } from "../lib.js";
import { Portrait, Segments, Toggle, turningShortcuts, ViewButtons } from "../parts/controls.js";
import { onValue } from "../parts/inputs.js";
import { Heading, List } from "../parts/list.js";
import { count } from "../parts/messages.js";
import { Placing, placingShortcuts, ROOM_VIEW, roomScene, useTrial } from "../parts/placing.js";
import { useScene } from "../preview.js";
import { voxeliseAgain } from "./furniture.js";
import { REACH, voxelsOf } from "./masks.js";
import { MeshSize } from "./mesh.js";
import { facesOf, isImported, shapeOf } from "./models.js";
import { halfFor, LayerGrid, VoxelMarks } from "./views.js";

/** @import { Stroke } from "../../shell/bake.js" */
/** @import { Studio } from "../studio.js" */

/** @type {{ color: Stroke["color"], key: string, title: string, about: string }[]} */
const BRUSHES = [
  {
    color: "r",
    key: "r",
    title: "Red",
    about: "Red must be free for the piece to be placed. It then blocks actors and missiles.",
  },
  {
    color: "w",
    key: "w",
    title: "White",
    about: "White is filled, but need not be free: for trim that may poke into a wall.",
  },
  {
    color: "g",
    key: "g",
    title: "Green",
    about: "Green lies under the piece, and must all be in something that bears.",
  },
  { color: ".", key: "x", title: "Erase", about: "The right button erases with any brush." },
];
const TWISTS = ["0°", "22.5°", "45°", "67.5°"].map((text, twist) => [twist, text]);
const ORIGIN = [0.5, 0.5, 0];
/** A mesh with more faces than this is built again only when the brush rests. */
const MANY_FACES = 5000;

/** @param {{ studio: Studio }} props */
export function VoxelTool({ studio }) {
  const kinds = studio.names("pieces").filter((name) => studio.find("pieces", name).masks);
  const kind = kinds.includes(studio.view.furniture) ? studio.view.furniture : kinds[0];
  const rows = kinds.map((name) => ({
    name,
    title: studio.find("pieces", name).title,
    icon: html`<${Portrait} studio=${studio} kind=${name} />`,
  }));
  return html`
    <${List} studio=${studio} section="pieces" rows=${rows} chosen=${kind}
      onChoose=${(/** @type {string} */ furniture) => studio.look({ furniture })}>
      <div class="well">
        <p>Drop a <code>.glb</code>, or a <code>.gltf</code> with its files. A hero is 1.75 m tall.</p>
        <button onClick=${() => chooseFiles(studio)}>Import a model</button>
      </div>
    <//>
    <${VoxelEditor} key=${kind} studio=${studio} kind=${kind} />`;
}

/** @param {{ studio: Studio, kind: string }} props */
function VoxelEditor({ studio, kind }) {
  const { preview, baker } = studio;
  const piece = studio.find("pieces", kind);
  const shape = studio.find("shapes", shapeOf(piece) ?? "");
  const [layer, setLayer] = useState(0);
  const [chosenColor, setColor] = useState(/** @type {Stroke["color"]} */ ("r"));
  const [twist, setTwist] = useState(0);
  const [isCarried, setCarried] = useState(true);
  const [showsAll, setShowsAll] = useState(false);
  const [isPlacing, setPlacing] = useState(false);
  const trial = useTrial([isPlacing]);
  const voxels = useMemo(() => voxelsOf(piece.masks[twist]), [piece.masks, twist]);
  // Neither follows the brush, or the grid would shift under it.
  const half = useMemo(() => halfFor(voxels), [shape, twist, layer]);
  const top = useMemo(() => voxels.reduce((most, { z }) => Math.max(most, z + 1), 1), [shape]);
  const color = chosenColor === "." ? "." : layer < 0 ? "g" : chosenColor === "g" ? "r" : chosenColor;

  useLayoutEffect(() => {
    const own = {
      center: /** @type {[number, number, number]} */ ([0.5, 0.5, top / 16]),
      height: 14 * top + 17 * half,
    };
    preview.frame(isPlacing ? ROOM_VIEW : { ...own, turn: 2 });
  }, [isPlacing, top]);
  /** @type {import("../preview.js").Scene} */
  const alone = {
    set({ world }) {
      world.send({ type: "place", kind, cell: [0, 0, 0], twist });
      world.step();
    },
  };
  const patience = facesOf(shape) > MANY_FACES ? 200 : 0;
  useScene(studio, { ...(isPlacing ? roomScene(kind, trial) : alone), patience, isPlain: true }, [twist, isPlacing]);

  const onStroke = (/** @type {number[][]} */ places, /** @type {boolean} */ isErasing) => {
    const now = studio.find("pieces", kind);
    const stroke = places.map(([x, y]) => /** @type {[number, number, number]} */ ([x, y, layer]));
    const masks = baker.paintMasks(now.masks, {
      voxels: stroke,
      color: isErasing ? "." : color,
      twist,
      alone: !isCarried,
    });
    if (JSON.stringify(masks) !== JSON.stringify(now.masks))
      studio.define("Paint voxels", ["pieces", kind, { ...now, masks }]);
  };
  const pick = (/** @type {Stroke["color"]} */ other) => {
    setColor(other);
    if (other !== ".") setLayer(other === "g" ? -1 : Math.max(layer, 0));
  };
  const climb = (/** @type {number} */ to) => setLayer(clamp(to, -1, REACH - 1));
  studio.shortcuts = [
    ...(isPlacing ? placingShortcuts(studio, () => setPlacing(false)) : []),
    ...BRUSHES.map(({ color, key, title }) => ({ key, label: title, run: () => pick(color) })),
    { key: "ArrowUp", label: "The layer above", run: () => climb(layer + 1) },
    { key: "ArrowDown", label: "The layer below", run: () => climb(layer - 1) },
    { key: "a", label: "Show all layers", run: () => setShowsAll(!showsAll) },
    { key: "t", label: "Try placing it", run: () => setPlacing(!isPlacing) },
    ...turningShortcuts(studio),
  ];

  const total = (/** @type {string} */ own) => voxels.filter((voxel) => voxel.color === own).length;
  return html`
    ${
      isPlacing
        ? html`<${Placing} studio=${studio} kind=${kind} trial=${trial} />`
        : !preview.isInPerspective &&
          html`<${VoxelMarks} game=${preview.game} origin=${ORIGIN} voxels=${voxels} layer=${layer} showsAll=${showsAll} />`
    }
    <${ViewButtons} studio=${studio} />
    <section class="dock">
      <div class="row">
        <${Toggle} label="Try placing" isOn=${isPlacing} onChange=${setPlacing} />
        <${Toggle} label="All layers" isOn=${showsAll} onChange=${setShowsAll} />
        <span class="spring"></span>
        <${Segments} label="Angle" options=${TWISTS} value=${twist} onChange=${setTwist} />
        <${Toggle} label="Paint all angles" hint="Each stroke also goes to the same place in the other three masks"
          isOn=${isCarried} onChange=${setCarried} />
      </div>
    </section>
    <section class="inspector">
      <${Heading} studio=${studio} section="pieces" name=${kind} />
      <${Segments} label="Brush" options=${BRUSHES.map((one) => [one.color, one.title])} value=${color} onChange=${pick} />
      <div class="painter">
        <${LayerGrid} voxels=${voxels} layer=${layer} half=${half} onStroke=${onStroke} />
        <input type="range" aria-label="Layer" min="-1" max=${Math.max(layer, Math.min(top + 2, REACH - 1))} value=${layer}
          onInput=${onValue((text) => climb(Number(text)))} />
        <small>${layer < 0 ? "Under the piece" : `Layer ${layer}`}, with its front at the bottom</small>
      </div>
      <p class="hint two-lines">${BRUSHES.find((one) => one.color === color)?.about}</p>
      <h3>Mesh</h3>
      <p class="hint totals">
        ${isImported(shape) && `${count(facesOf(shape), "triangle")}; `}${total("r")} red, ${total("w")} white, ${total("g")} green
      </p>
      ${isImported(shape) && html`<${MeshSize} studio=${studio} kind=${kind} shape=${shape} />`}
      <button title="Replaces what you have painted" onClick=${() => voxeliseAgain(studio, kind)}>Voxelise again</button>
      <h3>Piece</h3>
      <${DefinitionForm} studio=${studio} section="pieces" name=${kind} always=${["title", "group", "bears"]}
        hidden=${["masks", "occupies", "provides", "needs", "solids", "onGround", "door"]} />
    </section>`;
}
