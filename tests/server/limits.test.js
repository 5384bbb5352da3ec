// What one address may do, behind a proxy and without one, and who may read the metrics.
import assert from "node:assert/strict";
import { connect } from "node:net";
import { test } from "node:test";
import { Client } from "../../pkg/lib/colyseus-node.js";
import { isDirectLoopback } from "../../server/addresses.js";
import { testFolder } from "../node/tooling/folders.js";
import { join, logsOf, serve, until } from "./tooling/play.js";
import { ask, greeting, post } from "./tooling/wire.js";

const hello = { greeting: await greeting(), create: {} };
const start = (t, ...args) => serve(t, ["--data", testFolder(t), ...args]);
const via = (chain) => ({ headers: { "x-forwarded-for": chain } });
const NEIGHBOUR = { localAddress: "127.0.0.2" };

/** The status of each request to join, made one after another. */
async function statuses(server, ...requests) {
  const found = [];
  for (const [room, options] of requests) found.push((await post(server, { ...hello, room }, options)).status);
  return found;
}

/** Opens a connection, sends a request's head as it is written, and gives the socket and the first answer, if any. */
async function open(t, server, head, options) {
  const socket = connect({ port: server.port, host: "127.0.0.1", ...options }).on("error", () => {});
  t.after(() => socket.destroy());
  socket.write(`${head.join("\r\n")}\r\n\r\n`);
  const answer = await new Promise((resolve) => socket.once("data", resolve).once("close", () => resolve("")));
  return { socket, status: Number(String(answer).split(" ")[1]) || null };
}

test("many who ask for one new room at the same moment open it once", async (t) => {
  const server = await start(t, "--max-rooms-per-address", "1");
  const answers = await Promise.all(Array.from({ length: 12 }, () => post(server, { ...hello, room: "class" })));
  assert.deepEqual(
    answers.map(({ status }) => status),
    Array(12).fill(200),
  );
});

test("by default a class of 40 makes a room each and joins ten times, and metrics are for this machine alone", async (t) => {
  const server = await start(t);
  const lesson = Array.from({ length: 400 }, (_, turn) => [`desk ${turn % 40}`]);
  assert.deepEqual(new Set(await statuses(server, ...lesson)), new Set([200]));
  const more = await statuses(server, ...Array.from({ length: 21 }, (_, turn) => [`hog ${turn}`]));
  assert.deepEqual(more, [...Array(20).fill(200), 429], "it cannot take all of the process's 100 rooms");
  assert.deepEqual(await statuses(server, ["hog 20", NEIGHBOUR]), [200]);

  const own = `Host: 127.0.0.1:${server.port}`;
  for (const [who, status, version, ...headers] of [
    ["curl or Prometheus", 200, "1.1", own],
    ["a browser", 200, "1.1", `Host: localhost:${server.port}`, "Connection: keep-alive"],
    ["nginx with a bare proxy_pass", 403, "1.0", own, "Connection: close"],
    ["nginx set for WebSockets", 403, "1.1", own, "Connection: close"],
    ["a proxy that passes on the host", 403, "1.1", "Host: game.example.com"],
    ["a tunnel from another port", 403, "1.1", "Host: 127.0.0.1:1"],
    ["a proxy that names its client", 403, "1.1", own, "X-Forwarded-For: 127.0.0.1"],
    ["a proxy that follows RFC 7239", 403, "1.1", own, "Forwarded: for=192.0.2.1"],
    ["a guess at a token", 403, "1.1", "Host: game.example.com", "Authorization: Bearer undefined"],
  ]) {
    assert.equal((await open(t, server, [`GET /metrics HTTP/${version}`, ...headers])).status, status, who);
  }
});

test("a request from another machine is not from loopback, whatever its headers say", () => {
  const [headers, peers] = [{ host: "[::1]:2567" }, ["::1", "::ffff:127.0.0.1", "192.0.2.1", "2001:db8::1", undefined]];
  const from = (remoteAddress) => ({ headers, httpVersion: "1.1", socket: { remoteAddress, localPort: 2567 } });
  assert.deepEqual(peers.map(from).map(isDirectLoopback), [true, true, false, false, false]);
});

