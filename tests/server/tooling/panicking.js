// An `--authenticate` hook, which runs inside the server. The token "panic in seal" has the next `seal` panic, and so on.
import { CoreAuthority } from "../../../pkg/runemason.js";
import { createWorld } from "../../../www/shell/index.js";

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

export default async function authenticate({ token }) {
  const [, name] = token.split("panic in ");
  if (!name) return { id: token };
  const [world, { prototype }] = [await createWorld(), CoreAuthority];
  const method = prototype[name];
  prototype[name] = () => {
    prototype[name] = method;
    panic(world);
  };
}
