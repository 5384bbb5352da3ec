// A night or a wave comes early only when all agree. This says who has called it, who has yet to agree, and how.

import { button, element } from "../dom.js";
import { actionCap } from "../input/caps.js";
import { listText, t } from "../text/text.js";

/** More names than this are given as a count. */
const MOST_NAMED = 4;

/**
 * @param {import("../scope.js").Scope} scope
 * @param {import("../session.js").Session} session
 * @param {import("./visit.js").Visit} visit
 */
export function showVote(scope, session, visit) {
  const { room } = visit;
  const words = Object.assign(element("p"), { role: "status" });
  const plate = session.parts.top.appendChild(Object.assign(element("section", "vote plate", words), { hidden: true }));
  const namesOf = (/** @type {{ seat: number }[]} */ seats) => {
    const names = listText(seats.slice(0, MOST_NAMED).map(({ seat }) => visit.nameOf(seat)));
    return seats.length > MOST_NAMED ? t("net.vote.more", { names, count: seats.length - MOST_NAMED }) : names;
  };
  let shown = "";

  scope.eachTick(() => {
    const { kind, phase, home, seats = [] } = room.world.mode() ?? {};
    const present = phase === "day" && !home?.here ? seats.filter((seat) => seat.present) : [];
    const [callers, awaited] = [present.filter(({ ready }) => ready), present.filter(({ ready }) => !ready)];
    const [isReady, what] = [callers.some(({ actor }) => actor === room.actor), kind === "sandbox" ? "wave" : "night"];
    const others = awaited.filter(({ actor }) => actor !== room.actor);
    const sentences = [
      t(`net.vote.${what}`, { names: namesOf(callers) }),
      isReady
        ? t("net.vote.waiting", { names: namesOf(others) })
        : t(others.length > 0 ? "net.vote.you" : "net.vote.onlyYou", { names: namesOf(others) }),
    ];
    const now = callers.length > 0 && awaited.length > 0 ? sentences.join("\n") : "";
    if (now === shown) return;
    if (!shown && !isReady) session.app.sound.play("chat");
    shown = now;
    plate.hidden = !now;
    words.replaceChildren(element("b", "", sentences[0]), sentences[1]);
    const answer = () => session.send({ type: "ready", actor: room.actor, ready: !isReady });
    plate.querySelector("button")?.remove();
    plate.append(button("command", answer, t(isReady ? "net.vote.withdraw" : "net.vote.agree"), actionCap("night")));
  });
}
