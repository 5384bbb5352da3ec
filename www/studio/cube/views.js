// The sites, drawn three ways: over the stage, as three layers to paint, and small in each orientation.

import { html } from "../lib.js";
import { positionOf } from "./scene.js";
import { isSame, nameOf, ROLES, STEPS, sitesIn, sitesOf, siteUse, summaryOf, turned } from "./sites.js";

/** @import { Attachment, KindOrientation, SiteUse } from "../../shell/bake.js" */
/** @import { Json } from "../draft/json.js" */
/** @import { Axes, Site } from "./sites.js" */

/** @typedef {(site: Site) => object} Paintable The listeners that paint a site. */

/** Seen from above with the front nearest, as on the stage: x runs left, and y up. */
const QUARTER_PATHS = {
  front: "M0 0-6 6H6z",
  right: "M0 0-6-6V6z",
  back: "M0 0-6-6H6z",
  left: "M0 0 6-6V6z",
  insert: "M-3-3h6v6h-6z",
};
const CORNERS = sitesIn([0, 0, 0]).filter((site) => !site.includes(0));
export const EDGES = CORNERS.flatMap((from) =>
  [0, 1, 2].filter((axis) => from[axis] < 0).map((axis) => [from, /** @type {Site} */ (from.with(axis, 1))]),
);

/**
 * A red square for what is occupied, a green arch for what is provided, and a blue cup for what is needed.
 * @param {{ use: SiteUse }} props
 */
export function Glyph({ use: { occupies, provides, needs } }) {
  return html`
    <circle class="spot" r=${occupies.length + provides.length + needs.length > 0 ? 12.5 : 3.5} />
    ${occupies.length > 0 && html`<path class="occupies" d=${occupies.map((part) => QUARTER_PATHS[part]).join("")} />`}
    ${provides.length > 0 && html`<path class="provides" d="M-10.500-2a10.700 10.700 0 0 1 21 0" />`}
    ${needs.length > 0 && html`<path class="needs" d="M-10.500 2a10.700 10.700 0 0 0 21 0" />`}`;
}

/**
 * @param {{ game: import("../../shell/index.js").Game, piece: Json, cell: number[], axes: Axes, paintable?: Paintable,
 *   places: Attachment[], guest?: Attachment }} props Without `paintable`, only the cell is drawn.
 */
export function CubeMarks({ game, piece, cell, axes, paintable, places, guest }) {
  const pixelOf = (/** @type {Site} */ site) => game.project(positionOf(turned(axes, site)));
  const inCell = (/** @type {number[]} */ own, /** @type {Site} */ site) =>
    /** @type {Site} */ (site.map((step, axis) => step + 2 * own[axis]));
  /** @type {(place: (site: Site) => number[]) => string} */
  const outline = (place) => EDGES.map(([from, to]) => `M${place(from)}L${place(to)}`).join("");
  const all = [...sitesIn(cell), ...sitesOf(piece)];
  const sites = all.filter((site, index) => all.findIndex((other) => isSame(site, other)) === index);
  // On screen, sites behind one another are told apart by height alone, so the higher is the nearer.
  sites.sort((one, other) => one[2] - other[2]);
  const cells = new Map(places.map((place) => [String(place.cell), place.cell]));
  const [frontX, frontY] = pixelOf([0, -1.55, -1]);
  return html`
    <svg class="marks">
      ${[...cells.values()].map(
        (own) => html`<path class=${`place ${guest && isSame(own, guest.cell) ? "shown" : ""}`}
          d=${outline((site) => game.project(positionOf(inCell(own, site))))} />`,
      )}
      <path class="cell" d=${outline((site) => pixelOf(inCell(cell, site)))} />
      <text x=${frontX} y=${frontY} text-anchor="middle">front</text>
      ${
        paintable &&
        sites.map((site) => {
          const use = siteUse(piece, site);
          return html`
          <g key=${String(site)} class="site" data-site=${String(site)} transform=${`translate(${pixelOf(site)})`} ...${paintable(site)}>
            <title>${[nameOf(site), summaryOf(use)].filter(Boolean).join(": ")}</title>
            <circle class="target" r="12" /><${Glyph} use=${use} />
          </g>`;
        })
      }
    </svg>`;
}

/** @param {{ piece: Json, cell: number[], paintable: Paintable }} props */
export function Layers({ piece, cell, paintable }) {
  const layer = (/** @type {number} */ z) =>
    sitesIn(cell)
      .filter((site) => site[2] === 2 * cell[2] + z)
      .reverse()
      .map((site) => {
        const use = siteUse(piece, site);
        return html`
          <button aria-label=${`Site ${nameOf(site)}`} title=${[nameOf(site), summaryOf(use)].filter(Boolean).join(": ")} ...${paintable(site)}>
            <svg viewBox="-15 -15 30 30"><${Glyph} use=${use} /></svg>
          </button>`;
      });
  return STEPS.map(
    (z) =>
      html`<figure class="layer"><div>${layer(z)}</div><figcaption>${["Bottom", "Middle", "Top"][z + 1]}</figcaption></figure>`,
  );
}

/** @param {{ orientations: KindOrientation[], chosen: number, onChoose: (index: number) => void }} props */
export function Orientations({ orientations, chosen, onChoose }) {
  const flat = (/** @type {readonly number[]} */ [x, y, z]) => [10 * (y - x), -5 * (x + y) - 12 * z];
  const title = (/** @type {KindOrientation} */ { yaw, mirror }) => `Yaw ${yaw}${mirror ? ", mirrored" : ""}`;
  const cube = EDGES.map(([from, to]) => `M${flat(from)}L${flat(to)}`).join("");
  const reach =
    Math.max(22, ...orientations.flatMap(({ sites }) => sites.flatMap(({ at }) => flat(at).map(Math.abs)))) + 5;
  return html`
    <div class="orientations" role="group" aria-label="Orientations">
      ${orientations.map((one, index) => {
        const same = one.sameAs === null ? "" : `: the same as ${title(orientations[one.sameAs]).toLowerCase()}`;
        const dots = one.sites.flatMap((use) =>
          ROLES.filter((role) => use[role].length > 0).map(
            (role, ring) =>
              html`<circle class=${`dot ${role}`} transform=${`translate(${flat(use.at)})`} r=${4 - 1.6 * ring} />`,
          ),
        );
        return html`
          <button class=${same && "same"} aria-label=${title(one)} title=${title(one) + same} aria-pressed=${index === chosen}
            onClick=${() => onChoose(index)}>
            <svg viewBox=${`${-reach} ${-reach} ${2 * reach} ${2 * reach}`}><path class="cell" d=${cube} />${dots}</svg>
            <small>${one.yaw}${one.mirror ? "m" : ""}</small>
          </button>`;
      })}
    </div>`;
}
