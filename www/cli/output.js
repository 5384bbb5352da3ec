// Replaces an earlier bake with a new one, whole or not at all, and leaves the folder's other files alone.
import { lstatSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { causeOf } from "./files.js";

const PAGE_NAME = /^overlays-\d+\.png$/;
const INTERRUPTIONS = ["SIGINT", "SIGTERM", "SIGHUP"];

/**
 * @param {string} folder
 * @param {{ name: string, bytes: Uint8Array }[]} files The manifest comes last.
 */
export function writeOutput(folder, files) {
  // With a listener, a signal waits for this synchronous work instead of ending the process in the middle.
  const wait = () => {};
  for (const signal of INTERRUPTIONS) process.on(signal, wait);
  try {
    mkdirSync(folder, { recursive: true });
    stageAndSwap(folder, files);
  } catch (error) {
    throw new Error(`${folder}: the output cannot be written: ${causeOf(error)}`);
  } finally {
    for (const signal of INTERRUPTIONS) process.off(signal, wait);
  }
}

/**
 * @param {string} folder
 * @param {{ name: string, bytes: Uint8Array }[]} files
 */
function stageAndSwap(folder, files) {
  const names = files.map(({ name }) => name);
  // The old manifest leaves first and the new one arrives last, so neither is ever seen with the other's pages.
  const outgoing = [...new Set([...names.toReversed(), ...earlierPages(folder)])].filter((name) => {
    const stats = lstatSync(join(folder, name), { throwIfNoEntry: false });
    if (stats?.isDirectory()) throw new Error(`${name} is a folder`);
    return stats !== undefined;
  });
  const stage = mkdtempSync(join(folder, ".runemason-"));
  /** @type {[string, string][]} */
  const moved = [];
  /** @type {(from: string, to: string) => void} */
  const move = (from, to) => {
    renameSync(from, to);
    moved.push([from, to]);
  };
  try {
    for (const { name, bytes } of files) writeFileSync(join(stage, name), bytes, { flush: true });
    for (const name of outgoing) move(join(folder, name), join(stage, `old-${name}`));
    for (const name of names) move(join(stage, name), join(folder, name));
  } catch (error) {
    // If this fails too, the stage stays, for it holds the earlier output.
    for (const [from, to] of moved.toReversed()) renameSync(to, from);
    rmSync(stage, { recursive: true });
    throw error;
  }
  rmSync(stage, { recursive: true });
}

/**
 * The pages that the folder's manifest uses. Any other file is the user's, whatever its name.
 * @param {string} folder
 * @returns {string[]}
 */
function earlierPages(folder) {
  try {
    /** @type {{ overlays: Record<string, { sprites: { page: string }[] }> }} */
    const { overlays } = JSON.parse(readFileSync(join(folder, "overlays.json"), "utf8"));
    const pages = Object.values(overlays).flatMap(({ sprites }) => sprites.map(({ page }) => page));
    return pages.filter((page) => PAGE_NAME.test(page));
  } catch {
    return [];
  }
}
