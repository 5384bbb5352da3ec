// Takes a .glb or a .gltf apart, and refuses what is damaged or too large before anything is made from it.

import { impostorOf } from "../damage.js";

const MAX_JSON_BYTES = 64 * 2 ** 20;
/** Of all its accessors, and of all that it unpacks. A few bytes of JSON can ask for any amount. */
const MAX_DATA_BYTES = 256 * 2 ** 20;
const MAX_COUNTS = {
  nodes: 16_384,
  meshes: 16_384,
  materials: 1024,
  images: 256,
  animations: 2048,
  accessors: 262_144,
};
const COMPONENT_BYTES = new Map([5120, 5121, 5122, 5123, 5125, 5126].map((type, at) => [type, [1, 1, 2, 2, 4, 4][at]]));
const COMPONENTS = new Map(Object.entries({ SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4, MAT2: 4, MAT3: 9, MAT4: 16 }));
export const MESHOPT = "EXT_meshopt_compression";

/** @import { GLTF } from "@gltf-transform/core" */
/** @import { AssetFile } from "../file.js" */

/**
 * @param {AssetFile} file
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @returns {{ json: GLTF.IGLTF, binary?: Uint8Array<ArrayBuffer> }}
 */
export function unpack(file, bytes) {
  const start = new TextDecoder().decode(bytes.subarray(0, 24));
  if (bytes.length === 0) throw file.fault("is empty");
  if (!/^(glTF|\s*\{)/.test(start) && /\S/.test(start) && !"glTF".startsWith(start))
    throw file.fault(impostorOf(bytes) ?? "is not glTF: export it as glTF 2.0");
  const [text, binary] = start.startsWith("glTF") ? chunks(file, bytes) : [bytes];
  if (text.length > MAX_JSON_BYTES)
    throw file.fault(`has over ${MAX_JSON_BYTES / 2 ** 20} MB of JSON: export it as .glb`);
  let json;
  try {
    // The library knows the extension by its first name, and its decoder reads both.
    json = JSON.parse(new TextDecoder().decode(text).replaceAll('"KHR_meshopt_compression"', `"${MESHOPT}"`));
  } catch (error) {
    throw file.fault(`is cut short, or is not glTF: ${/** @type {Error} */ (error).message}`);
  }
  const version = json?.asset?.minVersion ?? json?.asset?.version;
  if (version === undefined) throw file.fault('is not glTF: it has no "asset" with a "version"');
  if (!/^2\.\d+$/.test(version) || (json.asset.minVersion ?? "2.0") !== "2.0") {
    throw file.fault(`is glTF ${version}: export it as glTF 2.0`);
  }
  json.asset.version = "2.0";
  for (const [list, most] of Object.entries(MAX_COUNTS)) {
    if (json[list]?.length > most) throw file.fault(`has ${json[list].length} ${list}, and the limit is ${most}`);
  }
  return { json, binary };
}

/**
 * @param {AssetFile} file
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
function chunks(file, bytes) {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const word = (/** @type {number} */ at) => (at + 4 <= bytes.length ? view.getUint32(at, true) : Infinity);
  if (word(8) > bytes.length) throw file.fault(`is cut short after ${bytes.length} bytes`);
  if (word(4) !== 2) throw file.fault(`is glTF ${word(4)}: export it as glTF 2.0`);
  const found = [];
  for (let at = 12; at < word(8) && found.length < 2; at += 8 + word(at)) {
    if (at + 8 + word(at) > bytes.length) throw file.fault("is damaged: a part reaches past its end");
    found.push(bytes.subarray(at + 8, at + 8 + word(at)));
  }
  if (found.length === 0) throw file.fault("is damaged: it has no JSON");
  // Some exporters pad the JSON with zeros in place of spaces.
  return [found[0].subarray(0, found[0].findLastIndex(Boolean) + 1), found[1]];
}

/**
 * The library trusts every offset, count and index.
 * @param {AssetFile} file
 * @param {GLTF.IGLTF} json
 * @param {(Uint8Array | undefined)[]} buffers
 */
