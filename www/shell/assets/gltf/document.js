// Reads a glTF file and its buffers through glTF Transform.

import * as lib from "../../../../pkg/lib/gltf.js";
import { impostorOf, isCutShort } from "../damage.js";
import { FileFault } from "../file.js";
import { checkRanges, MESHOPT, unpack } from "./container.js";

/** @import { Document, GLTF, Texture } from "@gltf-transform/core" */
/** @import { AssetFile } from "../file.js" */

const EXTENSIONS = [
  lib.EXTMeshGPUInstancing,
  lib.EXTMeshoptCompression,
  lib.EXTTextureWebP,
  lib.KHRMaterialsEmissiveStrength,
  lib.KHRMaterialsPBRSpecularGlossiness,
  lib.KHRMaterialsUnlit,
  lib.KHRMeshQuantization,
  lib.KHRNodeVisibility,
  lib.KHRTextureTransform,
];
/** Blender calls its lamps required, though they change no mesh. */
const UNSEEN = "KHR_lights_punctual";
const CONVERTER = "npx @gltf-transform/cli";
const REMEDIES = new Map([
  ["KHR_draco_mesh_compression", `convert it with \`${CONVERTER} meshopt IN.glb OUT.glb\``],
  ["KHR_texture_basisu", `convert it with \`${CONVERTER} ktxdecompress IN.glb OUT.glb\``],
  ["EXT_texture_avif", `convert it with \`${CONVERTER} webp IN.glb OUT.glb\``],
]);
const MAX_IMAGE_SIDE = 16_384;
/** What the library is told in place of a picture's URI, some of which it would take for its own. */
const ELSEWHERE = "elsewhere";

/**
 * Whatever else goes wrong on a file that has passed its checks is still the file's fault.
 * @template T
 * @param {AssetFile} file
 * @param {() => Promise<T>} work
 */
export async function blaming(file, work) {
  try {
    return await work();
  } catch (error) {
    throw error instanceof FileFault ? error : file.fault(`is damaged: ${/** @type {Error} */ (error).message}`);
  }
}

/** @param {AssetFile} file */
export function readParts(file) {
  return file.memo("glTF's parts", async () => unpack(file, await file.bytes()));
}

/**
 * Its pictures are left where they are, since most kinds are not drawn.
 * @param {AssetFile} file
 * @param {number[]} animations The only ones to read, in this order. A character's others would take most of a second.
 * @returns {Promise<Document>}
 */
export function readDocument(file, animations) {
  return blaming(file, async () => {
    const { json, binary } = await readParts(file);
    const required = (json.extensionsRequired ?? []).filter((name) => name !== UNSEEN);
    const unread = required.find((name) => !EXTENSIONS.some(({ EXTENSION_NAME }) => name === EXTENSION_NAME));
    if (unread) throw file.fault(`needs the extension ${unread}: ${REMEDIES.get(unread) ?? "export it without that"}`);

    const read = async () => {
      const buffers = await Promise.all((json.buffers ?? []).map((buffer) => readBuffer(file, buffer, binary)));
      checkRanges(file, json, buffers);
      const resources = Object.fromEntries([
        [ELSEWHERE, new Uint8Array()],
        ...(json.buffers ?? []).map(({ uri }, index) => [uri ?? lib.GLB_BUFFER, uri ? buffers[index] : binary]),
      ]);
      await lib.MeshoptDecoder.ready;
      const io = new lib.WebIO().setLogger(new lib.Logger(lib.Logger.Verbosity.SILENT)).registerExtensions(EXTENSIONS);
      io.registerDependencies({ "meshopt.decoder": lib.MeshoptDecoder });
      return io.readJSON({ json: { ...needed(json, animations), extensionsRequired: required }, resources });
    };
    const isWhole = (json.buffers ?? []).every(({ uri }) => !uri || uri.startsWith("data:"));
    return isWhole ? file.memo(`glTF with ${animations}`, read) : read();
  });
}

/**
 * @param {GLTF.IGLTF} json
 * @param {number[]} chosen Of its animations.
 * @returns {GLTF.IGLTF}
 */
