// Playing together, as the page offers it: on the title, in the menu, and over the game.

import { entry } from "../menus/parts.js";
import { t } from "../text/text.js";
import { showChat } from "./chat.js";
import { isHeroFile } from "./hero-file.js";
import { openInvitation } from "./invitation.js";
import { openHeroFile, openHosting, openJoining } from "./lobby.js";
import { showParty } from "./party.js";
import { showPings } from "./pings.js";
import { openPlayers } from "./players.js";
import { showTags } from "./tags.js";
import { visitOf } from "./visit.js";
import { showVote } from "./vote.js";

/**
 * @param {import("../app.js").App} app
 * @returns {(room: string, game: string | null) => Promise<void>} Follows a link to a room.
 */
export function offerRooms(app) {
  app.extend({
    titleEntries: () => [entry(t("net.title"), () => app.attempt(() => openHosting(app)))],
    pauseEntries({ options }) {
      const visit = visitOf(options.room);
      if (!visit) return [];
      return [
        entry(t("action.players"), () => openPlayers(visit)),
        entry(t("net.invite"), () => openInvitation(visit.room)),
      ];
    },
    views(scope, session) {
      const visit = visitOf(session.options.room);
      if (!visit) return;
      const players = () => openPlayers(visit);
      scope.onPress("players", players);
      const [chat, ping] = [showChat(scope, session, visit), showPings(scope, session, visit)];
      showParty(scope, visit, session.parts.corner, { players, chat, ping });
      showTags(scope, visit, session.parts.floaters);
      showVote(scope, session, visit);
    },
    async openFile(file) {
      const isOurs = await isHeroFile(file);
      if (isOurs) await openHeroFile(app, file);
      return isOurs;
    },
  });
  return (room, game) => app.attempt(() => openJoining(app, room, game));
}
