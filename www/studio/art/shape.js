// The editor of a model or a sprite.

import { AHEAD, clipScene } from "../clips/scene.js";
import { clamp } from "../draft/json.js";
import { html, useLayoutEffect, useRef, useState } from "../lib.js";
import { Segments, Toggle, turningShortcuts, ViewButtons } from "../parts/controls.js";
import { count } from "../parts/messages.js";
import { OPENING_FRAME, useScene } from "../preview.js";
import { isCharacter } from "./adding.js";
import { AnimationList, RoleList } from "./animations.js";
import { NodePanel } from "./nodes.js";
import { AssetHeading, NO_CONTENTS, useDescription } from "./parts.js";
import { rolesOf, withAnimation } from "./roles.js";
import { goTo, MIDDLE, MOMENTS, momentOf, shapeScene } from "./scene.js";
import { Scrubber } from "./scrubber.js";
import { ShapeSettings, unitsOf } from "./settings.js";
import { HERO_HEIGHT } from "./uses.js";

/** @import { Role } from "./roles.js" */

const UNITS_PER_CELL = 1280;
/** At zoom 1. */
const PIXELS_PER_CELL = 100;
/** The dummy's distance, in cells. */
const REACH = 0.8;

/** @param {import("../draft/json.js").Json} sprite */
const isPlainPicture = ({ file, grid, sequences }) => /\.png$/i.test(file) && !grid && !sequences;

