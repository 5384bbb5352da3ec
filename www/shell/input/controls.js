// Turns bound codes into the player's commands.

import { expect, toJson } from "../arguments.js";
import { ArgumentError, CommandError, callCore } from "../errors.js";
import { coreOf } from "../handles.js";
import { defaultBindings, expectBinding, expectCode } from "./bindings.js";
import { Devices } from "./devices.js";
import { watchFingers } from "./fingers.js";
import { Look } from "./look.js";
import { nearestTarget } from "./nearest.js";

/** @import { Binding } from "./bindings.js" */
/** @import { Game } from "../game.js" */
/** @import { AnyCommand, Position, SkillInfo } from "../../../pkg/runemason.js" */

/** The key that a skill from a slot holds, so that a channelled one lasts until the slot is let go. */
const CAST_KEY = "cast";
/** How far from the player, in cells, a fully tilted right stick aims, and one on the screen. */
const [STICK_REACH, TOUCH_REACH] = [4, 6];
/** A stick's drift by less than this sends no new command. */
const STICK_STEPS = 32;
/** A held code repeats no sooner than this after its last press, so that a click is one press. */
const REPEAT_TICKS = 8;

/** The player's keyboard, mouse, gamepad and fingers. */
export class Controls {
  /** Whether a held slot, or a held `attack`, goes again whenever the player is free to. */
  repeats = false;
  /** @type {(() => void) | null} Is called when the player ends the pointer lock, by Escape or by leaving the window. */
  onPointerLost = null;
  /** @type {((factor: number) => void) | null} Takes pinches in place of the camera. The factor is above 1 as the fingers part. */
  onPinch = null;
  #touch = true;
  /** Whether the canvas's `touch-action` is ours. */
  #stopsScrolling = false;
  /** @type {{ move: [number, number] | null, aim: [number, number] | null }} */
  #screenSticks = { move: null, aim: null };
  #screenPresses = 0;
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
    watchFingers(
      game.canvas,
      {
        tap: (pointer) => this.#takesFingers && this.#devices.tap(pointer),
        steer: (tilt) => (this.moveStick = this.#takesFingers ? tilt : null),
        drag: (right, down) => this.#takesFingers && this.#look.drag(right, down),
        pinch: (factor) => this.#takesFingers && (this.onPinch ? this.onPinch(factor) : this.#look.pinch(factor)),
      },
      this.#devices.signal,
    );
    this.#claimFingers();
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
    this.#claimFingers();
  }

  /** What the player used last. The mouse goes with the keys. */
  get device() {
    return this.#devices.device;
  }

  /** Whether fingers on the canvas play the game. If not, they scroll the page. */
  get touch() {
    return this.#touch;
  }

  set touch(isOn) {
    expect(typeof isOn === "boolean", "touch: should be true or false.");
    this.#touch = isOn;
    this.#claimFingers();
  }

