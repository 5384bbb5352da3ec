// What the scripted player spends its points on.

/** The most wanted first. */
export const WISHES = {
  sorceress: [
    "frozen_orb",
    "blizzard",
    "chain_lightning",
    "fire_ball",
    "lightning_mastery",
    "cold_mastery",
    "warmth",
    "frozen_armor",
    "hydra",
    "fire_mastery",
    "energy_shield",
    "meteor",
    "frost_nova",
    "fire_bolt",
  ],
  warden: ["whirl", "back_slash", "slash", "heavy_blow", "second_wind", "battle_fury", "dodge"],
};

/** What makes one spell as strong as it can be. */
export const wishesFor = (spell, element) => [spell, `${element}_mastery`, "warmth", "frozen_armor", "energy_shield"];

/** The skill for the next point: the first wish that can have it, or what that wish requires. */
export function nextTalent({ level, points, skills }, wishes) {
  const talentOf = (wish) => skills.find(({ id }) => id === wish);
  const stepToward = (talent) => {
    if (talent.canLearn) return talent.id;
    if (talent.refusal !== "prerequisite" || talent.level > level) return undefined;
    return stepToward(talent.requires.map(talentOf).find(({ rank }) => rank === 0));
  };
  return points > 0 ? wishes.map(talentOf).filter(Boolean).map(stepToward).find(Boolean) : undefined;
}
