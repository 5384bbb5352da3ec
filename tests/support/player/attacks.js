// How the scripted player strikes: the sorceress's choice of spell, and the warden's of blow.

import { distance, least } from "./places.js";

/**
 * Every spell that does harm. `reach` is in cells. One that is `lobbed` needs no clear line, one that is `near` is cast
 * round the caster, and one that `lasts` is cast again only after so many ticks.
 */
export const SPELLS = {
  frozen_orb: { element: "cold", reach: 5 },
  blizzard: { element: "cold", reach: 12, lobbed: true, leads: 1 },
  hydra: { element: "fire", reach: 8, leads: 2 },
  meteor: { element: "fire", reach: 12, lobbed: true, leads: 3 },
  chain_lightning: { element: "lightning", reach: 16 },
  fire_ball: { element: "fire", reach: 9 },
  glacial_spike: { element: "cold", reach: 7 },
  lightning: { element: "lightning", reach: 8 },
  fire_wall: { element: "fire", reach: 12, lobbed: true, leads: 1 },
  ice_blast: { element: "cold", reach: 7 },
  charged_bolt: { element: "lightning", reach: 5 },
  inferno: { element: "fire", reach: 1.6, held: true },
  nova: { element: "lightning", reach: 2, near: true },
  frost_nova: { element: "cold", reach: 2, near: true },
  static_field: { element: "lightning", reach: 1, near: true },
  thunder_storm: { element: "lightning", reach: 6, near: true, lasts: 800 },
  telekinesis: { element: "lightning", reach: 5, lobbed: true },
  fire_bolt: { element: "fire", reach: 9 },
  ice_bolt: { element: "cold", reach: 7 },
};
/** What a sorceress who has a choice casts, the best first. */
const REPERTOIRE = ["frozen_orb", "blizzard", "hydra", "meteor", "chain_lightning", "fire_ball", "fire_bolt"];
const WARDS = ["frozen_armor", "energy_shield"];
/** So many foes within a smash's radius are worth charging one for. */
const CROWD = 3;
const TICKS_TO_CHARGE = 19;

class Blows {
  constructor(world, send) {
    this.world = world;
    this.send = send;
  }

  /** Takes note of new ranks and gear. */
  review() {}

  /** Says whether it is in the middle of something. */
  isBusy(self) {
    return self.buffer.length > 0;
  }

  /** Says whether it began something. */
  prepare() {
    return false;
  }

  strike({ id, x, y, z }) {
    this.send("press", { key: "attack", ...(id ? { target: id } : { at: [x, y, z] }) });
    this.send("release", { key: "attack" });
  }

  /** Attacks the piece that is between it and a place. */
  demolish(_, place) {
    this.strike(place);
  }
}

export class Swordplay extends Blows {
  #releaseTick = 0;

  isBusy(self) {
    if (!self.held.includes("heavy")) return super.isBusy(self);
    if (this.world.tick >= this.#releaseTick) this.send("release", { key: "heavy" });
    return true;
  }

  /** Says whether the foe could be attacked from here. */
  attack(self, foe, foes, hasShot) {
    if (distance(self, foe) > 0.7 + foe.height / 5 || Math.abs(foe.z - self.z) > 0.7 || !hasShot(foe)) return false;
    const crowd = foes.filter((other) => distance(self, other) < 1.3).length;
    if (crowd >= CROWD && self.stamina >= 20 && !self.action) {
      this.send("press", { key: "heavy", target: foe.id });
      this.#releaseTick = this.world.tick + TICKS_TO_CHARGE;
    } else if (crowd < CROWD || self.action?.skill !== "whirl") this.strike(foe);
    return true;
  }
}

export class Sorcery extends Blows {
  #repertoire;
  #known = [];
  #wards = [];
  #readyTicks = {};

  constructor(world, send, onlySpell) {
    super(world, send);
    this.#repertoire = onlySpell ? [onlySpell] : REPERTOIRE;
  }

  review(actor) {
    const skills = this.world.skills(actor).filter(({ rank }) => rank > 0);
    const known = (names) => names.flatMap((name) => skills.filter(({ skill }) => skill === name));
    this.#known = known(this.#repertoire).map((figures) => ({ ...figures, ...SPELLS[figures.skill] }));
    this.#wards = known(WARDS);
  }

  isBusy(self) {
    if (self.held.includes("cast")) this.send("release", { key: "cast" });
    return super.isBusy(self) || (!!self.action && self.action.phase !== "recovery");
  }

  demolish(self, place) {
    const spell = this.#known.find(({ skill, mana }) => skill.startsWith("fire_b") && mana <= self.mana);
    if (spell) this.send("cast", { skill: spell.skill, at: [place.x, place.y, place.z] });
    else this.strike(place);
  }

  prepare(self) {
    const ward = this.#wards.find(
      ({ skill, mana }) => mana <= self.mana && !self.statuses.some((it) => it.status === skill),
    );
    if (ward) this.send("cast", { skill: ward.skill });
    return !!ward;
  }

  attack(self, foe, foes, hasShot) {
    const { tick } = this.world;
    const paid = this.#known.filter(({ mana }) => mana <= self.mana);
    const inReach = paid.filter((it) => distance(self, foe) <= it.reach && hasShot(foe, it.lobbed));
    if (self.action && self.action.frames - self.action.frame > 4) return inReach.length > 0;
    const crowdAt = (at) => foes.reduce((sum, it) => sum + (distance(at, it) < 2 ? it.hp / self.maxHp : 0), 0);
    const isWorthIt = ({ skill, cooldown }) => {
      if (this.#known.length === 1) return true;
      // A spell that must be waited for is kept for a crowd, or for one who is hard to kill.
      if (cooldown > 0) return crowdAt(foe) > 1;
      // A fire ball does more to one foe, and seldom misses from close by.
      return skill !== "chain_lightning" || distance(self, foe) > 5;
    };
    const spell = inReach.find((it) => tick >= (this.#readyTicks[it.skill] ?? 0) && isWorthIt(it));
    if (!spell) {
      if (paid.length === 0 && distance(self, foe) < 0.9) this.strike(foe);
      return inReach.length > 0 || paid.length === 0;
    }
    const { skill, cooldown, lasts = 0, leads, held } = spell;
    this.#readyTicks[skill] = tick + lasts + cooldown;
    if (leads) {
      const thick = least(foes.filter((it) => distance(foe, it) < 3).slice(0, 12), (it) => -crowdAt(it)) ?? foe;
      const lead = thick.action ? 0 : Math.min(leads, distance(self, thick) / 2);
      this.send("cast", { skill, at: [thick.x + thick.facing[0] * lead, thick.y + thick.facing[1] * lead, thick.z] });
    } else this.send("cast", { skill, target: foe.id, key: held ? "cast" : undefined });
    return true;
  }
}
