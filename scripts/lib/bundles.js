// The libraries that are bundled into pkg/lib, so that no page has a bare import and the package has no dependency.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, readJson, ScriptError } from "./shell.js";

const FOLDER = join(ROOT, "pkg", "lib");

/** Its own declarations need the server's package, so these name what we use. All of it is public there. */
const COLYSEUS = {
  source: 'export { Room } from "@colyseus/sdk";',
  types: `export class Room {
  constructor(name: string);
  connection: {
    isOpen: boolean;
    events: { onmessage: (event: unknown) => void; onclose: (event: unknown) => void };
    close(): void;
  };
  reconnection: { enabled: boolean };
  reconnectionToken?: string;
  connect(url: string, options: object): void;
  sendBytes(type: number, bytes: Uint8Array): void;
  onMessage<Message = Uint8Array>(type: number, listener: (message: Message) => void): void;
  onLeave(listener: (code: number) => void): void;
  onError(listener: (code: number, message?: string) => void): void;
  leave(): Promise<number>;
}`,
};

/** The tests and the benchmarks also take seats by hand. */
const COLYSEUS_NODE = {
  source: 'export { Client, Room } from "@colyseus/sdk";',
  types: `${COLYSEUS.types}
export class Client {
  constructor(address: string);
  consumeSeatReservation(reservation: object): Promise<Room>;
}`,
};

/** For `npm start` and `runemason serve`, which run with nothing installed. */
const STATIC_FILES = {
  source: `export { default as compression } from "compression";
export { default as send } from "send";`,
  types: `import type { IncomingMessage, ServerResponse } from "node:http";
import type { Stream } from "node:stream";
import type { BrotliOptions } from "node:zlib";
export function compression(options?: {
  brotli?: BrotliOptions;
}): (request: IncomingMessage, response: ServerResponse, next: () => void) => void;
export function send(
  request: IncomingMessage,
  path: string,
  options: { root: string; acceptRanges?: boolean; dotfiles?: "allow"; lastModified?: boolean },
): Stream;`,
};

/** For `runemason serve --watch`. */
const WATCHER = {
  source: 'export { watch } from "chokidar";',
  types: `import type { Stats } from "node:fs";
export interface Watcher {
  add(paths: string[]): Watcher;
  on(event: "all", listener: (event: string, path: string) => void): Watcher;
  on(event: "error", listener: (error: Error) => void): Watcher;
  on(event: "ready", listener: () => void): Watcher;
}
export function watch(
  paths: string[],
  options: { ignored(path: string, stats?: Stats): boolean; ignoreInitial: boolean; followSymlinks: boolean },
): Watcher;`,
};

/** By file name. `source` is a module that exports what we use, and by default is also the bundle's declarations. */
const BUNDLES =
  /** @type {Record<string, { source: string, types?: string, prelude?: string, platform?: "node" }>} */ ({
    colyseus: COLYSEUS,
    "colyseus-node": { ...COLYSEUS_NODE, platform: "node" },
    "static-files": { ...STATIC_FILES, platform: "node" },
    watcher: { ...WATCHER, platform: "node" },
    gltf: {
      source: `export { BufferUtils, GLB_BUFFER, ImageUtils, Logger, WebIO } from "@gltf-transform/core";
export {
  EXTMeshGPUInstancing,
  EXTMeshoptCompression,
  EXTTextureWebP,
  KHRMaterialsEmissiveStrength,
  KHRMaterialsPBRSpecularGlossiness,
  KHRMaterialsUnlit,
  KHRMeshQuantization,
  KHRNodeVisibility,
  KHRTextureTransform,
} from "@gltf-transform/extensions";
export { mat3, mat4, vec3 } from "gl-matrix";
export { MeshoptDecoder } from "meshoptimizer/decoder";`,
    },
    maps: {
      source: `export { parseXml, XmlElement } from "@rgrove/parse-xml";
export { imageDimensionsFromData } from "image-dimensions";`,
    },
    zstd: {
      source: 'export { ZSTDDecoder } from "zstddec";',
      // It would fetch its binary from a `data:` URL, which a content security policy refuses.
      prelude: "const fetch=void 0,Buffer={from:text=>Uint8Array.from(atob(text),it=>it.charCodeAt(0))};",
    },
    studio: {
      source: `export { h, render } from "preact";
export { useEffect, useErrorBoundary, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
export { default as htm } from "htm";
export { get as idbGet, getMany as idbGetMany, set as idbSet, setMany as idbSetMany } from "idb-keyval";
export { unzipSync, zipSync } from "fflate/browser";
export { default as prettyJson } from "json-stringify-pretty-compact";`,
    },
  });

