// Turns Tiled's XML into the form of its JSON, so that one reader serves both. Values stay text.

import { parseXml, XmlElement } from "../../../../pkg/lib/maps.js";

/** By element: the layer's `type` in JSON. */
const LAYERS = new Map([
  ["layer", "tilelayer"],
  ["objectgroup", "objectgroup"],
  ["imagelayer", "imagelayer"],
  ["group", "group"],
]);

/**
 * The parser expands no entity that a file declares, and opens no other file.
 * @param {string} text
 */
export function jsonOfTmx(text) {
  const root = /** @type {XmlElement} */ (parseXml(text).root);
  const json =
    root.name === "tileset"
      ? tileset(root)
      : root.name === "template"
        ? { tileset: first(root, "tileset", tileset), object: first(root, "object", object) }
        : { ...plain(root), tilesets: all(root, "tileset", tileset), layers: layers(root) };
  return { ...json, type: root.name };
}

/** @param {XmlElement} element */
const children = (element) => element.children.filter((child) => child instanceof XmlElement);

/** @type {<T>(element: XmlElement, name: string, read: (child: XmlElement) => T) => T[]} */
const all = (element, name, read) =>
  children(element)
    .filter((child) => child.name === name)
    .map(read);

/** @type {<T>(element: XmlElement, name: string, read: (child: XmlElement) => T) => T | undefined} */
const first = (element, name, read) => all(element, name, read)[0];

/**
 * @param {XmlElement} element
 * @returns {Record<string, unknown>}
 */
function plain(element) {
  return { ...element.attributes, properties: first(element, "properties", (it) => all(it, "property", property)) };
}

/**
 * @param {XmlElement} element
 * @returns {Record<string, unknown>}
 */
function property(element) {
  const { type, value } = element.attributes;
  if (type === "class") return plain(element);
  // Text of several lines is inside the element.
  return { ...element.attributes, value: type === "list" ? all(element, "item", property) : (value ?? element.text) };
}

/** @param {XmlElement} element */
function image(element) {
  return first(element, "image", (it) => ({
    image: it.attributes.source ?? first(it, "data", ({ text }) => `data:;base64,${text}`),
    imagewidth: it.attributes.width,
    imageheight: it.attributes.height,
    transparentcolor: it.attributes.trans,
  }));
}

/** @param {XmlElement} element */
function tileset(element) {
  const tile = (/** @type {XmlElement} */ it) => ({
    ...plain(it),
    ...image(it),
    objectgroup: first(it, "objectgroup", layer),
    animation: first(it, "animation", (frames) => all(frames, "frame", plain)),
  });
  const tileoffset = first(element, "tileoffset", plain);
  return { ...plain(element), ...image(element), tileoffset, tiles: all(element, "tile", tile) };
}

/**
 * @param {XmlElement} element
 * @returns {object[]}
 */
function layers(element) {
  return children(element)
    .filter(({ name }) => LAYERS.has(name))
    .map(layer);
}

/** @param {XmlElement} element */
function layer(element) {
  return {
    ...plain(element),
    ...image(element),
    ...first(element, "data", data),
    type: LAYERS.get(element.name),
    layers: layers(element),
    objects: all(element, "object", object),
  };
}

/** @param {XmlElement} element */
function data(element) {
  const { encoding, compression } = element.attributes;
  const read = (/** @type {XmlElement} */ it) =>
    encoding ? it.text : all(it, "tile", ({ attributes }) => attributes.gid ?? 0);
  const chunks = all(element, "chunk", (chunk) => ({ ...chunk.attributes, data: read(chunk) }));
  return { encoding, compression, chunks, data: chunks.length > 0 ? undefined : read(element) };
}

/** @param {XmlElement} element */
function object(element) {
  const points = (/** @type {XmlElement} */ { attributes }) =>
    (attributes.points?.match(/\S+/g) ?? []).map((pair) => ({ x: pair.split(",")[0], y: pair.split(",")[1] }));
  return {
    ...plain(element),
    ellipse: first(element, "ellipse", () => true),
    point: first(element, "point", () => true),
    polygon: first(element, "polygon", points),
    polyline: first(element, "polyline", points),
  };
}
