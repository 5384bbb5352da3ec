// Forms made from the packs' schema. They show the fields that a value has, and offer the others.

import { withMember } from "../draft/json.js";
import { html } from "../lib.js";
import { NumberInput, Select } from "../parts/controls.js";
import { onValue } from "../parts/list.js";
import { choicesOf, chosen, inWords, resolve, sectionOf, split, startOf } from "./schema.js";

/** @import { ComponentChild } from "preact" */
/** @import { Json } from "../draft/json.js" */
/** @import { Studio } from "../studio.js" */

/**
 * @typedef {object} Form
 * @property {Studio} studio
 * @property {(section: string, name: string) => void} [follow] Opens a definition that a field names.
 */

/**
 * @typedef {object} FieldProps
 * @property {Form} form
 * @property {Json} schema
 * @property {Json} value
 * @property {string} path As a fault would give it. It is also the input's name.
 * @property {string} label
 * @property {(value: Json) => void} onChange
 * @property {() => void} [onRemove]
 */

const FOLLOWED = ["missiles", "statuses", "areas"];

/**
 * The fields of one definition, edited in the draft.
 * @param {Form & { section: string, name: string, always?: string[], hidden?: string[] }} props
 */
export function DefinitionForm({ studio, follow, section, name, ...shown }) {
  const onChange = (/** @type {Json} */ def) => studio.define(`Change ${name}`, [section, name, def]);
  const schema = studio.schema.properties[section].additionalProperties;
  return html`<${Fields} form=${{ studio, follow }} schema=${schema} value=${studio.find(section, name)}
    path=${`${section}.${name}`} onChange=${onChange} ...${shown} />`;
}

/** @param {Omit<FieldProps, "label"> & { always?: string[], hidden?: string[] }} props */
export function Fields({ form, schema, value, path, onChange, always = [], hidden = [] }) {
  const { properties = {}, required = [] } = resolve(form.studio.schema, schema);
  const known = Object.keys(properties).filter((name) => !hidden.includes(name));
  const present = Object.keys(value).filter((name) => value[name] !== null);
  const shown = [...new Set([...always, ...present])].filter((name) => known.includes(name));
  const others = known.filter((name) => !shown.includes(name));
  const start = (/** @type {string} */ name) => startOf(form.studio, properties[name], name);
  const set = (/** @type {string} */ name, /** @type {Json} */ inner) => onChange(withMember(value, name, inner));
  return html`
    <div class="fields">
      ${shown.map((name) => {
        const isFixed = always.includes(name) || required.includes(name);
        const unset = properties[name].type === "boolean" ? Boolean(properties[name].default) : undefined;
        return html`<${Field} key=${name} form=${form} schema=${properties[name]} path=${`${path}.${name}`}
          value=${value[name] ?? unset ?? start(name)} label=${inWords(name)}
          onChange=${(/** @type {Json} */ inner) => set(name, inner)}
          onRemove=${isFixed ? undefined : () => set(name, undefined)} />`;
      })}
      ${
        others.length > 0 &&
        html`<${Adder} path=${path} text="+ field" names=${others} onAdd=${(/** @type {string} */ name) => set(name, start(name))} />`
      }
    </div>`;
}

/**
 * A label and a control on one line, and what is inside the value under them.
 * @param {FieldProps} props
 */
export function Field(props) {
  const { form, path, label, onRemove } = props;
  const node = resolve(form.studio.schema, props.schema);
  const [control, inside] = editorOf({ ...props, schema: node });
  const fault = form.studio.preview.faults.find((one) => one.path === path);
  return html`
    <div class=${`field ${fault ? "faulty" : ""} ${inside ? "group" : ""}`}>
      ${label && html`<span title=${node.description}>${label}</span>`}
      <div class="value">${control}</div>
      ${onRemove && html`<button class="quiet remove" aria-label=${`Remove ${path}`} onClick=${onRemove}>×</button>`}
    </div>
    ${fault && html`<p class="fault">${fault.message}</p>`}
    ${inside && html`<div class="inside">${inside}</div>`}`;
}

/**
 * @param {FieldProps} props With its schema resolved.
 * @returns {[control: ComponentChild, inside?: ComponentChild]}
 */
