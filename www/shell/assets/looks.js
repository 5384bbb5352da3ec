// Reads the files that hold only looks, as plain data. It needs no browser, so the command line checks files with it too.

/**
 * @typedef {object} Encoded A picture's file, whose header has been checked.
 * @property {Uint8Array} bytes
 * @property {readonly number[]} size
 * @property {(cause: string) => Error} fault For one that cannot be decoded after all.
 */

/** @typedef {{ isPixelated: boolean, wrapping: number[], mipmaps: number }} Sampling */
/** @typedef {{ picture: Encoded, sampling: Sampling }} Textured */

/**
 * @typedef {object} Contents What a shape's files offer.
 * @property {{ name: string, seconds: number }[]} animations
 * @property {Record<string, string>} mapped The file's name for each of ours that it plays.
 * @property {{ name: string, hasMesh: boolean, isShown?: boolean, parent?: number }[]} nodes
 */

/**
 * @typedef {object} ModelData
 * @property {{ parent?: number, rest: number[] }[]} nodes
 * @property {{ node: number, bind: ArrayLike<number>, name: string }[]} joints
 * @property {{ color?: Textured, emissive?: Textured, emission: number[], cutoff: number, isBlended: boolean,
 *   isDoubleSided: boolean, isUnlit: boolean, vertices: Float32Array, indices: Uint32Array }[]} surfaces
 * @property {{ name: string, seconds: number, tracks: { node: number, property: number, interpolation: number,
 *   times: Float32Array, values: Float32Array }[] }[]} animations
 * @property {Contents} contents
 */

/**
 * @typedef {object} Picture
 * @property {number} page Its index.
 * @property {number[]} place Left, top, right and bottom, in the page's pixels. Swapping two flips it.
 * @property {number[]} extent The same in pixels of the screen at zoom 1, from the point that it stands on. Ground has none to speak of.
 */

/**
 * @typedef {object} Flipbook
 * @property {string} name Ours.
 * @property {number[]} seconds How long each frame lasts, above 0. There is at least one.
 * @property {Picture[]} pictures Each direction's frames in turn. Directions go evenly clockwise from straight down the screen: S, SW, W.
 */

/** @typedef {{ pages: Encoded[], flipbooks: Flipbook[], contents: Contents }} SpriteData */

/**
 * @typedef {object} MapData Places are in cells.
 * @property {OffscreenCanvas[]} pages With 4 pixels repeated round each picture of the ground, and 4 clear round the others.
 * @property {Flipbook[]} flipbooks Each has one direction.
 * @property {number} width
 * @property {Uint32Array} ground For each cell, row by row: 0 for none, or else one more than its flipbook.
 *   The top bit is set if its picture has holes.
 * @property {boolean} isIsometric Whether a cell is the diamond inside its picture.
 * @property {{ at: number[], flipbook: number }[]} uprights
 * @property {{ at: number[], shape: string, yaw: number }[]} props
 */

/**
 * @param {any} shape
 * @param {import("./pack-files.js").Open} open
 * @param {readonly string[]} clipAnimations
 * @returns {Promise<ModelData | SpriteData>}
 */
export async function readShape(shape, open, clipAnimations) {
  if (shape.model) return (await import("./model.js")).readModel(shape, open, clipAnimations);
  return (await import("./sprites.js")).readSprite(shape.sprite, open, clipAnimations);
}

/**
 * All the packs' overlays in one atlas, if they have any.
 * @param {import("./pack-files.js").PackFiles} files
 */
export async function readOverlays(files) {
  return files.definitions("overlays").size > 0 ? (await import("./sprites.js")).bakeOverlays(files) : undefined;
}

/**
 * Reads every file that holds a look, and gives the faults of all.
 * @param {import("./pack-files.js").PackFiles} files
 * @returns {Promise<import("../../../pkg/runemason.js").Fault[]>}
 */
export async function checkLooks(files) {
  /** @type {(section: import("./pack-files.js").Section, work: (definition: any, open: import("./pack-files.js").Open) => Promise<unknown>) => Promise<unknown>} */
  const all = (section, work) => files.each(section, files.definitions(section).keys(), work);
  const checks = [
    all("shapes", async (shape, open) => void (await readShape(shape, open, files.clipAnimations))),
    all("levels", async (level, open) => (await import("./maps.js")).checkMapPictures(level, open, files.actors)),
    all("sounds", async (sound, open) => (await import("./sounds.js")).checkSound(sound, open)),
    readOverlays(files),
  ];
  const faults = checks.map((check) =>
    check.then(
      () => [],
      (error) => error.faults ?? Promise.reject(error),
    ),
  );
  return (await Promise.all(faults)).flat();
}
