// The editor of a level that is a Tiled map: what its layers, tilesets and tiles are to bodies.

import { groupBy } from "../draft/json.js";
import { DefinitionForm } from "../forms/form.js";
import { html, useLayoutEffect, useMemo, useState } from "../lib.js";
import { Segments, Toggle, turningShortcuts, ViewButtons } from "../parts/controls.js";
import { NumberInput, Select } from "../parts/inputs.js";
import { count } from "../parts/messages.js";
import { useScene } from "../preview.js";
import { AssetHeading, filesLike, NO_CONTENTS, useDescription } from "./parts.js";
import { mapScene } from "./scene.js";
import { ruleFor, withRule, withTile } from "./tiles.js";

/** @import { FileContents, MapTile } from "../../shell/bake.js" */
/** @import { Ground, Whole } from "./tiles.js" */

const GROUNDS = [
  ["own", "As in the map"],
  ["open", "Open"],
  ["solid", "Solid"],
  ["water", "Water"],
];
const BRUSHES = [...GROUNDS.slice(1), ["height", "Height"], ["own", "Erase"]];
const MAX_HEIGHT = 64;
const MOST_TILES = 2000;
/** For each of a map's rows and columns, the pixels of height at which the stage is wide enough for it. */
const CELL_HEIGHT = 58;