test("with no trusted proxy, a forged X-Forwarded-For counts for nothing", async (t) => {
  const server = await start(t, "--max-new-rooms-per-address=2", "--max-joins-per-address=6");
  assert.equal((await post(server, { ...hello, room: "bad", create: { level: 999 } })).code, "request");
  assert.deepEqual(
    await statuses(server, ["a", via("192.0.2.1")], ["b", via("192.0.2.2")], ["c", via("192.0.2.3")], ["a"], ["b"]),
    [200, 200, 429, 200, 200],
    "two rooms are made, and can still be joined",
  );
  const refused = await post(server, { ...hello, room: "a" }, via("192.0.2.4"));
  assert.deepEqual([refused.status, refused.code], [429, "tooMany"]);
  assert.match(refused.message, /Too many joins/);
  assert.deepEqual(await statuses(server, ["c", NEIGHBOUR]), [200]);
  await until(() => logsOf(server).some(({ advice }) => advice?.includes("--trust-proxy")));
});

test("behind a trusted proxy each client has its own limits, by prefix in IPv6, and metrics need the token", async (t) => {
  const token = "a token of some length";
  const limits = ["--max-new-rooms-per-address=1", "--max-players-per-address=1"];
  const server = await start(t, "--trust-proxy=127.0.0.1,10.0.0.0/8", `--metrics-token=${token}`, ...limits);
  const clients = [
    ["192.0.2.1", 200],
    ["192.0.2.2", 200],
    ["198.51.100.9, 192.0.2.1", 429, "what the client wrote before the proxy's own entry is not read"],
    ["192.0.2.1, 10.1.1.1", 429, "a second trusted proxy is passed over"],
    ["::ffff:192.0.2.1", 429],
    ["192.0.2.1:5678", 429],
    ["2001:db8:0:100::1", 200],
    ["2001:db8:0:1ff:a:b:c:d", 429],
    ["[2001:db8:0:101::2]:443", 429],
    ["2001:db8:0:200::1", 200],
    ["unknown", 200, "it counts as the proxy"],
    ["nonsense", 429],
  ];
  for (const [index, [chain, status, why = chain]] of clients.entries()) {
    assert.deepEqual(await statuses(server, [`room ${index}`, via(chain)]), [status], why);
  }
  const forging = (room, chain) => [room, { ...NEIGHBOUR, ...via(chain) }];
  assert.deepEqual(await statuses(server, forging("x", "192.0.2.7"), forging("y", "192.0.2.8")), [200, 429]);

  // With no header, these two players are both the proxy.
  const ann = await join(t, server, { room: "room 0" });
  await assert.rejects(join(t, server, { room: "room 1" }), { code: "tooMany", message: /Too many players/ });
  const { reservation } = await post(server, { ...hello, room: "room 0" }, via("192.0.2.2"));
  const line = await new Client(server.url).consumeSeatReservation(reservation);
  line.onMessage("*", () => {});
  await until(() => ann.players.length === 2);
  await line.leave();
  await (await join(t, server, { room: "room 0", token: ann.token })).leave();

  const upgrade = (chain) => [
    "GET /a/b?sessionId=c HTTP/1.1",
    ...["Host: a", "Connection: upgrade", "Upgrade: websocket", "Sec-WebSocket-Version: 13"],
    ...[`Sec-WebSocket-Key: ${"A".repeat(22)}==`, `X-Forwarded-For: ${chain}`],
  ];
  for (const [head, options, status] of [
    [["GET /health HTTP/1.1", "Host: a"], { localAddress: "127.0.0.3" }, 200],
    [upgrade("192.0.2.9"), {}, 101],
  ]) {
    const opened = [];
    for (let count = 0; count < 9; count++) opened.push(await open(t, server, head, options));
    assert.deepEqual(
      opened.map((it) => it.status),
      [...Array(8).fill(status), null],
    );
    opened[0].socket.destroy();
    await until(async () => (await open(t, server, head, options)).status === status);
  }
  assert.equal((await open(t, server, upgrade("192.0.2.10"))).status, 101);

  const metrics = async (headers) => (await ask(server, "metrics", { headers })).status;
  assert.equal(await metrics({ authorization: `Bearer ${token}`, "x-forwarded-for": "192.0.2.1" }), 200);
  assert.deepEqual([await metrics({}), await metrics({ authorization: `Bearer ${token}s` })], [403, 403]);
});
