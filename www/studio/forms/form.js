// Forms made from the packs' schema. They show the fields that a value has, and offer the others.

import { inWords } from "../draft/content.js";
import { isRecord, member, withMember } from "../draft/json.js";
import { html } from "../lib.js";
import { ColorInput, NumberInput, Select, TextInput } from "../parts/inputs.js";
import { choiceLabel, labelOf } from "./labels.js";
import { animationsOf, isOffered, optionsOf } from "./options.js";
import { choicesOf, resolve, sectionOf, split } from "./schema.js";
import { chosen, inOtherForm, startOf } from "./starts.js";

/** @import { ComponentChild } from "preact" */
/** @import { Json } from "../draft/json.js" */
/** @import { Studio } from "../studio.js" */

/**
 * @typedef {object} Form
 * @property {Studio} studio
 * @property {string} [actor] Whose skill it is.
 * @property {string} [subject] The name of the definition.
 * @property {(section: string, name: string) => void} [follow] Opens a definition that a field names.
 * @property {string[]} [followed] The sections whose definitions it can open.
 * @property {Record<string, string[]>} [offers] By field: the names that it may take, where only a file knows them.
 */

/**
 * @typedef {object} FieldProps
 * @property {Form} form
 * @property {Json} schema
 * @property {Json} value
 * @property {string} path As a fault would give it. It is also the input's name.
 * @property {string} owner The field, choice or section that holds it.
 * @property {string} field Its name, or its list's.
 * @property {string} label
 * @property {(value: Json) => void} onChange
 * @property {() => void} [onRemove]
 */

const FOLLOWED = ["missiles", "statuses", "areas"];
/** What stands between a pair of numbers that is not a range. */
const JOINTS = { power: "+", grid: "×" };

/**
 * The fields of one definition, edited in the draft.
 * @param {Form & { section: string, name: string, always?: string[], hidden?: string[], only?: string[] }} props
 */
export function DefinitionForm({ studio, actor, follow, followed, offers, section, name, ...shown }) {
  const onChange = (/** @type {Json} */ def) => studio.define(`Change ${name}`, [section, name, def]);
  const schema = studio.schema.properties[section].additionalProperties;
  return html`<${Fields} form=${{ studio, actor, follow, followed, offers, subject: name }} schema=${schema} field=${section}
    value=${studio.find(section, name)} path=${`${section}.${name}`} onChange=${onChange} ...${shown} />`;
}

/** @param {Omit<FieldProps, "label" | "owner"> & { always?: string[], hidden?: string[], only?: string[] }} props */
export function Fields({ form, schema, value, path, field, onChange, only, always = only ?? [], hidden = [] }) {
  const { properties = {}, required = [] } = resolve(form.studio.schema, schema);
  const known = only ?? Object.keys(properties).filter((name) => !hidden.includes(name));
  const present = Object.keys(value).filter((name) => value[name] !== null || canBeNever(member(properties, name)));
  const shown = [...new Set([...always, ...present])].filter((name) => known.includes(name));
  const canAdd = (/** @type {string} */ name) => !shown.includes(name) && member(form.offers, name)?.length !== 0;
  const others = known.filter(canAdd).map((name) => [name, labelOf(field, name).label]);
  const start = (/** @type {string} */ name) => startOf(form, properties[name], field, name);
  const set = (/** @type {string} */ name, /** @type {Json} */ inner) => onChange(withMember(value, name, inner));
  return html`
    <div class="fields">
      ${shown.map((name) => {
        const isFixed = always.includes(name) || required.includes(name);
        const unset = properties[name].type === "boolean" ? Boolean(properties[name].default) : undefined;
        return html`<${Field} key=${name} form=${form} schema=${properties[name]} path=${`${path}.${name}`}
          owner=${field} field=${name} label=${labelOf(field, name).label} value=${present.includes(name) ? value[name] : (unset ?? start(name))}
          onChange=${(/** @type {Json} */ inner) => set(name, inner)}
          onRemove=${isFixed ? undefined : () => set(name, undefined)} />`;
      })}
      <${Adder} path=${path} text="+ field" options=${others} onAdd=${(/** @type {string} */ name) => set(name, start(name))} />
    </div>`;
}

/**
 * A label and a control on one line, and what is inside the value under them.
 * @param {FieldProps} props
 */
function Field(props) {
  const { form, path, owner, field, label, onRemove } = props;
  const node = resolve(form.studio.schema, props.schema, props.value);
  const [control, inside] = canBeNever(props.schema)
    ? neverEditor({ ...props, schema: node })
    : editorOf({ ...props, schema: node });
  const fault = form.studio.preview.faults.find((one) => one.path === path);
  const { scale, sign } = labelOf(owner, field).unit ?? {};
  // The schema's words and the engine's faults speak of the numbers in the pack.
  const units = scale ? ` A pack holds ${scale.toLocaleString("en")} for each 1 that is shown in ${sign}.` : "";
  return html`
    <div class=${`field ${fault ? "faulty" : ""} ${inside ? "group" : ""}`}>
      ${label && html`<span title=${`${node.description ?? ""}${units}`.trim() || undefined}>${label}</span>`}
      <div class="value">${control}</div>
      ${onRemove && html`<button class="quiet remove" aria-label=${`Remove ${path}`} onClick=${onRemove}>×</button>`}
    </div>
    ${fault && html`<p class="fault">${fault.message}${units && `.${units}`}</p>`}
    ${inside && html`<div class="inside">${inside}</div>`}`;
}

