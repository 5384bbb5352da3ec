// Says which built-in sound each of a game's events makes, and from where.

import { ownSound } from "./own-sounds.js";
import { EVERYWHERE, panOf, placingAt } from "./placing.js";
import { isSound } from "./recipes.js";

/** @import { Game, WorldEvent } from "../index.js" */
/** @import { Placing } from "./mixer.js" */
/** @import { SoundName } from "./recipes.js" */

/** @typedef {readonly [number, number, number]} Place */
/** @typedef {{ name: SoundName, placing: Placing }} Heard */

/** Cells between footfalls. */
const STRIDES = { step: 0.75, stomp: 0.8 };

/** @type {Record<string, SoundName | undefined>} */
const CASTS = { fire: "castFire", cold: "castCold", lightning: "castLightning", spell: "castMagic" };
/** @type {Record<string, SoundName | undefined>} */
const HITS = { fire: "hitFire", cold: "hitCold", lightning: "hitLightning", poison: "hitVenom" };
/** @type {Map<string, SoundName>} */
const OVERLAYS = new Map([
  ["fire_explosion", "explosion"],
  ["meteor_impact", "meteor"],
  ["ice_explosion", "shatter"],
  ["blizzard_impact", "hitCold"],
  ["thunder_strike", "thunder"],
  ["frost_nova", "nova"],
  ["nova", "nova"],
  ["danger_mark", "warning"],
  ["danger_ring", "warning"],
  ["danger_field", "warning"],
]);
/** @type {Record<string, SoundName>} */
const PHASES = { day: "dawn", night: "night", won: "won", lost: "lost" };
/** @type {Record<string, SoundName>} */
const DROPS = { common: "dropCommon", magic: "dropMagic", rare: "dropRare", unique: "dropUnique" };
/** All hear these, wherever they are. Each has the sound of its name. */
const NEWS = /** @type {const} */ (["dusk", "campCleared", "goalBegun", "goalDone"]);
/** The weight of a blow on a piece or a deposit. A piece that is set down has all its weight. */
const KNOCK = 0.3;

/** @type {SoundName[]} */
const MATERIALS = ["wood", "stone", "iron"];

/** @param {string} material An item or a tier. One that has no sound of its own has the first's. */
function soundOf(material) {
  return MATERIALS.find((name) => name === material) ?? MATERIALS[0];
}

