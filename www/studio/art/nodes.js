// Which of a model's meshes are shown, and what is attached to its joints.

import { DefinitionForm } from "../forms/form.js";
import { html } from "../lib.js";
import { Picker } from "./parts.js";
import { withShown } from "./roles.js";

/** @import { FileContents } from "../../shell/bake.js" */

const MOST_ROWS = 400;
/** What rigs call the joint that holds a weapon, best first. */
const HANDS = [/slot\W*r(ight)?$|weapon/i, /right\W*hand$|hand\W*r(ight)?$/i, /hand/i];

/** @param {import("./parts.js").EditorProps & { contents: FileContents }} props */
export function NodePanel({ studio, asset: { name, def }, contents: { nodes } }) {
  const meshes = nodes.filter((node) => node.hasMesh && node.name !== "");
  const { hide = [], show = [] } = def.model;
  // The files are read again only a moment after a click, and the next click must not undo that one.
  const isPlain =
    [...hide, ...show].every((pattern) => meshes.some((node) => node.name === pattern)) && show.length === 0;
  const isShown = (/** @type {FileContents["nodes"][0]} */ node) =>
    isPlain && !meshes.some((it) => it === nodes[node.parent ?? -1]) ? !hide.includes(node.name) : node.isShown;
  const shown = new Set(meshes.filter(isShown).map((node) => node.name));
  const toggle = (/** @type {string} */ mesh) => {
    const wanted = new Set(shown);
    if (!wanted.delete(mesh)) wanted.add(mesh);
    studio.define(`${wanted.has(mesh) ? "Show" : "Hide"} ${mesh}`, ["shapes", name, withShown(def, nodes, wanted)]);
  };
  const named = [...new Map(meshes.map((node) => [node.name, node])).values()];

  const joints = [...new Set(nodes.map((node) => node.name))].filter(Boolean);
  const hand = HANDS.map((pattern) => joints.find((joint) => pattern.test(joint))).find(Boolean) ?? joints[0];
  const slots = [
    ...new Set(["hand", ...studio.names("items").flatMap((item) => studio.find("items", item).slot ?? [])]),
  ];
  const others = studio.names("shapes").filter((other) => other !== name && studio.own("shapes", other));
  const items = studio.names("items").flatMap((item) => studio.find("items", item).shape ?? []);
  const shapes = [...new Set([...others, ...items])].filter((other) => !studio.find("shapes", other)?.sprite);
  /** @type {(section: string, names: string[]) => string[][]} */
  const titled = (section, names) => names.map((one) => [one, studio.titleOf(section, one)]);
  const attach = (/** @type {string} */ field) => (/** @type {string} */ what) =>
    studio.define("Attach", [
      "shapes",
      name,
      { ...def, attach: [...(def.attach ?? []), { joint: hand, [field]: what }] },
    ]);
  return html`
    <h3>Meshes</h3>
    <ul class="meshes">
      ${named.slice(0, MOST_ROWS).map(
        (node) => html`
          <li key=${node.name}>
            <label class="row">
              <input type="checkbox" checked=${shown.has(node.name)} disabled=${shown.has(node.name) && shown.size === 1}
                onChange=${() => toggle(node.name)} />
              <span>${node.name}</span>
            </label>
            <small>${nodes[node.parent ?? -1]?.name}</small>
          </li>`,
      )}
      ${named.length > MOST_ROWS && html`<li class="hint">And ${named.length - MOST_ROWS} more.</li>`}
    </ul>
    <h3>Attachments</h3>
    <div class="makers" role="group" aria-label="Attach">
      <${Picker} text="+ Shape" label="Attach a shape, which is always there" options=${titled("shapes", shapes)} onPick=${attach("shape")} />
      <${Picker} text="+ Worn item" label="Show what is worn in a slot" options=${titled("slots", slots)} onPick=${attach("slot")} />
      <${Picker} text="+ Overlay" label="Play an overlay at a joint" options=${titled("overlays", studio.names("overlays"))} onPick=${attach("overlay")} />
    </div>
    ${
      def.attach?.length > 0 &&
      html`<${DefinitionForm} studio=${studio} section="shapes" name=${name} only=${["attach"]}
        offers=${{ joint: [...new Set([hand, ...joints])], slot: slots, shape: shapes }} />`
    }`;
}
