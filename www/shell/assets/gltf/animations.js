// A model's animations, from its own file and from others.

import { blaming, readDocument } from "./document.js";

/** @import { Animation, AnimationChannel } from "@gltf-transform/core" */
/** @import { AssetFile } from "../file.js" */
/** @import { Placed } from "./nodes.js" */

/** In the core's order. */
const PROPERTIES = ["translation", "rotation", "scale"];
const INTERPOLATIONS = ["STEP", "LINEAR", "CUBICSPLINE"];

/** @typedef {{ name: string, file: AssetFile, animation: Animation, seconds: number }} Listed */

/**
 * Of two with one name, the first is used. Mixamo gives every file's the same, so one alone is also known by its file.
 * @param {AssetFile} model
 * @param {AssetFile[]} others
 * @returns {Promise<Listed[]>}
 */
export async function listAnimations(model, others) {
  const ofFile = (/** @type {AssetFile} */ file) =>
    blaming(file, async () => {
      const all = (await readDocument(file)).getRoot().listAnimations();
      const listed = all.map((animation, index) => {
        const ends = animation.listSamplers().map((sampler) => sampler.getInput()?.getArray()?.at(-1) ?? 0);
        const seconds = ends.reduce((most, end) => Math.max(most, end), 0);
        return { name: animation.getName() || `animation_${index}`, file, animation, seconds };
      });
      const stem = file.name.replace(/^.*[\\/]|\.[^.]*$/g, "");
      return file !== model && all.length === 1 ? [{ ...listed[0], name: stem }, ...listed] : listed;
    });
  return (await Promise.all([model, ...others].map(ofFile))).flat();
}

/**
 * The channels that move a model's nodes, each with its node. Shape keys stay as they are at rest.
 * @param {Listed} listed
 * @param {Placed[]} nodes
 */
export function channelsOf({ animation, file }, nodes) {
  const byNode = new Map(nodes.map((placed) => [placed.node, placed]));
  const byName = new Map(nodes.map((placed) => [placed.name, placed]));
  const moving = animation.listChannels().filter((channel) => PROPERTIES.includes(String(channel.getTargetPath())));
  const channels = moving.flatMap((channel) => {
    const node = channel.getTargetNode();
    const placed = node && (byNode.get(node) ?? (node.getName() ? byName.get(node.getName()) : undefined));
    return placed ? [{ placed, channel }] : [];
  });
  if (channels.length === 0 && moving.length > 0)
    throw file.fault(`has an animation, "${animation.getName()}", that names none of the model's nodes`);
  return channels;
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
