// Who is in the room, how the connection stands, and the ways to deal with the others.

import { hasIcon, icon } from "../art/icons.js";
import { button, element, labelled, setShare, setText } from "../dom.js";
import { actionCap } from "../input/caps.js";
import { t } from "../text/text.js";
import { openInvitation } from "./invitation.js";

/** Past this many milliseconds, the prediction no longer hides all of the delay. */
const SLOW = 250;

/**
 * @param {import("../scope.js").Scope} scope
 * @param {import("./visit.js").Visit} visit
 * @param {HTMLElement} parent
 * @param {Record<"players" | "chat" | "ping", () => void>} actions
 */
export function showParty(scope, visit, parent, actions) {
  const { room } = visit;
  const { world } = scope.game;
  const [state, delay] = [Object.assign(element("span", "state"), { role: "status" }), element("span", "delay faint")];
  const line = element(
    "p",
    "connection",
    element("i"),
    state,
    delay,
    button("invite", () => openInvitation(room), t("net.invite.short")),
  );
  const list = labelled(element("ul"), t("action.players"));
  const buttons = Object.entries(actions).map(([action, onPress]) =>
    button(`to-${action}`, onPress, t(`action.${action}`), actionCap(action)),
  );
  parent.append(element("section", "party plate", line, list, element("div", "actions", ...buttons)));
  /** @type {{ actor: number, row: HTMLElement }[]} */
  let rows = [];

  const draw = () => {
    rows = room.players.map((player) => {
      const kind = room.world.actor(player.actor)?.actor ?? "";
      const marks = [
        element("bdi", "", visit.nameOf(player.seat)),
        labelled(element("span", "ready", icon("moon")), t("net.ready"), "img"),
      ];
      const row = element(
        "li",
        player.actor === room.actor ? "own" : "",
        icon(hasIcon(kind) ? kind : "crown"),
        ...marks,
      );
      return { actor: player.actor, row };
    });
    list.replaceChildren(...rows.map(({ row }) => row));
  };
  draw();
  scope.onEnd(room.on("players", draw));

  scope.eachTick(() => {
    const seats = world.mode()?.seats ?? [];
    for (const { actor, row } of rows) {
      const { hp = 0, maxHp = 1 } = world.actor(actor) ?? {};
      setShare(row, "--full", hp / maxHp);
      row.classList.toggle(
        "is-ready",
        seats.some((seat) => seat.actor === actor && seat.ready),
      );
    }
  });
  scope.eachFrame(() => {
    const milliseconds = room.state === "online" ? room.delay : undefined;
    const mood = (milliseconds ?? 0) > SLOW ? "slow" : room.state;
    if (line.dataset.mood !== mood) line.dataset.mood = mood;
    setText(state, t(`net.state.${room.state}`));
    setText(delay, milliseconds === undefined ? "" : t("net.delay", { milliseconds: Math.round(milliseconds) }));
  });
}
