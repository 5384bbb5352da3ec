// The editor of an overlay that a pack makes from a sheet.

import { describeAsset } from "../draft/assets.js";
import { DefinitionForm } from "../forms/form.js";
import { html, useEffect, useLayoutEffect, useState } from "../lib.js";
import { BLENDS } from "../overlays/values.js";
import { Line, ViewButtons } from "../parts/controls.js";
import { Select } from "../parts/inputs.js";
import { OPENING_FRAME, useScene } from "../preview.js";
import { AssetHeading, filesLike, Picker, Uses, useDescription } from "./parts.js";
import { MIDDLE, wornScene } from "./scene.js";
import { SHEET_FILES } from "./settings.js";
import { setFields } from "./uses.js";

const ADDS = 3;

/** @param {import("./parts.js").EditorProps} props */
export function OverlayEditor({ studio, asset }) {
  const [{ preview }, { name, def }] = [studio, asset];
  const description = useDescription({ studio, asset });
  const { size = [], animations: [own] = [] } = description.contents ?? {};
  const { file, grid, palette, anchor } = def;
  const sprite = JSON.parse(JSON.stringify({ file, grid, palette, anchor }));
  const [animations, setAnimations] = useState(/** @type {string[]} */ ([]));
  useEffect(() => {
    describeAsset(studio, { section: "shapes", def: { sprite } }).then(({ contents }) =>
      setAnimations(contents?.animations.map((it) => it.name) ?? []),
    );
  }, [file, studio.draft.doc.files]);
  const [isRunning, setRunning] = useState(OPENING_FRAME === null);
  const height = Math.max(160, 1.5 * Math.max(0, ...size));
  useLayoutEffect(() => preview.frame({ center: [...MIDDLE, 0.45], height, turn: 0 }), [height]);
  // Holding must not start it again, or it would always be held on its first frame.
  useScene(studio, wornScene(studio, name, isRunning), []);
  const run = (/** @type {boolean} */ isOn) => {
    setRunning(isOn);
    if (isOn) preview.game.resume();
    else preview.game.pause();
  };
  const step = () => {
    run(false);
    preview.game.step();
  };
  useLayoutEffect(() => void (preview.isBusy || run(isRunning)), [preview.shown]);
  studio.shortcuts = [
    { key: "Space", label: "Run or hold", run: () => run(!isRunning) },
    { key: "ArrowRight", label: "The next tick", run: step },
  ];

  const castable = studio
    .names("skills")
    .filter(
      (skill) => studio.find("skills", skill).castOverlay !== name && !studio.find("skills", skill).trigger?.passive,
    )
    .map((skill) => [skill, studio.titleOf("skills", skill)]);
  const toSprite = () => {
    const shape = studio.freeName(name, ["shapes"]);
    studio.define(`Make a sprite of ${name}`, ["shapes", shape, { sprite }]);
    studio.look({ asset: `shapes.${shape}` });
  };
  const offers = {
    file: filesLike(studio, SHEET_FILES.file),
    palette: filesLike(studio, SHEET_FILES.palette),
    animation: animations,
  };
  const facts = [size.length > 0 && `${size.join(" × ")} pixels`, own && `${own.seconds.toFixed(2)} s`];
  return html`
    <${ViewButtons} studio=${studio} />
    <section class="dock">
      <div class="row">
        <button class="play" onClick=${() => run(!isRunning)}>${isRunning ? "Hold" : "Run"}</button>
        <button title="→" onClick=${step}>Next tick</button>
      </div>
    </section>
    <section class="inspector">
      <${AssetHeading} studio=${studio} asset=${asset} description=${description} facts=${facts} />
      <h3>Used by</h3>
      <${Uses} studio=${studio} asset=${asset} none="Nothing uses it yet." />
      <div class="makers">
        <${Picker} text="+ Skill" label="Start a skill with it" options=${castable}
          onPick=${(/** @type {string} */ skill) => setFields(studio, ["skills", skill], { castOverlay: name })} />
        <button onClick=${toSprite}>+ Sprite</button>
      </div>
      <h3>Sheet</h3>
      <${Line} label="Blend">
        <${Select} label="Blend" value=${`${def.trans ?? ADDS}`} options=${BLENDS.slice(0, 6).map((text, trans) => [`${trans}`, text])}
          onChange=${(/** @type {string} */ trans) => setFields(studio, ["overlays", name], { trans: Number(trans) })} />
      <//>
      <${DefinitionForm} studio=${studio} section="overlays" name=${name} always=${["file", "offset"]} hidden=${["trans", "length"]} offers=${offers} />
    </section>`;
}
