// Copies the page's storage out of a browser and into one, with none of the page's code.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";

/** A file of a release's fixtures, as a path. */
export function fixture(release, name) {
  return fileURLToPath(new URL(`${release}/${name}`, import.meta.url));
}

export function readJson(release, name) {
  return JSON.parse(gunzipSync(readFileSync(fixture(release, `${name}.json.gz`))));
}

/** The records of a dump's save slots. */
export function slotsOf(dump) {
  return dump.databases.find(({ name }) => name === "runemason").stores.find(({ name }) => name === "slots").values;
}

/** Everything in `localStorage` and IndexedDB, as JSON. Bytes become `{ $bytes }`. */
export function dumpStorage(page) {
  return page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const databases = [];
    for (const { name, version } of await indexedDB.databases()) {
      const database = await done(indexedDB.open(name));
      const stores = [];
      for (const name of database.objectStoreNames) {
        const store = database.transaction(name).objectStore(name);
        const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
        stores.push({ name, keyPath: store.keyPath, keys, values });
      }
      databases.push({ name, version, stores });
      database.close();
    }
    const inText = (_, value) =>
      value instanceof Uint8Array ? { $bytes: btoa(String.fromCharCode(...value)) } : value;
    return JSON.parse(JSON.stringify({ localStorage: { ...localStorage }, databases }, inText));
  });
}

/** Puts a dump into the browser, for the site that `address` is on. */
export async function restoreStorage(page, dump, address = "./") {
  await page.route("**/blank.html", (route) =>
    route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="data:,">' }),
  );
  await page.goto(`${address}blank.html`);
  await page.evaluate(async (text) => {
    const inBytes = (_, value) =>
      value?.$bytes ? Uint8Array.from(atob(value.$bytes), (letter) => letter.charCodeAt(0)) : value;
    const dump = JSON.parse(text, inBytes);
    Object.assign(localStorage, dump.localStorage);
    for (const { name, version, stores } of dump.databases) {
      const request = indexedDB.open(name, version);
      request.onupgradeneeded = () => {
        for (const { name, keyPath, keys, values } of stores) {
          const store = request.result.createObjectStore(name, { keyPath });
          for (const [index, value] of values.entries()) store.put(value, keyPath ? undefined : keys[index]);
        }
      };
      await new Promise((resolve) => (request.onsuccess = () => resolve(request.result.close())));
    }
  }, JSON.stringify(dump));
}
