// How forms present the schema's fields: their labels, and the units in which numbers are shown.

import { inWords } from "../draft/content.js";
import { member } from "../draft/json.js";

/** @typedef {{ sign: string, scale?: number, step?: number }} Unit A pack holds `scale` for each one that is shown. */
/** @typedef {{ label: string, unit?: Unit, items?: string[] }} Label `items` names each number of a fixed list. */

const UNITS_PER_CELL = 1280;
const TICKS_PER_SECOND = 25;

/** @type {Unit} */
export const CELLS = { sign: "cells", scale: UNITS_PER_CELL, step: 0.05 };
const SPEED = { sign: "cells/s", scale: UNITS_PER_CELL / TICKS_PER_SECOND, step: 0.5 };
const SUBTILES = { sign: "cells", scale: 5, step: 0.2 };
const PERCENT = { sign: "%", scale: 10 };
const TICKS = { sign: "ticks" };
const FRAMES = { sign: "frames" };
const PIXELS = { sign: "px" };
const SECONDS = { sign: "s" };
const HERTZ = { sign: "Hz" };
const DEGREES = { sign: "°" };
const AXES = ["x", "y", "z"];

/**
 * By a field's name, or by that of what holds it and then its own.
 * @type {Record<string, [label: string, unit?: Unit, items?: string[]]>}
 */
