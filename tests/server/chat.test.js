// Chat and pings: the limits, on a clock that the test turns, and the way through a real server.
import assert from "node:assert/strict";
import { test } from "node:test";
import { ArgumentError, DestroyedError } from "runemason";
import { Chat } from "../../server/chat.js";
import { CHAT_MESSAGE } from "../../www/shell/net/protocol.js";
import { testFolder } from "../node/tooling/folders.js";
import { collect, join, serve, until } from "./tooling/play.js";
import { joinUnruly, startProxy } from "./tooling/wire.js";

const [ANN, BOB] = [
  { seat: 0, name: "Ann" },
  { seat: 1, name: "Bob" },
];
/** Colyseus's code for a frame of bytes. */
const ROOM_DATA_BYTES = 17;
const bytesOf = (remark) => Buffer.from(JSON.stringify(remark));
const HELLO = bytesOf({ type: "chat", text: "hello" });
const HERE = bytesOf({ type: "ping", at: [1, 2] });

test("a player may say five things and ping three times at once, and then one of each a second", () => {
  let now = 0;
  const chat = new Chat(() => now);
  const passed = (sender, bytes) =>
    Array.from({ length: 10 }, () => chat.receive({ ...sender }, bytes)).filter(({ reason }) => !reason).length;
  assert.deepEqual([passed(ANN, HELLO), passed(ANN, HERE), passed(BOB, HELLO)], [5, 3, 5]);
  now = 999;
  assert.equal(passed(ANN, HELLO), 0);
  now = 2000;
  assert.deepEqual([passed(ANN, HELLO), passed(ANN, HERE)], [2, 2]);
  now = 3_600_000;
  assert.deepEqual([passed(ANN, HELLO), passed(ANN, HERE)], [5, 3]);
});

test("only a text or a place is passed on, under the name that the server knows", () => {
  const hear = (remark) => new Chat().receive(BOB, Buffer.isBuffer(remark) ? remark : bytesOf(remark));
  assert.deepEqual(hear({ type: "chat", text: " a\r\nb\u202ec ", ...ANN, at: [0, 0] }), {
    type: "chat",
    text: "a b c",
    ...BOB,
  });
  assert.equal(hear({ type: "chat", text: "😀".repeat(280) }).text, "😀".repeat(280));
  assert.deepEqual(hear({ type: "ping", at: [1.5, -2, 3] }), { type: "ping", at: [1.5, -2, 3], ...BOB });
  const faulty = [
    ...["", " \n", "a".repeat(281), 7, null].map((text) => ({ type: "chat", text })),
    ...[[1], [1, 2, 3, 4], [1, null], ["1", 2], [1e9, 0], "12"].map((at) => ({ type: "ping", at })),
    ...[null, [], { type: "rejected", reason: "flood" }, Buffer.from([255, 0]), Buffer.alloc(0)],
  ];
  for (const remark of faulty) assert.equal(hear(remark).reason, "malformed", JSON.stringify(remark));
  assert.equal(hear({ type: "chat", text: "a", padding: "a".repeat(2048) }).reason, "tooLarge");
});

test("what one says and points at reaches all in that room, as it was written", async (t) => {
  const server = await serve(t, ["--data", testFolder(t)]);
  const line = await startProxy(server.port);
  t.after(line.close);
  const ann = await join(t, line, { name: "Ann", level: "flat" });
  const [bob, stranger] = await Promise.all([
    join(t, server, { name: "Bob" }),
    join(t, server, { room: "other", level: "flat" }),
  ]);
  const [annHears, bobHears, strangerHears] = [ann, bob, stranger].map((it) => collect(it, "chat", "ping"));
  const refusals = collect(ann, "rejected");

  const text = `<img src=x onerror="alert(1)"> %s '); 你好 👩‍👩‍👧`;
  ann.say(text);
  ann.ping([3, -4.5, 1]);
  await until(() => annHears.length === 2 && bobHears.length === 2);
  const sender = { actor: ann.actor, seat: 0, name: "Ann" };
  const expected = [
    { type: "chat", text, ...sender },
    { type: "ping", at: [3, -4.5, 1], ...sender },
  ];
  assert.deepEqual([annHears, bobHears, strangerHears], [expected, expected, []]);

  await t.test("bad arguments throw at once", () => {
    for (const bad of ["", "a".repeat(281), undefined]) assert.throws(() => ann.say(bad), ArgumentError);
    for (const bad of [[1], [1, Number.NaN], undefined]) assert.throws(() => ann.ping(bad), ArgumentError);
    assert.throws(() => ann.on("caht", () => {}), /no event "caht" \(did you mean "chat"\?\)/);
  });

  await t.test("each of a burst is passed on or handed back", async () => {
    const burst = Array.from({ length: 40 }, (_, index) => `line ${index}`);
    for (const it of burst) ann.say(it);
    await until(() => bobHears.length - 2 + refusals.length === burst.length);
    assert.deepEqual([...new Set(refusals.map(({ reason }) => reason))], ["tooFrequent"]);
    const texts = [...bobHears.slice(2), ...refusals.map(({ refused }) => refused)].map(({ text }) => text);
    assert.deepEqual(texts.sort(), burst.sort());
  });

  await t.test("with no connection it is handed back", async () => {
    refusals.length = 0;
    ann.on("state", ({ state }) => state === "reconnecting" && ann.say("anyone?"));
    line.cut();
    const [{ reason, refused }] = await until(() => refusals.length > 0 && refusals);
    assert.deepEqual([reason, refused], ["offline", { type: "chat", text: "anyone?" }]);
  });

  await t.test("a flood closes only its own connection", async () => {
    const unruly = await joinUnruly(t, server, "other");
    for (let count = 0; count < 600; count++) unruly.sendFrame([ROOM_DATA_BYTES, CHAT_MESSAGE, ...HELLO]);
    assert.equal(JSON.parse(await until(() => unruly.farewell)).code, "flood");
    stranger.say("still here");
    await until(() => strangerHears.at(-1)?.text === "still here");
  });

  await bob.leave();
  assert.throws(() => bob.say("gone"), DestroyedError);
});
