// The menu of plans, and the offer of the last fort on arriving at a level.

import { icon } from "../art/icons.js";
import { button, element } from "../dom.js";
import { openDialog } from "../menus/dialog.js";
import { command } from "../menus/parts.js";
import { t, words } from "../text/text.js";
import { heartCell, lastFort, ownPieces, readPlan } from "./last-fort.js";
import { drawBlueprint, openLibrary } from "./library.js";
import { cancelPlan, ownPlan, planText } from "./plan-bar.js";
import { STARTERS } from "./starters.js";

/** @import { Session } from "../session.js" */
/** @typedef {NonNullable<ReturnType<typeof readPlan>> & { name: string, offset?: number[] }} Choice */

/** A level that has run for longer is one that the player has come back to from home. */
const FRESH_TICKS = 50;

/** @type {Map<string, string | undefined>} By text. Each takes a game of its own to draw. */
const pictures = new Map();
/** They are drawn one after another, so that only one more context is open at a time. */
let drawing = Promise.resolve();

/**
 * @param {Session} session
 * @param {(text: string, name: string, hasPanel: boolean) => void} takeInHand
 */
export function openPlans(session, takeInHand) {
  const { app, game } = session;
  const { world } = game;
  const fort = lastFort(world);
  /** @type {Choice[]} */
  const all = [
    ...(fort ? [{ ...fort, name: "last" }] : []),
    ...STARTERS.flatMap((starter) => {
      const read = readPlan(world, starter.text);
      return read ? [{ ...read, ...starter }] : [];
    }),
  ];
  openDialog({
    name: "plans",
    action: "plans",
    title: () => t("action.plans"),
    draw(dialog) {
      const closing = (/** @type {() => void} */ then) => () => {
        dialog.close();
        then();
      };
      const choose = (/** @type {Choice} */ choice) =>
        choice.offset && world.mode()?.runestone
          ? layRoundHeart(session, choice.text, choice.offset)
          : takeInHand(choice.text, t(`plan.${choice.name}`), false);
      const cards = all.map((choice) =>
        button(
          "plan-card",
          closing(() => choose(choice)),
          ...cardParts(session, choice),
        ),
      );
      const underWay = planText(game);
      const library = () => openLibrary(app, ({ text, name }) => takeInHand(text, name, true));
      const footer = element(
        "footer",
        "",
        element("p", underWay ? "" : "faint", underWay ? `${underWay}. ${t("plan.one")}` : t("plan.about")),
        underWay
          ? command(
              t("plan.cancel"),
              closing(() => cancelPlan(session)),
            )
          : "",
        command(t("library"), closing(library)),
      );
      return [element("div", "scroll", ...cards), footer];
    },
  });
}

/** @param {Session} session Call it on arriving. It offers nothing where something is built or planned already. */
export function offerLastFort(session) {
  const { game } = session;
  const { kind, runestone, elapsed = 0 } = game.world.mode() ?? {};
  const isFresh = kind === "siege" && runestone && elapsed < FRESH_TICKS;
  const fort = isFresh && ownPieces(game).length === 0 && !ownPlan(game) && lastFort(game.world);
  if (!fort) return;
  openDialog({
    name: "confirm last-fort",
    title: () => t("plan.offer"),
    draw(dialog) {
      const lay = () => {
        dialog.close();
        layRoundHeart(session, fort.text, fort.offset);
      };
      return [
        element("div", "plan-card", ...cardParts(session, { ...fort, name: "last" })),
        element("p", "faint", t("plan.about")),
        element(
          "footer",
          "",
          command(t("plan.lay"), lay, { isMain: true }),
          command(t("plan.notNow"), () => dialog.close()),
        ),
      ];
    },
  });
}

/**
 * @param {Session} session
 * @param {string} blueprint
 * @param {number[]} offset
 */
function layRoundHeart(session, blueprint, offset) {
  const { world, player } = session.game;
  const [x, y, z] = heartCell(world).map((at, axis) => at + offset[axis]);
  session.send({ type: "plan", actor: player ?? 0, blueprint, cell: [x, y, z] });
}

/**
 * @param {Session} session
 * @param {Choice} choice
 */
function cardParts({ app }, { name, text, size, pieces, materials }) {
  const view = element("span", "view", icon("plans"));
  const show = () => {
    const src = pictures.get(text);
    if (src) view.replaceChildren(Object.assign(element("img"), { src, alt: "" }));
  };
  show();
  drawing = drawing.then(async () => {
    // Once the menu is shut, drawing would only make play stutter.
    if (view.isConnected && !pictures.has(text))
      pictures.set(text, await drawBlueprint(app, text, size).catch(() => undefined));
    show();
  });
  const cost = `${t("pieces", { count: pieces })} · ${words.materials(materials)}`;
  const lines = [element("small", "", t(`plan.${name}.about`)), element("small", "faint", cost)];
  return [view, element("span", "words", element("b", "", t(`plan.${name}`)), ...lines)];
}
