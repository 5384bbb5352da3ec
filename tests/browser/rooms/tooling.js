// A room server that also serves the page, and browsers to visit it.
import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect as baseExpect } from "@playwright/test";
import { runRoomServer } from "../../../scripts/lib/room-server.js";
import { makeFolder, removeFolder } from "../../node/tooling/folders.js";
import { test as base, skipDraws } from "../fixtures.js";

// A page compiles its shaders in software for each game that it shows.
export const expect = baseExpect.configure({ timeout: 60_000 });
const SMALL = { width: 640, height: 400 };

/** Two whole pictures, in software, leave the pages no time to answer. */
export function shrinkPicture() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("#stage > div { inset: 150px 280px !important; width: 80px !important; height: 60px !important }");
  document.adoptedStyleSheets = [sheet];
}

export const test = base.extend({
  draws: false,
  /** The path of a database for the server to start from. */
  database: [undefined, { option: true }],
  /** A content pack for the server. */
  pack: [undefined, { option: true }],
  server: async ({ database, pack }, use) => {
    const data = makeFolder();
    if (database) copyFileSync(database, join(data, "runemason.sqlite"));
    const content = pack ? ["--content", join(data, "pack.json")] : [];
    if (pack) writeFileSync(content[1], JSON.stringify(pack));
    const server = await runRoomServer(["--data", data, ...content]);
    await use(Object.assign(server, { data }));
    await server.stop();
    removeFolder(data);
  },
  /** Opens a page in a browser profile of its own, and fails the test if it meets an error. */
  open: async ({ browser, draws }, use) => {
    const [contexts, errors] = [[], []];
    await use(async (url, { storage = {}, ...options } = {}) => {
      const localStorage = Object.entries(storage).map(([name, value]) => ({ name, value }));
      const origins = localStorage.length > 0 ? [{ origin: new URL(url).origin, localStorage }] : [];
      const context = await browser.newContext({ viewport: SMALL, storageState: { cookies: [], origins }, ...options });
      contexts.push(context);
      context.on("weberror", (failure) => errors.push(failure.error()));
      await context.addInitScript(shrinkPicture);
      if (!draws) await skipDraws(context);
      const page = await context.newPage();
      await page.goto(url);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors).toEqual([]);
  },
});

export const send = (page, command) => page.evaluate((it) => game.world.send({ actor: game.player, ...it }), command);
