// What a kind's sites come to: the pieces that attach to it, and its share of the cells round it.

import { ContentError } from "../../shell/index.js";
import { html, useEffect, useState } from "../lib.js";
import { Portrait } from "../parts/controls.js";
import { count } from "../parts/messages.js";
import { nameOf, summaryOf } from "./sites.js";

/** @import { Attachment, KindOrientation } from "../../shell/bake.js" */
/** @import { Studio } from "../studio.js" */

/** Milliseconds that the preview has to itself after an edit. */
const DELAY = 60;

/**
 * The draft's pieces alone, and so without the shapes, items and actors that they name.
 * @param {Studio} studio
 */
function fittingPack(studio) {
  const bare = (/** @type {string} */ kind) => {
    const { actor, tiers = {}, ...piece } = studio.find("pieces", kind);
    const plain = Object.entries(tiers).map(([tier, def]) => [tier, def && { life: def.life, cost: {} }]);
    return [kind, { ...piece, tiers: Object.fromEntries(plain) }];
  };
  const own = studio.names("pieces").filter((kind) => studio.own("pieces", kind));
  return { version: 1, pieces: Object.fromEntries(own.map(bare)) };
}

/**
 * While the draft has faults, those of the last that had none.
 * @param {Studio} studio
 * @param {string} kind
 */
export function useOrientations(studio, kind) {
  const { baker, draft, preview } = studio;
  const [orientations, setOrientations] = useState(/** @type {KindOrientation[]} */ ([]));
  const { pieces } = draft.doc.pack;
  useEffect(() => {
    let isStale = false;
    const timer = setTimeout(async () => {
      const found = await baker.orientations(kind, fittingPack(studio)).catch((error) => {
        if (!(error instanceof ContentError)) throw error;
        // The preview tells of the draft's own faults.
        if (isStale || preview.isBusy || preview.faults.length > 0) return;
        studio.tell({ tone: "bad", title: "What attaches could not be worked out.", details: error.faults });
      });
      if (found && !isStale) setOrientations(found);
    }, DELAY);
    return () => {
      isStale = true;
      clearTimeout(timer);
    };
  }, [kind, pieces]);
  return orientations;
}

/** @param {Attachment} attachment */
export function keyOf({ kind, cell, yaw, mirror }) {
  return JSON.stringify([kind, cell, yaw, mirror]);
}

/**
 * @param {{ studio: Studio, attachments: Attachment[], guest?: Attachment,
 *   onGuest: (guest?: Attachment) => void }} props
 */
export function Attachments({ studio, attachments, guest, onGuest }) {
  const kinds = [...new Set(attachments.map(({ kind }) => kind))].sort();
  if (kinds.length === 0)
    return html`<p class="hint">Nothing attaches. Paint a socket that other kinds need or provide.</p>`;
  const place = (/** @type {Attachment} */ one) => {
    const links = [
      one.hangs !== null && `hangs on it, loss ${one.hangs}`,
      one.holds !== null && `holds it, loss ${one.holds}`,
    ];
    return html`
      <button aria-pressed=${one === guest} onClick=${() => onGuest(one)}>
        <span>${cellName(one.cell)}, yaw ${one.yaw}${one.mirror ? ", mirrored" : ""}</span>
        <small>${links.filter(Boolean).join("; ")}</small>
      </button>`;
  };
  return html`
    <ul class="attachments" aria-label="Attachments">
      ${kinds.map((kind) => {
        const [places, isOpen] = [attachments.filter((one) => one.kind === kind), kind === guest?.kind];
        return html`
          <li key=${kind}>
            <button aria-expanded=${isOpen} title=${kind} onClick=${() => onGuest(isOpen ? undefined : places[0])}>
              <${Portrait} studio=${studio} kind=${kind} />
              <span>${studio.find("pieces", kind).title}</span><small>${count(places.length, "way")}</small>
            </button>
            ${isOpen && html`<div class="places" ref=${reveal}>${places.map(place)}</div>`}
          </li>`;
      })}
    </ul>`;
}

/** @param {{ neighbours: KindOrientation["neighbours"] }} props */
export function Neighbours({ neighbours }) {
  return html`
    <p class="hint">A site on a face, edge or corner is shared. This is what each cell that touches one sees.</p>
    <dl class="neighbours" aria-label="Neighbours">
      ${neighbours.map(
        ({ cell, sites }) => html`
          <div>
            <dt>${cellName(cell)}</dt>
            ${sites.map((use) => html`<dd>Its ${nameOf(use.at)}: ${summaryOf(use)}</dd>`)}
          </div>`,
      )}
    </dl>`;
}

/** @param {HTMLElement | null} element */
function reveal(element) {
  element?.parentElement?.scrollIntoView({ block: "nearest" });
}

/** @param {number[]} cell */
function cellName(cell) {
  const name = nameOf(cell).replace("top", "above").replace("bottom", "below").replace("centre", "same cell");
  return name[0].toUpperCase() + name.slice(1);
}
