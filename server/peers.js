// The addresses of the processes that share rooms, for players to turn to when their own is lost.
import { matchMaker } from "@colyseus/core";

const KEY = "runemason:addresses";
const MOST_NAMED = 4;

export class Peers {
  /** @param {string} [address] This process's. */
  static async join(address) {
    const { presence, processId, stats } = matchMaker;
    if (address) await presence.hset(KEY, processId, address);
    const alive = (await stats.fetchAll()).map((process) => process.processId);
    for (const id of Object.keys(await presence.hgetall(KEY))) {
      if (id !== processId && !alive.includes(id)) await presence.hdel(KEY, id);
    }
    return new Peers();
  }

  /** @param {string} [address] */
  async besides(address) {
    const [addresses, alive] = await Promise.all([matchMaker.presence.hgetall(KEY), matchMaker.stats.fetchAll()]);
    const others = alive.map(({ processId }) => addresses[processId]).filter((other) => other && other !== address);
    return [...new Set(others)].slice(0, MOST_NAMED);
  }

  async leave() {
    await matchMaker.presence.hdel(KEY, matchMaker.processId);
  }
}
