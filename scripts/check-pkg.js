// `npm run pkg:check`: fails unless pkg/ is a release build of the present sources. It needs only Node.
import { checkOfflineList } from "./lib/offline.js";
import { main, ROOT, ScriptError } from "./lib/shell.js";
import { checkPkg } from "./lib/stamp.js";

await main(async () => {
  const built = checkPkg(ROOT);
  const faults = [...built, ...checkOfflineList(ROOT).map((fault) => `offline: ${fault}`)];
  if (faults.length > 0) {
    const lines = faults.map((fault) => `  ${fault}\n`).join("");
    const remedy = `npm run build:pkg${built.length > 0 ? "" : " -- --only offline"}`;
    throw new ScriptError(`pkg/ is out of date.\n${lines}Run \`${remedy}\`, and commit pkg/.`);
  }
  console.log("pkg/ is a release build of the present sources.");
});