function needed(json, chosen) {
  const accessorsOf = (/** @type {GLTF.IAnimation[]} */ all) =>
    all.flatMap((it) => it.samplers).flatMap(({ input, output }) => [input, output]);
  const [all, accessors] = [json.animations ?? [], (json.accessors ?? []).map(withSparseOffsets)];
  const animations = chosen.map((index) => all[index]);
  // Exporters store equal data once, so an instance's place may be a key too.
  const instanced = (json.nodes ?? []).flatMap((node) =>
    Object.values(Object(node.extensions?.EXT_mesh_gpu_instancing).attributes ?? {}),
  );
  const primitives = (json.meshes ?? []).flatMap((mesh) => mesh.primitives ?? []);
  const drawn = primitives
    .flatMap(({ attributes = {}, targets = [] }) => [attributes, ...targets])
    .flatMap(Object.values);
  const kept = new Set([...accessorsOf(animations), ...instanced, ...drawn]);
  // The library passes over a hole in the list.
  for (const index of accessorsOf(all)) if (!kept.has(index)) delete accessors[index];
  const [scenes, nodes] = [
    json.scenes?.slice(json.scene ?? 0).slice(0, 1),
    json.nodes?.map(({ camera, ...node }) => node),
  ];
  const images = json.images?.map(({ uri, ...image }) =>
    image.bufferView === undefined ? { ...image, uri: ELSEWHERE, extras: { uri } } : { ...image, extras: {} },
  );
  const materials = withoutBlankTextures(json);
  return { ...json, animations, accessors, scenes, nodes, images, materials, scene: undefined, cameras: [] };
}

/**
 * The library would give a sparse part that has no offset its accessor's.
 * @param {GLTF.IAccessor} accessor
 */
function withSparseOffsets(accessor) {
  if (!accessor.sparse) return accessor;
  const { count, indices, values } = accessor.sparse;
  return {
    ...accessor,
    sparse: { count, indices: { byteOffset: 0, ...indices }, values: { byteOffset: 0, ...values } },
  };
}

/**
 * A texture may have no picture, as when an exporter could not find it. The library fails on a material that has one.
 * @param {GLTF.IGLTF} json
 * @returns {GLTF.IMaterial[]}
 */
function withoutBlankTextures({ materials = [], textures = [] }) {
  const isBlank = (/** @type {GLTF.ITexture | undefined} */ texture) =>
    texture && texture.source === undefined && !texture.extensions?.EXT_texture_webp;
  return JSON.parse(JSON.stringify(materials), (key, value) =>
    key.endsWith("Texture") && isBlank(textures[value?.index]) ? undefined : value,
  );
}

/**
 * @param {AssetFile} file
 * @param {GLTF.IBuffer} buffer
 * @param {Uint8Array} [binary]
 */
async function readBuffer(file, { uri, byteLength, extensions }, binary) {
  if (Object(extensions?.[MESHOPT]).fallback) return new Uint8Array();
  const { bytes, owner } = uri === undefined ? { bytes: binary, owner: file } : await readUri(file, uri);
  if (!bytes) throw file.fault("is damaged: its binary part is missing");
  if (bytes.length < byteLength)
    throw owner.fault(`is cut short: it has ${bytes.length} of a buffer's ${byteLength} bytes`);
  return bytes;
}

/**
 * @param {AssetFile} file
 * @param {string} uri
 */
async function readUri(file, uri) {
  if (uri.startsWith("data:")) return { bytes: lib.BufferUtils.createBufferFromDataURI(uri), owner: file };
  const owner = file.beside(uri.replace(/(%[0-9a-f]{2})+/gi, unescaped));
  return { bytes: await owner.bytes(), owner };
}

/**
 * Exporters do not all escape a name, so a % that starts no letter stands for itself.
 * @param {string} escapes
 */
function unescaped(escapes) {
  try {
    return decodeURIComponent(escapes);
  } catch {
    return escapes;
  }
}

/**
 * @param {AssetFile} file
 * @param {Texture} texture
 * @returns {Promise<import("../looks.js").Encoded>}
 */
export async function readImage(file, texture) {
  const { uri } = /** @type {{ uri?: string }} */ (texture.getExtras());
  const { bytes, owner } = uri
    ? await readUri(file, uri)
    : { bytes: texture.getImage() ?? new Uint8Array(), owner: file };
  const fault = (/** @type {string} */ cause) =>
    owner.fault(owner === file ? `has a picture, "${texture.getName()}", that ${cause}` : cause);
  if (isCutShort(bytes)) throw fault("is cut short");
  const type = bytes.length > 32 ? lib.ImageUtils.getMimeType(bytes) : null;
  const size = type && lib.ImageUtils.getSize(bytes, type);
  if (!size) throw fault(impostorOf(bytes) ?? "is not a PNG, a JPEG or a WebP");
  if (Math.max(...size) > MAX_IMAGE_SIDE)
    throw fault(`is ${size.join(" x ")} pixels, and the limit is ${MAX_IMAGE_SIDE}`);
  return { bytes, size, fault };
}
