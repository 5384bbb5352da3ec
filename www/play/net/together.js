// Playing together, as the page offers it: on the title, in the menu, and over the game.

import { entry } from "../menus/parts.js";
import { addTexts, t } from "../text/text.js";
import { openInvitation } from "./invitation.js";
import { openHosting, openJoining } from "./lobby.js";
import { showParty } from "./party.js";
import { showTags } from "./tags.js";
import { WORDS } from "./words.js";

/**
 * @param {import("../app.js").App} app
 * @returns {(room: string) => Promise<void>} Follows a link to a room.
 */
export function offerRooms(app) {
  addTexts(WORDS);
  app.extend({
    titleEntries: () => [entry(t("net.title"), () => app.attempt(() => openHosting(app)))],
    pauseEntries: ({ options: { room } }) => (room ? [entry(t("net.invite"), () => openInvitation(room))] : []),
    views(scope, { options: { room }, parts }) {
      if (!room) return;
      showParty(scope, room, parts.corner);
      showTags(scope, room, parts.floaters);
    },
  });
  return (room) => app.attempt(() => openJoining(app, room));
}