export class EventSounds {
  #game;
  /** @type {Heard[]} */
  #heard = [];
  /** @type {Map<string, (event: any) => unknown>} */
  #handlers = new Map();
  /** @type {Map<string, SoundName | undefined>} */
  #castSounds = new Map([
    ["jump", "jump"],
    ["dash_jump", "jump"],
  ]);
  /** @type {Map<number, { x: number, y: number, walked: number }>} */
  #walkers = new Map();
  /** @type {Map<string, unknown>} Answers of the world, which hold for the tick `#askedAt`. */
  #answers = new Map();
  #askedAt = -1;
  /** @type {Map<number, number>} The whole life of those who were hit, since a crowd is hit too often to ask each time. */
  #lives = new Map();
  /** @type {Place | undefined} A piece that is gone has no place, so what falls is heard by whoever took one away. */
  #lastRemoval;
  /** @type {number | undefined} The mode has forgotten a boss by the time that its death is heard. */
  #boss;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    this.#hearFighting();
    this.#hearBuilding();
    this.#hearItems();
    this.#hearMode();
  }

  /** Footfalls and channelled fire have no events. Call this many times a second. */
  update() {
    const { player, world, paused } = this.#game;
    const boss = this.#mode()?.boss ?? null;
    this.#boss = boss ?? this.#boss;
    if (boss !== null) this.#follow(boss, "stomp");
    if (player !== null) this.#follow(player, "step");
    if (player !== null && !paused && world.actor(player)?.action?.skill === "inferno") this.#from(player, "flame");
    return this.#heard.splice(0);
  }

  /** @param {WorldEvent} event */
  hear(event) {
    const { player, world } = this.#game;
    const own = player !== null && "actor" in event && event.actor === player && ownSound(event, world);
    if (own) this.#everywhere(own);
    this.#handlers.get(event.type)?.(event);
    return this.#heard.splice(0);
  }

  #hearFighting() {
    const game = this.#game;
    this.#on("castStarted", ({ actor, skill }) => this.#from(actor, this.#castSound(actor, skill)));
    this.#on("cue", ({ name, actor, at }) => isSound(name) && this.#at(at, name, actor === game.player));
    this.#on("hit", ({ actor, target, element, damage, at }) => {
      if (target === this.#mode()?.runestone) this.#everywhere("runestone");
      else if (damage <= 0) return;
      else if (target === game.player && element !== "poison")
        this.#play("hurt", { ...EVERYWHERE, weight: this.#weightOf(2 * damage, target) });
      else this.#at(at, HITS[element ?? ""] ?? "hit", actor === game.player, this.#weightOf(damage, target));
    });
    this.#on("died", ({ actor, killer }) => {
      this.#lives.delete(actor);
      const body = game.world.actor(actor);
      if (actor === game.player) this.#everywhere("fallen");
      else if (actor === this.#boss) this.#everywhere("bossDeath");
      // A chest that is opened dies, and has a sound of its own.
      else if (!body || (body.neutral && killer === null)) return;
      else {
        const name = body.team === this.#team() ? "broken" : "death";
        this.#at([body.x, body.y, body.z], name, killer === game.player, Math.min(1, body.height ** 2 / 3));
      }
    });
    this.#on("despawned", ({ actor }) => this.#lives.delete(actor));
    this.#on("landed", ({ actor }) => this.#from(actor, "land"));
    this.#on("summoned", ({ actor }) => this.#from(actor, "summon"));
    this.#on("teleported", ({ actor, to }) => this.#at(to, "teleport", actor === game.player));
    this.#on("overlayStarted", ({ id, overlayName }) => {
      const name = OVERLAYS.get(overlayName);
      if (!name) return;
      const overlay = this.#ask("overlays", () => game.world.overlays()).find((it) => it.id === id);
      if (overlay) this.#at([overlay.x, overlay.y, overlay.z], name, name === "warning");
    });
  }

  #hearBuilding() {
    // A blueprint places thousands of pieces in one tick, and is one sound.
    this.#on("placed", ({ piece, actor }) => this.#ask("placed", () => this.#fromPiece(piece, actor)));
    this.#on("moved", ({ piece, actor }) => this.#fromPiece(piece, actor));
    this.#on("pieceHit", ({ piece, actor }) => {
      this.#fromPiece(piece, actor, undefined, KNOCK);
      if (this.#mode()?.undermined.includes(piece)) this.#fromPiece(piece, this.#game.player, "undermined");
    });
    this.#on("repaired", ({ piece, actor }) => this.#fromPiece(piece, actor, "hammer"));
    this.#on("upgraded", ({ piece, actor }) => this.#fromPiece(piece, actor, "hammer"));
    this.#on("doorMoved", ({ piece, actor, open }) => {
      const hasLock = Object.hasOwn(this.#mode()?.locks ?? {}, this.#game.world.piece(piece)?.kind ?? "");
      this.#fromPiece(piece, actor, open && hasLock ? "doorUnlocked" : "door");
    });
    this.#on("removed", ({ actor, broken }) =>
      this.#ask(`removed ${actor} ${broken}`, () => {
        this.#lastRemoval = this.#placeOf(actor) ?? this.#game.camera.center;
        this.#at(this.#lastRemoval, broken ? "broken" : "dismantle", true);
      }),
    );
    this.#on("collapsed", () => this.#at(this.#lastRemoval ?? this.#game.camera.center, "collapse", true));
    this.#on("crushed", ({ actor }) => this.#from(actor, "crushed"));
  }

  #hearItems() {
    const game = this.#game;
    this.#on("harvested", ({ actor, item, at }) => {
      this.#at(at, soundOf(item), actor === game.player, KNOCK);
      if (actor === game.player) this.#everywhere("gathered");
    });
    this.#on("dropped", ({ actor, rarity, at }) => {
      // What the player throws away is no find.
      const name = DROPS[actor !== null && actor === game.player ? "common" : rarity];
      if (name === "dropUnique") this.#toward(at, name, 1);
      else this.#at(at, name, name === "dropRare");
    });
  }

  #hearMode() {
    this.#on("respawned", ({ actor }) => this.#from(actor, "summon"));
    this.#on("phaseChanged", ({ phase }) => this.#everywhere(PHASES[phase]));
    for (const type of NEWS) this.#on(type, () => this.#everywhere(type));
    this.#on("travelled", () => {
      this.#lives.clear();
      this.#everywhere("travelled");
    });
    this.#on("bossAppeared", () => this.#everywhere("boss"));
    this.#on("packArrived", ({ at }) => this.#toward(at, "pack", 0.7));
    this.#on("ambush", ({ at }) => this.#toward(at, "ambush", 1));
    for (const type of /** @type {const} */ (["chestOpened", "shrineUsed"]))
      this.#on(type, ({ at }) => this.#at(at, type, true));
  }

  /**
   * @template {WorldEvent["type"]} Type
   * @param {Type} type
   * @param {(event: Extract<WorldEvent, { type: Type }>) => unknown} listener
   */
  #on(type, listener) {
    this.#handlers.set(type, listener);
  }

  /**
   * Runs a question once a tick, however many events need it.
   * @template Answer
   * @param {string} key
   * @param {() => Answer} question
   */
  #ask(key, question) {
    const { tick } = this.#game.world;
    if (tick !== this.#askedAt) this.#answers.clear();
    this.#askedAt = tick;
    if (!this.#answers.has(key)) this.#answers.set(key, question());
    return /** @type {Answer} */ (this.#answers.get(key));
  }

  #mode() {
    return this.#ask("mode", () => this.#game.world.mode());
  }

  /**
   * By the share of life that a blow takes, so that it means the same at any level. A boss has so much that the hero's stands in.
   * @param {number} damage
   * @param {number} target
   */
  #weightOf(damage, target) {
    const { player, world } = this.#game;
    const id = target === this.#boss ? (player ?? target) : target;
    const life = this.#lives.get(id) ?? world.actor(id)?.maxHp;
    if (life && id !== player) this.#lives.set(id, life);
    return Math.min(1, Math.sqrt(damage / (life || damage)));
  }

  #team() {
    const { player, world } = this.#game;
    return this.#ask("team", () => (player === null ? 0 : world.actor(player)?.team));
  }

  /**
   * A spell sounds of its element, so one from another pack is heard too. Blows have cues of their own.
   * @param {number} actor
   * @param {string} skill
   */
  #castSound(actor, skill) {
    const { world } = this.#game;
    if (!this.#castSounds.has(skill) && world.actor(actor)) {
      const tags = world.skills(actor)?.find((it) => it.skill === skill)?.tags ?? [];
      const tag = Object.keys(CASTS).find((it) => tags.includes("spell") && tags.includes(it));
      this.#castSounds.set(skill, CASTS[tag ?? ""]);
    }
    return this.#castSounds.get(skill);
  }

  /**
   * @param {number} id
   * @param {keyof typeof STRIDES} footfall
   */
  #follow(id, footfall) {
    const actor = this.#game.world.actor(id);
    if (!actor) return;
    const { x, y, walked } = this.#walkers.get(id) ?? { ...actor, walked: 0 };
    const stride = STRIDES[footfall];
    const moved = Math.hypot(actor.x - x, actor.y - y);
    // More than a stride or two at once is a teleport.
    const sum = actor.mode === "ground" && !actor.dead && moved < 2 * stride ? walked + moved : 0;
    if (sum >= stride) this.#at([actor.x, actor.y, actor.z], footfall);
    this.#walkers.set(id, { x: actor.x, y: actor.y, walked: sum % stride });
  }

  /**
   * @param {number | null | undefined} id
   * @returns {Place | undefined}
   */
  #placeOf(id) {
    const actor = typeof id === "number" ? this.#game.world.actor(id) : undefined;
    return actor && [actor.x, actor.y, actor.z];
  }

  /**
   * @param {number} actor
   * @param {SoundName | undefined} name
   */
  #from(actor, name) {
    const place = name && this.#placeOf(actor);
    if (name && place) this.#at(place, name, actor === this.#game.player);
  }

  /**
   * @param {number} id
   * @param {number | null | undefined} actor
   * @param {SoundName} [name] By default, its material's.
   */
  #fromPiece(id, actor, name, weight = 1) {
    const piece = this.#game.world.piece(id);
    if (!piece) return;
    const [x, y, z] = piece.cell;
    this.#at([x + 0.5, y + 0.5, z], name ?? soundOf(piece.tier), actor === this.#game.player, weight);
  }

  /**
   * @param {Place} place
   * @param {SoundName} name
   * @param {boolean} [isVital]
   * @param {number} [weight]
   */
  #at(place, name, isVital = false, weight) {
    const placing = placingAt(this.#game.camera, place, isVital);
    if (placing) this.#play(name, { ...placing, weight });
  }

  /**
   * It carries from any distance, and tells which side to watch.
   * @param {Place} place
   * @param {SoundName} name
   * @param {number} loudness
   */
  #toward(place, name, loudness) {
    this.#play(name, { pan: panOf(this.#game.camera, place), loudness, isVital: true });
  }

  /** @param {SoundName} name */
  #everywhere(name) {
    this.#play(name, EVERYWHERE);
  }

  /**
   * @param {SoundName} name
   * @param {Placing} placing
   */
  #play(name, placing) {
    this.#heard.push({ name, placing });
  }
}
