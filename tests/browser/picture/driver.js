// Drives a paused game in the test page from Node, and reads its pixels.
import { writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { PNG } from "pngjs";
import { test as base } from "../fixtures.js";

export const PAGE = "tests/browser/picture/index.html";

/** A list to which the page's uncaught errors, panics and complaints about WebGL are added. */
export function watchErrors(page) {
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => /GL_INVALID|INVALID_|panicked/.test(message.text()) && errors.push(message.text()));
  return errors;
}

/** A test with a page of its own open, which fails on any error that reaches the console. */
export const test = base.extend({
  pageUrl: PAGE,
  page: async ({ page, pageUrl }, use) => {
    const errors = watchErrors(page);
    await page.goto(pageUrl);
    await use(page);
    expect(errors).toEqual([]);
  },
});

export class Picture {
  constructor({ width, height, data }) {
    Object.assign(this, { width, height, data });
  }

  static ofPng(bytes) {
    return new Picture(PNG.sync.read(bytes));
  }

  /** Renders the game that a handle stands for, and reads its canvas. */
  static async ofGame(handle) {
    const url = await handle.evaluate((game) => {
      if (globalThis.skipsDraws) throw new Error("A test that reads pixels needs `draws: true`.");
      game.render();
      return game.canvas.toDataURL();
    });
    return Picture.ofPng(Buffer.from(url.split(",")[1], "base64"));
  }

  save(file) {
    writeFileSync(file, PNG.sync.write(this));
    return file;
  }

  /** Red, green, blue and alpha. */
  at(x, y) {
    const start = (Math.floor(y) * this.width + Math.floor(x)) * 4;
    return [this.data[start], this.data[start + 1], this.data[start + 2], this.data[start + 3]];
  }

  /** The mean red, green and blue of a small square. */
  around([x, y]) {
    const steps = [-3, -2, -1, 0, 1, 2, 3];
    const square = steps.flatMap((down) => steps.map((across) => this.at(x + across, y + down)));
    return [0, 1, 2].map((channel) => square.reduce((sum, pixel) => sum + pixel[channel], 0) / square.length);
  }

  /** The places of the pixels for which `test` holds. */
  where(test) {
    const places = [];
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) {
        if (test(this.at(x, y), x, y)) places.push([x, y]);
      }
    }
    return places;
  }

  /** The first few pixels further than `tolerance` from what `wanted(x, y)` gives. It may leave any channel out. */
  misses(wanted, tolerance = 0) {
    const isOff = (found, x, y) => wanted(x, y)?.some((value, channel) => Math.abs(value - found[channel]) > tolerance);
    return this.where(isOff)
      .slice(0, 5)
      .map((at) => `${at}: ${this.at(...at)} for ${wanted(...at)}`);
  }
}

export async function startGame(page, { size = [256, 256], ...options } = {}) {
  const start = ([size, options]) =>
    runemason.createGame({ container: box(...size), paused: true, player: null, ...options });
  const handle = await page.evaluateHandle(start, [size, options]);
  const call = (method, ...values) =>
    handle.evaluate((game, [method, values]) => game[method](...values), [method, values]);
  return {
    handle,
    call,
    spawn: (spawn) => handle.evaluate((game, spawn) => game.world.spawn(spawn), spawn),

    /** Sends commands and runs one tick, in which none may be rejected. */
    async run(...commands) {
      await handle.evaluate((game, commands) => commands.map((command) => game.world.send(command)), commands);
      expect((await call("step")).filter(({ type }) => type === "rejected")).toEqual([]);
    },

    /** The picture as a user saves it. */
    picture: () => Picture.ofGame(handle),

    /** The picture over whatever is behind the canvas. */
    async screenshot() {
      await call("render");
      const canvas = await handle.evaluateHandle((game) => game.canvas);
      return Picture.ofPng(await canvas.screenshot());
    },
  };
}
