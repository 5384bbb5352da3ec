// The tool for a maker's own files: models, sprites, overlays, maps and sounds.

import { assetsOf } from "../draft/assets.js";
import { chooseFiles } from "../draft/drop.js";
import { html, useLayoutEffect } from "../lib.js";
import { List } from "../parts/list.js";
import { useScene } from "../preview.js";
import { MapEditor } from "./map.js";
import { OverlayEditor } from "./overlay.js";
import { KindIcon } from "./parts.js";
import { ShapeEditor } from "./shape.js";
import { SoundEditor } from "./sound.js";

/** @import { Kind } from "../draft/assets.js" */
/** @import { Studio } from "../studio.js" */

/** @type {Record<Kind, { Editor: (props: import("./parts.js").EditorProps) => unknown, title: string, about: string }>} */
const EDITORS = {
  model: { Editor: ShapeEditor, title: "Models", about: "glTF. One that is animated becomes a hero" },
  sprite: { Editor: ShapeEditor, title: "Sprites", about: "Aseprite's or TexturePacker's sheets, or a PNG" },
  overlay: { Editor: OverlayEditor, title: "Overlays", about: "Effects from a sheet, a DCC or a DC6" },
  map: { Editor: MapEditor, title: "Maps", about: "From Tiled, with their tilesets" },
  sound: { Editor: SoundEditor, title: "Sounds", about: "WAV, MP3, Ogg, FLAC and more" },
};

/** @param {{ studio: Studio }} props */
export function ArtTool({ studio }) {
  const assets = assetsOf(studio).map((asset) => ({ ...asset, id: `${asset.section}.${asset.name}` }));
  const asset = assets.find(({ id }) => id === studio.view.asset) ?? assets.at(0);
  // Play and a drop read the view, and must get what is on show.
  useLayoutEffect(() => {
    if (asset && asset.id !== studio.view.asset) studio.look({ asset: asset.id });
  }, [asset?.id, studio.view.asset]);
  const rows = assets.map(({ id, kind, section, name }) => ({
    name: id,
    title: studio.titleOf(section, name),
    note: kind,
    icon: html`<${KindIcon} kind=${kind} />`,
  }));
  return html`
    <${List} studio=${studio} section="assets" rows=${rows} chosen=${asset?.id}
      onChoose=${(/** @type {string} */ id) => studio.look({ asset: id })}>
      <div class="well">
        <p>Drop files, a folder or a zip. Nothing leaves this machine.</p>
        <button onClick=${() => chooseFiles(studio)}>Choose files</button>
        <button onClick=${() => chooseFiles(studio, { webkitdirectory: true })}>Choose a folder</button>
      </div>
    <//>
    ${asset ? html`<${EDITORS[asset.kind].Editor} key=${`${asset.id} ${asset.kind}`} studio=${studio} asset=${asset} />` : html`<${Welcome} studio=${studio} />`}`;
}

/** @param {{ studio: Studio }} props */
function Welcome({ studio }) {
  studio.shortcuts = [];
  useScene(studio, { isPlain: true, set() {} }, []);
  return html`
    <div class="welcome card">
      <h2>Bring your own art</h2>
      <ul>
        ${Object.entries(EDITORS).map(
          ([kind, { title, about }]) => html`<li><${KindIcon} kind=${kind} /><b>${title}</b><span>${about}</span></li>`,
        )}
      </ul>
      <p class="hint">Drop them anywhere on this page, with any files that they name.</p>
    </div>
    <section class="inspector"><p class="hint">The draft has no art of its own yet.</p></section>`;
}
