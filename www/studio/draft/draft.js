// The work in hand, and its undo and redo.

import { textOf } from "./json.js";

/** @import { Atlas } from "../../shell/bake.js" */
/** @import { Json } from "./json.js" */

/** @typedef {{ name: string, file: Blob, text: string }} Origin An opened file, and the JSON that it held. */

/**
 * @typedef {object} Doc
 * @property {Json} pack
 * @property {Atlas} atlas
 * @property {import("./paths.js").Files} [files] Those that the pack names, by their paths from it.
 * @property {Origin} [packOrigin]
 * @property {Origin} [atlasOrigin]
 * @property {Record<string, Json>} [bakedValues] By overlay: what its files gave, which tells the values that were edited.
 * @property {Record<string, string>} [modelFiles] By kind of furniture: the name of the file that it was imported from.
 */

/** @type {Doc} */
export const EMPTY = {
  pack: { version: 1 },
  atlas: { manifest: { version: 1, overlays: {}, skills: {} }, pages: {} },
  files: undefined,
  packOrigin: undefined,
  atlasOrigin: undefined,
  bakedValues: undefined,
  modelFiles: undefined,
};

const MAX_STEPS = 500;

export class Draft {
  /** @type {{ label: string, doc: Doc }[]} Each holds the draft as it was before the step. */
  past = [];
  /** @type {{ label: string, doc: Doc }[]} */
  future = [];
  /** @type {(doc: Doc) => void} */
  onChange = () => {};
  /** @type {string | undefined} */
  #openStep;

  /** @param {Doc} doc */
  constructor(doc) {
    this.doc = doc;
  }

  /**
   * Edits of one label make one step until `endStep`, so a drag or a typed number is undone whole.
   * @param {string} label
   * @param {Partial<Doc>} changes
   */
  edit(label, changes) {
    if (this.#openStep !== label) this.past = [...this.past.slice(1 - MAX_STEPS), { label, doc: this.doc }];
    this.#openStep = label;
    this.future = [];
    this.#become({ ...this.doc, ...changes });
  }

  /** @param {Partial<Doc>} changes They join the latest step. */
  amend(changes) {
    this.#become({ ...this.doc, ...changes });
  }

  endStep() {
    this.#openStep = undefined;
  }

  undo() {
    this.#travel(this.past, this.future);
  }

  redo() {
    this.#travel(this.future, this.past);
  }

  /**
   * @param {Draft["past"]} from
   * @param {Draft["past"]} to
   */
  #travel(from, to) {
    const step = from.pop();
    if (!step) return;
    this.endStep();
    to.push({ label: step.label, doc: this.doc });
    this.#become(step.doc);
  }

  /** @param {Doc} doc */
  #become(doc) {
    this.doc = doc;
    this.onChange(doc);
  }
}

/**
 * The pack as two, with its shapes first: the engine does not read again what comes before an edit.
 * @param {Json} pack
 */
export function packTexts(pack) {
  const { shapes, ...rest } = pack;
  // Shapes that remove others, count on what the rest removes or carry its overlays are not a pack by themselves.
  const needsRest = (/** @type {Json} */ shape) => shape === null || (pack.overlays && shape.attach);
  if (pack.builtIn === false || Object.values(shapes ?? {}).some(needsRest)) return ['{"version":1}', textOf(pack)];
  return [`{"version":1,"shapes":${textOf(shapes ?? {})}}`, JSON.stringify(rest)];
}

/** @param {Doc} doc */
export function gameOptions({ pack, atlas, files }) {
  return { content: packTexts(pack), files, overlays: { manifest: textOf(atlas.manifest), pages: atlas.pages } };
}

/**
 * The pack with empty shapes, for questions that looks cannot affect.
 * @param {Json} pack
 */
export function withoutLooks(pack) {
  const names = Object.keys(pack.shapes ?? {});
  return { ...pack, shapes: Object.fromEntries(names.map((name) => [name, { parts: [] }])) };
}