export function checkRanges(file, json, buffers) {
  const damaged = (/** @type {string} */ cause) => file.fault(`is damaged: ${cause}`);
  const areCounts = (/** @type {unknown[]} */ ...all) => all.every((it) => Number.isSafeInteger(it) && Number(it) >= 0);
  let total = 0;
  const spend = (/** @type {number} */ bytes) => {
    total += bytes;
    if (total > 2 * MAX_DATA_BYTES || bytes > MAX_DATA_BYTES) {
      throw file.fault(`has more data than the limit of ${MAX_DATA_BYTES / 2 ** 20} MB`);
    }
  };
  const lengths = (json.bufferViews ?? []).map((view, index) => {
    const packed = /** @type {GLTF.IBufferView & { count: number } | undefined} */ (view.extensions?.[MESHOPT]);
    const { buffer, byteOffset = 0, byteLength } = packed ?? view;
    const length = packed ? packed.count * Number(packed.byteStride) : byteLength;
    if (!areCounts(byteOffset, byteLength, length) || !(byteOffset + byteLength <= Number(buffers[buffer]?.length))) {
      throw damaged(`buffer view ${index} reaches past its buffer`);
    }
    if (packed) spend(length);
    return length;
  });
  for (const [index, accessor] of (json.accessors ?? []).entries()) {
    const { count, sparse } = accessor;
    const size = Number(COMPONENT_BYTES.get(accessor.componentType)) * Number(COMPONENTS.get(accessor.type));
    if (!size) throw damaged(`accessor ${index} has an unknown type`);
    /** @type {(place: { bufferView?: number, byteOffset?: number }, count: number, size: number) => boolean} */
    const fits = ({ bufferView = -1, byteOffset = 0 }, count, size) => {
      const stride = json.bufferViews?.[bufferView]?.byteStride ?? size;
      const end = byteOffset + (count - 1) * stride + size;
      return areCounts(byteOffset, count, stride) && stride >= size && end <= lengths[bufferView];
    };
    const hasBase = accessor.bufferView === undefined ? areCounts(count, size) : fits(accessor, count, size);
    const indexSize = Number(sparse && COMPONENT_BYTES.get(sparse.indices.componentType));
    const hasChanges =
      !sparse || (fits(sparse.indices, sparse.count, indexSize) && fits(sparse.values, sparse.count, size));
    if (!hasBase || !hasChanges) throw damaged(`accessor ${index} reaches past its buffer`);
    spend((count + (sparse?.count ?? 0)) * size);
  }
  checkReferences(json, damaged);
}

/**
 * @param {GLTF.IGLTF} json
 * @param {(cause: string) => Error} damaged
 */
function checkReferences(json, damaged) {
  /** @type {(list: Exclude<keyof GLTF.IGLTF, "asset" | "scene" | "extras" | "extensions">, indices: (number | undefined)[]) => void} */
  const expectIn = (list, indices) => {
    const stray = indices.find((index) => index !== undefined && !(Number.isInteger(index) && json[list]?.[index]));
    if (stray !== undefined) throw damaged(`it names ${list}[${stray}], which it does not have`);
  };
  for (const { attributes, indices, material } of (json.meshes ?? []).flatMap((mesh) => mesh.primitives ?? [])) {
    expectIn("accessors", [...Object.values(attributes ?? {}), indices]);
    expectIn("materials", [material]);
  }
  for (const { joints, inverseBindMatrices } of json.skins ?? []) {
    expectIn("nodes", joints);
    expectIn("accessors", [inverseBindMatrices]);
  }
  for (const { source, sampler } of json.textures ?? []) {
    expectIn("images", [source]);
    expectIn("samplers", [sampler]);
  }
  for (const { bufferView } of json.images ?? []) expectIn("bufferViews", [bufferView]);
  const nodes = json.nodes ?? [];
  expectIn(
    "meshes",
    nodes.map(({ mesh }) => mesh),
  );
  expectIn(
    "skins",
    nodes.map(({ skin }) => skin),
  );
  const children = nodes.flatMap((node) => node.children ?? []);
  const roots = json.scenes?.[json.scene ?? 0]?.nodes ?? [];
  expectIn("nodes", [...children, ...roots]);
  if (new Set([...children, ...roots]).size < children.length + roots.length) {
    throw damaged("a node is in the scene twice, or inside itself");
  }
}
