// Puts together all that lies over a game, and the keys that open its menus.

import { startItems } from "../../ui/bag/items.js";
import { showCrosshair } from "../../ui/crosshair.js";
import { showNotices } from "../../ui/notice.js";
import { bedUse, doorUse, showReach } from "../../ui/reach.js";
import { shortcut } from "../../ui/shortcut.js";
import { showStick } from "../../ui/touch.js";
import { icon } from "../art/icons.js";
import { Building } from "../build/building.js";
import { showPlanBar } from "../build/plan-bar.js";
import { stabilityView } from "../build/stability.js";
import { changeView, controlCamera } from "../camera.js";
import { element } from "../dom.js";
import { codesOf } from "../input/actions.js";
import { input } from "../input/input.js";
import { homeWay, takeHomeWay } from "../menus/home.js";
import { openMap } from "../menus/map.js";
import { openPause } from "../menus/pause.js";
import { Workshop } from "../menus/sandbox.js";
import { openSkills } from "../menus/skills.js";
import { t } from "../text/text.js";
import { showToolbar } from "../training/toolbar.js";
import { showBanners } from "./banners.js";
import { showBlessings } from "./blessings.js";
import { Coach } from "./coach.js";
import { answerEscape } from "./escape.js";
import { showFloaters } from "./floaters.js";
import { heroSkills, heroVitals, slotSwitch } from "./hero.js";
import { showMarkers } from "./markers.js";
import { showMinimap } from "./minimap.js";
import { showPlates } from "./plates.js";
import { showPurse } from "./purse.js";
import { quickLists } from "./quick-items.js";
import { showRoutes } from "./routes.js";
import { showSiege } from "./siege.js";
import { watchSigns } from "./signs.js";

/**
 * @param {import("../scope.js").Scope} scope
 * @param {import("../session.js").Session} session
 */
export function drawInterface(scope, session) {
  const { parts, ground } = session;
  const kind = scope.game.world.mode()?.kind;
  showPurse(scope, parts.corner);
  if (!ground) showBlessings(scope, parts.corner);
  if (!ground) showMinimap(scope, session);
  const shortcuts = parts.side.appendChild(element("div", "shortcuts"));
  if (ground) showToolbar(scope, session, ground);

  const building = new Building(scope, session);
  const { mode } = building;
  const workshop = new Workshop(scope, session, (monster) => building.summon(monster));
  const way = homeWay(scope.game.world);
  const screens = [
    {
      action: "skills",
      open: () => openSkills(session),
      isOffered: Boolean(scope.game.world.hero(scope.game.player ?? 0)?.skills.length),
    },
    {
      action: "map",
      open: () => openMap(session),
      isOffered: kind !== "dungeon" && (scope.game.world.game()?.levels.length ?? 0) > (kind ? 0 : 1),
    },
    { action: "home", open: () => takeHomeWay(session), isOffered: Boolean(way), label: way?.label },
    { action: "sandbox", open: () => workshop.open(), isOffered: kind === "sandbox" },
    { action: "view", open: () => changeView(scope.game), isOffered: true },
  ].filter(({ isOffered }) => isOffered);
  const pause = () => openPause(session, [...screens, ...(building.plans ? [building.plans] : [])]);
  const { bag, quick, offer, feed } = startItems(scope, {
    send: (command) => session.send(command),
    layer: parts.floaters,
    labels: "all",
    quick: quickLists(scope.game.world),
  });
  input.isPadTaken = bag.hasPad;
  scope.onEnd(() => (input.isPadTaken = () => false));
  parts.screen.append(element("div", "bag-place", bag.element, feed));
  shortcuts.append(
    bag.button,
    ...screens.map(({ action, open }) => shortcut(scope, action, icon(action), open)),
    screens.some(({ action }) => action === "skills") ? "" : slotSwitch(scope, session),
    stabilityView(scope, session),
    shortcut(scope, "menu", icon("menu"), pause),
  );
  // Monsters are placed in Build mode, so there the workshop's keys work too, unless a tool has them.
  if (kind === "sandbox") for (const code of codesOf("sandbox")) if (code) scope.onPress(code, () => workshop.open());
  answerEscape(scope, { bag, mode, pause });

  const { life, mana, stamina, growth } = heroVitals(scope, session);
  const belt = element("div", "belt plate", heroSkills(scope, session), mode.menu.element, mode.button, growth);
  const above = element("div", "above");
  const middle = element("div", "middle", above, stamina, belt);
  parts.bottom.append(quick.element, life, middle, mana);
  const say = showNotices(scope, above);
  scope.on("died", ({ actor }) => actor === scope.game.player && ground && say(t("fallen")));
  const coach = new Coach(scope, session, above, (piece) => mode.tool === "place" && mode.menu.choose(piece));
  above.append(mode.menu.hint);

  if (kind) showSiege(scope, session);
  showPlanBar(scope, session);
  showRoutes(scope);
  if (!ground) showBanners(scope, session);
  showPlates(scope, parts.floaters);
  const signs = watchSigns(scope, session.loadout);
  const goals = () => [...coach.goals, ...session.pings.map(({ at }) => ({ glyph: "ping", at }))];
  showMarkers(scope, parts.floaters, () => [...signs(), ...goals(), ...workshop.marks, ...session.history.marks]);
  scope.eachFrame(() => coach.keepOffMarks());
  showFloaters(scope, parts.floaters);
  showReach(scope, parts.floaters, [doorUse(scope), bedUse(scope), bag.use], offer);
  showCrosshair(scope, parts.floaters);
  showStick(scope, parts.floaters);
  controlCamera(scope);
  scope.game.canvas.ariaLabel = t("picture");
}
