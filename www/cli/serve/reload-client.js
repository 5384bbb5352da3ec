// Runs in a page under `--watch`, and reloads it when the site is no longer at the revision that it came from.

const RETRY_MILLISECONDS = 500;
const revision = new URL(import.meta.url).search.slice(1);
/** @type {EventSource | undefined} */
let stream;

function listen() {
  stream?.close();
  // A browser keeps only six connections to a server, so tabs that are out of sight give theirs up.
  if (document.hidden) return;
  stream = new EventSource(new URL("revisions", import.meta.url));
  stream.onmessage = ({ data }) => data === revision || location.reload();
  // The browser's own retries end for good at the 503 of a server that is starting.
  stream.onerror = () => {
    stream?.close();
    setTimeout(listen, RETRY_MILLISECONDS);
  };
}

document.addEventListener("visibilitychange", listen);
listen();