function editorOf(props) {
  const { form, schema, value, path, label, onChange } = props;
  const choices = choicesOf(schema);
  if (choices) return choiceEditor(props, choices);
  if (schema["x-reference"]) {
    const section = sectionOf(schema["x-reference"]);
    const canFollow = form.follow && FOLLOWED.includes(section);
    return [
      html`
        <${Select} name=${path} label=${label} options=${form.studio.names(section)} value=${value} onChange=${onChange} />
        ${canFollow && html`<button aria-label=${`Edit ${value}`} onClick=${() => form.follow?.(section, value)}>Edit</button>`}`,
    ];
  }
  switch (schema.type) {
    case "object":
      return [undefined, html`<${Fields} ...${props} />`];
    case "array":
      return listEditor(props);
    case "boolean":
      return [
        html`<input type="checkbox" name=${path} aria-label=${label} checked=${value} onChange=${() => onChange(!value)} />`,
      ];
    case "string":
      return [html`<input name=${path} aria-label=${label} value=${value} onInput=${onValue(onChange)} />`];
    default:
      return [
        html`<${NumberInput} name=${path} label=${label} value=${value} onChange=${onChange}
          min=${schema.minimum} max=${schema.maximum} step=${schema.type === "integer" ? 1 : "any"} />`,
      ];
  }
}

/**
 * @param {FieldProps} props
 * @param {import("./schema.js").Choice[]} choices
 * @returns {[ComponentChild, ComponentChild]}
 */
function choiceEditor({ form, value, path, label, onChange }, choices) {
  const [name, carried] = split(value);
  const named = (/** @type {string} */ wanted) => choices.find((one) => one.name === wanted) ?? choices[0];
  const { about, fields } = named(name);
  const [control, inside] = fields
    ? editorOf({
        ...{ form, schema: resolve(form.studio.schema, fields), value: carried, path: `${path}.${name}` },
        ...{ label: inWords(name), onChange: (inner) => onChange({ [name]: inner }) },
      })
    : [];
  const select = html`<${Select} name=${path} label=${label || "Kind"} title=${about} value=${name}
    options=${choices.map((one) => [one.name, inWords(one.name)])}
    onChange=${(/** @type {string} */ other) => onChange(chosen(form.studio, named(other)))} />`;
  return [[select, control], inside];
}

/**
 * @param {FieldProps} props
 * @returns {[ComponentChild, ComponentChild?]}
 */
function listEditor({ form, schema, value, path, label, onChange }) {
  const [items, list] = [resolve(form.studio.schema, schema.items), /** @type {Json[]} */ (value)];
  const item = (/** @type {Json} */ one, /** @type {number} */ index) => ({
    ...{ form, schema: items, value: one, path: `${path}[${index}]` },
    onChange: (/** @type {Json} */ inner) => onChange(list.with(index, inner)),
  });
  if (schema.minItems) {
    return [list.map((one, index) => editorOf({ ...item(one, index), label: `${label} ${index + 1}` })[0])];
  }
  const add = (/** @type {Json} */ one) => onChange([...list, one]);
  const remove = (/** @type {number} */ index) => onChange(list.toSpliced(index, 1));
  const choices = choicesOf(items);
  if (items["x-reference"]) {
    const names = form.studio.names(sectionOf(items["x-reference"])).filter((name) => !list.includes(name));
    const chips = list.map(
      (name, index) =>
        html`<button class="chip" aria-label=${`Remove ${name}`} onClick=${() => remove(index)}>${name} ×</button>`,
    );
    return [
      html`<div class="chips">${chips}<${Adder} path=${path} text="+" names=${names} isVerbatim onAdd=${add} /></div>`,
    ];
  }
  const adder = choices
    ? html`<${Adder} path=${path} text="+ add" names=${choices.map(({ name }) => name)}
        onAdd=${(/** @type {string} */ name) => add(chosen(form.studio, choices.find((one) => one.name === name) ?? choices[0]))} />`
    : html`<button class="adder" aria-label=${`Add to ${path}`} onClick=${() => add(startOf(form.studio, items))}>+ add</button>`;
  const rows = list.map(
    (one, index) =>
      html`<${Field} ...${item(one, index)} label=${choices ? "" : `${index + 1}`} onRemove=${() => remove(index)} />`,
  );
  return [adder, rows.length > 0 && rows];
}

/** @param {{ path: string, text: string, names: string[], isVerbatim?: boolean, onAdd: (name: string) => void }} props */
function Adder({ path, text, names, isVerbatim, onAdd }) {
  const options = [["", text], ...names.map((name) => [name, isVerbatim ? name : inWords(name)])];
  return html`<${Select} class="adder" label=${`Add to ${path}`} value="" options=${options} onChange=${onAdd} />`;
}
