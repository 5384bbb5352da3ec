// The ways in which a server is told to stop.

const PARENT = process.ppid;
/** Whether npm or npx was asked to run the server itself, as opposed to some script that may leave it running. */
const IS_RUN_BY_NPM = /(^|\s)["']?(runemason|scripts\/server\.js)["']?(\s[^&]*)?$/.test(
  process.env.npm_lifecycle_script ?? "",
);

/**
 * A second signal, as when both npm and the terminal pass one on, is ignored: it must not cut the storing short.
 * @returns {Promise<unknown>}
 */
export function untilStopped() {
  return new Promise((resolve) => {
    process.on("SIGTERM", resolve).on("SIGINT", resolve);
    // npm passes a signal only to the shell that it runs us in, and Debian's dies without passing it on.
    if (IS_RUN_BY_NPM) setInterval(() => process.ppid !== PARENT && resolve(null), 100);
  });
}
