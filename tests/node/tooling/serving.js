// Runs `runemason serve` as a maker does, and follows it as an open page does.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { request } from "node:http";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { SERVER_ENV } from "../../../scripts/lib/room-server.js";

export const ratPack = (life) => JSON.stringify({ version: 1, actors: { rat: { life } } });

/** Resolves once the command has printed its address. `printed` waits for the next line that matches. */
export async function startServing([program, ...args], cwd, env = {}) {
  const child = spawn(program, [...args, "--port=0"], { cwd, env: { ...SERVER_ENV, ...env } });
  const exit = once(child, "close").then(([code]) => code);
  const lines = [];
  const outputs = [child.stdout, child.stderr].map((input) => createInterface({ input }));
  for (const output of outputs) output.on("line", (line) => lines.push(line));
  const printed = (pattern) =>
    new Promise((resolve, reject) => {
      for (const output of outputs) output.on("line", (line) => pattern.test(line) && resolve(line.match(pattern)[0]));
      exit.then(() => reject(new Error(lines.join("\n"))));
    });
  const url = await printed(/http:\/\/127\.0\.0\.1:\d+\//);
  return {
    url,
    lines,
    printed,
    /** Sends a path as it is written, where `fetch` would tidy it first. */
    async get(path) {
      const [response] = await once(request(url, { path, agent: false }).end(), "response");
      return { status: response.statusCode, body: await text(response) };
    },
    /** Gives the exit code, once every process that it started has ended too. */
    stop(signal = "SIGTERM") {
      child.kill(signal);
      return exit;
    },
  };
}

/** The revision that the page is served with now. */
export async function pageRevision(server) {
  return (await server.get("/")).body.match(/reload\.js\?([\w-]+)/)[1];
}

/** Listens as a page does. `next` gives each revision that is sent, the present one first. */
export async function followRevisions(server) {
  const [response] = await once(request(`${server.url}.runemason/revisions`, { agent: false }).end(), "response");
  const lines = createInterface({ input: response })
    .on("error", () => {})
    [Symbol.asyncIterator]();
  const next = async () => {
    const { value } = await lines.next();
    return value === "" ? next() : value.replace("data: ", "");
  };
  return { next };
}