/** @param {Json} schema Says whether `null` means something other than leaving the field out does. */
function canBeNever(schema) {
  return [schema?.type].flat().includes("null") && (schema.default ?? null) !== null;
}

/**
 * @param {FieldProps} props
 * @returns {[ComponentChild, ComponentChild?]}
 */
function neverEditor(props) {
  const { schema, value, onChange } = props;
  const never = html`<label class="row"><input type="checkbox" checked=${value === null}
    onChange=${() => onChange(value === null ? schema.default : null)} />Never</label>`;
  return [[value !== null && editorOf(props)[0], never]];
}

/**
 * @param {FieldProps} props With its schema resolved.
 * @returns {[control: ComponentChild, inside?: ComponentChild]}
 */
function editorOf(props) {
  const { form, schema, value, path, owner, field, label, onChange } = props;
  const input = { name: path, label, value, onChange };
  if (schema.either) return eitherEditor(props);
  const choices = choicesOf(schema);
  if (choices) return choiceEditor(props, choices);
  if (schema["x-reference"]) {
    const section = sectionOf(schema["x-reference"]);
    const canFollow = form.follow && (form.followed ?? FOLLOWED).includes(section);
    return [
      html`
        <${Select} ...${input} options=${titled(form, section, optionsOf(form, section, owner, field))} />
        ${canFollow && html`<button aria-label=${`Edit ${value}`} onClick=${() => form.follow?.(section, value)}>Edit</button>`}`,
    ];
  }
  switch (schema.type) {
    case "object":
      return isRecord(schema.additionalProperties) ? mapEditor(props) : [undefined, html`<${Fields} ...${props} />`];
    case "array":
      return schema.minItems || (field === "starts" && schema.items.type === "number")
        ? [tupleEditor(props)]
        : listEditor(props);
    case "boolean":
      return [
        html`<input type="checkbox" name=${path} aria-label=${label} checked=${value} onChange=${() => onChange(!value)} />`,
      ];
    case "string":
      if (member(form.offers, field)) return [html`<${Select} ...${input} options=${form.offers?.[field]} />`];
      if (field !== "animation") return [html`<${TextInput} ...${input} />`];
      return [html`<${Select} ...${input} options=${animationsOf(form).map((name) => [name, inWords(name)])} />`];
    default:
      return [[numberEditor(props), signOf(props)]];
  }
}

/**
 * For a field that takes a list, or something else.
 * @param {FieldProps} props
 * @returns {[ComponentChild, ComponentChild]}
 */
function eitherEditor(props) {
  const { form, schema, value, path, owner, field, label, onChange } = props;
  const ways = ["list", "other"];
  const [control, inside] = editorOf({ ...props, schema: { ...schema, either: undefined } });
  const select = html`<${Select} class="either" label=${`Form of ${path}`} title=${label} value=${ways[Array.isArray(value) ? 0 : 1]}
    options=${ways.map((way) => [way, choiceLabel(field, way)])} onChange=${() => onChange(inOtherForm(form, schema.either, value, owner, field))} />`;
  return [[select, control], inside];
}

/**
 * A row for each name that it has: counts by item, a piece's tiers, or an actor's clips.
 * @param {FieldProps} props
 * @returns {[ComponentChild, ComponentChild]}
 */
function mapEditor({ form, schema, value, path, owner, field, onChange }) {
  const { propertyNames, additionalProperties: members } = schema;
  const section = propertyNames?.["x-reference"] ? sectionOf(propertyNames["x-reference"]) : field;
  const start = () => (section === "items" ? 1 : startOf(form, members, owner, field));
  const set = (/** @type {string} */ name, /** @type {Json} */ inner) => onChange(withMember(value, name, inner));
  const present = Object.keys(value).filter((name) => value[name] !== null);
  const others = optionsOf(form, section, owner, field).filter((name) => !present.includes(name));
  const rows = present.map(
    (name) => html`<${Field} key=${name} ...${{ form, owner, field }} schema=${members} value=${value[name]}
      path=${`${path}.${name}`} label=${form.studio.titleOf(section, name)} onRemove=${() => set(name, undefined)}
      onChange=${(/** @type {Json} */ inner) => set(name, inner)} />`,
  );
  const adder = html`<${Adder} path=${path} text="+ add" options=${titled(form, section, others)}
    onAdd=${(/** @type {string} */ name) => set(name, start())} />`;
  return [adder, rows.length > 0 && rows];
}

/** @param {FieldProps} props */
function numberEditor({ schema, value, path, owner, field, label, onChange }) {
  const { scale, step = schema.type === "integer" ? 1 : "any" } = labelOf(owner, field).unit ?? {};
  return html`<${NumberInput} name=${path} label=${label} title=${label} value=${value} onChange=${onChange}
    min=${schema.minimum} max=${schema.maximum} step=${step} scale=${scale} />`;
}

