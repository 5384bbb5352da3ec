// Bundles the game's page into pkg/page, so that a visitor waits for a few files and not for hundreds.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { ROOT } from "./shell.js";

const FOLDER = join(ROOT, "pkg", "page");
const ENTRIES = { main: "www/play/main.js", page: "www/play/style/page.css" };

/** @param {string} path Gives it as a URL from the bundle's folder. */
const fromBundle = (path) => relative(FOLDER, path).replaceAll(sep, "/");

/**
 * Only code is bundled. The files that it names stay where they are, and so do the libraries, which the studio shares.
 * @type {import("esbuild").Plugin}
 */
const FILES_IN_PLACE = {
  name: "files-in-place",
  setup(build) {
    /** @param {import("esbuild").OnResolveArgs} args */
    const leave = ({ path, resolveDir }) => ({ path: fromBundle(resolve(resolveDir, path)), external: true });
    build.onResolve({ filter: /\/pkg\/(lib|sheets)\// }, leave);
    build.onResolve({ filter: /^[^:#]+$/ }, (args) => (args.kind === "url-token" ? leave(args) : undefined));
    build.onLoad({ filter: /\.js$/ }, ({ path }) => {
      const ownUrl = `new URL(${JSON.stringify(fromBundle(path))}, import.meta.url).href`;
      return { contents: readFileSync(path, "utf8").replaceAll("import.meta.url", ownUrl), resolveDir: dirname(path) };
    });
  },
};

/** What a source imports with `import()` is a chunk of its own, and is fetched only then. */
export async function writePageBundle() {
  const { build } = await import("esbuild");
  const { metafile, outputFiles } = await build({
    entryPoints: ENTRIES,
    absWorkingDir: ROOT,
    outdir: FOLDER,
    bundle: true,
    splitting: true,
    plugins: [FILES_IN_PLACE],
    format: "esm",
    target: "es2022",
    charset: "utf8",
    minify: true,
    metafile: true,
    write: false,
  });
  const outputs = outputFiles.map(({ path }) => path);
  mkdirSync(FOLDER, { recursive: true });
  for (const { path, contents } of outputFiles) writeFileSync(path, contents);
  for (const name of readdirSync(FOLDER)) if (!outputs.includes(join(FOLDER, name))) rmSync(join(FOLDER, name));
  return { inputs: Object.keys(metafile.inputs), outputs };
}
