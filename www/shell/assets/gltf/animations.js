// A model's animations, from its own file and from others.

import { blaming, readDocument, readParts } from "./document.js";

/** @import { Animation, AnimationChannel } from "@gltf-transform/core" */
/** @import { AssetFile } from "../file.js" */
/** @import { Placed } from "./nodes.js" */

/** In the core's order. */
const PROPERTIES = ["translation", "rotation", "scale"];
const INTERPOLATIONS = ["STEP", "LINEAR", "CUBICSPLINE"];

/** @typedef {{ name: string, file: AssetFile, index: number, seconds: number }} Listed Its length is as the file states it. */

/**
 * Of two with one name, the first is used. Mixamo gives every file's the same, so one alone is also known by its file.
 * @param {AssetFile} model
 * @param {AssetFile[]} others
 * @returns {Promise<Listed[]>}
 */
export async function listAnimations(model, others) {
  const ofFile = (/** @type {AssetFile} */ file) =>
    blaming(file, async () => {
      const { animations: all = [], accessors = [] } = (await readParts(file)).json;
      const listed = all.map(({ name, samplers }, index) => {
        const seconds = latest(samplers.map(({ input }) => accessors[input]?.max?.[0]));
        return { name: String(name || `animation_${index}`), file, index, seconds };
      });
      const stem = file.name.replace(/^.*[\\/]|\.[^.]*$/g, "");
      return file !== model && all.length === 1 ? [{ ...listed[0], name: stem }, ...listed] : listed;
    });
  return (await Promise.all([model, ...others].map(ofFile))).flat();
}

/** @param {(number | undefined)[]} times */
function latest(times) {
  return times.reduce((/** @type {number} */ most, time) => Math.max(most, Number(time) || 0), 0);
}

/**
 * Reads a model with some of its animations, and those that other files lend it.
 * @param {AssetFile} model
 * @param {Listed[]} wanted
 */
export async function readWithAnimations(model, wanted) {
  const files = [...new Set([model, ...wanted.map(({ file }) => file)])];
  const indices = files.map((file) => wanted.filter((it) => it.file === file).map(({ index }) => index));
  const documents = await Promise.all(files.map((file, at) => readDocument(file, indices[at])));
  const animations = wanted.map(({ name, file, index }) => {
    const at = files.indexOf(file);
    const animation = documents[at].getRoot().listAnimations()[indices[at].indexOf(index)];
    return {
      name,
      file,
      animation,
      seconds: latest(animation.listSamplers().map((it) => it.getInput()?.getArray()?.at(-1))),
    };
  });
  return { document: documents[0], animations };
}

/**
 * The channels that move a model's nodes, each with its node. Shape keys stay as they are at rest.
 * @param {{ animation: Animation, file: AssetFile }} played
 * @param {Placed[]} nodes
 */
export function channelsOf({ animation, file }, nodes) {
  const byNode = new Map(nodes.map((placed) => [placed.node, placed]));
  const byName = new Map(nodes.map((placed) => [placed.name, placed]));
  const byBareName = new Map(nodes.map((placed) => [bare(placed.name), placed]));
  const named = (/** @type {string} */ name) => (name ? (byName.get(name) ?? byBareName.get(bare(name))) : undefined);
  const moving = animation.listChannels().filter((channel) => PROPERTIES.includes(String(channel.getTargetPath())));
  const channels = moving.flatMap((channel) => {
    const node = channel.getTargetNode();
    const placed = node && (byNode.get(node) ?? named(node.getName()));
    return placed ? [{ placed, channel }] : [];
  });
  if (channels.length === 0 && moving.length > 0)
    throw file.fault(`has an animation, "${animation.getName()}", that names none of the model's nodes`);
  return channels;
}

/**
 * Mixamo numbers the namespace of a character's bones, and converters change its colon.
 * @param {string} name
 */
function bare(name) {
  return name.replace(/^mixamorig\d*[:_]?/, "mixamorig:");
}

/**
 * Nothing if it only holds the node where it rests.
 * @param {AnimationChannel} channel
 * @param {number} node
 * @param {number[]} rest
 */
export function readTrack(channel, node, rest) {
  const sampler = channel.getSampler();
  const property = PROPERTIES.indexOf(String(channel.getTargetPath()));
  const interpolation = INTERPOLATIONS.indexOf(String(sampler?.getInterpolation()));
  const [times, output] = [Float32Array.from(sampler?.getInput()?.getArray() ?? []), sampler?.getOutput()];
  const [count, size] = [times.length * (interpolation === 2 ? 3 : 1), property === 1 ? 4 : 3];
  if (interpolation < 0 || count === 0 || output?.getCount() !== count || output.getElementSize() !== size) {
    throw new Error("an animation's keys do not match its times");
  }
  if (!times.every((time, at) => Number.isFinite(time) && time >= (times[at - 1] ?? -Infinity)))
    throw new Error("an animation's times are out of order");
  const values = new Float32Array(4 * count);
  for (let key = 0; key < count; key++) values.set(output.getElement(key, /** @type {number[]} */ ([])), 4 * key);
  if (!values.every(Number.isFinite)) throw new Error("an animation has a value that is not a number");
  const resting = rest.slice([0, 3, 7][property]).slice(0, size);
  const isAtRest = interpolation < 2 && values.every((value, at) => Math.abs(value - (resting[at % 4] ?? 0)) < 1e-6);
  return isAtRest ? undefined : { node, property, interpolation, times, values };
}
