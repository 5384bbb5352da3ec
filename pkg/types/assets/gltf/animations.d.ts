import type { Animation, AnimationChannel } from "@gltf-transform/core";
import type { AssetFile } from "../file.js";
import type { Placed } from "./nodes.js";
export type Listed = {
    name: string;
    file: AssetFile;
    index: number;
    seconds: number;
};
/** @typedef {{ name: string, file: AssetFile, index: number, seconds: number }} Listed Its length is as the file states it. */
/**
 * Of two with one name, the first is used. Mixamo gives every file's the same, so one alone is also known by its file.
 * @param {AssetFile} model
 * @param {AssetFile[]} others
 * @returns {Promise<Listed[]>}
 */
export declare function listAnimations(model: AssetFile, others: AssetFile[]): Promise<Listed[]>;
/**
 * Reads a model with some of its animations, and those that other files lend it.
 * @param {AssetFile} model
 * @param {Listed[]} wanted
 */
export declare function readWithAnimations(model: AssetFile, wanted: Listed[]): Promise<{
    document: import("@gltf-transform/core").Document;
    animations: {
        name: string;
        file: AssetFile;
        animation: Animation;
        seconds: number;
    }[];
}>;
/**
 * The channels that move a model's nodes, each with its node. Shape keys stay as they are at rest.
 * @param {{ animation: Animation, file: AssetFile }} played
 * @param {Placed[]} nodes
 */
export declare function channelsOf({ animation, file }: {
    animation: Animation;
    file: AssetFile;
}, nodes: Placed[]): {
    placed: Placed;
    channel: AnimationChannel;
}[];
/**
 * Nothing if it only holds the node where it rests.
 * @param {AnimationChannel} channel
 * @param {number} node
 * @param {number[]} rest
 */
export declare function readTrack(channel: AnimationChannel, node: number, rest: number[]): {
    node: number;
    property: number;
    interpolation: number;
    times: Float32Array<ArrayBuffer>;
    values: Float32Array<ArrayBuffer>;
} | undefined;
