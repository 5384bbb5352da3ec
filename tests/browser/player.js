// Drives the whole page as a player does. Each game is held as it starts, and the test runs its ticks.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { test as base } from "./training.js";

export class Player {
  constructor(page) {
    this.page = page;
    this.alert = page.getByRole("alert");
    this.menu = page.getByRole("dialog").last();
  }

  /** A new browser does not promise to keep its storage, and the page would offer an export. This one does. */
  static async of(page, { isPersistent = true } = {}) {
    if (isPersistent) await page.addInitScript(() => (StorageManager.prototype.persisted = async () => true));
    await page.addInitScript(() => {
      let held;
      const hold = () => {
        if (globalThis.game && game !== held) game.pause();
        held = globalThis.game;
        requestAnimationFrame(hold);
      };
      hold();
    });
    return new Player(page);
  }

  async open(address = "./") {
    await this.page.goto(address);
    await this.arrive();
  }

  async arrive() {
    await this.page.locator("#splash").waitFor({ state: "hidden" });
    await this.page.waitForFunction(() => game.paused);
  }

  /** Does something that brings another game, and waits for that. */
  async enter(deed) {
    await this.page.evaluate(() => Object.assign(globalThis, { former: game }) && null);
    await deed();
    await this.page.waitForFunction(() => game && game !== former && game.paused);
  }

  async quit() {
    await this.press("Escape");
    await this.enter(() => this.button("Quit to the title").click());
  }

  async reload() {
    await this.page.reload();
    await this.arrive();
  }

  /** Chooses files at the title or in the list of saves. Each is a path, or `[name, contents]`. */
  async choose(...files) {
    const read = (file) => (Array.isArray(file) ? file : [basename(file), readFileSync(file)]);
    const all = files.map(read).map(([name, data]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(data) }));
    await this.page.locator(":is(#title:not([hidden]), dialog) input[type=file]").last().setInputFiles(all);
  }

  /** Waits until the interface has followed the world and the camera. */
  settle() {
    return this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  }

  button(name) {
    return this.page.getByRole("button", { name }).last();
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Runs ticks, and gives their events of one type. */
  step(count, type) {
    return this.page.evaluate(([count, type]) => game.step(count).filter((it) => it.type === type), [count, type]);
  }

  /** Routes are found a little on each frame, and a held game draws none by itself. */
  findRoutes() {
    return this.page.evaluate(() => {
      for (let frame = 0; frame < 2000 && game.routes().some((route) => route.length === 0); frame++) game.render();
      return game.routes();
    });
  }

  /** Sends the host's commands, and gives the events of the ticks that follow. Any `"hero"` in them is the player's id. */
  async host(commands, ticks = 1) {
    const events = await this.page.evaluate(
      ([text, ticks]) => {
        for (const command of JSON.parse(text.replaceAll('"hero"', game.player))) game.world.send(command);
        return game.step(ticks);
      },
      [JSON.stringify([commands].flat()), ticks],
    );
    await this.settle();
    return events;
  }

  mode() {
    return this.page.evaluate(() => game.world.mode());
  }

  hero() {
    return this.page.evaluate(() => game.world.actor(game.player));
  }

  /** All that a save must bring back. */
  state() {
    return this.page.evaluate(() => {
      const { world, player, controls } = game;
      const [hero, career, builder] = [world.actor(player), world.hero(player), world.builder(player)];
      return {
        hash: world.hash(),
        pieces: world.pieces(),
        hero,
        career,
        materials: builder.materials,
        bar: controls.slots,
      };
    });
  }

  async pointAt(at) {
    await this.page.mouse.move(...(await this.page.evaluate((at) => game.project(at), at)));
  }

  async click(from, to = from) {
    await this.pointAt(from);
    await this.page.mouse.down();
    await this.pointAt(to);
    await this.page.mouse.up();
  }

  /** Gives the path of the file that a button hands over. */
  async download(button) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), button.click()]);
    return download.path();
  }

  /** What IndexedDB holds, read with none of the page's code. `change` is the source of a function of the store. */
  stored(change = "() => {}") {
    return this.page.evaluate(`new Promise((resolve) => {
      indexedDB.open("runemason").onsuccess = ({ target: { result: database } }) => {
        const transaction = database.transaction("slots", "readwrite");
        (${change})(transaction.objectStore("slots"));
        transaction.oncomplete = () => {
          database.transaction("slots").objectStore("slots").getAll().onsuccess = ({ target }) => {
            resolve(target.result.map((slot) => ({ ...slot, save: { ...slot.save, world: String(slot.save.world) } })));
            database.close();
          };
        };
      };
    })`);
  }
}

export const test = base.extend({
  viewport: { width: 800, height: 500 },
  draws: false,
  player: async ({ page }, use) => use(await Player.of(page)),
});
