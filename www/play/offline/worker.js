// The service worker: keeps one release of the game, and gives its pages that release's files and no other's.
// It is a classic script, which Firefox needs. pkg/offline.js has run before it, and lists the files.

/**
 * What is used of a worker's globals, whose own types cannot be loaded beside the DOM's.
 * @typedef {{ url: string }} Client
 * @typedef {{ waitUntil(work: Promise<unknown>): void }} LastingEvent
 * @typedef {{ request: Request, clientId: string, respondWith(response: Promise<Response>): void }} FetchEvent
 * @typedef {{ install: LastingEvent, activate: LastingEvent, fetch: FetchEvent, message: LastingEvent & MessageEvent }} Events
 * @typedef {object} WorkerScope
 * @property {Record<string, string>} releaseFiles Hashes by path.
 * @property {ServiceWorkerRegistration} registration
 * @property {{ get(id: string): Promise<Client | undefined>, matchAll(options: object): Promise<Client[]>, claim(): Promise<void> }} clients
 * @property {() => Promise<void>} skipWaiting
 * @property {<Type extends keyof Events>(type: Type, listener: (event: Events[Type]) => void) => void} addEventListener
 */

const worker = /** @type {WorkerScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const HASHES = new Map(Object.entries(worker.releaseFiles).map(([path, hash]) => [new URL(path, scope).href, hash]));
/** On a developer's machine, only a page whose address has this parameter is served. */
const NEEDED_PARAMETER = new URLSearchParams(location.search).get("only");
/** An origin's caches are shared with its other apps, and with copies of the game in other folders. */
const CACHE_PREFIX = `runemason ${scope} `;
const cacheName = hashOf(new TextEncoder().encode(JSON.stringify(worker.releaseFiles))).then((id) => CACHE_PREFIX + id);
const DOWNLOADS_AT_ONCE = 6;
/** How long an opening page waits to hear from the server. */
const PATIENCE_MS = 1000;
/** @type {Map<string, Promise<boolean>>} By client. */
const served = new Map();
/** With no request for this long, a page and the browser have asked for all that they want. */
const QUIET_MS = 500;
let requests = 0;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(eraseFormerReleases()));
worker.addEventListener("message", (event) => event.waitUntil(answerWish(event.data, event.ports[0])));
worker.addEventListener("fetch", (event) => {
  const { request, clientId } = event;
  requests++;
  if (request.method !== "GET" || !HASHES.has(fileAt(request.url))) return;
  if (request.mode !== "navigate") event.respondWith(answerClient(request, clientId));
  else if (isServed(request.url)) event.respondWith(openPage(request));
});

/** Nothing is stored until every file has come with its hash, so a host that is half way through a deploy installs nothing. */
async function install() {
  const [name, former] = [await cacheName, await ownCaches()];
  const wanted = [...HASHES.keys()];
  /** @type {[string, Response][]} */
  const files = [];
  const gather = async () => {
    for (let url = wanted.pop(); url; url = wanted.pop())
      files.push([url, (await findKept(url, former)) ?? (await download(url))]);
  };
  try {
    await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, gather));
    const cache = await caches.open(name);
    await Promise.all(files.map(([url, response]) => cache.put(url, response)));
  } catch (error) {
    wanted.length = 0;
    if (!former.includes(name)) await caches.delete(name);
    console.warn(`Runemason cannot keep this release for playing offline. ${error}`);
    throw error;
  }
}

/** A browser activates a worker only once the former one's pages have closed, or are about to reload. */
async function eraseFormerReleases() {
  const [own, all] = [await cacheName, await ownCaches()];
  // A still newer release has a cache among them, and will clear up in its turn.
  if (worker.registration.installing || worker.registration.waiting) return;
  await Promise.all(all.filter((name) => name !== own).map((name) => caches.delete(name)));
}

/**
 * Takes over the page that asks, unless another is open, which may be of another release. Before that, the page may
 * wish to be told when its requests have ended.
 * @param {unknown} wish
 * @param {MessagePort} [port] Is told whether it does.
 */
async function answerWish(wish, port) {
  const isAlone = (await openPages()).length <= 1;
  if (isAlone && wish === "quiet") await requestsEnded();
  port?.postMessage(isAlone);
  if (isAlone && wish === "skipWaiting") void worker.skipWaiting();
  if (isAlone && wish === "claim") await worker.clients.claim();
}

async function requestsEnded() {
  const before = requests;
  await new Promise((resolve) => setTimeout(resolve, QUIET_MS));
  if (requests > before) await requestsEnded();
}

