// What stands between a player and the tests' own server: a slow or faulty line, and a client that obeys no rule.
import { once } from "node:events";
import { request } from "node:http";
import { connect, createServer } from "node:net";
import { text } from "node:stream/consumers";
import { Client } from "../../../pkg/lib/colyseus-node.js";
import { CoreReplica } from "../../../pkg/runemason.js";
import { toJson } from "../../../www/shell/arguments.js";
import { openCore } from "../../../www/shell/open.js";
import { loadLateCode } from "../../../www/shell/runtime.js";

await loadLateCode();

/** Each way takes half of `roundTrip`, give or take half of `jitter`. `alter` may change or delay what the server sends. */
export async function startProxy(port, { roundTrip = 0, jitter = 0, alter = (bytes) => bytes } = {}) {
  const sockets = new Set();
  const carry = (from, to, change) => {
    let earlier = Promise.resolve();
    const later = (act) => {
      const delay = roundTrip / 2 + (Math.random() - 0.5) * jitter;
      earlier = Promise.all([earlier, new Promise((resolve) => setTimeout(resolve, delay))]).then(act);
    };
    sockets.add(from.setNoDelay());
    from.on("data", (bytes) => later(async () => to.write(await change(bytes))));
    from.on("close", () => later(() => to.end()));
    from.on("error", () => {});
  };
  const server = createServer((client) => {
    const upstream = connect(port, "127.0.0.1");
    carry(client, upstream, (bytes) => bytes);
    carry(upstream, client, alter);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const cut = () => {
    for (const socket of sockets) socket.destroy();
  };
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    cut,
    close() {
      server.close();
      cut();
    },
  };
}

/** `options` are Node's, so a test may set any header, or come from another loopback address. */
export async function ask({ url }, path, { body, ...options } = {}) {
  const [response] = await once(request(url + path, options).end(body), "response");
  return { status: response.statusCode, body: await text(response) };
}

export async function post(server, request, options) {
  const body = typeof request === "string" ? request : JSON.stringify(request);
  const reply = await ask(server, "join", { method: "POST", body, ...options });
  return { status: reply.status, ...JSON.parse(reply.body) };
}

export async function greeting() {
  return new CoreReplica((await openCore({})).core).greeting();
}

/** It sends whatever it is given, and reads the answers with a real replica. */
export async function joinUnruly(t, server, room = "keep") {
  const { core } = await openCore({});
  const replica = new CoreReplica(core);
  const { reservation } = await post(server, { room, greeting: replica.greeting(), create: {} });
  const line = await new Client(server.url).consumeSeatReservation(reservation);
  t.after(() => line.connection.close());
  const player = {
    reasons: [],
    send: (bytes) => line.sendBytes(0, bytes),
    sendFrame: (bytes) => line.connection.send(Uint8Array.from(bytes)),
    get actor() {
      return replica.hero();
    },
    /** The bytes of its next order. */
    encode(command) {
      replica.send(toJson({ actor: replica.hero(), ...command }, "A command"));
      return replica.takeMessages()[0];
    },
  };
  line.reconnection.enabled = false;
  line.onMessage(0, (bytes) => {
    replica.receive(bytes, 0, core);
    player.reasons.push(...replica.takeEvents().flatMap(({ reason }) => reason ?? []));
  });
  line.onMessage("*", () => {});
  line.onError((_, text) => Object.assign(player, { farewell: text }));
  line.onLeave((closeCode) => Object.assign(player, { closeCode }));
  replica.rest(false);
  player.send(replica.takeMessages()[0]);
  return player;
}