const FIELDS = {
  // Skills
  castOverlay: ["Cast overlay"],
  commit: ["Paid on frame"],
  gate: ["Requirements"],
  learnedBy: ["Known by"],
  number: ["Skills.txt row"],
  trigger: ["Started by"],
  states: ["Usable from"],
  requires: ["Needs tags"],
  forbids: ["Not with tags"],
  "cooldown.ticks": ["Time", TICKS],
  "cooldown.group": ["Shared by tag"],
  assist: ["Turns to within", CELLS],
  lock: ["Follows until"],
  ifLost: ["If target is lost"],
  range: ["Range", CELLS],
  sight: ["Needs sight"],
  "active.after": ["After keys"],
  "active.with": ["With keys"],
  "active.on": ["When"],
  within: ["Within", TICKS],
  every: ["Every", TICKS],
  filter: ["Only with tags"],
  chance: ["Chance", PERCENT],
  reactions: ["Answers passives"],
  lifeBelow: ["Life below", PERCENT],
  enemyWithin: ["Enemy within", CELLS],
  // Effects
  amount: ["Amount", undefined, ["least", "most"]],
  ofEvent: ["Share of the blow", PERCENT],
  ofLife: ["Share of life", PERCENT],
  toPieces: ["Extra to buildings"],
  ticks: ["Lasts", TICKS],
  speed: ["Speed", SPEED],
  up: ["Upward", SPEED],
  forward: ["Forward", SPEED],
  right: ["To the right", SPEED],
  "summon.limit": ["Most at once"],
  "cue.name": ["Event name"],
  "cue.ticks": ["Loops for", TICKS],
  mount: ["Shown"],
  at: ["Centred on"],
  distance: ["Distance", CELLS],
  fan: ["Fans out over", DEGREES],
  scatter: ["Scatter", CELLS],
  spacing: ["Spacing", CELLS],
  spin: ["Turn each period", DEGREES],
  selector: ["Targets"],
  "selector.limit": ["Most targets"],
  "selector.order": ["Prefers"],
  pieces: ["Hits buildings"],
  z: ["Heights", CELLS, ["lowest", "highest"]],
  radius: ["Radius", CELLS],
  degrees: ["Angle", DEGREES],
  behind: ["Behind", CELLS],
  "box.length": ["Length", CELLS],
  width: ["Width", CELLS],
  leap: ["Leap", CELLS],
  // Clips
  hover: ["Hangs in the air"],
  loop: ["Loops"],
  next: ["Ways out"],
  "next.from": ["From frame"],
  "next.clip": ["To clip"],
  renderFrames: ["Pictures"],
  walk: ["Walking speed", PERCENT],
  windUp: ["Wind-up", FRAMES],
  "phases.active": ["Active", FRAMES],
  recovery: ["Recovery", FRAMES],
  drop: ["Drops presses in"],
  "cancels.frames": ["Frames", undefined, ["first", "last"]],
  into: ["Into skills"],
  "cancels.tags": ["Into any tagged"],
  "splits.start": ["From picture"],
  "splits.end": ["To picture"],
  "splits.length": ["Length", FRAMES],
  "hitOn.group": ["Hit box number"],
  "hitOff.group": ["Hit box number"],
  stop: ["Hit-stop"],
  attacker: ["Attacker", TICKS],
  victim: ["Victim", TICKS],
  // Missiles, areas and statuses
  falls: ["Falls from the sky"],
  onExpire: ["When time is up"],
  onHit: ["On each hit"],
  onPeriod: ["Each period"],
  onStop: ["Where it stops"],
  period: ["Period", TICKS],
  pierce: ["Passes through"],
  homing: ["Homes by", DEGREES],
  turns: ["Art turns with it"],
  wander: ["Swerves by", DEGREES],
  once: ["Once for each"],
  passives: ["Passive skills"],
  flat: ["Adds"],
  perMille: ["Changes by", PERCENT],
  highGround: ["Range gained for each cell of height", PERCENT],
  crush: ["Life lost to each falling piece", PERCENT],
  "statuses.scale": ["Size", PERCENT],
  frontal: ["Only from the front"],
  "modifiers.tag": ["Only for tag"],
  while: ["Only while"],
  tint: ["Tint", undefined, ["red", "green", "blue"]],
  // Growth
  "talent.start": ["Starting rank"],
  "talent.level": ["Hero's level"],
  "talent.requires": ["Learned after"],
  power: ["Power", PERCENT, ["at rank 1", "each rank"]],
  ease: ["Cheaper each rank", PERCENT],
  // Pieces
  "pieces.group": ["Menu page"],
  "pieces.order": ["Place in menu"],
  bears: ["Holds furniture"],
  door: ["Opens"],
  onGround: ["Stands on ground"],
  tiers: ["Tiers"],
  storage: ["Chest slots"],
  "pieces.actor": ["Turret or trap"],
  min: ["From", CELLS, AXES],
  max: ["To", CELLS, AXES],
  color: ["Colour", undefined, ["red", "green", "blue"]],
  height: ["Height", CELLS],
  "light.radius": ["Radius", SUBTILES],
  // Items, recipes, affixes, tables and tiers
  order: ["Place in lists"],
  stack: ["Most in a slot"],
  "items.start": ["Actors start with"],
  slot: ["Worn on"],
  "items.modifiers": ["While worn"],
  "items.skills": ["Gives skills"],
  use: ["When used"],
  reusable: ["Stays after use"],
  onPickUp: ["When picked up"],
  dropTicks: ["Lies for", TICKS],
  "items.shape": ["On the ground"],
  "affixes.from": ["Rolls from"],
  "affixes.count": ["How many", undefined, ["fewest", "most"]],
  suffix: ["After the name"],
  roll: ["Strength", PERCENT, ["least", "most"]],
  "recipes.ticks": ["Takes", TICKS],
  takes: ["Uses up"],
  station: ["Made at"],
  "drops.count": ["How many", undefined, ["fewest", "most"]],
  "entries.count": ["How many", undefined, ["fewest", "most"]],
  "cost.items": ["Items"],
  "tiers.rank": ["Upgrade rank"],
  // Actors
  bag: ["Bag slots"],
  "actors.items": ["Carries"],
  equipped: ["Wears"],
  pickUp: ["Picks up within", CELLS],
  resource: ["Harvested for"],
  "resource.amount": ["Each blow gives"],
  blows: ["Blows to fell"],
  "actors.experience": ["Gives experience"],
  corpse: ["Body stays", TICKS],
  "actors.clips": ["Its own clips"],
  transitions: ["Combos"],
  locomotion: ["Movement"],
  "body.step": ["Steps up", CELLS],
  "locomotion.walk": ["Walks at", SPEED],
  run: ["Runs at", SPEED],
  air: ["In the air", SPEED],
  "locomotion.ladder": ["On a ladder", SPEED],
  "locomotion.wall": ["On a wall", SPEED],
  gravity: ["Gravity, each tick", SPEED],
  mantleReach: ["Catches ledges", CELLS],
  mantleTicks: ["Climbs one in", TICKS],
  coyote: ["Late jump", TICKS],
  // Heroes and games
  "heroes.life": ["Life each level", PERCENT],
  "heroes.mana": ["Mana each level", PERCENT],
  "heroes.damage": ["Damage each level", PERCENT],
  "heroes.skills": ["Skill screen"],
  "games.items": ["Heroes start with"],
  "games.rank": ["Free skill rank"],
  teamColors: ["Team colours", undefined, ["red", "green", "blue"]],
  starts: ["Teams start at", undefined, AXES],
  respawn: ["Respawn after", TICKS],
  daylight: ["Daylight", PERCENT],
  "day.ticks": ["24 hours take", TICKS],
  "day.start": ["First hour"],
  "experience.first": ["For level 2"],
  "experience.step": ["More each level"],
  "experience.top": ["Highest level"],
  // Art
  "model.at": ["Moved by", CELLS, AXES],
  "attach.at": ["Moved by", CELLS, AXES],
  turn: ["Turned by", DEGREES, AXES],
  animationFiles: ["More animations"],
  attach: ["Attached"],
  "attach.slot": ["Worn on"],
  shadow: ["Shadow's radius", CELLS],
  sway: ["Sways by", CELLS],
  preload: ["Loads at the start"],
  grid: ["Frame's size", PIXELS, ["width", "height"]],
  anchor: ["Feet at", PIXELS, AXES],
  offset: ["Offset", PIXELS, AXES],
  fps: ["Frames a second"],
  animRate: ["Frames a second"],
  "sequences.first": ["First frame"],
  "overlays.first": ["First frame"],
  preDraw: ["Behind the actor"],
  initRadius: ["Light's first radius", SUBTILES],
  "overlays.radius": ["Light's radius", SUBTILES],
  "overlays.color": ["Light's colour", undefined, ["red", "green", "blue"]],
  "levels.tiles": ["Rules"],
  "tiles.height": ["Height", { sign: "voxels" }],
  "tiles.yaw": ["Quarter turns"],
  "sounds.gap": ["Least gap", SECONDS],
  "sounds.fade": ["Fades over", SECONDS],
  "layers.at": ["Starts after", SECONDS],
  "layers.seconds": ["Lasts", SECONDS],
  "layers.hz": ["Pitches", HERTZ],
  "layers.dull": ["Low-pass", HERTZ],
  "layers.flutter": ["Flutter", HERTZ],
  vary: ["Pitch varies by"],
};

