// `npm run serve`: checks Node, installs the server's own packages if they are missing, and runs it.
import { needServerModules } from "./lib/node-modules.js";
import { OLDEST_SERVER_NODE } from "./lib/services.js";
import { main, ScriptError } from "./lib/shell.js";
import { isAtLeast } from "./lib/toolchain.js";

await main(async () => {
  if (!isAtLeast(process.versions.node, OLDEST_SERVER_NODE)) {
    throw new ScriptError(
      `The room server needs Node ${OLDEST_SERVER_NODE} or later, and this is Node ${process.versions.node}. ` +
        "Get one from https://nodejs.org. To play alone, `npm start` works as it is.",
    );
  }
  await needServerModules();
  // By its URL, so that checking the scripts' types does not need the server's packages.
  const { runServer } = await import(new URL("../server/main.js", import.meta.url).href);
  await runServer();
});
// A start that failed halfway has left a thread or a connection, which would keep the process alive.
if (process.exitCode) process.exit();
