// Drives the studio by mouse and key, and loads what it saves in a game of its own.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { fillStore } from "../fixtures/studio-draft/records.js";
import { test as base } from "./fixtures.js";
import { PAGE } from "./picture/driver.js";

export const STUDIO = "www/studio/";

class Driver {
  constructor(page) {
    this.page = page;
  }

  async open() {
    await this.page.goto(STUDIO);
    await expect(this.page.locator("#splash")).toHaveCount(0);
    await this.settle();
  }

  /** Waits until the preview and the stored draft have caught up. */
  async settle() {
    await this.page.waitForFunction(() => !studio.preview.isBusy && !studio.job);
    await expect(this.page.locator(".keeping")).not.toHaveText("Keeping");
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** The input of a form, by the end of its JSON path. */
  field(path) {
    return this.page.locator(`[name$="${path}"]`);
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.settle();
    }
  }

  /** Replaces an input's text key by key, and leaves it. */
  async type(input, text, last = "Escape") {
    await input.click({ clickCount: 3 });
    await this.page.keyboard.type(String(text));
    await this.press(last);
  }

  async drag(element, by) {
    const { x, y, width, height } = await element.boundingBox();
    const from = [x + width / 2, y + height / 2];
    await this.page.mouse.move(...from);
    await this.page.mouse.down();
    await this.page.mouse.move(from[0] + by[0], from[1] + by[1], { steps: 3 });
    await this.page.mouse.up();
    await this.settle();
  }

  /** Drops files or folders from the disk, as a file manager does. */
  async drop(...files) {
    const session = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files, dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await session.send("Input.dispatchDragEvent", { type, x: 500, y: 200, data });
    }
  }

  async choose(button, files) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.button(button).click()]);
    await chooser.setFiles(files);
  }

  /** Waits for a notice of success. */
  async expectNotice(text) {
    await expect(this.page.locator(".messages .card:not(.job)").first()).toContainText(text, { timeout: 60_000 });
    await this.settle();
  }

  async save() {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.page.keyboard.press("Control+s")]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }

  /** The stage's pixels, without what is drawn over them. */
  picture() {
    return this.page.evaluate(() => {
      globalThis.isDrawing = true;
      studio.preview.game.render();
      globalThis.isDrawing = false;
      return studio.preview.game.canvas.toDataURL();
    });
  }

  /** Leaves the studio for a page with a paused `game`, which is served `files` under `/mod/`. */
  async freshGame(files, options) {
    await this.page.route("**/mod/*", (route) =>
      route.fulfill({ body: Buffer.from(files[route.request().url().split("/").at(-1)]) }),
    );
    await this.page.goto(PAGE);
    await this.page.evaluate(async (options) => {
      globalThis.isDrawing = true;
      globalThis.game = await runemason.createGame({
        container: box(300, 300),
        paused: true,
        player: null,
        ...options,
      });
    }, options);
  }
}

/** Runs in each page. Software drawing is most of a test's cost, so a frame is drawn only for `picture`. */
function prepare(isPersistent) {
  const calls = WebGL2RenderingContext.prototype;
  for (const name of Object.keys(calls).filter((name) =>
    /^(draw(Arrays|Elements)|blitFramebuffer|clear$)/.test(name),
  )) {
    const call = calls[name];
    calls[name] = function (...all) {
      if (globalThis.isDrawing) call.apply(this, all);
    };
  }
  globalThis.timesAsked = 0;
  navigator.storage.persist = async () => ++globalThis.timesAsked && isPersistent;
}

/** A test with the studio open. It fails on any error in the page, and on any request that is not a GET from our server. */
export const test = base.extend({
  viewport: { width: 1200, height: 660 },
  // The tools then open on a held frame, which spares the software renderer.
  reducedMotion: "reduce",
  /** What the browser answers when it is asked to keep the draft. */
  isPersistent: [true, { option: true }],
  /** The entries of IndexedDB before the studio opens. */
  stored: [undefined, { option: true }],
  ui: async ({ page, baseURL, isPersistent, stored }, use) => {
    await page.context().addInitScript(prepare, isPersistent);
    if (stored) {
      await page.goto("www/play/icon.svg");
      await fillStore(page, stored);
    }
    const problems = [];
    page.on("pageerror", (error) => problems.push(error.stack));
    page.context().on("request", (request) => {
      if (request.method() !== "GET" || !request.url().includes(baseURL)) problems.push(request.url());
    });
    const driver = new Driver(page);
    await driver.open();
    await use(driver);
    expect(problems).toEqual([]);
  },
});
