// Small records that this browser keeps for every game. Where it cannot, they last until the page closes.

/** @type {Map<string, unknown>} Those that could not be stored. */
const unstored = new Map();

/**
 * @param {string} name
 * @returns {Record<string, unknown>} It may have been altered, so check what is in it.
 */
export function readLocal(name) {
  try {
    return Object(unstored.get(name) ?? JSON.parse(localStorage.getItem(`runemason.${name}`) ?? "{}"));
  } catch {
    return {};
  }
}

/**
 * @param {string} name
 * @param {object} record
 */
export function writeLocal(name, record) {
  try {
    localStorage.setItem(`runemason.${name}`, JSON.stringify(record));
    unstored.delete(name);
  } catch {
    unstored.set(name, record);
  }
}
