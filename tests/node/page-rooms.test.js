// The words of playing together: the table has them all, and one for each way of being turned away.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../../scripts/lib/shell.js";

const read = (...path) => readFileSync(join(ROOT, ...path), "utf8");
const english = JSON.parse(read("www/play/text/en.json"));
const all = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);

test("every text that is asked for by name is there", () => {
  const files = readdirSync(join(ROOT, "www/play/net")).filter((file) => file.endsWith(".js"));
  const asked = files.flatMap((file) => all(read("www/play/net", file), /"(net\.[\w.]+)"/g));
  assert.ok(asked.length > 50);
  assert.deepEqual(
    asked.filter((key) => !(key in english)),
    [],
  );
});

test("every code of a refusal that a player can meet has its sentence", () => {
  const [, table] = read("docs/network.md").match(/\| `code` \| Why \|\n(.+?)\n\n/s);
  const codes = all(table, /^\|([^|]+)\|/gm).flatMap((cell) => all(cell, /`(\w+)`/g));
  // These come of a fault in the page or the server, and are shown with the server's own message.
  const faults = ["request", "tooLarge", "moved", "failed"];
  assert.deepEqual(codes.filter((code) => !(`net.error.${code}` in english)).sort(), faults.sort());
  const servers = all(read("server/refusals.js"), /^ {2}(\w+): \[/gm);
  assert.ok(servers.length > 10);
  assert.deepEqual(
    servers.filter((code) => !codes.includes(code)),
    [],
  );
});
