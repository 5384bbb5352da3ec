// The built-in packs, as their JSON has them.
import { readdirSync, readFileSync } from "node:fs";

export const readJson = (path) => JSON.parse(readFileSync(new URL(`../../../www/${path}`, import.meta.url), "utf8"));

export const packs = readdirSync(new URL("../../../www/assets/content", import.meta.url)).map((file) =>
  readJson(`assets/content/${file}`),
);

/** One section of all packs together, without following `extend`. */
export const section = (name) => Object.assign({}, ...packs.map((pack) => pack[name]));