/** @param {import("./parts.js").EditorProps} props */
export function MapEditor({ studio, asset }) {
  const [{ preview }, { name, def }] = [studio, asset];
  const description = useDescription({ studio, asset });
  const { layers, tilesets, size } = description.contents ?? NO_CONTENTS;
  const [isWalking, setWalking] = useState(false);
  const [showsWalls, setShowsWalls] = useState(false);
  const [brush, setBrush] = useState(/** @type {Ground | "height"} */ ("solid"));
  const [height, setHeight] = useState(2);
  const [chosenTileset, setTileset] = useState("");
  const placed = tilesets.filter(({ tiles }) => tiles.length > 0);
  const tileset = placed.find((it) => it.name === chosenTileset) ?? placed.at(0);

  const side = Math.max(8, (size[0] ?? 0) + (size[1] ?? 0));
  useLayoutEffect(() => {
    preview.frame(
      isWalking ? { center: null, height: 480, turn: 0 } : { center: [0, 0, 0], height: CELL_HEIGHT * side, turn: 0 },
    );
  }, [side, isWalking]);
  useScene(studio, { ...mapScene(name, isWalking), patience: 120 }, [isWalking]);
  useLayoutEffect(() => {
    preview.game.controls.enabled = isWalking;
    preview.game.setDebug({ logicWalls: showsWalls });
    return () => {
      preview.game.controls.enabled = false;
      if (!preview.isLost) preview.game.setDebug({ logicWalls: false });
    };
  }, [isWalking, showsWalls]);
  studio.shortcuts = isWalking
    ? [{ key: "Escape", label: "Stop walking", run: () => setWalking(false) }]
    : [{ key: "t", label: "Walk on it", run: () => setWalking(true) }, ...turningShortcuts(studio)];

  const paint = (/** @type {number} */ id) => {
    const level = withTile(
      studio.find("levels", name),
      tileset?.name ?? "",
      id,
      brush === "height" ? { height } : { ground: brush },
    );
    const painted = brush === "own" ? withTile(level, tileset?.name ?? "", id, { height: 0 }) : level;
    studio.define("Paint tiles", ["levels", name, painted]);
  };
  /** @type {(whole: Whole, title: string, depth?: number) => unknown} */
  const row = (whole, title, depth = 0) => {
    const rule = ruleFor(def, whole);
    const set = (/** @type {Partial<typeof rule>} */ change) =>
      studio.define(`Change ${title}`, ["levels", name, withRule(def, whole, { ...rule, ...change })]);
    return html`
      <li key=${title}>
        <span title=${title} style=${{ paddingLeft: `${0.8 * depth}rem` }}>${title}</span>
        <${Select} label=${`Ground of ${title}`} options=${GROUNDS} value=${rule.ground} onChange=${(/** @type {Ground} */ ground) => set({ ground })} />
        <${NumberInput} label=${`Height of ${title}`} title="Its height in voxels, eight to a cell" min=${0} max=${MAX_HEIGHT}
          value=${rule.height} onChange=${(/** @type {number} */ own) => set({ height: own })} />
      </li>`;
  };
  const { level } = preview.game.world;
  const markers = [...groupBy(level.id === name ? level.markers : [], ({ type }) => type || "no type")];
  const offers = {
    map: filesLike(studio, /\.(tmx|tmj|json)$/i),
    layer: layers.map((it) => it.name),
    tileset: tilesets.map((it) => it.name),
    tier: studio.names("tiers"),
  };
  return html`
    <${ViewButtons} studio=${studio} />
    ${isWalking && html`<p class="trial card">You have the game's own controls. <kbd>Esc</kbd> goes back.</p>`}
    <section class="dock">
      <div class="row">
        <${Toggle} label="Walk on it" hint="T" isOn=${isWalking} onChange=${setWalking} />
        <${Toggle} label="Walls" hint="Outlines what stops bodies" isOn=${showsWalls} onChange=${setShowsWalls} />
        ${placed.length > 1 && html`<${Select} label="Tileset" options=${placed.map((it) => it.name)} value=${tileset?.name} onChange=${setTileset} />`}
        <span class="spring"></span>
        ${brush === "height" && html`<${NumberInput} label="Voxels" title="Voxels, eight to a cell" min=${0} max=${MAX_HEIGHT} value=${height} onChange=${setHeight} />`}
        <${Segments} label="Brush" options=${BRUSHES} value=${brush} onChange=${setBrush} />
      </div>
      ${tileset && html`<${Palette} tiles=${tileset.tiles} onPaint=${paint} />`}
    </section>
    <section class="inspector">
      <${AssetHeading} studio=${studio} asset=${asset} description=${description} facts=${[size.length > 0 && `${size.join(" × ")} cells`]} />
      <h3>Layers</h3>
      <ul class="grounds">${layers.map((it) => row({ layer: it.name }, it.name, it.depth))}</ul>
      <h3>Tilesets</h3>
      <ul class="grounds">${tilesets.map((it) => row({ tileset: it.name }, it.name))}</ul>
      <p class="hint">Solid stops bodies and missiles, and water only bodies. The number is a height in voxels. Paint single tiles below the stage.</p>
      <h3>${count(markers.flatMap(([, all]) => all).length, "object")}</h3>
      <div class="chips">${markers.map(([type, all]) => html`<span class="chip">${type} × ${all.length}</span>`)}</div>
      <h3>Level</h3>
      <${DefinitionForm} studio=${studio} section="levels" name=${name} only=${["map", "name", "theme", "tiles"]} always=${["map"]} offers=${offers} />
    </section>`;
}

/**
 * The tiles that the map has, each marked with what it is. A mouse's drag paints all that it passes, and a finger's scrolls.
 * @param {{ tiles: FileContents["tilesets"][0]["tiles"], onPaint: (id: number) => void }} props
 */
function Palette({ tiles, onPaint }) {
  const urls = useMemo(() => /** @type {Map<Uint8Array, string>} */ (new Map()), []);
  useLayoutEffect(() => () => urls.forEach((url) => void URL.revokeObjectURL(url)), []);
  const styleOf = (/** @type {MapTile} */ { picture }) => {
    if (!picture) return {};
    const { bytes, size, part } = picture;
    if (!urls.has(bytes)) urls.set(bytes, URL.createObjectURL(new Blob([/** @type {BlobPart} */ (bytes)])));
    const along = (/** @type {(axis: number) => number} */ share) =>
      [0, 1].map((axis) => `${100 * share(axis)}%`).join(" ");
    return {
      backgroundImage: `url(${urls.get(bytes)})`,
      backgroundSize: along((axis) => size[axis] / part[axis + 2]),
      backgroundPosition: along((axis) => part[axis] / (size[axis] - part[axis + 2] || 1)),
    };
  };
  const isFinger = (/** @type {PointerEvent} */ event) => event.pointerType !== "mouse";
  const button = (/** @type {MapTile} */ tile) => {
    const ground = tile.solid ? "solid" : tile.water ? "water" : "open";
    const about = `Tile ${tile.id}: ${ground}${tile.height > 0 ? `, ${count(tile.height, "voxel")} high` : ""}`;
    return html`<button key=${tile.id} class=${ground} aria-label=${about} title=${about} style=${styleOf(tile)}
      onPointerDown=${(/** @type {PointerEvent} */ event) => event.button === 0 && !isFinger(event) && onPaint(tile.id)}
      onPointerEnter=${(/** @type {PointerEvent} */ event) => event.buttons === 1 && !isFinger(event) && onPaint(tile.id)}
      onPointerUp=${(/** @type {PointerEvent} */ event) => isFinger(event) && onPaint(tile.id)}
      onClick=${(/** @type {MouseEvent} */ event) => event.detail === 0 && onPaint(tile.id)}>${tile.height > 0 && tile.height}</button>`;
  };
  return html`
    <div class="palette" role="group" aria-label="Tiles">
      ${tiles.slice(0, MOST_TILES).map(button)}
      ${tiles.length > MOST_TILES && html`<p class="hint">And ${tiles.length - MOST_TILES} more.</p>`}
    </div>`;
}
