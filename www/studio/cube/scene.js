// A kind in mid-air, so that all its sites can be seen, with one piece that would attach to it.

import { PROP } from "../draft/stage.js";

/** @import { Attachment } from "../../shell/bake.js" */

/** The storey of the kind's anchor cell. */
export const STOREY = 2;
const STAND = `${PROP}stand`;

/** A speck under the ground, which holds up the first four storeys over it. */
const STAND_DEF = {
  title: "Stand",
  group: "supports",
  onGround: true,
  occupies: [{ at: [[0, 0, -1]], parts: ["insert"] }],
  provides: [{ socket: STAND, at: [1, 3, 5, 7].map((z) => [0, 0, z]) }],
  solids: [{ min: [-1, -1, -20], max: [1, 1, -18] }],
  tiers: { wood: { life: 1, cost: {} } },
};

/**
 * @param {import("../studio.js").Studio} studio
 * @param {Pick<Attachment, "kind" | "cell" | "yaw" | "mirror">[]} pieces
 * @returns {import("../preview.js").Scene}
 */
export function cubeScene(studio, pieces) {
  const onStand = (/** @type {string} */ kind) => {
    const def = studio.find("pieces", kind);
    return [
      `${PROP}on a stand ${kind}`,
      { ...def, needs: [...(def.needs ?? []), { socket: STAND, at: [[0, 0, -1]], loss: 1 }] },
    ];
  };
  const copies = pieces.map(({ kind }) => onStand(kind));
  return {
    props: ({ pack }) => ({
      pack: { ...pack, pieces: { ...pack.pieces, ...Object.fromEntries(copies), [STAND]: STAND_DEF } },
    }),
    isPlain: true,
    set({ world }) {
      for (const [index, { cell, yaw, mirror }] of pieces.entries()) {
        const [x, y, z] = cell;
        world.send({ type: "place", kind: STAND, cell: [x, y, 0] });
        world.send({ type: "place", kind: copies[index][0], cell: [x, y, z + STOREY], yaw, mirror });
      }
      world.step();
    },
  };
}

/**
 * A site's position in the scene, in cells.
 * @param {readonly number[]} site
 * @returns {[number, number, number]}
 */
export function positionOf([x, y, z]) {
  return [(x + 1) / 2, (y + 1) / 2, STOREY + (z + 1) / 2];
}
