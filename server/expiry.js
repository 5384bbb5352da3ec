// Deletes the rooms in which nothing was built or earned, once nobody has used them for long enough.

const DAY_SECONDS = 24 * 60 * 60;
const SWEEP_MILLISECONDS = 60 * 60 * 1000;

/**
 * Sweeps now, and then every hour. An open room is never that old, since each snapshot renews it.
 * @param {import("./server.js").Services} services
 */
export function startExpiry({ store, settings, log }) {
  const sweep = async () => {
    try {
      for (const room of await store.expire(settings.expiryDays * DAY_SECONDS)) log.info({ room }, "room expired");
    } catch (err) {
      log.error({ err }, "storage failed");
    }
  };
  setInterval(sweep, SWEEP_MILLISECONDS).unref();
  return sweep();
}
