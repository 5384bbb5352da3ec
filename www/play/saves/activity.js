// Tells playing a game from looking at it.

/** @type {import("../../shell/index.js").WorldEvent["type"][]} */
const DEEDS = [
  "placed",
  "removed",
  "moved",
  "upgraded",
  "repaired",
  "harvested",
  "crafted",
  "pickedUp",
  "hit",
  "learned",
  "readied",
];
/** @type {import("../../shell/index.js").WorldEvent["type"][]} */
const GAINS = ["placed", "upgraded", "harvested", "crafted", "levelledUp", "learned"];
/** How far a hero walks, in cells, to be playing. */
const WALK = 1;

export class Activity {
  #scope;
  #hasProgress = false;
  #playedAt;
  /** Where the hero stood when last asked about. Nothing while walking does not count. */
  #place;

  /**
   * @param {import("../scope.js").Scope} scope
   * @param {number} playedAt
   * @param {boolean} isVisit Whether the player may only have come to walk round it.
   */
  constructor(scope, playedAt, isVisit) {
    this.#scope = scope;
    this.#playedAt = playedAt;
    this.#place = isVisit ? undefined : scope.hero;
    const { game } = scope;
    for (const deed of DEEDS) scope.on(deed, (event) => Object(event).actor === game.player && this.#note());
    for (const gain of GAINS) scope.on(gain, (event) => (this.#hasProgress ||= Object(event).actor === game.player));
    scope.on("summoned", ({ summoner }) => summoner === game.player && this.#note());
    scope.on("travelled", () => this.#note());
  }

  /** Whether the hero has built or earned anything since the game was opened. */
  get hasProgress() {
    return this.#hasProgress;
  }

  /** When the hero last did something, in milliseconds since 1970; or 0. */
  get playedAt() {
    const [from, to] = [this.#place, this.#scope.hero];
    if (from && to && Math.hypot(to.x - from.x, to.y - from.y) > WALK) {
      this.#place = to;
      this.#note();
    }
    return this.#playedAt;
  }

  #note() {
    this.#playedAt = Date.now();
  }
}
