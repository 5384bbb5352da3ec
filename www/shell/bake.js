// `runemason/bake`: the baker and the functions that an editor needs. Only `createBaker` loads its wasm.

import init, * as core from "../../pkg/cli/runemason_cli.js";
import { expect, expectOptions, toJson } from "./arguments.js";
import { packUrls } from "./bake/built-in-packs.js";
import { hostFiles } from "./bake/files.js";
import { manifestUrls } from "./builtin.js";
import { download, downloadText } from "./download.js";
import { ContentError, LoadError } from "./errors.js";
import { builtInPageUrls } from "./game/pages.js";

/** @typedef {import("./bake/files.js").Files} Files */
/** @typedef {import("./bake/description.js").FileDescription} FileDescription */
/** @typedef {import("./bake/description.js").FileContents} FileContents */
/** @typedef {import("./bake/description.js").MapTile} MapTile */
/** @typedef {import("./atlas.js").Atlas} Atlas */
/** @typedef {import("./atlas.js").Manifest} Manifest */
/** @typedef {import("./atlas.js").OverlayDef} OverlayDef */
/** @typedef {core.Fault} Fault */
/** @typedef {core.Stroke} Stroke */
/** @typedef {core.KindOrientation} KindOrientation */
/** @typedef {core.Attachment} Attachment */
/** @typedef {core.SiteUse} SiteUse */
/** @typedef {{ corner: [number, number], layers: string[] }} Mask */

/**
 * @typedef {object} BakeOptions
 * @property {string[]} sources Paths of files or folders among the files. Later ones win.
 * @property {string[]} [only] Overlays' names, in any letter case.
 * @property {boolean} [missiles] Takes the art that `Missiles.txt` names too.
 * @property {boolean} [skipMissing] Warns of missing art, and goes on.
 * @property {string} [palette] The path of a palette to use in place of the sources' own.
 * @property {(progress: { done: number, total: number, overlay: string }) => void} [onProgress]
 */

/**
 * @typedef {object} ImportedModel
 * @property {object} shape
 * @property {Fault[]} warnings
 * @property {number} scale The factor that was put on the file's lengths.
 * @property {number} maxScale The largest factor at which it can be furniture.
 */

const MANIFEST = "overlays.json";

/** Each method works on the calling thread, and throws a `ContentError` for input that it cannot use. */
class Baker {
  /**
   * Does what `runemason bake` does.
   * @param {Files} files
   * @param {BakeOptions} options
   * @returns {{ atlas: Atlas, warnings: Fault[] }}
   */
  bake(files, options) {
    expectOptions(options, ["sources", "only", "missiles", "skipMissing", "palette", "onProgress"], "bake");
    const { onProgress, sources, only = [], missiles = false, skipMissing = false, palette } = options;
    const areTexts = (/** @type {unknown} */ list) => Array.isArray(list) && list.every(isText);
    expect(areTexts(sources) && sources.length > 0, "sources: should be a list of at least one path.");
    expect(areTexts(only), "only: should be a list of names.");
    expect(palette === undefined || isText(palette), "palette: should be a path.");
    const settings = { sources, only, missiles: Boolean(missiles), skipMissing: Boolean(skipMissing), palette };
    const { log, output } = core.bake(hostFiles(files), settings, (done, total, overlay) =>
      onProgress?.({ done, total, overlay }),
    );
    if (!output) throw refusal(log);
    const manifest = JSON.parse(new TextDecoder().decode(output.files.find(({ name }) => name === MANIFEST)?.bytes));
    const pages = output.files
      .filter(({ name }) => name.endsWith(".png"))
      .map(({ name, bytes }) => [name, new Blob([/** @type {Uint8Array<ArrayBuffer>} */ (bytes)])]);
    return { atlas: { manifest, pages: Object.fromEntries(pages) }, warnings: log.warnings };
  }

  /**
   * An atlas as the files of a baked folder, by name.
   * @param {Atlas} atlas
   * @returns {Record<string, Blob>}
   */
  atlasFiles(atlas) {
    const [json, types] = result(core.writeManifest(toJson(atlas?.manifest, "atlasFiles's argument")));
    return { ...atlas.pages, "overlays.d.ts": new Blob([types]), [MANIFEST]: new Blob([json]) };
  }

  /**
   * For each of an overlay's directions, clockwise from straight down the screen, its place among the sprites.
   * @param {number} directions
   * @returns {number[]}
   */
  directionOrder(directions) {
    expect(Number.isInteger(directions) && directions >= 1 && directions <= 32, "An overlay has 1 to 32 directions.");
    return Array.from(core.directionOrder(directions));
  }

  /**
   * Reads a `.glb` or a `.gltf` as a shape for a pack, standing on the origin.
   * @param {Files} files The model, and any buffers and textures that it names.
   * @param {string} path
   * @param {{ scale?: number }} [options] `scale` is a factor on the file's lengths, which are in metres.
   * @returns {ImportedModel}
   */
  importModel(files, path, options = {}) {
    expect(isText(path), "importModel takes files and the model's path among them.");
    expectOptions(options, ["scale"], "importModel");
    const { scale } = options;
    expect(scale === undefined || (Number.isFinite(scale) && scale > 0), "scale: should be a number above 0.");
    const report = core.importModel(hostFiles(files), path, scale);
    return { ...result(report), warnings: report.log.warnings };
  }