/** @param {FieldProps} props */
function signOf({ owner, field }) {
  const { unit } = labelOf(owner, field);
  return unit && html`<small class="unit">${unit.sign}</small>`;
}

/** @param {FieldProps} props */
function tupleEditor(props) {
  const { form, schema, value, path, owner, field, label, onChange } = props;
  const { items = [] } = labelOf(owner, field);
  if (items[0] === "red")
    return html`<${ColorInput} name=${path} label=${label} value=${value} onChange=${onChange} />`;
  const numbers = /** @type {number[]} */ (value).map((one, index) =>
    numberEditor({
      ...{ form, owner, field, schema: resolve(form.studio.schema, schema.items), value: one },
      ...{ path: `${path}[${index}]`, label: `${label}, ${items[index] ?? index + 1}` },
      onChange: (inner) => onChange(value.with(index, inner)),
    }),
  );
  const joint = items.length === 2 && html`<small class="unit">${member(JOINTS, field) ?? "to"}</small>`;
  return [numbers[0], joint, ...numbers.slice(1), signOf(props)];
}

/**
 * @param {FieldProps} props
 * @param {import("./schema.js").Choice[]} choices
 * @returns {[ComponentChild, ComponentChild]}
 */
function choiceEditor({ form, value, path, owner, field, label, onChange }, choices) {
  const [name, carried] = split(value);
  const named = (/** @type {string} */ wanted) => choices.find((one) => one.name === wanted) ?? choices[0];
  const { about, fields } = named(name);
  const [control, inside] = fields
    ? editorOf({
        ...{ form, schema: resolve(form.studio.schema, fields, carried), value: carried, path: `${path}.${name}` },
        ...{ owner: field, field: name, label: inWords(name), onChange: (inner) => onChange({ [name]: inner }) },
      })
    : [];
  const offered = choices.filter((one) => one.name === name || isOffered(form, owner, field, one.name));
  const select = html`<${Select} name=${path} label=${label || "Kind"} title=${about} value=${name}
    options=${offered.map((one) => [one.name, choiceLabel(field, one.name)])}
    onChange=${(/** @type {string} */ other) => onChange(chosen(form, named(other), field))} />`;
  return [[select, control], inside];
}

/**
 * @param {FieldProps} props
 * @returns {[ComponentChild, ComponentChild?]}
 */
function listEditor({ form, schema, value, path, owner, field, onChange }) {
  const [items, list] = [resolve(form.studio.schema, schema.items), /** @type {Json[]} */ (value)];
  const add = (/** @type {Json} */ one) => onChange([...list, one]);
  const next = () => member(form.offers, field)?.find((/** @type {string} */ name) => !list.includes(name));
  const remove = (/** @type {number} */ index) => onChange(list.toSpliced(index, 1));
  const choices = choicesOf(items);
  /** @type {(all: string[][], present: string[][]) => [ComponentChild]} */
  const chips = (all, present) => [
    html`
      <div class="chips">
        ${present.map(([name, text], index) => html`<button class="chip" aria-label=${`Remove ${name}`} onClick=${() => remove(index)}>${text} ×</button>`)}
        <${Adder} path=${path} text="+" options=${all.filter(([name]) => !list.includes(name))} onAdd=${add} />
      </div>`,
  ];
  if (items["x-reference"]) {
    const section = sectionOf(items["x-reference"]);
    return chips(titled(form, section, optionsOf(form, section, owner, field)), titled(form, section, list));
  }
  const labelled = (/** @type {string} */ name) => [name, choiceLabel(field, name)];
  const options = choices?.map(({ name }) => labelled(name));
  if (options && choices?.every(({ fields }) => !fields)) return chips(options, list.map(labelled));

  const adder = choices
    ? html`<${Adder} path=${path} text="+ add" options=${options}
        onAdd=${(/** @type {string} */ name) => add(chosen(form, choices.find((one) => one.name === name) ?? choices[0], field))} />`
    : html`<button class="adder" aria-label=${`Add to ${path}`} onClick=${() => add((items.type === "string" && next()) || startOf(form, items, owner, field))}>+ add</button>`;
  const rows = list.map(
    (one, index) =>
      html`<${Field} ...${{ form, owner, field }} schema=${items} value=${one} path=${`${path}[${index}]`}
        label=${choices ? "" : `${index + 1}`} onRemove=${() => remove(index)}
        onChange=${(/** @type {Json} */ inner) => onChange(list.with(index, inner))} />`,
  );
  return [adder, rows.length > 0 && rows];
}

/**
 * @param {Form} form
 * @param {string} section
 * @param {string[]} names
 */
function titled({ studio }, section, names) {
  return names.map((name) => [name, studio.titleOf(section, String(name))]);
}

/** @param {{ path: string, text: string, options: string[][], onAdd: (name: string) => void }} props */
function Adder({ path, text, options, onAdd }) {
  if (options.length === 0) return null;
  return html`<${Select} class="adder" label=${`Add to ${path}`} value="" options=${[["", text], ...options]} onChange=${onAdd} />`;
}