/** @param {Request} request */
async function openPage(request) {
  const late = new Promise((resolve) => setTimeout(() => resolve([]), PATIENCE_MS));
  const asked = Promise.all([
    fetch(request.url, { redirect: "manual", cache: "no-cache" }),
    fetch(location.href, { method: "HEAD", cache: "no-store" }),
  ]);
  /** @type {Response[]} */
  const [page, script] = await Promise.race([asked.catch(() => []), late]);
  // As to a login, or to the address that names a server's overlays.
  if (page?.type === "opaqueredirect") return page;
  const kept = await caches.match(fileAt(request.url), { cacheName: await cacheName });
  const isReplaced = page?.ok && isMissing(script);
  if (kept && !isReplaced) return kept;

  // The cache was cleared, or another site has this address now. The page is asked for again, with no worker.
  await worker.registration.unregister();
  if ((await openPages()).length === 0) await Promise.all((await ownCaches()).map((name) => caches.delete(name)));
  return Response.redirect(request.url);
}

/**
 * A page that is not the release's, such as a maker's that imports the engine, gets all its files from the server.
 * @param {Request} request
 * @param {string} clientId
 */
async function answerClient(request, clientId) {
  if (!served.has(clientId)) {
    const isOurs = worker.clients.get(clientId).then((client) => (client ? isServed(client.url) : !NEEDED_PARAMETER));
    served.set(clientId, isOurs);
  }
  if (!(await served.get(clientId))) {
    const response = await fetch(request);
    return response.status === 200 ? new Response(response.body, { headers: passedOn(response.headers) }) : response;
  }
  const url = fileAt(request.url);
  return (await caches.match(url, { cacheName: await cacheName })) ?? download(url);
}

/**
 * @param {string} url
 * @param {string[]} names Of caches.
 */
async function findKept(url, names) {
  for (const cacheName of names) {
    const kept = await verified(url, await caches.match(url, { cacheName }));
    if (kept) return kept;
  }
  return undefined;
}

/** @param {string} url */
async function download(url) {
  const file =
    // The page has just fetched most files, so the server need only confirm them.
    (await verified(url, await fetch(url, { cache: "no-cache" }))) ??
    // A proxy may hold the former file, but not under this address.
    (await verified(url, await fetch(`${url}?${HASHES.get(url)}`, { cache: "no-store" })));
  if (!file) throw new Error(`${url} is missing, or is not the file that pkg/offline.js lists.`);
  return file;
}

/**
 * A copy of a response, if it has the release's file. A page may not be given one that was redirected, as a copy is not.
 * @param {string} url
 * @param {Response | undefined} response
 */
async function verified(url, response) {
  if (!response?.ok) return undefined;
  const bytes = new Uint8Array(await response.arrayBuffer());
  if ((await hashOf(bytes)) !== HASHES.get(url)) return undefined;
  const headers = passedOn(response.headers);
  headers.set("content-length", String(bytes.length));
  return new Response(bytes, { headers });
}

/** @param {Headers} original Of a response whose body has been decoded. */
function passedOn(original) {
  const headers = new Headers(original);
  for (const name of ["content-encoding", "content-length", "vary"]) headers.delete(name);
  // Or the browser's memory cache would hand the file to a page of another release, without asking the worker.
  headers.set("cache-control", "no-cache");
  return headers;
}

/**
 * As scripts/lib/offline.js has it: line ends do not count in text.
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
async function hashOf(bytes) {
  const [CR, LF] = [13, 10];
  const hasCrInText = !bytes.includes(0) && bytes.includes(CR);
  const content = hasCrInText ? bytes.filter((byte, index) => byte !== CR || bytes[index + 1] !== LF) : bytes;
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", content), 0, 8);
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {Response} response Some hosts answer every unknown address with their page. */
function isMissing({ ok, status, headers }) {
  return ok ? headers.get("content-type")?.startsWith("text/html") : status === 404 || status === 410;
}

async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
}

async function openPages() {
  return (await worker.clients.matchAll({ includeUncontrolled: true })).filter(({ url }) => isServed(url));
}

/** @param {string} url Of a page, or of its worker. */
function isServed(url) {
  return HASHES.has(fileAt(url)) && (!NEEDED_PARAMETER || new URL(url).searchParams.has(NEEDED_PARAMETER));
}

/** @param {string} url */
function fileAt(url) {
  return url.replace(/[?#].*/s, "").replace(/\/$/, "/index.html");
}
