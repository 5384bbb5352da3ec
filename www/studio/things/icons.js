// Items' icons, as a bag draws them, and the choice of one.

import { iconNames, itemIcon } from "../../ui/index.js";
import { html, useLayoutEffect, useRef } from "../lib.js";

/** @import { Studio } from "../studio.js" */

/** @param {{ studio: Studio, item: string, icon?: string }} props With `icon`, as it would be with that. */
export function ItemIcon({ studio, item, icon: other }) {
  const holder = useRef(/** @type {HTMLElement | null} */ (null));
  const { icon, color } = studio.find("items", item) ?? {};
  const shown = other ?? (typeof icon === "string" ? icon : null);
  useLayoutEffect(
    () => holder.current?.replaceChildren(itemIcon({ item, icon: shown, color })),
    [item, shown, String(color)],
  );
  return html`<i class="item-picture" ref=${holder}></i>`;
}

/** @param {{ studio: Studio, item: string }} props */
export function IconChoice({ studio, item }) {
  const def = studio.find("items", item);
  const choose = (/** @type {string} */ icon) => studio.define(`Change ${item}`, ["items", item, { ...def, icon }]);
  return html`
    <div class="row icons" role="group" aria-label="Icon">
      ${iconNames.map(
        (icon) => html`
          <button aria-label=${icon} title=${icon} aria-pressed=${icon === def.icon} onClick=${() => choose(icon)}>
            <${ItemIcon} studio=${studio} item=${item} icon=${icon} />
          </button>`,
      )}
    </div>`;
}
