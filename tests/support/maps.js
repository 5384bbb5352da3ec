// Writes Tiled maps for tests, as TMX and as JSON, from one description in the form of Tiled's JSON.
import zlib from "node:zlib";
import { PNG } from "pngjs";
import { FileStore } from "../../www/shell/assets/file.js";

export const [FLIP_H, FLIP_V, FLIP_D] = [2 ** 31, 2 ** 30, 2 ** 29];

/** A picture whose pixels are `color(x, y)`, opaque unless that says otherwise. */
export function png(width, height, color) {
  const picture = new PNG({ width, height });
  for (let at = 0; at < width * height; at++) {
    const [red, green, blue, alpha = 255] = color(at % width, Math.floor(at / width)) ?? [0, 0, 0, 0];
    picture.data.set([red, green, blue, alpha], 4 * at);
  }
  return PNG.sync.write(picture);
}

export const properties = (values) =>
  Object.entries(values).map(([name, value]) => {
    const number = Number.isInteger(value) ? "int" : "float";
    return { name, value, type: { boolean: "bool", number, string: "string", object: "class" }[typeof value] };
  });

/** Each row has a digit for each tile's global id, and a dot for none. */
export const tileLayer = (name, rows, fields) => ({
  type: "tilelayer",
  name,
  width: rows[0].length,
  height: rows.length,
  data: rows.flatMap((row) => [...row].map((it) => (it === "." ? 0 : Number(it)))),
  ...fields,
});

export const objectLayer = (name, objects, fields) => ({ type: "objectgroup", name, objects, ...fields });

export const tileset = (fields) => ({
  firstgid: 1,
  name: "land",
  tilewidth: 16,
  tileheight: 16,
  tilecount: 8,
  image: "land.png",
  ...fields,
});

export function mapOf(layers, fields) {
  const { width = 4, height = 4 } = layers.find((layer) => layer.data) ?? {};
  const grid = { orientation: "orthogonal", width, height, tilewidth: 16, tileheight: 16 };
  return { type: "map", ...grid, tilesets: [tileset()], layers, ...fields };
}

/** Node 20 cannot compress with zstd. There it is a frame of one stored block. */
function zstd(bytes) {
  const header = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, 0x38, 0, 0, 0]);
  header.writeUIntLE((bytes.length << 3) | 1, 6, 3);
  return Buffer.concat([header, bytes]);
}

const PACKERS = {
  base64: (it) => it,
  zlib: zlib.deflateSync,
  gzip: zlib.gzipSync,
  zstd: zlib.zstdCompressSync ?? zstd,
};
export const ENCODINGS = ["csv", ...Object.keys(PACKERS)];

/** The same map with its layers in an encoding. */
export function encoded(group, encoding) {
  const pack = (part) =>
    part.data
      ? { ...part, data: PACKERS[encoding](Buffer.from(Uint32Array.from(part.data).buffer)).toString("base64") }
      : part;
  const layers = group.layers.map((layer) => {
    if (layer.layers) return encoded(layer, encoding);
    if (layer.type !== "tilelayer" || encoding === "xml") return layer;
    if (encoding === "csv") return { ...layer, encoding };
    const compression = encoding === "base64" ? undefined : encoding;
    return { ...pack(layer), chunks: layer.chunks?.map(pack), encoding: "base64", compression };
  });
  return { ...group, layers };
}

function element(name, attributes, ...children) {
  const text = (value) =>
    typeof value === "boolean" ? Number(value) : String(value).replace(/[<&"\n]/g, (it) => `&#${it.charCodeAt(0)};`);
  const given = Object.entries(attributes).filter(([, value]) => value !== undefined && typeof value !== "object");
  const start = `<${name}${given.map(([key, value]) => ` ${key}="${text(value)}"`).join("")}>`;
  return `${start}${children.flat().filter(Boolean).join("\n")}</${name}>`;
}

const propertiesXml = (list) => list && element("properties", {}, list.map(propertyXml));
const propertyXml = ({ value, ...rest }) =>
  rest.type === "class"
    ? element("property", rest, propertiesXml(properties(value)))
    : element("property", { ...rest, value: String(value) });

function node(name, { image, imagewidth, imageheight, transparentcolor, ...json }, ...children) {
  const picture = { source: image, width: imagewidth, height: imageheight, trans: transparentcolor?.slice(1) };
  return element(name, json, propertiesXml(json.properties), image && element("image", picture), ...children);
}

function objectXml({ point, ellipse, ...object }) {
  const line = (name) =>
    object[name] && element(name, { points: object[name].map(({ x, y }) => `${x},${y}`).join(" ") });
  // As Tiled does.
  const short = Object.entries(object).map(([key, it]) => [key, it % 1 ? Number(it.toPrecision(6)) : it]);
  return node(
    "object",
    Object.fromEntries(short),
    point && "<point/>",
    ellipse && "<ellipse/>",
    line("polygon"),
    line("polyline"),
  );
}

function layerXml({ type, encoding, compression, data, chunks, ...layer }) {
  const tiles = (data) => (encoding ? `\n${data}\n` : data.map((gid) => element("tile", { gid: gid || undefined })));
  const content = chunks?.map(({ data, ...chunk }) => element("chunk", chunk, tiles(data))) ?? (data && tiles(data));
  return node(
    type === "tilelayer" ? "layer" : type,
    layer,
    content && element("data", { encoding, compression }, content),
    layer.objects?.map(objectXml),
    layer.layers?.map(layerXml),
  );
}

function tilesetXml({ type: _, ...tileset }) {
  const frames = (animation) =>
    element(
      "animation",
      {},
      animation.map((frame) => element("frame", frame)),
    );
  const tile = (it) =>
    node(
      "tile",
      it,
      it.objectgroup && layerXml({ ...it.objectgroup, type: "objectgroup" }),
      it.animation && frames(it.animation),
    );
  return node(
    "tileset",
    tileset,
    tileset.tileoffset && element("tileoffset", tileset.tileoffset),
    tileset.tiles?.map(tile),
  );
}

/** A map, a tileset or a template, by its `type`. */
export function xml({ type, ...json }) {
  const root = {
    map: () => node("map", json, json.tilesets.map(tilesetXml), json.layers.map(layerXml)),
    tileset: () => tilesetXml(json),
    template: () => element("template", {}, json.tileset && tilesetXml(json.tileset), objectXml(json.object)),
  }[type];
  return `<?xml version="1.0" encoding="UTF-8"?>\n${root()}\n`;
}

/** As the option `files`. What is not yet text or bytes is written in the format of its name. */
export const filesOf = (files) =>
  Object.fromEntries(
    Object.entries(files).map(([name, it]) => {
      const text = it.type ? (name.endsWith("x") ? xml(it) : JSON.stringify(it)) : it;
      return [name, Buffer.from(text)];
    }),
  );

/** Opens those files as a pack's, and no others. */
export function openerOf(files) {
  const store = new FileStore(filesOf(files));
  return (path) => store.open(path, new URL("file:///"), true);
}
