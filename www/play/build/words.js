// Materials and counts in words.

/** @import { Materials } from "../../shell/index.js" */

/** @param {Materials} materials */
export function inWords(materials) {
  const some = Object.entries(materials).filter(([, amount]) => amount > 0);
  return some.map(([name, amount]) => `${amount} ${name}`).join(", ");
}

/** @param {number} count */
export function pieces(count) {
  return count === 1 ? "1 piece" : `${count} pieces`;
}

/** @param {string} word */
export function capital(word) {
  return word[0].toUpperCase() + word.slice(1);
}
