// Build mode as the page has it: with blueprints, the workshop's monsters, a wider view and a gamepad's cursor.

import { BuildMode } from "../../ui/build/mode.js";
import { icon } from "../art/icons.js";
import { fittingZoom } from "../camera.js";
import { button, element } from "../dom.js";
import { actionCap } from "../input/caps.js";
import { input } from "../input/input.js";
import { isMenuOpen } from "../menus/dialog.js";
import { t, words } from "../text/text.js";
import { trainingSwitches } from "../training/switches.js";
import { BlueprintPanel } from "./blueprints.js";
import { lacking } from "./plan-bar.js";
import { openPlans } from "./plans.js";
import { Summoner } from "./summoner.js";

/** @import { Plan } from "../../shell/index.js" */

/** A house needs a wider view than a fight does: this share of the zoom that suits the window. */
const BUILDING_ZOOM = 0.55;
/** How far a fully tilted stick moves the cursor in a second, as a share of the window's height. */
const STICK_SPEED = 0.7;
/** Locked doors and their keys' stands do nothing but in a dungeon, which is made in a sandbox. */
const DUNGEON_PIECES = /^(door|key_stand)_(red|green|blue)$/;

export class Building {
  /** @type {BuildMode} */
  mode;
  /** @type {{ action: string, open: () => void } | undefined} The menu of plans, in a game that has pieces. */
  plans;
  #session;
  #blueprints;
  #summoner;
  /** The text of the blueprint that was last taken from the menu of plans. */
  #fromPlans = "";
  #steeredAt = performance.now();

  /**
   * @param {import("../scope.js").Scope} scope
   * @param {import("../session.js").Session} session
   */
  constructor(scope, session) {
    const { parts, history, ground } = session;
    const summoner = new Summoner(session);
    const blueprints = new BlueprintPanel(scope, session, () => this.mode.take("paste"));
    this.#session = session;
    this.#blueprints = blueprints;
    this.#summoner = summoner;
    scope.eachFrame(() => this.#steer());
    this.mode = new BuildMode(scope, {
      screen: parts.screen,
      layer: parts.floaters,
      history,
      hides: (kind) => DUNGEON_PIECES.test(kind) && scope.mode?.kind !== "sandbox",
      send: (command) => session.send(command),
      extraTools: {
        select: { held: () => ({ type: "select" }), click: ({ selection }) => selection && blueprints.copy(selection) },
        paste: {
          held: () => ({ type: "paste", blueprint: blueprints.text }),
          click: (plan) => this.#paste(plan),
          aim: (_pixel, plan) => (plan && this.#isLaidAsPlan(plan) ? this.#planWords(plan) : undefined),
          button: "select",
        },
        summon: {
          held: () => null,
          click: (_plan, pixel) => pixel && summoner.click(pixel),
          aim: (pixel) => summoner.aim(pixel),
          button: null,
        },
      },
      onSwitch: (isOn) => this.#onSwitch(isOn),
      onTool: (tool) => blueprints.show(tool === "select" || tool === "paste"),
      onBuild: () => history.noteBuild(),
    });
    if (!ground && !this.mode.menu.isEmpty) this.#offerPlans(scope);
    if (ground) this.mode.tools.element.append(trainingSwitches(scope, session, ground));
    parts.corner.append(this.mode.tools.element);
    // A monster at the wall is met with a spell, not with a foundation.
    scope.on("phaseChanged", ({ phase }) => phase !== "day" && this.mode.switch(false));
    // The last interface may have left a tool in hand.
    scope.game.builder.hold(null);
    this.mode.switch(session.loadout.isBuilding);
  }

  /** @param {string} monster Each click then places one, in a sandbox. */
  summon(monster) {
    this.#summoner.hold(monster);
    this.mode.switch(true);
    this.mode.take("summon");
  }

  /** @param {import("../scope.js").Scope} scope */
  #offerPlans(scope) {
    const open = () =>
      openPlans(this.#session, (text, name, hasPanel) => {
        this.mode.switch(true);
        this.#blueprints.take(text, name);
        this.#blueprints.show(hasPanel);
        this.#fromPlans = hasPanel ? "" : this.#blueprints.text;
      });
    this.plans = { action: "plans", open };
    scope.onPress("plans", open);
    const label = element("span", "name", t("action.plans"));
    this.mode.tools.element.firstElementChild?.append(button("", open, icon("plans"), label, actionCap("plans")));
  }

  /** @param {Plan} plan A blueprint that cannot be paid for is laid as a plan unasked. */
  #isLaidAsPlan({ command, reason }) {
    return command?.type === "paste" && (reason === "cost" || this.#blueprints.isPlanning);
  }

  /** @param {Plan} plan */
  #planWords({ cost }) {
    const materials = words.materials(lacking(this.#session.game, cost));
    return t(materials ? "plan.lays.short" : "plan.lays", { materials });
  }

  /** @param {Plan} plan */
  #paste(plan) {
    const [{ command, reason }, session] = [plan, this.#session];
    if (command?.type !== "paste") return;
    if (this.#isLaidAsPlan(plan)) {
      session.send({ ...command, type: "plan" });
      // A player has one plan, which a second click would only move.
      return this.mode.switch(false);
    }
    if (!reason) session.history.noteBuild();
    session.send(command);
    // One hut is what was wanted, and the ghost of a second would hide it.
    if (!reason && this.#blueprints.text === this.#fromPlans) this.mode.switch(false);
  }

  /** @param {boolean} isOn */
  #onSwitch(isOn) {
    const session = this.#session;
    const { game, loadout } = session;
    // An interface that is drawn afresh takes up the mode that the last one was in.
    if (isOn === loadout.isBuilding) return;
    if (isOn) session.fightingZoom = game.camera.zoom;
    game.setCamera({ zoom: Math.min(session.fightingZoom, isOn ? fittingZoom() * BUILDING_ZOOM : Infinity) });
    loadout.isBuilding = isOn;
  }

  #steer() {
    const [now, { pointer, isOn }] = [performance.now(), this.mode];
    const seconds = Math.min(0.1, (now - this.#steeredAt) / 1000);
    this.#steeredAt = now;
    if (!isOn || !input.isUsingPad || isMenuOpen() || this.#session.game.controls.crosshair) return;
    const [x, y] = pointer.cursor ?? [innerWidth / 2, innerHeight * 0.4];
    const [right, down] = input.pad.cursor;
    // A slight tilt moves it finely.
    const step = Math.hypot(right, down) * STICK_SPEED * innerHeight * seconds;
    pointer.cursor = [
      Math.min(innerWidth, Math.max(0, x + right * step)),
      Math.min(innerHeight, Math.max(0, y + down * step)),
    ];
  }
}
