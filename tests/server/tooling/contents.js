// What a player would miss if a room lost it, as plain data.

/** The pieces of a joined room, and the hero and materials of its player. */
export function contentsOf({ world, actor }) {
  const { seat, level, experience, points } = world.hero(actor);
  const ranks = Object.fromEntries(world.skills(actor).map(({ skill, rank }) => [skill, rank]));
  return {
    mode: world.mode()?.id ?? null,
    level: world.level.id,
    pieces: world.pieces().map(({ id, kind, tier, cell, yaw, hp }) => `${id} ${tier} ${kind} ${cell} ${yaw} ${hp}`),
    hero: { actor, kind: world.actor(actor).actor, seat, level, experience, points, ranks },
    materials: world.builder(actor).materials,
  };
}