/** Choices whose names do not say what they do. */
const CHOICES = {
  "trigger.active": "A key or a slot",
  "trigger.auto": "Itself",
  "trigger.passive": "An event",
  "aim.self": "The caster",
  "aim.unit": "A target",
  "aim.point": "A point",
  "aim.direction": "A direction",
  "at.here": "Where it is",
  "at.aim": "The aim",
  "shape.aimed": "The aimed target",
  "shape.caster": "The caster",
  "lock.start": "It starts",
  "lock.commit": "It is paid",
  "when.whiff": "Miss",
  "states.mantle": "A ledge",
  "stacking.add": "Adds up to",
  "mount.ground": "On the ground",
  "mount.impact": "At the impact",
  "mount.body": "On the body",
  "mount.swing": "Along the swing",
  "mount.beam": "As a beam",
  "use.list": "Effects",
  "use.other": "A skill",
  "file.list": "One of",
  "file.other": "Just",
  "directions.list": "In this order",
  "directions.other": "How many",
  "tile.list": "By id",
  "tile.other": "By class",
  "count.list": "From",
  "count.other": "Exactly",
  select: "On targets",
  spread: "At other places",
  cue: "Show",
  cast: "Cast a skill",
  "event.cast": "Cast",
  apply: "Run effects",
  commit: "Pay",
  face: "Aim again",
  velocity: "Move",
};

/**
 * @param {string} owner The field, choice or section that holds it.
 * @param {string} field
 * @returns {Label}
 */
export function labelOf(owner, field) {
  const [label = inWords(field), unit, items] = member(FIELDS, `${owner}.${field}`) ?? member(FIELDS, field) ?? [];
  return { label, unit, items };
}

/**
 * @param {string} field
 * @param {string} choice
 * @returns {string}
 */
export function choiceLabel(field, choice) {
  const plain = field === "directions" ? choice.toUpperCase() : inWords(choice);
  return member(CHOICES, `${field}.${choice}`) ?? member(CHOICES, choice) ?? plain;
}
