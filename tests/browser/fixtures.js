// What every browser test starts from.
import { test as base } from "@playwright/test";

/**
 * Makes a browser context's pages skip WebGL's draw calls, and so leaves their canvases blank. All else of a frame is
 * still done. Drawing in software takes many times longer than the rest of a test that never looks at the result.
 */
export function skipDraws(context) {
  return context.addInitScript(() => {
    globalThis.skipsDraws = true;
    const calls = WebGL2RenderingContext.prototype;
    for (const name of Object.keys(calls)) {
      if (/^(draw(Arrays|Elements)|blitFramebuffer$|clear$|clearBuffer)/.test(name)) calls[name] = () => {};
    }
  });
}

/** With `test.use({ draws: false })`, for tests that read no pixel of a game. */
export const test = base.extend({
  draws: [true, { option: true }],
  context: async ({ context, draws }, use) => {
    if (!draws) await skipDraws(context);
    await use(context);
  },
});
