// Calls a function 25 times a second, without drifting.

const TICK_MILLISECONDS = 40;
/** After a longer stall, the rest of the time is dropped. */
const MAX_CATCH_UP = 5;

/**
 * One call to a turn of the event loop, so that a room that is catching up lets messages and other rooms in.
 * @param {() => void} tick
 * @param {(count: number) => void} onDropped
 * @returns {() => void} Stops it.
 */
export function startMetronome(tick, onDropped) {
  let due = performance.now();
  const beat = () => {
    const dropped = Math.floor((performance.now() - due) / TICK_MILLISECONDS) - MAX_CATCH_UP;
    if (dropped > 0) onDropped(dropped);
    due += (1 + Math.max(dropped, 0)) * TICK_MILLISECONDS;
    timer = setTimeout(beat, Math.max(0, due - performance.now()));
    tick();
  };
  let timer = setTimeout(beat);
  return () => clearTimeout(timer);
}
