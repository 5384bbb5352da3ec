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