  /**
   * The four `masks` that a shape has as furniture.
   * @param {object} shape
   * @returns {Mask[]}
   */
  voxelise(shape) {
    const pack = { version: 1, shapes: { shape: { ...shape, animationsFrom: undefined } } };
    return result(core.voxelise("shape", toJson(pack, "voxelise's argument")));
  }

  /**
   * The masks after a stroke of the brush.
   * @param {readonly Mask[]} masks
   * @param {Stroke} stroke
   * @returns {Mask[]}
   */
  paintMasks(masks, stroke) {
    return result(core.paintMasks(toJson(masks, "masks"), toJson(stroke, "stroke")));
  }

  /**
   * What a kind's sites mean in each of its eight orientations. Furniture has none.
   * @param {string} kind
   * @param {object} [pack] Laid over the built-in content.
   * @returns {Promise<KindOrientation[]>}
   */
  async orientations(kind, pack = { version: 1 }) {
    expect(isText(kind), "orientations takes a kind's name.");
    const json = toJson(pack, "pack");
    return result((await loadWorkshop()).orientations(kind, json));
  }
}

const loadCore = once(async () => {
  const url = new URL("../../pkg/cli/runemason_cli_bg.wasm", import.meta.url);
  await init({ module_or_path: await download(url) }).catch((cause) => {
    throw new LoadError(`${url} is not the baker's WebAssembly module: ${cause.message}`, { cause });
  });
});

const loadTexts = once(async () => {
  const read = (/** @type {Record<string, URL>} */ urls) =>
    Promise.all(Object.entries(urls).map(async ([source, url]) => ({ source, text: await downloadText(url) })));
  const [manifests, packs] = await Promise.all([read(manifestUrls()), read(packUrls())]);
  return { manifests, packs };
});

const loadWorkshop = once(async () => {
  const { manifests, packs } = await loadTexts();
  const [workshop, files] = [new core.Workshop(), [...manifests, ...packs]];
  const [sources, texts] = [files.map(({ source }) => source), files.map(({ text }) => text)];
  result(workshop.add(sources, texts, manifests.length));
  return workshop;
});

/** Loads the baker's wasm, once however often it is called. */
export async function createBaker() {
  await loadCore();
  return new Baker();
}

/**
 * Reads the files that a definition names, as a game would. It needs no `createBaker`.
 * @param {"shapes" | "levels" | "overlays" | "sounds"} section
 * @param {object} definition Whole, without `extend`.
 * @param {Files} files They stand in for the pack's folder, as in `createGame`.
 * @param {{ clipAnimations?: readonly string[] }} [options] Clips' animations to find, besides those of movement.
 * @returns {Promise<FileDescription>}
 */
export async function describeFiles(section, definition, files, options = {}) {
  const { readFiles, SECTIONS } = await import("./bake/describe.js");
  const isObject = (/** @type {unknown} */ value) => typeof value === "object" && value !== null;
  const isFile = (/** @type {unknown} */ file) => file instanceof Blob || file instanceof Uint8Array;
  expect(SECTIONS.includes(section), `describeFiles takes one of the sections ${SECTIONS.join(", ")}.`);
  expect(isObject(definition), "definition: should be an object.");
  const { model, sprite, map, file } = Object(definition);
  const isNamed = {
    shapes: isText(model?.file) || isObject(sprite),
    levels: isText(map),
    overlays: isText(file),
    sounds: true,
  };
  expect(isNamed[section], "definition: should name a file.");
  expect(
    isObject(files) && Object.values(files).every(isFile),
    "files: should have a Blob or a Uint8Array for each path.",
  );
  expectOptions(options, ["clipAnimations"], "describeFiles");
  const { clipAnimations = [] } = options;
  expect(Array.isArray(clipAnimations) && clipAnimations.every(isText), "clipAnimations: should be a list of names.");
  return readFiles(section, toJson(definition, "definition"), files, clipAnimations);
}

/**
 * The built-in content, as one pack and one atlas that the caller may change.
 * @returns {Promise<{ pack: Record<string, unknown>, atlas: Atlas }>}
 */
export async function loadBuiltIn() {
  const urls = Object.values(builtInPageUrls()).flatMap(Object.entries);
  const [{ manifests, packs }, ...pages] = await Promise.all([
    loadTexts(),
    ...urls.map(async ([name, url]) => [name, new Blob([await download(url)])]),
  ]);
  return { pack: merged(packs), atlas: { manifest: merged(manifests), pages: Object.fromEntries(pages) } };
}

/** @param {{ text: string }[]} files Their sections are joined, and later definitions win. */
function merged(files) {
  const whole = JSON.parse('{ "version": 1 }');
  for (const [section, members] of files.flatMap(({ text }) => Object.entries(JSON.parse(text)))) {
    if (typeof members === "object") whole[section] = { ...whole[section], ...members };
  }
  return whole;
}

/** @param {core.JsonReport} report */
function result({ log, json }) {
  if (!json) throw refusal(log);
  return JSON.parse(json);
}

/** @param {core.Log} log */
function refusal({ faults }) {
  const lines = faults.map(({ source, path, message }) => [source, path, message].filter(Boolean).join(": "));
  return new ContentError(lines.join("\n"), faults);
}

/** @param {unknown} value */
function isText(value) {
  return typeof value === "string";
}

/**
 * Shares one load among its callers, and tries again after a failure.
 * @template T
 * @param {() => Promise<T>} load
 */
function once(load) {
  /** @type {Promise<T> | undefined} */
  let loading;
  return () => {
    loading ??= load().catch((error) => {
      loading = undefined;
      throw error;
    });
    return loading;
  };
}
