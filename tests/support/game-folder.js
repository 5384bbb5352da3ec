// Lays out a Diablo II folder with stand-in sprites, and runs the `runemason` command.
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { encodeDcc } from "./dcc.js";

export const COMMAND = fileURLToPath(new URL("../../www/cli/runemason.js", import.meta.url));

/** The folder of real game files, if there is one. */
export const REAL_FILES = process.env.RUNEMASON_D2_FILES || undefined;

/** The game's DCC file for each of the eight cast overlays. */
export const CAST_SPRITES = {
  fire_cast_1: "FireCast_for_Sorceress",
  fire_cast_2: "FireCast2",
  ice_cast_1: "IceCastNew01",
  ice_cast_2: "IceCastNew02",
  ice_cast_3: "IceCastNew03",
  light_cast_1: "LightningCast",
  light_cast_2: "LightningCastRunesFront",
  teleport: "Teleport",
};

const USUAL_CELLS = {
  ...{ Frames: 14, PreDraw: 0, Xoffset: 0, Yoffset: 0, Height1: 0, Height2: 0, Height3: 0, Height4: 0 },
  ...{ AnimRate: 16, Trans: 3, InitRadius: 1, Radius: 9, Red: 255, Green: 178, Blue: 64 },
};

/** Gives `{ status, stdout, stderr }`. */
export function runemason(...args) {
  return spawnSync(process.execPath, [COMMAND, ...args], { encoding: "utf8", maxBuffer: 1 << 26 });
}

/** The red, green and blue of an index in the stand-in palette. */
export function paletteColor(index) {
  return [index, (index * 3) % 256, 255 - index];
}

/** A rectangle of one palette index, placed from the owner's feet. */
export function solidFrame(index, { left = -8, top = -16, width = 16, height = 16 } = {}) {
  return { left, top, width, height, indices: new Uint8Array(width * height).fill(index) };
}

function table(rows) {
  return [Object.keys(rows[0]), ...rows.map(Object.values)].map((cells) => `${cells.join("\t")}\r\n`).join("");
}

/** Tables for these overlays, given as Filenames by name. Fire Bolt starts with the first. */
export function generatedTables(overlays = CAST_SPRITES) {
  const rows = Object.entries(overlays).map(([overlay, Filename]) => ({ overlay, Filename, ...USUAL_CELLS }));
  return {
    "Overlay.txt": table(rows),
    "Skills.txt": table([{ skill: "Fire Bolt", Id: 36, castoverlay: rows[0].overlay }]),
  };
}

/** The real 1.13 tables if there are real files, and otherwise generated ones for the eight cast overlays. */
export function gameTables() {
  if (!REAL_FILES) return generatedTables();
  const read = (name) => [name, readFileSync(join(REAL_FILES, "lod-1.13/data/global/excel", name))];
  return Object.fromEntries(["Overlay.txt", "Skills.txt"].map(read));
}

/** `sprites` holds one direction's frames by Filename, and `tables` holds contents by file name. Returns `folder`. */
export function writeGameFolder(folder, { sprites, tables = gameTables() }) {
  const palette = Array.from({ length: 256 }, (_, index) => paletteColor(index).reverse()).flat();
  const files = [
    ["palette/ACT1/pal.dat", Buffer.from(palette)],
    ...Object.entries(tables).map(([name, content]) => [`excel/${name}`, content]),
    ...Object.entries(sprites).map(([name, frames]) => [`overlays/${name}.dcc`, encodeDcc([frames])]),
  ];
  for (const [name, content] of files) {
    const path = join(folder, "data/global", name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  }
  return folder;
}
