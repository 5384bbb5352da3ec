// Brings a game the looks that are in files: most before its first frame, and the rest when they are first missed.

import { CoreAsset } from "../../../pkg/runemason.js";
import { callCore } from "../errors.js";
import { Images } from "./images.js";
import { readOverlays, readShape } from "./looks.js";
import { mapPainter } from "./map-colors.js";

/** @import { CoreGame, CoreWorld } from "../../../pkg/runemason.js" */
/** @import { Flipbook, MapData, ModelData, SpriteData, Textured } from "./looks.js" */

/** What the core calls the atlas of the packs' overlays. */
const OVERLAYS_SOURCE = "the packs' overlays";
const CLAMPED = [33_071, 33_071];
const SPRITE_SAMPLING = { isPixelated: true, wrapping: CLAMPED, mipmaps: 0 };
/** A map's pictures have room round them for two halvings. */
const MAP_SAMPLING = { ...SPRITE_SAMPLING, mipmaps: 2 };

export class LookLoader {
  /** @type {CoreGame | undefined} Whose scene the looks are for. */
  core;
  #files;
  /** @type {Set<string>} */
  #asked = new Set();
  #images = new Images((id, bitmap, { isPixelated, wrapping: [across, down], mipmaps }) =>
    this.core?.addImage(id, bitmap, isPixelated, across, down, mipmaps),
  );

  /**
   * @param {import("./pack-files.js").PackFiles} files
   * @param {CoreGame} core
   */
  constructor(files, core) {
    this.#files = files;
    this.core = core;
  }

  /**
   * @param {CoreWorld} world
   * @returns {Promise<Record<string, Record<string, Blob>>>} The pages of the packs' overlays, by their source.
   */
  async preload(world) {
    const shapes = [...this.#files.definitions("shapes")].filter(([, shape]) => shape.preload !== false);
    const [atlas] = await Promise.all([
      readOverlays(this.#files),
      this.#load(
        "shapes",
        shapes.map(([name]) => name),
      ),
      this.loadMissed(world),
    ]);
    if (!atlas) return {};
    callCore(() => this.core?.setOverlayArt(world, [OVERLAYS_SOURCE], [JSON.stringify(atlas.manifest)]));
    return { [OVERLAYS_SOURCE]: atlas.pages };
  }

  /**
   * Starts on what the latest frame would have shown. Nothing if it lacked nothing new.
   * @param {CoreWorld} world
   */
  loadMissed(world) {
    const wanted = this.core?.takeWanted(world) ?? [];
    if (wanted.length === 0) return undefined;
    const load = (/** @type {"shapes" | "levels"} */ section) =>
      this.#load(
        section,
        wanted.filter((_, at) => at % 2 === 1 && wanted[at - 1] === section),
      );
    return Promise.all([load("shapes"), load("levels")]);
  }

  release() {
    this.core = undefined;
    this.#files.store.release();
  }

  /**
   * @param {"shapes" | "levels"} section
   * @param {string[]} names
   */
  #load(section, names) {
    const fresh = names.filter((name) => !this.#asked.has(`${section} ${name}`));
    for (const name of fresh) this.#asked.add(`${section} ${name}`);
    return this.#files.each(section, fresh, async (definition, open, name) => {
      const data =
        section === "shapes"
          ? await readShape(definition, open, this.#files.clipAnimations)
          : await (await import("./maps.js")).drawMap(definition, open, this.#files.actors);
      const fill = await ("surfaces" in data
        ? this.#model(data)
        : "ground" in data
          ? this.#map(data)
          : this.#sprite(data));
      if (!this.core) return;
      const asset = new CoreAsset();
      fill(asset);
      this.core.addAsset(section, name, asset);
      if ("ground" in data) this.#files.mapPainters.set(name, mapPainter(data));
    });
  }

  /** @param {ModelData} model */
  async #model({ nodes, joints, surfaces, animations }) {
    const idOf = (/** @type {Textured | undefined} */ it) => (it ? this.#images.ofFile(it.picture, it.sampling) : 0);
    const images = await Promise.all(surfaces.map(({ color, emissive }) => Promise.all([idOf(color), idOf(emissive)])));
    return (/** @type {CoreAsset} */ asset) => {
      for (const { parent, rest } of nodes) asset.addNode(parent, Float32Array.from(rest));
      for (const { node, bind, name } of joints) asset.addJoint(node, Float32Array.from(bind), name);
      for (const [index, it] of surfaces.entries()) {
        const material = [
          ...images[index],
          ...[0, 1, 2].map((at) => it.emission[at]),
          it.cutoff,
          it.isBlended,
          it.isDoubleSided,
          it.isUnlit,
        ];
        asset.addSurface(
          Float32Array.from(material, (value) => Number(value) || 0),
          it.vertices,
          it.indices,
        );
      }
      for (const { name, seconds, tracks } of animations) {
        asset.addAnimation(name, seconds);
        for (const it of tracks) asset.addTrack(it.node, it.property, it.interpolation, it.times, it.values);
      }
    };
  }

  /** @param {SpriteData} sprite */
  async #sprite({ pages, flipbooks }) {
    const images = await Promise.all(pages.map((page) => this.#images.ofFile(page, SPRITE_SAMPLING)));
    return (/** @type {CoreAsset} */ asset) =>
      addFlipbooks(
        asset,
        flipbooks,
        images,
        pages.map(({ size }) => size),
      );
  }

  /** @param {MapData} map */
  async #map({ pages, flipbooks, width, ground, isIsometric, uprights, props }) {
    const images = await Promise.all(pages.map((page) => this.#images.ofCanvas(page, MAP_SAMPLING)));
    return (/** @type {CoreAsset} */ asset) => {
      addFlipbooks(
        asset,
        flipbooks,
        images,
        pages.map((page) => [page.width, page.height]),
      );
      asset.setGround(width, ground, isIsometric);
      for (const { at, flipbook } of uprights) asset.addUpright(at[0], at[1], flipbook);
      for (const { at, shape, yaw } of props) asset.addProp(at[0], at[1], shape, yaw);
    };
  }
}

/**
 * @param {CoreAsset} asset
 * @param {Flipbook[]} flipbooks
 * @param {number[]} images For each page.
 * @param {(readonly number[])[]} sizes
 */
function addFlipbooks(asset, flipbooks, images, sizes) {
  for (const { name, seconds, pictures } of flipbooks) {
    let end = 0;
    const ends = Float32Array.from(seconds, (length) => {
      end += length;
      return end;
    });
    const numbers = pictures.flatMap(({ page, place, extent }) => [
      images[page],
      ...place.map((pixels, at) => pixels / sizes[page][at % 2]),
      ...extent,
    ]);
    asset.addFlipbook(name, ends, Float32Array.from(numbers));
  }
}
