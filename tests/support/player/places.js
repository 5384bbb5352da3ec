// Distances and directions on the ground.

export const distance = (one, other) => Math.sqrt((one.x - other.x) ** 2 + (one.y - other.y) ** 2);

export const placeOf = ([x, y, z]) => ({ x, y, z });

export function direction(from, to) {
  const length = distance(from, to) || 1;
  return [(to.x - from.x) / length, (to.y - from.y) / length];
}

/** The one with the lowest cost, if there is any. */
export function least(choices, costOf) {
  let [best, lowest] = [undefined, Infinity];
  for (const choice of choices) {
    const cost = costOf(choice);
    if (cost < lowest) [best, lowest] = [choice, cost];
  }
  return best;
}

export const nearest = (self, others) => least(others, (other) => distance(self, other));
