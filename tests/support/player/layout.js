// What the scripted player's fort is made of. Cells are counted from the runestone's, whose storey is the ground's.

/** The way that a wall of each yaw faces. */
const FACES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

const SIDES = FACES.flatMap(([dx, dy], yaw) =>
  [-1, 0, 1].map((along) => ({ x: dx + along * dy, y: dy + along * dx, yaw, hasDoor: yaw === 2 && along === 0 })),
);

/** Walls on the 3 x 3 cells round the runestone, with one door. */
export const RING = SIDES.map(({ x, y, yaw, hasDoor }) => [
  { kind: "fence_foundation", cell: [x, y, 0], yaw },
  ...(hasDoor ? ["door_frame", "door"] : ["wall"]).map((kind) => ({ kind, cell: [x, y, 1], yaw })),
]);

/** A second storey, and a roof against those who climb or lob. */
export const TOP = [
  ...SIDES.map(({ x, y, yaw }) => [{ kind: "wall", cell: [x, y, 2], yaw }]),
  ...[-1, 1, 0].flatMap((x) => [-1, 1, 0].map((y) => [{ kind: "ceiling", cell: [x, y, 3], yaw: 0 }])),
];

const on = (kind, x, y, z) => ({ kind, cell: [x, y, z], yaw: 0 });
/** Furniture on the ground, whose surface is at the top of its storey. */
const onGround = (kind, x, y) => ({ ...on(kind, x, y, 0), offset: [4, 4, 7] });

/** Inside the ring, under its roof. */
export const WORKSHOP = [
  [{ ...onGround("workbench", 0, -1), offset: [2, 3, 7] }],
  [{ ...onGround("alchemy_table", 1, -1), offset: [3, 3, 7] }],
];

/** The cells at this distance from the runestone, taken from each side in turn. */
function square(reach) {
  const alongs = Array.from({ length: 2 * reach }, (_, index) => (index % 2 ? (index + 1) / 2 : -index / 2));
  return alongs.flatMap((along) => FACES.map(([dx, dy]) => [dx * reach - dy * along, dy * reach + dx * along]));
}

const CORNERS = [
  [1, 1],
  [-1, -1],
  [1, -1],
  [-1, 1],
];
/** Each sort of site, in the order of use, as what is built there for a kind of defence. */
const SITES = {
  tower: [...CORNERS.map(([x, y]) => [3 * x, 3 * y]), ...square(4).slice(0, 4), ...square(4).slice(12, 20)].map(
    ([x, y]) =>
      (kind) => [on("pillar", x, y, 0), on("pillar", x, y, 1), on("ceiling", x, y, 2), on(kind, x, y, 2)],
  ),
  roof: square(1).map(([x, y]) => (kind) => [on(kind, x, y, 3)]),
  ground: [2, 3, 4].flatMap(square).map(([x, y]) => (kind) => [onGround(kind, x, y)]),
  inside: [(kind) => [onGround(kind, -1, 1)]],
};

/** Where each kind of defence belongs. */
export const DEFENCES = {
  ballista: "tower",
  storm_spire: "tower",
  frost_ward: "tower",
  catapult: "roof",
  mending_totem: "inside",
  spikes: "ground",
  fire_trap: "ground",
  spring_trap: "ground",
  decoy: "ground",
};

const MIX = [
  ...Array(4).fill("ballista"),
  ...Array(4).fill("fire_trap"),
  "storm_spire",
  "storm_spire",
  "ballista",
  "ballista",
  ...Array(8).fill("spikes"),
  "catapult",
  "catapult",
  "frost_ward",
  "ballista",
  "ballista",
  "mending_totem",
  "storm_spire",
  "catapult",
  "catapult",
  ...Array(4).fill("ballista"),
];

/** A mix of defences, or as many as there is room for of only one kind. */
export function defences(only) {
  if (only)
    return (DEFENCES[only] === "ground" ? SITES.ground : [...SITES.tower, ...SITES.roof]).map((site) => site(only));
  const used = { tower: 0, roof: 0, ground: 0, inside: 0 };
  const mix = MIX.map((kind) => SITES[DEFENCES[kind]][used[DEFENCES[kind]]++](kind));
  // No tower sees those who get in.
  return mix.toSpliced(4, 0, ...[-1, 1].map((x) => [onGround("spikes", x, 0)]));
}

/** What someone who is new puts up, on the ground. */
export const FIRST_DEFENCES = [[onGround("ballista", 2, 2)], [onGround("spikes", 0, -2)]];
