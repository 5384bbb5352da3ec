import type { Document, Node } from "@gltf-transform/core";
import type { AssetFile } from "../file.js";
export type Placed = {
    node: Node;
    name: string;
    parent: Placed | undefined;
    /**
     * At rest.
     */
    world: import("gl-matrix").mat4;
};
/**
 * The scene's nodes, each after its parent.
 * @param {Document} document
 */
export declare function listNodes(document: Document): Placed[];
/**
 * A node goes by its parent unless a pattern names it. Of two that do, the one with more letters wins.
 * @param {AssetFile} file
 * @param {Placed[]} nodes
 * @param {{ hide?: string[], show?: string[] }} choice
 */
export declare function shownNodes(file: AssetFile, nodes: Placed[], { hide, show }: {
    hide?: string[];
    show?: string[];
}): Set<Placed>;
/** The nodes and joints that the core is given: only those that something drawn or attached follows. */
export declare class Skeleton {
    #private;
    /** @type {{ parent?: number, rest: number[] }[]} The first stands for the scene. */
    nodes: {
        parent?: number;
        rest: number[];
    }[];
    /** @type {{ node: number, bind: ArrayLike<number>, name: string }[]} */
    joints: {
        node: number;
        bind: ArrayLike<number>;
        name: string;
    }[];
    /** @type {Map<Placed, number>} */
    indices: Map<Placed, number>;
    /** @param {AssetFile} file */
    constructor(file: AssetFile);
    /**
     * @param {Placed | undefined} placed
     * @param {ArrayLike<number>} [bind]
     */
    joint(placed: Placed | undefined, bind?: ArrayLike<number>, name?: string): number;
    /**
     * @param {Placed[]} nodes
     * @param {string} written
     */
    attach(nodes: Placed[], written: string): void;
}
