// `npm run pkg:check`: fails unless pkg/ is a release build of the present sources. It needs only Node.
import { main, ROOT, ScriptError } from "./lib/shell.js";
import { checkPkg } from "./lib/stamp.js";

await main(async () => {
  const faults = checkPkg(ROOT);
  if (faults.length > 0) {
    const lines = faults.map((fault) => `  ${fault}\n`).join("");
    throw new ScriptError(`pkg/ is out of date.\n${lines}Run \`npm run build:pkg\`, and commit pkg/.`);
  }
  console.log("pkg/ is a release build of the present sources.");
});
