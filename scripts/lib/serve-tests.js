// Playwright's global set-up: serves the checkout on a free port for as long as the suite runs.
import { GAME_PATHS, serve } from "../serve.js";

export default async function serveTests() {
  const server = await serve({ paths: [...GAME_PATHS, "tests", "benches"], packs: [] });
  // Each worker reads playwright.config.js afresh, and inherits this.
  process.env.RUNEMASON_TEST_URL = server.url;
  return server.close;
}