/** @param {import("./parts.js").EditorProps} props */
export function ShapeEditor({ studio, asset }) {
  const [{ preview }, { kind, name, def }] = [studio, asset];
  const description = useDescription({ studio, asset });
  const { contents = NO_CONTENTS } = description;
  const roles = rolesOf(studio, name, contents);
  const [chosenRole, setRole] = useState("idle");
  const role = roles.find((it) => it.name === chosenRole) ?? roles[0];
  const [browsed, setBrowsed] = useState(/** @type {string | undefined} */ (undefined));
  const animation = [browsed, role.theirs]
    .map((one) => contents.animations.find((it) => it.name === one))
    .find(Boolean);
  const isRolesOwn = animation !== undefined && animation.name === role.theirs;
  const [heldAt, setHeldAt] = useState(/** @type {number | null} */ (OPENING_FRAME));
  const held = useRef(0);
  held.current = heldAt ?? 0;
  const [wantsTrial, setTrying] = useState(false);
  const trial = wantsTrial && isRolesOwn ? role.act : undefined;
  const isAnimated = contents.animations.length > 0 && (kind === "model" || !isPlainPicture(def.sprite));
  // A picture gains animations as soon as it has a grid, whose size has yet to be typed.
  const [chosenTab, setTab] = useState(kind === "sprite" && isPlainPicture(def.sprite) ? "Settings" : "");
  const tabs = [...(isAnimated ? ["Animations"] : []), "Settings", ...(kind === "model" ? ["Nodes"] : [])];
  const tab = tabs.includes(chosenTab) ? chosenTab : tabs[0];

  const [width, height] = unitsOf(def, contents.size).map((units) => units / UNITS_PER_CELL);
  const gap = isCharacter(kind, contents) ? undefined : Number((width / 2 + 0.35).toFixed(1));
  const tall = Number(Math.max(height, 0.8 * width, HERO_HEIGHT / UNITS_PER_CELL).toFixed(1));
  useLayoutEffect(() => {
    const [x, y] = trial ? AHEAD.map((axis) => (axis * REACH) / 2) : MIDDLE;
    preview.frame({
      center: [x, y, 0.45 * tall],
      height: PIXELS_PER_CELL * (1.5 * tall + (gap ?? 0) + (trial ? 0.4 : 0)),
      turn: 0,
    });
  }, [tall, gap, trial === undefined]);
  const scene = trial
    ? clipScene(studio, { ...trial, distance: REACH }, heldAt === null ? null : (trial.hitFrame ?? 0))
    : shapeScene(studio, name, { animation, gap, heldAt: heldAt === null ? undefined : () => held.current });
  useScene(studio, scene, [animation?.name, animation?.seconds, gap, heldAt === null, trial?.clip, trial?.skill]);
  useLayoutEffect(() => {
    if (heldAt !== null && !trial && !preview.isBusy) goTo(preview.game, heldAt);
  }, [heldAt, preview.shown]);

  const now = () => heldAt ?? momentOf(preview.game, animation?.seconds ?? 0);
  const hold = (/** @type {number} */ moment) => {
    setTrying(false);
    setHeldAt(clamp(Math.round(moment), 0, MOMENTS - 1));
  };
  const togglePlay = () => setHeldAt(heldAt === null ? now() : null);
  /** @type {(label: string, own: Role, theirs?: string, blow?: number) => void} */
  const assign = (label, own, theirs, blow) =>
    studio.define(label, ["shapes", name, withAnimation(def, own.name, theirs, blow)]);
  const choose = (/** @type {Role} */ other) => {
    setRole(other.name);
    setBrowsed(undefined);
    if (heldAt !== null && other.blow !== undefined) setHeldAt(Math.min(MOMENTS - 1, Math.round(other.blow * MOMENTS)));
  };
  const pick = (/** @type {Role} */ other, /** @type {string | undefined} */ theirs) => {
    assign("Choose an animation", other, theirs, theirs === other.theirs ? other.blow : undefined);
    choose(other);
  };
  const canStrike = animation !== undefined && role.act?.hitFrame !== undefined && !trial;
  const setBlow = () => {
    if (!canStrike) return;
    assign("Set the blow", role, animation.name, now() / MOMENTS);
    hold(now());
  };
  const browse = (/** @type {number} */ by) => {
    const { animations } = contents;
    setBrowsed(
      animations.at((animations.findIndex((it) => it.name === animation?.name) + by) % animations.length)?.name,
    );
  };
  studio.shortcuts = [
    ...(isAnimated
      ? [
          { key: "Space", label: "Run or hold", run: togglePlay },
          { key: "ArrowLeft", label: "A moment earlier", run: () => hold(now() - 1) },
          { key: "ArrowRight", label: "A moment later", run: () => hold(now() + 1) },
          { key: "ArrowUp", label: "The animation before", run: () => browse(-1) },
          { key: "ArrowDown", label: "The next animation", run: () => browse(1) },
          { key: "b", label: "Set the blow here", run: setBlow },
          { key: "t", label: "Play the skill on the dummy", run: () => setTrying(!trial) },
        ]
      : []),
    ...turningShortcuts(studio),
  ];

  const unit = kind === "model" ? " m" : " pixels";
  const facts = [
    contents.size.length > 0 && contents.size.map((side) => Number(side.toPrecision(3))).join(" × ") + unit,
    isAnimated && count(contents.animations.length, "animation"),
  ];
  const panel = { studio, asset, contents };
  return html`
    <${ViewButtons} studio=${studio} />
    ${
      isAnimated &&
      html`
        <section class="dock">
          <${Scrubber} studio=${studio} role=${role} animation=${animation} now=${trial ? undefined : now} onMoment=${hold}
            isHeld=${heldAt !== null} onPlay=${togglePlay} onUse=${() => pick(role, animation?.name)}
            onBlow=${canStrike ? setBlow : undefined}
            onEven=${() => assign("Clear the blow", role, role.theirs)}>
            ${
              role.act &&
              isRolesOwn &&
              html`<${Toggle} label="On the dummy" hint="T. Plays the skill as the game does. Hold shows its hit frame"
                isOn=${Boolean(trial)} onChange=${setTrying} />`
            }
          <//>
          <${AnimationList} contents=${contents} roles=${roles} chosen=${animation?.name} onChoose=${setBrowsed} />
        </section>`
    }
    <section class="inspector">
      <${AssetHeading} studio=${studio} asset=${asset} description=${description} facts=${facts} />
      ${tabs.length > 1 && html`<${Segments} label="Panel" options=${tabs.map((one) => [one, one])} value=${tab} onChange=${setTab} />`}
      ${tab === "Animations" && html`<${RoleList} studio=${studio} contents=${contents} roles=${roles} chosen=${role} onChoose=${choose} onPick=${pick} />`}
      ${tab === "Settings" && html`<${ShapeSettings} ...${panel} roles=${roles} />`}
      ${tab === "Nodes" && html`<${NodePanel} ...${panel} />`}
    </section>`;
}