/** The style sheets of `runemason/ui`, in order. As a module, they need no loader in a maker's bundler. */
export const UI_STYLES = ["base", "belt", "build", "bag", "items", "host", "touch"].map(
  (name) => `www/ui/style/${name}.css`,
);

/** CommonJS libraries ask for Node's own modules with `require`, which an ES module lacks. */
const REQUIRE = 'import{createRequire as makeRequire}from"node:module";const require=makeRequire(import.meta.url);';

/**
 * A library's parts for Node are never run, but a maker's bundler would still look for their imports.
 * @type {import("esbuild").Plugin}
 */
const WITHOUT_NODE = {
  name: "without-node",
  setup(build) {
    build.onResolve({ filter: /^node:/ }, ({ path }) => ({ path, namespace: "empty" }));
    build.onLoad({ filter: /./, namespace: "empty" }, () => ({ contents: "" }));
  },
};

/** Writes NAME.js, NAME.d.ts and NAME.LICENSE.txt for each bundle, and returns their paths. */
export async function writeBundles() {
  const { build } = await import("esbuild");
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER, { recursive: true });
  for (const [name, { source, types = source, prelude = "", platform = "browser" }] of Object.entries(BUNDLES)) {
    const { metafile } = await build({
      stdin: { contents: source, resolveDir: ROOT },
      absWorkingDir: ROOT,
      outfile: join(FOLDER, `${name}.js`),
      platform,
      banner: { js: `/*! See ${name}.LICENSE.txt */${platform === "node" ? REQUIRE : ""}${prelude}` },
      bundle: true,
      plugins: platform === "node" ? [] : [WITHOUT_NODE],
      format: "esm",
      target: "es2022",
      minify: true,
      legalComments: "none",
      metafile: true,
    });
    const used = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
    writeFileSync(join(FOLDER, `${name}.d.ts`), `${types}\n`);
    writeFileSync(join(FOLDER, `${name}.LICENSE.txt`), licences(used));
  }
  await writeStyles();
  return readdirSync(FOLDER).map((file) => join(FOLDER, file));
}

async function writeStyles() {
  const { transform } = await import("esbuild");
  const css = UI_STYLES.map((file) => readFileSync(join(ROOT, file), "utf8")).join("\n");
  const { code } = await transform(css, { loader: "css", minifyWhitespace: true });
  writeFileSync(join(FOLDER, "ui-styles.js"), `export default ${JSON.stringify(code)};\n`);
  writeFileSync(join(FOLDER, "ui-styles.d.ts"), "declare const styles: string;\nexport default styles;\n");
}

/** @param {string[]} files Of the packages whose licences to quote. */
function licences(files) {
  const folders = files.flatMap((file) => file.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []);
  const quoted = [...new Set(folders)].sort().map((folder) => {
    const { name, version, license } = readJson(join(ROOT, folder, "package.json"));
    const file = readdirSync(join(ROOT, folder)).find((entry) => /^licen[cs]e/i.test(entry));
    if (!file && !license) throw new ScriptError(`${name} has no licence, so it cannot be bundled.`);
    return `${name} ${version}\n\n${file ? readFileSync(join(ROOT, folder, file), "utf8").trim() : license}\n`;
  });
  return quoted.join("\n---\n\n");
}
