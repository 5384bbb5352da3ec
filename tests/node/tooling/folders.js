// Scratch folders for the tests of the scripts and the package.
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

/** A new folder outside the checkout that holds `files`, given as contents by path. Its name has a space. */
export function makeFolder(files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "runemason test-")));
  writeFiles(folder, files);
  return folder;
}

export function removeFolder(folder) {
  rmSync(folder, { recursive: true, force: true });
}

/** Like `makeFolder`, and removed when the test ends. */
export function testFolder(t, files) {
  const folder = makeFolder(files);
  t.after(() => removeFolder(folder));
  return folder;
}

export function writeFiles(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}
