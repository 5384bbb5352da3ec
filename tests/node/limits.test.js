// Input past each limit is refused with a message that names it. `npm run bench -- limits` times the same.
import assert from "node:assert/strict";
import { test } from "node:test";
import { EXCESSES } from "../../benches/limits/past.js";
import { loadTools } from "../../benches/limits/tools.js";
import { RunemasonError } from "../../www/shell/index.js";

const tools = await loadTools();

for (const [name, { prepare, refusal }] of Object.entries(EXCESSES)) {
  test(`${name} is refused`, async () => {
    const [attempt, hash] = [await prepare(tools), tools.world.hash()];
    await assert.rejects(
      async () => attempt(),
      (error) => {
        assert.ok(error instanceof RunemasonError, error);
        assert.ok(error.message.length < 50_000, `a message of ${error.message.length} characters`);
        assert.match(String(error), refusal);
        return true;
      },
    );
    assert.equal(tools.world.hash(), hash);
  });
}
