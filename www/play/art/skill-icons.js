// A picture for each built-in skill.

import { drawing } from "../../ui/art/icons.js";
import {
  ARC,
  BOLT,
  CLOUD,
  COMET,
  dark,
  FLAME,
  HALO,
  HAMMER,
  HOLLOW_SHIELD,
  line,
  lit,
  put,
  ring,
  round,
  SHARD,
  SHIELD,
  SNOW,
  STAR,
  SWORD,
  solid,
} from "../../ui/art/shapes.js";
import { skillEmblem } from "../../ui/art/skill-icons.js";

const SERPENT =
  solid("M9 24c-3-6 2-9 1-13L6 9l5-7 3 .5L21 6l-5 1 3.5 3-5-.7C17 15 11 18 15 24z") + dark(round(12, 5, 0.9));
const HEART = solid("M12 21C6 16.5 2.5 13 2.5 8.500A5 5 0 0 1 12 6.300a5 5 0 0 1 9.5 2.200C21.5 13 18 16.5 12 21z");
const CHEVRON = line("M5 16l7-7 7 7", 2.4);
const BLADE = put(SWORD, 12, 12, 0.95, 45);

/** @type {Record<string, string>} */
const EMBLEMS = {
  fire_bolt: `<g transform="rotate(225 12 12) translate(12 12) scale(.62 1.05) translate(-12 -11)">${COMET}</g>`,
  warmth: HEART + put(FLAME.replace("<path", '<path class="dark"'), 12, 12, 0.45),
  inferno:
    solid("M1 22C5 14 6 8 9 2l2 4 5-5 .5 5L23 4l-3 6 3.5 3-5 1.500L21 18C14 18 8 20 1 22z") +
    lit("M3 20.5 11 9l1 2.5 5-1.5-2.5 5z"),
  blaze: put(FLAME, 17, 9, 0.7) + put(FLAME, 9.5, 15.5, 0.46) + put(FLAME, 4, 20, 0.3),
  fire_ball:
    ring(solid("M13 0c3 2.5 4 5.5 3 9H9c3-2.5 4.5-5.5 4-9z"), 7) + solid(round(12, 12, 6.5)) + lit(round(12, 12, 4.3)),
  fire_wall:
    put(FLAME, 5, 14, 0.58) + put(FLAME, 19, 14, 0.58) + put(FLAME, 12, 11, 0.85) + line("M1.5 22.300h21", 1.4),
  enchant: put(FLAME, 15, 9, 0.75) + put(SWORD.replaceAll("<path", '<path class="lit"'), 11, 13, 0.9, 45),
  meteor: put(COMET, 13.5, 9, 0.82, 32) + line("M2 22h15M3 19l-1.5-2.500M16.5 19l2.5-2", 1.4),
  fire_mastery: HALO + put(FLAME, 12, 11.7, 0.6),
  hydra: put(SERPENT, 6, 15, 0.62, -22) + put(SERPENT, 18.5, 16, 0.62, 20) + put(SERPENT, 12, 12, 0.92),
  ice_bolt: put(SHARD, 13, 11, 1.05, 45) + line("M2 17l3-3M7 22l3-3", 1.2),
  frozen_armor: HOLLOW_SHIELD + put(SNOW, 12, 11, 0.48),
  frost_nova: ring(put(SHARD, 12, 4, 0.36), 10) + lit(round(12, 12, 1.8)),
  ice_blast: put(SHARD, 14, 10, 0.95, 45) + put(SHARD, 6, 10, 0.5, 45) + put(SHARD, 14, 18, 0.5, 45),
  shiver_armor: ring(put(SHARD, 12, 3, 0.3), 8) + put(HOLLOW_SHIELD, 12, 12.5, 0.62),
  glacial_spike: put(SHARD, 6, 15, 0.65, -24) + put(SHARD, 18, 15, 0.65, 24) + put(SHARD, 12, 12, 1),
  blizzard:
    put(CLOUD, 12, 12.5) +
    put(SHARD, 5.5, 17.5, 0.36, 200) +
    put(SHARD, 11.5, 19, 0.42, 200) +
    put(SHARD, 17.5, 17.5, 0.36, 200),
  chilling_armor: HOLLOW_SHIELD + put(SHARD, 12, 11.5, 0.58),
  frozen_orb: ring(put(SHARD, 14, 3.3, 0.3, 55), 8) + solid(round(12, 12, 5.6)) + lit(round(10.7, 10.7, 2.7)),
  cold_mastery: HALO + put(SNOW, 12, 12, 0.62),
  charged_bolt:
    put(BOLT, 5.5, 9, 0.5, -25) + put(BOLT, 13, 7, 0.55, 10) + put(BOLT, 17, 17, 0.55, 50) + lit(round(6, 19, 2)),
  static_field:
    line(round(12, 12, 10.5), 1) + ring(line("M12 8.500l-1.5-2 2.5-1.5-1-2", 1.3), 6) + lit(round(12, 12, 2.2)),
  telekinesis: line("M1.5 12C7 4 17 4 22.5 12 17 20 7 20 1.5 12z") + solid(round(12, 12, 4)) + lit(round(12, 12, 1.8)),
  nova: ring(put(BOLT, 12, 4, 0.36, -15), 8) + put(STAR, 12, 12, 0.3),
  lightning: BOLT,
  chain_lightning:
    line("M3.5 20 6 13l2.5 1.500L9 5l4 6 1.5-2L17 17l1-7 2 1 .5-7", 1.5) +
    lit(round(3.5, 20, 2) + round(9, 5, 2) + round(17, 17, 2) + round(20.5, 4, 2)),
  teleport:
    line("M12 12a1.8 1.8 0 0 1 3.6 0 4.2 4.2 0 0 1-8.4 0 6.6 6.6 0 0 1 13.2 0A9.2 9.2 0 0 1 2.5 14") +
    put(STAR, 4.5, 4.5, 0.32),
  thunder_storm: put(BOLT, 12, 16.5, 0.62) + put(CLOUD, 12, 12.3),
  energy_shield:
    line(round(12, 12, 10.3), 1.4) +
    put(SHIELD, 12, 12.5, 0.6) +
    put(STAR.replace("<path", '<path class="lit"'), 12, 11.7, 0.32),
  lightning_mastery: HALO + put(BOLT, 12, 12, 0.62),
  staff_strike: put(line("M12 7v18", 2) + solid(round(12, 3.5, 3.6)) + lit(round(12, 3.5, 1.7)), 12, 12, 1, 45),
  slash: put(ARC, 10, 9.5, 0.85) + put(SWORD, 14, 14, 0.8, 45),
  back_slash: `<g transform="matrix(-1 0 0 1 24 0)">${put(ARC, 10, 9.5, 0.85) + put(SWORD, 14, 14, 0.8, 45)}</g>`,
  whirl: ring(put(ARC, 9.5, 7.5, 0.68, 12), 3) + lit(round(12, 12, 1.8)),
  heavy_blow: put(HAMMER, 13, 11, 0.92, -50) + line("M2 22h12M2.5 18.5 1 17", 1.3),
  launcher: put(SWORD, 8, 12, 0.88) + put(CHEVRON, 18, 7, 0.55) + put(CHEVRON, 18, 13, 0.55),
  air_slash: put(SWORD, 13, 11, 0.85, 150) + put(ARC, 8, 14, 0.7, -70),
  dodge: put(CHEVRON, 16, 12, 1, 90) + line("M2 7h7M4 12h8M2 17h7", 1.5),
  block: SHIELD + lit("M12 1.500c2.7 1.7 5.5 2.5 9 2.7 0 9.3-2 14.5-9 18.300z"),
  parry: BLADE + put(SWORD, 12, 12, 0.95, -45),
  second_wind: HEART + dark("M10.8 8.500h2.400v3h3v2.400h-3v3h-2.400v-3h-3v-2.400h3z"),
  battle_fury: [-6, 0, 6].map((aside) => put(ARC, 12 + aside * 0.75, 12 + aside * 0.6, 0.8, -12)).join(""),
  thorns: ring(solid("M12 0l2.2 6.500H9.800z"), 10) + line(round(12, 12, 5.5), 2.2),
  jump: put(CHEVRON, 12, 7) + put(CHEVRON, 12, 13) + line("M6 22h12", 1.5),
  dash_jump: put(CHEVRON, 15, 8, 0.9, 45) + put(CHEVRON, 10, 13, 0.9, 45),
};

/** @param {string} skill */
export function skillPicture(skill) {
  return Object.hasOwn(EMBLEMS, skill) ? drawing(EMBLEMS[skill], "icon") : undefined;
}

/** @param {{ skill: string, tags: string[] }} info */
export function skillIcon(info) {
  return skillEmblem(info, skillPicture(info.skill));
}
