// The page's side of the service worker. It imports nothing, so that a release that cannot start can still be replaced.

const SCRIPT = new URL("../../../service-worker.js", import.meta.url);
const SCOPE = new URL("./", SCRIPT).href;
/** The manifest's `start_url` has it. */
const APP_PARAMETER = "app";
const LOOPBACK = /^((.+\.)?localhost|127(\.\d+){3}|\[::1\])$/;
const PATIENCE_MS = 3000;

/** Before anything is shown, reloads into a release that is waiting. Then it never settles. */
export async function takeUpNewRelease() {
  const { serviceWorker } = navigator;
  const { scope, active, waiting } = (await serviceWorker.getRegistration(SCOPE)) ?? {};
  if (scope !== SCOPE || !isWanted()) return;
  // Also for a page that opened just as another found itself alone.
  serviceWorker.addEventListener("controllerchange", () => location.reload());
  if (!active || !waiting) return;
  // Chromium stops the former worker to replace it. A request just then, as for the app's icon, starts it again, and the
  // new one is left waiting for 30 seconds or more.
  if (document.readyState !== "complete") await new Promise((loaded) => addEventListener("load", loaded));
  await ask(active, "quiet");
  if (await ask(waiting, "skipWaiting")) await new Promise(() => {});
}

/**
 * Has the browser keep the game, and look for a new release whenever the page is shown.
 * @param {() => void} onNewRelease Is called once one is stored whole.
 */
export function keepOffline(onNewRelease) {
  // A browser may refuse, as in a private window. The game then runs from the server, as it does without TLS.
  const start = () => register(onNewRelease).catch(() => {});
  if (isWanted()) start();
  else addEventListener("appinstalled", start);
}

/** On this machine, files are edited and a port goes from one project to the next. So only the installed app is kept. */
function isWanted() {
  return !LOOPBACK.test(location.hostname) || new URLSearchParams(location.search).has(APP_PARAMETER);
}

/** @param {() => void} onNewRelease */
async function register(onNewRelease) {
  const { serviceWorker } = navigator;
  const script = LOOPBACK.test(location.hostname) ? `${SCRIPT}?only=${APP_PARAMETER}` : SCRIPT;
  const registration = await serviceWorker.register(script, { updateViaCache: "none" });
  const follow = (/** @type {ServiceWorker | null} */ worker) => {
    // A first visit came from the server. Its later files are to come from the cache.
    const isFirst = !registration.active;
    const onState = () => {
      if (worker?.state === "installed" && !isFirst) onNewRelease();
      if (worker?.state === "activated" && isFirst && !serviceWorker.controller) ask(worker, "claim");
    };
    worker?.addEventListener("statechange", onState);
    onState();
  };
  follow(registration.installing ?? registration.waiting);
  registration.addEventListener("updatefound", () => follow(registration.installing));
  // An installed app may go for weeks without being loaded again.
  const update = () => document.hidden || registration.update().catch(() => {});
  document.addEventListener("visibilitychange", update);
  if (registration.active) update();
}

/**
 * Says whether this page is the only one, and so has its wish.
 * @param {ServiceWorker} worker
 * @param {"quiet" | "skipWaiting" | "claim"} wish
 * @returns {Promise<boolean>}
 */
function ask(worker, wish) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    setTimeout(resolve, PATIENCE_MS, false);
    worker.postMessage(wish, [port2]);
  });
}
