// The training ground: a game, and the interface round it.

import { createGame } from "../shell/index.js";
import { showBakedOverlays } from "./baked.js";
import { Doors } from "./build/doors.js";
import { BuildMode } from "./build/mode.js";
import { stabilityView } from "./build/stability.js";
import { byId, hotkey } from "./dom.js";
import { Floaters } from "./floaters.js";
import { Hud } from "./hud.js";
import { loadIcons } from "./icons.js";
import { Inspector } from "./inspector.js";
import { showNotices } from "./notice.js";
import { buildToolbar } from "./toolbar.js";
import { TrainingGround } from "./training.js";

const ZOOMS = [0.5, 0.75, 1, 1.5, 2, 3];
/** A trackpad sends many small turns of the wheel; this much of them makes one step. */
const WHEEL_STEP = 80;

export async function start() {
  const overlays = new URLSearchParams(location.search).get("overlays") ?? undefined;
  const progress = /** @type {HTMLProgressElement} */ (byId("progress"));
  const [game, iconFor] = await Promise.all([
    createGame({
      container: byId("stage"),
      level: "training",
      content: new URL("training.pack.json", import.meta.url),
      player: null,
      overlays,
      onProgress: ({ loaded, total }) => Object.assign(progress, { max: total, value: loaded }),
    }),
    loadIcons(),
  ]);
  const ground = new TrainingGround(game);
  const inspector = new Inspector(game, byId("side"));
  const hud = new Hud(game, byId("hud"), iconFor);
  const building = new BuildMode(game, ground, { screen: byId("interface"), side: byId("side"), bar: hud.middle });
  const views = [hud, new Floaters(game, byId("floaters")), inspector, building, new Doors(game, byId("interface"))];
  buildToolbar(game, byId("toolbar"), ground, inspector, [building.button, stabilityView(game, byId("side"))]);
  showNotices(game, byId("notice"));
  controlCamera(game);
  if (overlays) await showBakedOverlays(game, byId("side"), overlays);

  const update = () => {
    for (const view of views) view.update();
    requestAnimationFrame(update);
  };
  update();
  byId("splash").hidden = true;
  byId("interface").hidden = false;
  // For the console, and for tests.
  Object.assign(globalThis, { game });
}

/** @param {import("../shell/index.js").Game} game */
function controlCamera(game) {
  game.setCamera({ zoom: innerHeight >= 640 ? 1.5 : 1 });
  let turned = 0;
  const onWheel = (/** @type {WheelEvent} */ event) => {
    turned += event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : Math.sign(event.deltaY) * WHEEL_STEP;
    if (Math.abs(turned) < WHEEL_STEP) return;
    game.setCamera({ zoom: ZOOMS[ZOOMS.indexOf(game.camera.zoom) - Math.sign(turned)] });
    turned = 0;
  };
  game.canvas.addEventListener("wheel", onWheel, { passive: true });
  hotkey("BracketLeft", () => game.setCamera({ turn: game.camera.turn - 1 }));
  hotkey("BracketRight", () => game.setCamera({ turn: game.camera.turn + 1 }));
}
