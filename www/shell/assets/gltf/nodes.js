// A model's tree of nodes: which are shown, and which the core must move.

import { mat4 } from "../../../../pkg/lib/gltf.js";
import { findName, unknownName } from "../animation-names.js";

/** @import { Document, Node } from "@gltf-transform/core" */
/** @import { AssetFile } from "../file.js" */

/**
 * @typedef {object} Placed
 * @property {Node} node
 * @property {string} name
 * @property {Placed | undefined} parent
 * @property {import("gl-matrix").mat4} world At rest.
 */

const MAX_JOINTS = 1024;

/**
 * The scene's nodes, each after its parent.
 * @param {Document} document
 */
export function listNodes(document) {
  const [scene] = document.getRoot().listScenes();
  const roots =
    scene?.listChildren() ??
    document
      .getRoot()
      .listNodes()
      .filter((node) => !node.getParentNode());
  /** @type {(node: Node, parent?: Placed) => Placed} */
  const place = (node, parent) => ({
    node,
    name: node.getName() || (node.getMesh()?.getName() ?? ""),
    parent,
    world: mat4.multiply([], parent?.world ?? mat4.create(), node.getMatrix()),
  });
  const all = roots.map((node) => place(node));
  for (const parent of all) for (const child of parent.node.listChildren()) all.push(place(child, parent));
  return all;
}

const folded = (/** @type {string} */ name) => name.trim().normalize().toLowerCase();

/**
 * Whether a name fits a pattern, in time that does not multiply with its stars as a regular expression's would.
 * @param {string} pattern
 * @param {string} name
 */
function fits(pattern, name) {
  const [[first, ...rest], text] = [folded(pattern).split("*"), folded(name)];
  const last = rest.pop();
  if (last === undefined) return text === first;
  let at = text.startsWith(first) ? first.length : Infinity;
  for (const part of rest) at = text.includes(part, at) ? Math.max(at, text.indexOf(part, at) + part.length) : Infinity;
  return at <= text.length - last.length && text.endsWith(last);
}

/**
 * A node goes by its parent unless a pattern names it. Of two that do, the one with more letters wins.
 * @param {AssetFile} file
 * @param {Placed[]} nodes
 * @param {{ hide?: string[], show?: string[] }} choice
 */
export function shownNodes(file, nodes, { hide = [], show = [] }) {
  const names = nodes.map(({ name }) => name);
  const stray = [...hide, ...show].find((pattern) => !names.some((name) => fits(pattern, name)));
  if (stray !== undefined) throw unknownName(file, "node", stray, names);
  /** @type {(patterns: string[], name: string) => number} */
  const strength = (patterns, name) =>
    Math.max(-1, ...patterns.filter((it) => fits(it, name)).map((it) => it.replaceAll("*", "").length));
  /** @type {(shows: string[], byDefault: boolean) => Set<Placed>} */
  const choose = (shows, byDefault) => {
    const shown = new Set();
    for (const placed of nodes) {
      const [shownBy, hiddenBy] = [strength(shows, placed.name), strength(hide, placed.name)];
      const visibility = Object(placed.node.getExtension("KHR_node_visibility"));
      const inherited = (placed.parent ? shown.has(placed.parent) : byDefault) && visibility.getVisible?.() !== false;
      if (Math.max(shownBy, hiddenBy) < 0 ? inherited : shownBy >= hiddenBy) shown.add(placed);
    }
    return shown;
  };
  const unhidden = choose([], true);
  const areExceptions = nodes.every((placed) => strength(show, placed.name) < 0 || !unhidden.has(placed));
  return choose(show, areExceptions);
}

/** The nodes and joints that the core is given: only those that something drawn or attached follows. */
export class Skeleton {
  /** @type {{ parent?: number, rest: number[] }[]} The first stands for the scene. */
  nodes = [{ rest: [0, 0, 0, 0, 0, 0, 1, 1, 1, 1] }];
  /** @type {{ node: number, bind: ArrayLike<number>, name: string }[]} */
  joints = [];
  /** @type {Map<Placed, number>} */
  indices = new Map();
  /** @type {Map<string, number>} */
  #known = new Map();
  #file;

  /** @param {AssetFile} file */
  constructor(file) {
    this.#file = file;
  }

  /**
   * @param {Placed | undefined} placed
   * @param {ArrayLike<number>} [bind]
   */
  joint(placed, bind = mat4.create(), name = "") {
    const node = this.#node(placed);
    const key = `${node} ${Array.from(bind)} ${name}`;
    const index = this.#known.get(key) ?? this.joints.push({ node, bind, name }) - 1;
    if (index >= MAX_JOINTS) throw this.#file.fault(`moves by more joints than the limit of ${MAX_JOINTS}`);
    this.#known.set(key, index);
    return index;
  }

  /**
   * @param {Placed[]} nodes
   * @param {string} written
   */
  attach(nodes, written) {
    const names = nodes.map(({ name }) => name);
    const name = findName(written, names);
    if (name === undefined) throw unknownName(this.#file, "node", written, names);
    this.joint(nodes[names.indexOf(name)], undefined, written);
  }

  /** @param {Placed | undefined} placed */
  #node(placed) {
    const chain = [];
    for (let it = placed; it && !this.indices.has(it); it = it.parent) chain.push(it);
    for (const it of chain.reverse()) {
      const rest = [...it.node.getTranslation(), ...it.node.getRotation(), ...it.node.getScale()];
      if (rest.length !== 10 || !rest.every(Number.isFinite))
        throw this.#file.fault(`is damaged: node "${it.name}" has no place`);
      this.indices.set(it, this.nodes.push({ parent: (it.parent && this.indices.get(it.parent)) ?? 0, rest }) - 1);
    }
    return (placed && this.indices.get(placed)) ?? 0;
  }
}
