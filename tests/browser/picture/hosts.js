// The ways in which a game maker's page gets the packed package. None is given any configuration for it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { serve } from "../../../scripts/serve.js";
import { writeFiles } from "../../node/tooling/folders.js";

const BASE = "/games/mine/";
const read = (file) => readFileSync(new URL(file, import.meta.url), "utf8");

/** The test page, importing the package from `specifier`. */
const pageFiles = (specifier) => ({
  "index.html": read("index.html"),
  "page.js": read("page.js").replace("../../../www/shell/index.js", specifier),
});

async function serveBuild(project, folder) {
  const { url, close } = await serve({ root: project, paths: [folder], base: BASE });
  return { url: `${url}${folder}/`, close };
}

export async function serveWithVite(root) {
  const { createServer } = await import("vite");
  const server = await createServer({ root, logLevel: "warn", server: { host: "127.0.0.1", port: 0 } });
  await server.listen();
  return { url: server.resolvedUrls.local[0], close: () => server.close() };
}

/** Each writes the test page into a project that has the package installed, serves it, and gives `{ url, close }`. */
export const HOSTS = {
  "a plain module script": (project) => {
    writeFiles(project, pageFiles("./node_modules/runemason/www/shell/index.js"));
    return serve({ root: project, paths: ["index.html", "page.js", "node_modules"], base: BASE });
  },

  "Vite's dev server": (project) => {
    writeFiles(project, pageFiles("runemason"));
    return serveWithVite(project);
  },

  "a Vite build": async (project) => {
    writeFiles(project, pageFiles("runemason"));
    const { build } = await import("vite");
    await build({ root: project, logLevel: "warn", base: "./", build: { outDir: "vite" } });
    return serveBuild(project, "vite");
  },

  "a webpack build": async (project) => {
    const files = pageFiles("runemason");
    writeFiles(project, { "page.js": files["page.js"], "webpack/index.html": files["index.html"] });
    const { default: webpack } = await import("webpack");
    const output = { path: join(project, "webpack"), filename: "page.js", module: true };
    const settings = { mode: "production", context: project, entry: "./page.js", output, performance: false };
    const stats = await promisify(webpack)({ ...settings, experiments: { outputModule: true } });
    if (stats.hasErrors() || stats.hasWarnings()) throw new Error(stats.toString("errors-warnings"));
    return serveBuild(project, "webpack");
  },
};
