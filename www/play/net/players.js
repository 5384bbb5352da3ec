// The players panel: everyone who has a hero in the room, whom the player trusts, and what the founder decides.

import { element, labelled } from "../dom.js";
import { openDialog } from "../menus/dialog.js";
import { checkbox, command, field } from "../menus/parts.js";
import { listText, t } from "../text/text.js";
import { exportHeroes } from "./hero-file.js";
import { openInvitation } from "./invitation.js";

/** @import { Command, World } from "../../shell/index.js" */
/** @import { Visit } from "./visit.js" */
/** @typedef {ReturnType<World["permissions"]>} Permissions */

const CHANGES = /** @type {const} */ ([
  "players",
  "snapshot",
  "joined",
  "left",
  "trusted",
  "banned",
  "locked",
  "rejected",
]);

/** @param {Visit} visit */
export function openPlayers(visit) {
  const { room } = visit;
  const dialog = openDialog({
    name: "players",
    action: "players",
    title: () => t("action.players"),
    draw() {
      const permissions = room.world.permissions();
      const { founder, locked, seats } = permissions;
      const isFounder = founder === room.actor;
      const rows = seats
        .toSorted((a, b) => Number(b.present) - Number(a.present))
        .map((seat) => playerRow(visit, seat, permissions));
      const lock = checkbox(locked, (isOn) => send(visit, { type: "lock", actor: room.actor, locked: isOn }));
      lock.name = "lock";
      const lockRow = isFounder
        ? field(t("net.lock"), lock, t("net.lock.about"))
        : element("p", "faint", t(locked ? "net.news.locked" : "net.founder.about"));
      const buttons = [
        command(t("net.export"), exportHeroes, { glyph: "export" }),
        command(t("net.invite"), () => openInvitation(room), { isMain: true }),
      ];
      return [
        element("p", "faint", t("net.trust.about")),
        labelled(element("ul", "scroll", ...rows), t("action.players")),
        lockRow,
        element("footer", "", ...buttons),
      ];
    },
  });
  for (const type of CHANGES) {
    dialog.signal.addEventListener(
      "abort",
      room.on(type, () => dialog.redraw()),
    );
  }
}

/**
 * @param {Visit} visit
 * @param {Permissions["seats"][number]} player
 * @param {Permissions} permissions
 */
function playerRow(visit, { seat, actor: target, present, banned, trusts }, { founder, locked, seats }) {
  const { actor } = visit.room;
  const name = visit.nameOf(seat);
  const notes = [
    target === actor && "net.you",
    target === founder && "net.founder",
    banned ? "net.removed" : !present && "net.away",
    trusts.includes(actor) && "net.trustsYou",
  ].flatMap((key) => (key ? [t(key)] : []));
  const row = element(
    "li",
    present ? "" : "away",
    element("span", "", element("bdi", "", name), element("small", "", listText(notes))),
  );
  if (target === actor) return row;

  if (target !== founder) {
    const isTrusted = seats.some((own) => own.actor === actor && own.trusts.includes(target));
    const trust = checkbox(isTrusted, (trusted) => send(visit, { type: "trust", actor, target, trusted }));
    trust.name = `trust ${seat}`;
    row.append(element("label", "", t("net.trust"), labelled(trust, t("net.trust.name", { name }))));
  }
  if (actor === founder) {
    const ban = banned
      ? command(t("net.unban"), () => send(visit, { type: "ban", actor, target, banned: false }))
      : command(t("net.ban"), () => confirmBan(visit, target, name, locked));
    row.append(Object.assign(ban, { name: `ban ${seat}` }));
  }
  return row;
}

/**
 * @param {Visit} visit
 * @param {number} target
 * @param {string} name
 * @param {boolean} isLocked
 */
function confirmBan(visit, target, name, isLocked) {
  const { actor } = visit.room;
  openDialog({
    name: "confirm",
    title: () => t("net.ban"),
    draw(dialog) {
      const ban = (/** @type {boolean} */ locks) => () => {
        dialog.close();
        if (locks) send(visit, { type: "lock", actor });
        send(visit, { type: "ban", actor, target });
      };
      return [
        element("p", "", t("net.ban.sure", { name })),
        isLocked ? "" : element("p", "hindrance", t("net.ban.open")),
        element(
          "footer",
          "",
          command(t("net.cancel"), () => dialog.close(), { isMain: true }),
          command(t("net.ban"), ban(false)),
          isLocked ? "" : command(t("net.ban.lock"), ban(true)),
        ),
      ];
    },
  });
}

/**
 * @param {Visit} visit
 * @param {Command} order
 */
function send({ room }, order) {
  if (room.state !== "closed") room.send(order);
}
