// Turns bound codes into the player's commands.

import { expect, toJson } from "../arguments.js";
import { ArgumentError, CommandError, callCore } from "../errors.js";
import { coreOf } from "../handles.js";
import { defaultBindings, expectBinding, expectCode } from "./bindings.js";
import { Devices } from "./devices.js";
import { Look } from "./look.js";

/** @import { Binding } from "./bindings.js" */
/** @import { Game } from "../game.js" */
/** @import { AnyCommand, Position, SkillInfo } from "../../../pkg/runemason.js" */

/** The key that a skill from a slot holds, so that a channelled one lasts until the slot is let go. */
const CAST_KEY = "cast";
/** How far from the player, in cells, a fully tilted right stick aims. */
const STICK_REACH = 4;
/** A stick's drift by less than this sends no new command. */
const STICK_STEPS = 32;
/** A held code repeats no sooner than this after its last press, so that a click is one press. */
const REPEAT_TICKS = 8;

/** The player's keyboard, mouse and gamepad. */
export class Controls {
  /** Whether a held slot, or a held `attack`, goes again whenever the player is free to. */
  repeats = false;
  /** @type {(() => void) | null} Is called when the player ends the pointer lock, by Escape or by leaving the window. */
  onPointerLost = null;
  #pressedAt = 0;
  #game;
  #devices;
  #look;
  #bindings = defaultBindings();
  /** @type {(string | number | undefined)[] | undefined} */
  #slots;
  #enabled = true;
  /** @type {Map<string, Binding>} What each held code meant when it went down. */
  #held = new Map();
  /** @type {{ move?: [number, number], aim?: [number, number] }} */
  #sticks = {};
  /** What was last sent, as text, so that nothing is sent twice. */
  #sent = { direction: "0,0", aim: "" };

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    this.#devices = new Devices(game.canvas, {
      down: (code) => this.#down(code),
      up: (code) => this.#up(code),
      releaseAll: () => this.releaseAll(),
    });
    this.#look = new Look(game, () => this.onPointerLost?.(), this.#devices.signal);
  }

  /** While false, no input reaches the player. */
  get enabled() {
    return this.#enabled;
  }

  set enabled(enabled) {
    if (!enabled) this.releaseAll();
    const isResumed = enabled && !this.#enabled;
    // The button that closed a menu is still down, and is not a press.
    if (isResumed) this.#devices.poll();
    this.#enabled = Boolean(enabled);
    if (isResumed) this.#look.resume();
    if (!enabled) this.#look.suspend();
  }

  /** Whether the mouse turns the camera that follows the player in perspective, under a pointer lock that a click begins. */
  get mouseLook() {
    return this.#look.usesMouse;
  }

  set mouseLook(isOn) {
    expect(typeof isOn === "boolean", "mouseLook: should be true or false.");
    this.#look.usesMouse = isOn;
    if (!isOn) this.#look.unlock();
  }

  /** How fast the mouse and the right stick turn the camera, from 0.1 to 10. */
  get sensitivity() {
    return this.#look.sensitivity;
  }

  set sensitivity(factor) {
    expect(typeof factor === "number" && factor >= 0.1 && factor <= 10, "sensitivity: should be from 0.1 to 10.");
    this.#look.sensitivity = factor;
  }

  /** Whether pushing the mouse or the stick forward looks down. */
  get invertY() {
    return this.#look.isInverted;
  }

  set invertY(isInverted) {
    expect(typeof isInverted === "boolean", "invertY: should be true or false.");
    this.#look.isInverted = isInverted;
  }

  get isPointerLocked() {
    return this.#look.isLocked;
  }

  /**
   * The middle of the canvas, in CSS pixels, while the player aims there: under a pointer lock, or with a gamepad that turns the camera.
   * @returns {[number, number] | null}
   */
  get crosshair() {
    if (!(this.#look.isLocked || this.#devices.isUsingPad) || !this.#look.isFree) return null;
    const { clientWidth, clientHeight } = this.#game.canvas;
    return [clientWidth / 2, clientHeight / 2];
  }

  /** Asks for the lock, if a click would. A browser may grant it only in answer to a key or a click. */
  lockPointer() {
    this.#look.lock();
  }

  unlockPointer() {
    this.#look.unlock();
  }

  /** The skills that `slot` bindings cast. By default, the player's spells and other skills that have no key, in their order. */
  get slots() {
    const { world, player } = this.#game;
    if (this.#slots || player === null) return [...(this.#slots ?? [])];
    return world.skills(player).flatMap((info) => (fitsSlot(info) ? [info.skill] : []));
  }

  set slots(slots) {
    expect(Array.isArray(slots), "slots: should be a list of skills' names or numbers.");
    for (const skill of slots)
      if (skill != null) this.#expectReadable("slots", (actor) => ({ type: "cast", actor, skill }));
    this.#slots = Array.from(slots, (skill) => skill ?? undefined);
  }

  /** A copy of the bindings. */
  get bindings() {
    return structuredClone(this.#bindings);
  }

  /**
   * @param {string} code
   * @param {Binding | null} binding `null` unbinds it.
   */
  bind(code, binding) {
    expectCode(code);
    if (binding) expectBinding(binding);
    if (binding && "key" in binding)
      this.#expectReadable("key", (actor) => ({ type: "release", actor, key: binding.key }));
    this.#up(code);
    if (binding) this.#bindings[code] = structuredClone(binding);
    else delete this.#bindings[code];
  }

  /** Lets go of everything. A charge is cancelled, not fired. */
  releaseAll() {
    if (this.#held.size === 0 && this.#sent.direction === "0,0") return;
    this.#held.clear();
    this.#sent = { direction: "0,0", aim: "" };
    this.#send((actor) => ({ type: "releaseAll", actor }));
  }

  /**
   * The game's own hooks, out of callers' reach.
   * @param {Controls} controls
   */
  static hooks(controls) {
    return { poll: (/** @type {number} */ now) => controls.#poll(now), destroy: () => controls.#devices.destroy() };
  }

  /**
   * Has the core read a command that a press will send, so that a name which the content lacks throws now.
   * @param {string} argument What the caller knows it as, since they never see the command.
   * @param {(actor: number) => AnyCommand} command
   */
  #expectReadable(argument, command) {
    const json = toJson(command(this.#game.player ?? 1), "A skill or a key");
    try {
      callCore(() => coreOf(this.#game.world).checkCommand(json));
    } catch (error) {
      throw error instanceof CommandError ? new ArgumentError(error.message.replace(/^[\w.]+/, argument)) : error;
    }
  }

  /** @param {number} now */
  #poll(now) {
    const { move, aim, fresh } = this.#devices.poll();
    this.#look.poll(now, aim);
    if (!this.#enabled) return;
    this.#sticks = { move, aim };
    for (const code of fresh) this.#down(code);
    this.#steer();
    if (this.repeats) this.#repeat();
  }

  #repeat() {
    const { world, player } = this.#game;
    const held = [...this.#held].findLast(([, binding]) => "slot" in binding || keyOf(binding) === "attack");
    if (!held || player === null || Math.abs(world.tick - this.#pressedAt) < REPEAT_TICKS) return;
    const [code, binding] = held;
    const wanted = "slot" in binding ? this.slots[binding.slot] : undefined;
    const isReady = (/** @type {SkillInfo} */ info) =>
      !info.refusal && ("slot" in binding ? isCalled(info, wanted) : info.key === "attack");
    if (world.actor(player)?.action || !world.skills(player).some(isReady)) return;
    // The world ignores a press of a key that is still down.
    if ("key" in binding) this.#send((actor) => ({ type: "release", actor, key: binding.key }));
    this.#press(code, binding);
  }

  /** @param {string} code */
  #down(code) {
    const binding = Object.hasOwn(this.#bindings, code) ? this.#bindings[code] : undefined;
    if (!binding || !this.#enabled || this.#game.player === null) return false;
    if (this.#held.has(code)) return true;
    this.#held.set(code, binding);
    this.#steer();
    if (!("move" in binding)) this.#press(code, binding);
    return true;
  }

  /**
   * @param {string} code
   * @param {Binding} binding
   */
  #press(code, binding) {
    this.#pressedAt = this.#game.world.tick;
    const key = this.#known(keyOf(binding));
    if (key && "key" in binding) this.#send((actor) => ({ type: "press", actor, key, ...this.#aimOf(code) }));
    const skill = "slot" in binding ? this.slots[binding.slot] : undefined;
    if (skill !== undefined) this.#send((actor) => ({ type: "cast", actor, skill, key, ...this.#aimOf(code) }));
  }

  /** @param {string | undefined} key Gives it, unless the content lacks it, as a pack may lack the default bindings' keys. */
  #known(key) {
    if (key === undefined) return undefined;
    try {
      this.#expectReadable("key", (actor) => ({ type: "release", actor, key }));
      return key;
    } catch (error) {
      if (error instanceof ArgumentError) return undefined;
      throw error;
    }
  }

  /** @param {string} code */
  #up(code) {
    const key = keyOf(this.#held.get(code));
    if (!this.#held.delete(code)) return;
    const isStillHeld = [...this.#held.values()].some((binding) => keyOf(binding) === key);
    if (key && !isStillHeld && this.#known(key)) this.#send((actor) => ({ type: "release", actor, key }));
    // A released charge turns to where the player pointed last, so the aim is cleared on the next frame, not now.
    this.#move();
  }

  #steer() {
    this.#move();
    const aiming = [...this.#held].filter(([, binding]) => keyOf(binding));
    const at = aiming.map(([code]) => this.#aimOf(code).at).find(Boolean);
    if (String(at ?? "") !== this.#sent.aim && (at || !this.#isActing())) {
      this.#sent.aim = String(at ?? "");
      this.#send((actor) => ({ type: "aim", actor, at }));
    }
  }

  #isActing() {
    return this.#held.size === 0 && Boolean(this.#game.world.actor(this.#game.player ?? 0)?.action);
  }

  #move() {
    let [x, y] = this.#sticks.move ?? [0, 0];
    for (const binding of this.#held.values()) {
      if ("move" in binding) [x, y] = [x + binding.move[0], y + binding.move[1]];
    }
    const rounded = (/** @type {number} */ axis) => Math.round(axis * STICK_STEPS) / STICK_STEPS;
    const direction = x === 0 && y === 0 ? [0, 0] : this.#inWorld([x, y]).map(rounded);
    if (String(direction) === this.#sent.direction) return;
    this.#sent.direction = String(direction);
    this.#send((actor) => ({ type: "move", actor, direction: [direction[0], direction[1]] }));
  }

  /**
   * Where a code aims. Without a crosshair, the keyboard's own attacks go where the player faces, wherever the mouse was left.
   * @param {string} code
   * @returns {{ at?: Position, target?: number }}
   */
  #aimOf(code) {
    const { crosshair } = this;
    if (crosshair) return this.#aimAt(crosshair);
    if (code.startsWith("Pad")) {
      const player = this.#sticks.aim && this.#game.world.actor(this.#game.player ?? 0);
      if (!player || !this.#sticks.aim) return {};
      const [x, y] = this.#inWorld(this.#sticks.aim);
      return { at: [player.x + x * STICK_REACH, player.y + y * STICK_REACH, player.z] };
    }
    const pointer = this.#devices.pointer;
    if (!pointer || !(code.startsWith("Mouse") || "slot" in (this.#held.get(code) ?? {}))) return {};
    return this.#aimAt(pointer);
  }

  /** @param {[number, number]} pixel */
  #aimAt(pixel) {
    const { at, actor } = this.#game.pick(pixel);
    return { at, target: actor ?? undefined };
  }

  /**
   * A direction on screen as one on the ground, of the same length. In the isometric view, diagonals run along the grid.
   * @param {readonly [number, number]} direction
   */
  #inWorld([right, down]) {
    const { view, yaw, turn } = this.#game.camera;
    const angle = ((view === "perspective" ? yaw : 45 - 90 * turn) * Math.PI) / 180;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    return [down * cos + right * sin, down * sin - right * cos];
  }

  /** @param {(actor: number) => AnyCommand} command */
  #send(command) {
    const { world, player } = this.#game;
    if (player !== null && world.actor(player)) world.send(command(player));
  }
}

/** @param {SkillInfo} info An attack that has no key is a later step of a combo. */
function fitsSlot({ trigger, key, tags }) {
  return trigger === "active" && (tags.includes("spell") || (!key && !tags.includes("attack")));
}

/**
 * @param {SkillInfo} info
 * @param {string | number | undefined} wanted Any of the names that a `cast` command takes.
 */
function isCalled({ skill, number, name }, wanted) {
  if (wanted === undefined) return false;
  const text = String(wanted);
  return text === skill || text === String(number) || text.toLowerCase() === name.toLowerCase();
}

/** @param {Binding | undefined} binding */
function keyOf(binding) {
  if (!binding || "move" in binding) return undefined;
  return "key" in binding ? binding.key : CAST_KEY;
}
