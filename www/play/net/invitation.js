// The link that brings others into a room.

import { element, labelled, setText } from "../dom.js";
import { byDevice } from "../input/caps.js";
import { openDialog } from "../menus/dialog.js";
import { command } from "../menus/parts.js";
import { t } from "../text/text.js";
import { linkTo } from "./enter.js";

/** @param {import("../../shell/net.js").Room} room */
export function openInvitation(room) {
  openDialog({
    name: "invitation",
    title: () => t("net.invite"),
    draw(dialog) {
      const link = Object.assign(element("input"), { value: linkTo(room), readOnly: true });
      link.addEventListener("focus", () => link.select());
      const status = Object.assign(element("p", "faint"), { role: "status" });
      const copy = async () => {
        try {
          await navigator.clipboard.writeText(link.value);
          setText(status, t("net.copied"));
        } catch {
          link.focus();
          status.replaceChildren(...byDevice("net.copyByHand"));
        }
      };
      const isLocal = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
      const buttons = [command(t("net.copy"), copy, { isMain: true }), command(t("net.play"), () => dialog.close())];
      return [
        element("p", "", t("net.invite.about")),
        labelled(link, t("net.link")),
        isLocal ? element("p", "hindrance", t("net.local")) : "",
        element("footer", "", status, ...buttons),
      ];
    },
  });
}
