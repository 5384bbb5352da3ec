// An `--authenticate` hook, which runs inside the server. The token "panic in seal" has the next `seal` of the room
// that was joined last panic, and so on. "panic in any restore" is for the next room, whichever it is. "slow restore"
// has each `restore` take a second.
import { CoreAuthority } from "../../../pkg/runemason.js";
import { createWorld } from "../../../www/shell/index.js";

const { prototype } = CoreAuthority;
let joinedLast;

/** Has `hook` called before each call of a method. Gives the way to stop. */
function precede(name, hook) {
  const method = prototype[name];
  prototype[name] = function (...args) {
    hook(this);
    return method.apply(this, args);
  };
  return () => (prototype[name] = method);
}

/** The core panics when `JSON.parse` refuses its events, so that stands in for a bug. */
function panic(world) {
  const { parse } = JSON;
  world.send({ type: "place", kind: "foundation", cell: [4, 4, 0] });
  JSON.parse = () => parse("");
  try {
    world.step();
  } finally {
    JSON.parse = parse;
  }
}

precede("admit", (authority) => (joinedLast = authority));

export default async function authenticate({ token }) {
  if (token === "slow restore") {
    precede("restore", () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1000));
    return;
  }
  const [, isForAny, name] = token.match(/^panic in (any )?(\w+)$/) ?? [];
  if (!name) return { id: token };
  const [world, victim] = [await createWorld(), joinedLast];
  const stop = precede(name, (authority) => {
    if (!isForAny && authority !== victim) return;
    stop();
    panic(world);
  });
}
