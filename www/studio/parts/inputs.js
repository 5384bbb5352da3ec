// Inputs for numbers, text, colours and one of a list.

import { html, useState } from "../lib.js";

/** Text with nothing to see in it, such as spaces alone, is no name. */
export const VISIBLE = /[^\p{C}\p{Z}]/u;
/** Enough to tell any two lengths that matter apart. */
const DECIMALS = 3;

/**
 * Passes on each valid number as it is typed, and leaves half-typed text alone.
 * @param {{ value: number, label: string, onChange: (value: number) => void, min?: number, max?: number,
 *   step?: number | "any", name?: string, scale?: number, waits?: boolean }} props With a `scale`, it shows the value
 *   divided by that, and passes on whole numbers. With `waits`, it passes a number on only once it is entered.
 */
export function NumberInput({
  value,
  label,
  onChange,
  min = -Infinity,
  max = Infinity,
  step = 1,
  scale,
  waits,
  ...rest
}) {
  const [typed, setTyped] = useState(
    /** @type {{ text: string, value: number, isValid: boolean } | undefined} */ (undefined),
  );
  const onType = (/** @type {Event} */ event) => {
    const { value: text, valueAsNumber } = /** @type {HTMLInputElement} */ (event.target);
    const number = scale ? Math.round(valueAsNumber * scale) : valueAsNumber;
    const isValid = number >= min && number <= max && (step === "any" || Number.isInteger(number));
    const isPassed = isValid && event.type === (waits ? "change" : "input");
    setTyped({ text, value: isValid && !waits ? number : value, isValid });
    if (isPassed) onChange(number);
  };
  const shown = (/** @type {number} */ number) => (scale ? Number((number / scale).toFixed(DECIMALS)) : number);
  // The arrows count their steps from `min`, which once scaled would take them off round numbers.
  const limits = scale
    ? {}
    : { min: Number.isFinite(min) ? min : undefined, max: Number.isFinite(max) ? max : undefined };
  const isTyped = typed?.value === value;
  return html`<input type="number" aria-label=${label} aria-invalid=${isTyped && !typed.isValid} step=${step} ...${limits} ...${rest}
    value=${isTyped ? typed.text : shown(value)} onInput=${onType} onChange=${onType} onBlur=${() => setTyped(undefined)} />`;
}

/**
 * Passes on its text, trimmed, as it is typed, but never a blank one.
 * @param {{ value: string, label: string, onChange: (value: string) => void, name?: string }} props
 */
export function TextInput({ value, label, onChange, ...rest }) {
  const [typed, setTyped] = useState(/** @type {{ text: string, value: string } | undefined} */ (undefined));
  const onType = (/** @type {string} */ text) => {
    setTyped({ text, value: VISIBLE.test(text) ? text.trim() : value });
    if (VISIBLE.test(text)) onChange(text.trim());
  };
  const isTyped = typed?.value === value;
  return html`<input aria-label=${label} aria-invalid=${isTyped && !VISIBLE.test(typed.text)} ...${rest}
    value=${isTyped ? typed.text : value} onInput=${onValue(onType)} onBlur=${() => setTyped(undefined)} />`;
}

/** @param {{ value: number[], label: string, onChange: (color: number[]) => void, name?: string }} props */
export function ColorInput({ value, label, onChange, ...rest }) {
  const hex = `#${value.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
  const onPick = (/** @type {string} */ text) =>
    onChange([1, 3, 5].map((at) => Number.parseInt(text.slice(at, at + 2), 16)));
  return html`<input type="color" aria-label=${label} value=${hex} onInput=${onValue(onPick)} ...${rest} /><code>${value.join(" ")}</code>`;
}

/** @param {{ label: string, options: (string | [string, string])[], value: string, onChange: (value: string) => void }} props */
export function Select({ label, options, value, onChange, ...rest }) {
  const pairs = options.map((option) => (typeof option === "string" ? [option, option] : option));
  if (!pairs.some(([option]) => option === value)) pairs.unshift([value, value]);
  return html`
    <select aria-label=${label} value=${value} onChange=${onValue(onChange)} ...${rest}>
      ${pairs.map(([option, text]) => html`<option value=${option}>${text}</option>`)}
    </select>`;
}

/**
 * A listener that passes on an input's text.
 * @param {(value: string) => void} use
 */
export function onValue(use) {
  return (/** @type {Event} */ event) => use(/** @type {HTMLInputElement} */ (event.target).value);
}
