// All that a player would miss from a stored game. It uses nothing from outside itself, so a page can run it too.

/** @param {import("runemason").World} world */
export function factsOf(world) {
  const mode = world.mode();
  const hero = mode.seats[0]?.actor;
  const { level, experience, points, skills = [] } = world.hero(hero) ?? {};
  const facts = {
    tick: world.tick,
    level: [world.level.id, world.level.name],
    mode,
    progress: { won: world.progress().won, open: world.progress().open.length },
    hero: { level, experience, points, ranks: Object.fromEntries(skills.map(({ id, rank }) => [id, rank])) },
    builder: hero && world.builder(hero),
    pieces: world.pieces(),
    actors: world.actors(),
    missiles: world.missiles(),
    overlays: world.overlays(),
  };
  return JSON.parse(JSON.stringify(facts));
}

/** Leaves out of `found` the fields that `known` lacks, which later releases may add. Lists keep their whole length. */
export function asKnown(found, known) {
  if (Array.isArray(found)) return found.map((item, index) => asKnown(item, known?.[index]));
  if ([found, known].some((it) => typeof it !== "object" || it === null)) return found;
  return Object.fromEntries(Object.keys(known).map((key) => [key, asKnown(found[key], known[key])]));
}
