// A model's or a sprite's size and place, and what it is used as.

import { member, withMember } from "../draft/json.js";
import { DefinitionForm, Fields } from "../forms/form.js";
import { CELLS } from "../forms/labels.js";
import { html } from "../lib.js";
import { Line } from "../parts/controls.js";
import { NumberInput, Select } from "../parts/inputs.js";
import { importFurniture } from "../voxels/furniture.js";
import { overlayOf } from "./adding.js";
import { filesLike, Picker, Uses } from "./parts.js";
import { makeHero, makeItem, makeMonster, makeProp, makeTier } from "./uses.js";

/** @import { FileContents } from "../../shell/bake.js" */
/** @import { Json } from "../draft/json.js" */
/** @typedef {import("./parts.js").EditorProps & { contents: FileContents }} PanelProps */

const UNITS_PER_METRE = 560;
const UNITS_PER_PIXEL = 13;
const MAX_HEIGHT = 20_480;
export const SHEET_FILES = { file: /\.(json|png|dcc|dc6)$/i, palette: /\.(dat|pl2)$/i };

/**
 * How wide and how tall a shape stands.
 * @param {Json} shape
 * @param {number[]} size Its file's.
 */
export function unitsOf({ model, sprite }, [width = 0, height = 0, depth = 0]) {
  const scale = sprite
    ? UNITS_PER_PIXEL
    : model.height && height > 0
      ? model.height / height
      : (model.scale ?? UNITS_PER_METRE);
  return [Math.max(width, depth) * scale, height * scale];
}

/** @param {PanelProps & { roles: import("./roles.js").Role[] }} props */
export function ShapeSettings({ studio, asset, contents, roles }) {
  const { kind, name, def } = asset;
  const offers =
    kind === "model"
      ? { file: filesLike(studio, /\.(glb|gltf)$/i), animationFiles: filesLike(studio, /\.(glb|gltf)$/i) }
      : {
          file: filesLike(studio, SHEET_FILES.file),
          palette: filesLike(studio, SHEET_FILES.palette),
          sequences: roles.map((it) => it.name),
          // A sequence is cut from one of the file's own.
          animation: contents.animations.map((it) => it.name).filter((it) => !member(def.sprite.sequences, it)),
        };
  const onChange = (/** @type {Json} */ own) =>
    studio.define(`Change ${name}`, ["shapes", name, { ...def, [kind]: own }]);
  const { properties } = studio.schema.$defs.ShapeDef;
  return html`
    <h3>Used as</h3>
    <${Uses} studio=${studio} asset=${asset} none="Nothing uses it yet." />
    <${Makers} studio=${studio} asset=${asset} contents=${contents} />
    <h3>${kind === "model" ? "Size and place" : "Sheet"}</h3>
    ${kind === "model" && html`<${Size} model=${def.model} size=${contents.size} onChange=${onChange} />`}
    <${Fields} form=${{ studio, subject: name, offers }} schema=${properties[kind]} field=${kind} value=${def[kind]}
      path=${`shapes.${name}.${kind}`} onChange=${onChange} always=${kind === "sprite" ? ["scale"] : []}
      hidden=${kind === "model" ? ["height", "scale", "hide", "show", "animations"] : ["animations"]} />
    <h3>Shape</h3>
    <${DefinitionForm} studio=${studio} section="shapes" name=${name} only=${["shadow", "sway", "preload"]} always=${[]} />`;
}

/**
 * A height suits a figure, and a scale keeps the pieces of a kit in proportion.
 * @param {{ model: Json, size: number[], onChange: (model: Json) => void }} props
 */
function Size({ model, size, onChange }) {
  const field = model.height ? "height" : "scale";
  const value = model[field] ?? UNITS_PER_METRE;
  const set = (/** @type {string} */ own, /** @type {number} */ number) =>
    onChange(withMember(withMember(model, own === "height" ? "scale" : "height", undefined), own, number));
  const [, units] = unitsOf({ model }, size);
  const convert = (/** @type {string} */ other) =>
    set(
      other,
      other === "height"
        ? Math.min(MAX_HEIGHT, Math.max(1, Math.round(units)))
        : Number((units / size[1] || UNITS_PER_METRE).toPrecision(3)),
    );
  const number =
    field === "height" ? { ...CELLS, min: 1, max: MAX_HEIGHT } : { sign: "units", step: "any", min: 0.001 };
  const { sign, ...limits } = number;
  return html`
    <${Line} label="Fitted by" hint="A cell is 1,280 units. A hero is 980 tall, or 1.75 metres at 560 to the metre">
      <${Select} label="Fitted by" value=${field} options=${[["height", "Its height"], ["scale", "A metre"]]} onChange=${convert} />
      <${NumberInput} key=${field} label="Size" value=${value} ...${limits} onChange=${(/** @type {number} */ other) => set(field, other)} />
      <small class="unit">${sign}</small>
    <//>`;
}

/** @param {PanelProps} props */
function Makers({ studio, asset: { kind, name, def }, contents }) {
  const tiers = studio
    .names("pieces")
    .flatMap((piece) =>
      Object.keys(studio.find("pieces", piece).tiers ?? {}).map((tier) => [
        JSON.stringify({ kind: piece, tier }),
        `${studio.titleOf("pieces", piece)} · ${studio.titleOf("tiers", tier)}`,
      ]),
    );
  const themes = studio.names("themes").map((theme) => [theme, studio.titleOf("themes", theme)]);
  const voxelise = () =>
    studio.attempt("It could not be made into furniture.", () =>
      importFurniture(studio, studio.draft.doc.files ?? {}, [def.model.file]),
    );
  const toOverlay = () => {
    const overlay = studio.freeName(name, ["overlays"]);
    studio.define(`Make an overlay of ${name}`, ["overlays", overlay, overlayOf(def.sprite, contents)]);
    studio.look({ asset: `overlays.${overlay}` });
  };
  return html`
    <div class="makers" role="group" aria-label="Make of it">
      <button title="With the warden's skills" onClick=${() => makeHero(studio, name)}>+ Hero</button>
      <button title="With the ghoul's brain and skills" onClick=${() => makeMonster(studio, name)}>+ Monster</button>
      <button onClick=${() => makeItem(studio, name)}>+ Item</button>
      <${Picker} text="+ Prop" label="Scatter it over the land of a theme" options=${themes}
        onPick=${(/** @type {string} */ theme) => makeProp(studio, name, theme)} />
      ${
        kind === "model"
          ? html`
            <${Picker} text="+ Piece" label="Make it the look of a piece's tier" options=${tiers}
              onPick=${(/** @type {string} */ place) => makeTier(studio, name, { ...JSON.parse(place), size: contents.size })} />
            <button title="A copy in flat colours, with voxels to place it by" onClick=${voxelise}>+ Furniture</button>`
          : html`<button onClick=${toOverlay}>+ Overlay</button>`
      }
    </div>`;
}
