// Which games a maker's rules are for, when nobody says.
import { openCore } from "../../shell/open.js";

/**
 * The games and modes that the packs add, in order.
 * @param {import("../../../pkg/runemason.js").CoreWorld} core A world of those packs, for which no game was named.
 * @returns {Promise<import("../../../pkg/runemason.js").GameInfo[]>}
 */
export async function gamesOfPacks(core) {
  const only = core.game();
  if (only) return [only];
  const { core: bare } = await openCore({});
  const builtIn = bare.games().map(({ id }) => id);
  bare.free();
  return core.games().filter(({ id }) => !builtIn.includes(id));
}