  /** The tilt of a stick on the screen that walks, as `[right, down]`, or `null` at rest. */
  get moveStick() {
    return structuredClone(this.#screenSticks.move);
  }

  set moveStick(tilt) {
    this.#tilt("move", tilt);
  }

  /** And of one that aims what `press` presses. */
  get aimStick() {
    return structuredClone(this.#screenSticks.aim);
  }

  set aimStick(tilt) {
    this.#tilt("aim", tilt);
  }

  /** Where `aimStick` points, in cells, or `null`. */
  get aimPoint() {
    return this.#reach(this.#screenSticks.aim, TOUCH_REACH) ?? null;
  }

  /**
   * Presses a button on the screen. Without an `aimStick`, a skill that does harm goes at the nearest enemy.
   * @param {Binding} binding
   * @returns {() => void} Lets go of it.
   */
  press(binding) {
    expect(typeof binding === "object" && binding !== null, "press takes a binding, such as { slot: 0 }.");
    this.#expectUsable(binding);
    const code = `Screen${this.#screenPresses++}`;
    this.#hold(code, structuredClone(binding));
    return () => this.#up(code);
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
    if (!(this.#look.isLocked || this.device === "pad") || !this.#look.isFree) return null;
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
    if (binding) this.#expectUsable(binding);
    this.#up(code);
    if (binding) this.#bindings[code] = structuredClone(binding);
    else delete this.#bindings[code];
  }

  /** Lets go of everything. A charge is cancelled, not fired. */
  releaseAll() {
    this.#screenSticks = { move: null, aim: null };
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

  get #takesFingers() {
    return this.#touch && this.#enabled && this.#game.player !== null;
  }

  /** A game that is only watched lets the page scroll, and a maker's own `touch-action` is left alone. */
  #claimFingers() {
    const { style } = this.#game.canvas;
    if (this.#takesFingers && !style.touchAction) [style.touchAction, this.#stopsScrolling] = ["none", true];
    if (!this.#takesFingers && this.#stopsScrolling) [style.touchAction, this.#stopsScrolling] = ["", false];
  }

  /**
   * @param {"move" | "aim"} stick
   * @param {[number, number] | null} tilt
   */
  #tilt(stick, tilt) {
    const isTilt = Array.isArray(tilt) && tilt.length === 2 && tilt.every(Number.isFinite);
    expect(tilt === null || isTilt, `${stick}Stick: should be [right, down], or null.`);
    if (!this.#enabled) return;
    const scale = tilt ? Math.max(1, Math.hypot(...tilt)) : 1;
    this.#screenSticks[stick] = tilt && [tilt[0] / scale, tilt[1] / scale];
    // As with a release, an aim that has ended is cleared on the next frame.
    if (tilt) this.#steer();
    else this.#move();
  }

  /** @param {Binding} binding */
  #expectUsable(binding) {
    expectBinding(binding);
    if ("key" in binding) this.#expectReadable("key", (actor) => ({ type: "release", actor, key: binding.key }));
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
    this.#claimFingers();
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
    if (world.actor(player)?.action || this.#skillsOf(binding).every(({ refusal }) => refusal)) return;
    // The world ignores a press of a key that is still down.
    if ("key" in binding) this.#send((actor) => ({ type: "release", actor, key: binding.key }));
    this.#press(code, binding);
  }

  /** @param {Binding} binding Gives those that it may start. */
  #skillsOf(binding) {
    const wanted = "slot" in binding ? this.slots[binding.slot] : undefined;
    const all = this.#game.world.skills(this.#game.player ?? 0);
    return all.filter((info) => ("slot" in binding ? isCalled(info, wanted) : info.key === keyOf(binding)));
  }

  /** @param {string} code */
  #down(code) {
    return this.#hold(code, Object.hasOwn(this.#bindings, code) ? this.#bindings[code] : undefined);
  }

  /**
   * @param {string} code
   * @param {Binding | undefined} binding
   */
  #hold(code, binding) {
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
    let [x, y] = this.#screenSticks.move ?? this.#sticks.move ?? [0, 0];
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
    if (code.startsWith("Pad")) return { at: this.#reach(this.#sticks.aim, STICK_REACH) };
    if (code.startsWith("Screen")) return this.#aimFromScreen(this.#held.get(code));
    const pointer = this.#devices.pointer;
    if (!pointer || !(code.startsWith("Mouse") || "slot" in (this.#held.get(code) ?? {}))) return {};
    return this.#aimAt(pointer);
  }

  /**
   * @param {Binding | undefined} binding
   * @returns {{ at?: Position, target?: number }}
   */
  #aimFromScreen(binding) {
    const [{ world, player }, at] = [this.#game, this.aimPoint];
    if (at) return { at };
    const hero = world.actor(player ?? 0);
    const found = hero && binding && nearestTarget(world, hero, this.#skillsOf(binding)[0]);
    return found ? { at: [found.x, found.y, found.z], target: found.id } : {};
  }

  /**
   * @param {[number, number] | null | undefined} tilt
   * @param {number} reach
   * @returns {[number, number, number] | undefined}
   */
  #reach(tilt, reach) {
    const player = tilt && this.#game.world.actor(this.#game.player ?? 0);
    if (!player || !tilt) return undefined;
    const [x, y] = this.#inWorld(tilt);
    return [player.x + x * reach, player.y + y * reach, player.z];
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
