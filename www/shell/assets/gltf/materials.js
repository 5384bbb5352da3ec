// What the renderer takes of a material.

/** @import { Material, Texture, TextureInfo } from "@gltf-transform/core" */
/** @import { EmissiveStrength, PBRSpecularGlossiness, Transform } from "@gltf-transform/extensions" */

/**
 * @typedef {object} Layer
 * @property {Texture} texture
 * @property {import("../looks.js").Sampling} sampling
 * @property {number} set Which of a vertex's places it is read at.
 * @property {number[]} matrix Two rows of three, for that place.
 */

const NEAREST = 9728;
const LINEAR = 9729;
const WRAPPINGS = [10_497, 33_071, 33_648];

/** @param {Material | null} material */
export function readMaterial(material) {
  const older = /** @type {PBRSpecularGlossiness | null | undefined} */ (
    material?.getExtension("KHR_materials_pbrSpecularGlossiness")
  );
  const strength = /** @type {EmissiveStrength | null | undefined} */ (
    material?.getExtension("KHR_materials_emissive_strength")
  );
  const mode = material?.getAlphaMode();
  const emission = (material?.getEmissiveFactor() ?? [0, 0, 0]).map(
    (it) => it * (strength?.getEmissiveStrength() ?? 1),
  );
  const isUnlit = Boolean(material?.getExtension("KHR_materials_unlit"));
  return {
    factor: older?.getDiffuseFactor() ?? material?.getBaseColorFactor() ?? [1, 1, 1, 1],
    color: older
      ? layer(older.getDiffuseTexture(), older.getDiffuseTextureInfo())
      : layer(material?.getBaseColorTexture(), material?.getBaseColorTextureInfo()),
    emissive: emission.some(Boolean)
      ? layer(material?.getEmissiveTexture(), material?.getEmissiveTextureInfo())
      : undefined,
    emission: isUnlit ? [0, 0, 0] : emission,
    cutoff: mode === "MASK" ? Number(material?.getAlphaCutoff()) : 0,
    isBlended: mode === "BLEND",
    isDoubleSided: material?.getDoubleSided() ?? false,
    isUnlit,
  };
}

/**
 * @param {Texture | null} [texture]
 * @param {TextureInfo | null} [info]
 * @returns {Layer | undefined}
 */
function layer(texture, info) {
  if (!texture || !info) return undefined;
  const transform = /** @type {Transform | null} */ (info.getExtension("KHR_texture_transform"));
  const [[across, down], [left, top]] = [transform?.getScale() ?? [1, 1], transform?.getOffset() ?? [0, 0]];
  const [cos, sin] = [Math.cos, Math.sin].map((ratio) => ratio(transform?.getRotation() ?? 0));
  const wrapping = (/** @type {number} */ mode) => (WRAPPINGS.includes(mode) ? mode : WRAPPINGS[0]);
  return {
    texture,
    sampling: {
      isPixelated: info.getMagFilter() === NEAREST,
      wrapping: [wrapping(info.getWrapS()), wrapping(info.getWrapT())],
      mipmaps: [NEAREST, LINEAR].includes(Number(info.getMinFilter())) ? 0 : 16,
    },
    set: transform?.getTexCoord() ?? info.getTexCoord(),
    matrix: [cos * across, sin * down, left, -sin * across, cos * down, top],
  };
}

/**
 * From linear light to sRGB.
 * @param {number} light
 */
export function encoded(light) {
  return light <= 0.0031308 ? Math.max(light, 0) * 12.92 : Math.min(1.055 * light ** (1 / 2.4) - 0.055, 1);
}
