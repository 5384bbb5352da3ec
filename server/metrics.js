// What Prometheus is told, and who may ask. No label holds anything that a player typed.
import { timingSafeEqual } from "node:crypto";
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import { isDirectLoopback } from "./addresses.js";
import { sha256 } from "./identity.js";

/**
 * Once there is a token everybody needs it, since a proxy can be set to leave no sign of itself.
 * @param {import("node:http").IncomingMessage} request
 * @param {string | undefined} token
 */
export function mayReadMetrics(request, token) {
  if (!token) return isDirectLoopback(request);
  const given = request.headers.authorization?.match(/^Bearer +(.+)$/i)?.[1] ?? "";
  return timingSafeEqual(sha256(given), sha256(token));
}

/** @param {Set<import("./room.js").WorldRoom>} rooms */
export function makeMetrics(rooms) {
  const registry = new Registry();
  /** @type {(name: string, help: string) => { name: string, help: string, registers: Registry[] }} */
  const named = (name, help) => ({ name: `runemason_${name}`, help, registers: [registry] });
  /** @type {(name: string, help: string, read: () => number) => Gauge} */
  const gauge = (name, help, read) =>
    new Gauge({
      ...named(name, help),
      collect() {
        this.set(read());
      },
    });
  const buckets = [0.0002, 0.0005, 0.001, 0.002, 0.005, 0.01, 0.02, 0.04, 0.1, 0.5, 2];

  collectDefaultMetrics({ register: registry });
  gauge("rooms", "Open rooms.", () => rooms.size);
  gauge("players", "Connected players.", () => [...rooms].reduce((sum, room) => sum + room.addresses.length, 0));
  return {
    registry,
    tickSeconds: new Histogram({ ...named("tick_seconds", "Time to run and send one tick of one room."), buckets }),
    droppedTicks: new Counter(named("dropped_ticks_total", "Ticks for which there was no time.")),
    writeSeconds: new Histogram({ ...named("write_seconds", "Time to store a room's records."), buckets }),
    writeFailures: new Counter(named("write_failures_total", "Writes that failed or took too long.")),
    refusals: new Counter({ ...named("refusals_total", "Refused joins and messages."), labelNames: ["reason"] }),
    desyncs: new Counter(named("desyncs_total", "Reports of a client whose state differed.")),
    panics: new Counter(named("panics_total", "Rooms that panicked, or whose rules did not return.")),
    rulesErrors: new Counter(named("rules_errors_total", "Handlers of the rules that threw.")),
    sentBytes: new Counter(named("sent_bytes_total", "Bytes of messages to players, less their framing.")),
    receivedBytes: new Counter(named("received_bytes_total", "Bytes of messages from players.")),
  };
}
