// Keeps the address on the game in play, so that a reload goes on with it.

/** All that would open a game. */
const OPENERS = ["game", "play", "hero", "level", "give"];

/** @param {Record<string, string>} [opener] What opens the present game. Without it, the address is the title's. */
export function setAddress(opener = {}) {
  const address = new URL(location.href);
  for (const name of OPENERS) address.searchParams.delete(name);
  for (const [name, value] of Object.entries(opener)) address.searchParams.set(name, value);
  if (address.search !== location.search) history.replaceState(history.state, "", address);
}
