// The cube tool.

import { withMember } from "../draft/json.js";
import { DefinitionForm } from "../forms/form.js";
import { html, useLayoutEffect, useMemo, useState } from "../lib.js";
import { Portrait, Segments, Toggle, turningShortcuts, ViewButtons } from "../parts/controls.js";
import { dragOver } from "../parts/drag.js";
import { NumberInput } from "../parts/inputs.js";
import { Heading, List, Namer } from "../parts/list.js";
import { count } from "../parts/messages.js";
import { Placing, placingShortcuts, ROOM_VIEW, roomScene, useTrial } from "../parts/placing.js";
import { useScene } from "../preview.js";
import { BrushBar } from "./brush.js";
import { Attachments, keyOf, Neighbours, useOrientations } from "./fits.js";
import { copyKind } from "./looks.js";
import { cubeScene, positionOf } from "./scene.js";
import { isPainted, isSame, paint, ROLES, turned } from "./sites.js";
import { SolidMarks, SolidsPanel } from "./solids.js";
import { CubeMarks, Layers, Orientations } from "./views.js";

/** @import { Attachment } from "../../shell/bake.js" */
/** @import { Axes, Brush, Site } from "./sites.js" */

const MAX_REACH = 3;
const TABS = [
  ["attaches", "Attaches"],
  ["neighbours", "Neighbours"],
  ["solids", "Solids"],
  ["kind", "Kind"],
];
/** @type {Axes} */
const UNTURNED = [
  [1, 0],
  [0, 1],
];

/** @param {{ studio: import("../studio.js").Studio }} props */
export function CubeTool({ studio }) {
  const { preview } = studio;
  const kinds = studio.names("pieces").filter((name) => !studio.find("pieces", name).masks);
  const kind = kinds.includes(studio.view.kind) ? studio.view.kind : kinds[0];
  const piece = studio.find("pieces", kind);
  const [brush, setBrush] = useState(/** @type {Brush} */ ({ role: "provides", socket: "edge", loss: 20, parts: [] }));
  const [isAllRound, setAllRound] = useState(false);
  const [ticked, setTicked] = useState(/** @type {string[]} */ ([]));
  const [cell, setCell] = useState([0, 0, 0]);
  const [tab, setTab] = useState("attaches");
  const [index, setIndex] = useState(0);
  const [guestKey, setGuestKey] = useState("");
  const [solid, setSolid] = useState(0);
  const [isPlacing, setPlacing] = useState(false);
  const trial = useTrial([isPlacing, kind]);
  /** Whether the stroke under way paints or clears. */

  const orientations = useOrientations(studio, kind);
  const {
    yaw = 0,
    mirror = false,
    axes = UNTURNED,
    neighbours = [],
    attachments: all = [],
  } = orientations[index] ?? {};
  const attachments = all.filter((one) => kinds.includes(one.kind));
  const guest = attachments.find((one) => keyOf(one) === guestKey);
  const others = ticked.filter((other) => other !== kind && kinds.includes(other));

  // It does not follow an edit, or the view would shift under a dragged handle.
  const reach = useMemo(
    () => Math.max(1, ...(piece.solids ?? []).map((/** @type {{ max: number[] }} */ { max }) => max[2] / 1280)),
    [kind, tab],
  );
  useLayoutEffect(() => preview.game.setCamera({ turn: 2 }), []);
  useLayoutEffect(() => {
    const height = (guest ? 400 : 230) * reach;
    preview.frame(
      isPlacing ? ROOM_VIEW : { center: positionOf([0, 0, reach - 1]), height, turn: preview.game.camera.turn },
    );
  }, [Boolean(guest), reach, isPlacing]);
  const shown = [{ kind, cell: /** @type {Site} */ ([0, 0, 0]), yaw, mirror }, ...(guest ? [guest] : [])];
  useScene(studio, isPlacing ? roomScene(kind, trial) : cubeScene(studio, shown), [
    kind,
    yaw,
    mirror,
    guest && guestKey,
    isPlacing,
  ]);

  /** @type {(label: string, names: string[], change: (piece: object) => object) => void} */
  const changeAll = (label, names, change) =>
    studio.define(
      label,
      ...names.map(
        (name) => /** @type {[string, string, object]} */ (["pieces", name, change(studio.find("pieces", name))]),
      ),
    );
  const stroke = (/** @type {Site} */ site, /** @type {boolean} */ isOn) => {
    if (brush.role !== "occupies" && !brush.socket)
      return studio.tell({ tone: "bad", title: "Give the socket a name first." });
    const round = isAllRound ? orientations.slice(0, 4).map((one) => turned(one.axes, site)) : [];
    const sites = [site, ...round].filter(
      (one, place, list) => list.findIndex((other) => isSame(one, other)) === place,
    );
    changeAll("Paint sites", [kind, ...others], (one) => paint(one, brush, sites, isOn));
  };
  const paintable = (/** @type {Site} */ site) => ({
    "data-paints": JSON.stringify(site),
    onPointerDown(/** @type {PointerEvent} */ down) {
      const isOn = down.button === 0 && !isPainted(piece, brush, site);
      dragOver(down, "data-paints", (next) => stroke(JSON.parse(next), isOn));
      stroke(site, isOn);
    },
    onClick: (/** @type {MouseEvent} */ event) => event.detail === 0 && stroke(site, !isPainted(piece, brush, site)),
    onContextMenu: (/** @type {Event} */ event) => event.preventDefault(),
  });
  const copySites = () =>
    changeAll("Copy sites", others, (one) =>
      [...ROLES, "onGround"].reduce((def, field) => withMember(def, field, piece[field]), one),
    );
  const copy = (/** @type {string} */ title) => {
    studio.look({ kind: copyKind(studio, kind, title) });
    setTab("solids");
  };
  const changeBrush = (/** @type {Partial<Brush>} */ changes) => {
    setBrush({ ...brush, ...changes });
    // The solids' handles take the sites' place on the stage.
    if (tab === "solids") setTab("attaches");
  };
  const setGuest = (/** @type {Attachment | undefined} */ one) => setGuestKey(one ? keyOf(one) : "");
  const stepGuest = (/** @type {number} */ by) =>
    setGuest(attachments.at(((guest ? attachments.indexOf(guest) : Math.min(0, -by)) + by) % attachments.length));
  studio.shortcuts = [
    ...(isPlacing ? placingShortcuts(studio, () => setPlacing(false)) : []),
    { key: "t", label: "Try placing it", run: () => setPlacing(!isPlacing) },
    ...ROLES.map((role) => ({ key: role[0], label: `Paint what it ${role}`, run: () => changeBrush({ role }) })),
    { key: "a", label: "Paint all four sides", run: () => setAllRound(!isAllRound) },
    { key: "r", label: "Turn the piece", run: () => setIndex((index & 4) | ((index + 1) & 3)) },
    { key: "m", label: "Mirror the piece", run: () => setIndex(index ^ 4) },
    { key: "ArrowLeft", label: "The attachment before", run: () => stepGuest(-1) },
    { key: "ArrowRight", label: "The next attachment", run: () => stepGuest(1) },
    ...turningShortcuts(studio),
  ];

  const rows = kinds.map((name) => {
    const [{ title, group }, isTicked] = [studio.find("pieces", name), ticked.includes(name)];
    const end = html`<input type="checkbox" aria-label=${`Also paint ${title}`} title="Paint this kind too" checked=${isTicked}
      onChange=${() => setTicked(isTicked ? ticked.filter((one) => one !== name) : [...ticked, name])} />`;
    return { name, title, note: group, icon: html`<${Portrait} studio=${studio} kind=${name} />`, end };
  });
  const panels = {
    attaches: () =>
      orientations.length > 0 &&
      html`<${Attachments} studio=${studio} attachments=${attachments} guest=${guest} onGuest=${setGuest} />`,
    neighbours: () => html`<${Neighbours} neighbours=${neighbours} />`,
    solids: () => html`<${SolidsPanel} studio=${studio} kind=${kind} kinds=${kinds} onChoose=${setSolid} />`,
    kind: () => html`<${DefinitionForm} studio=${studio} section="pieces" name=${kind} hidden=${[...ROLES, "masks", "solids"]}
      always=${["title", "group", "onGround", "bears"]} />`,
  };
  return html`
    <${List} studio=${studio} section="pieces" rows=${rows} chosen=${kind} onChoose=${(/** @type {string} */ other) => studio.look({ kind: other })}>
      ${
        others.length > 0 &&
        html`
          <div class="well">
            <p>Each stroke also paints ${count(others.length, "ticked kind")}.</p>
            <button onClick=${copySites}>Give them all its sites</button>
            <button onClick=${() => setTicked([])}>Untick</button>
          </div>`
      }
      <${Namer} label="Name a new kind" rows=${rows} onName=${copy} />
    <//>
    ${
      isPlacing
        ? html`<${Placing} key=${kind} studio=${studio} kind=${kind} trial=${trial} />`
        : !preview.isInPerspective &&
          html`<${SolidMarks} studio=${studio} kind=${kind} axes=${axes} chosen=${solid} onChoose=${tab === "solids" ? setSolid : undefined} />`
    }
    ${
      !isPlacing &&
      !preview.isInPerspective &&
      html`<${CubeMarks} game=${preview.game} piece=${piece} cell=${cell} axes=${axes} paintable=${tab === "solids" ? undefined : paintable}
        guest=${guest} places=${attachments.filter((one) => one.kind === guest?.kind)} />`
    }
    <${ViewButtons} studio=${studio}><${Toggle} label="Try placing" isOn=${isPlacing} onChange=${setPlacing} /><//>
    <section class="dock">
      <div class="row">
        <${BrushBar} studio=${studio} brush=${brush} onChange=${changeBrush} />
        <span class="spring"></span>
        <${Toggle} label="All four sides" isOn=${isAllRound} onChange=${setAllRound} />
      </div>
      <div class="row cube">
        <${Layers} piece=${piece} cell=${cell} paintable=${paintable} />
        <div class="cell-choice" title="For a piece that reaches into other cells">
          ${["x", "y", "z"].map(
            (axis, place) => html`
              <label class="row">${axis}<${NumberInput} label=${`Cell ${axis}`} min=${axis === "z" ? 0 : -MAX_REACH} max=${MAX_REACH}
                value=${cell[place]} onChange=${(/** @type {number} */ value) => setCell(cell.with(place, value))} /></label>`,
          )}
          <small>Cell</small>
        </div>
        <span class="spring"></span>
        <${Orientations} orientations=${orientations} chosen=${index} onChoose=${setIndex} />
      </div>
    </section>
    <section class="inspector">
      <${Heading} studio=${studio} section="pieces" name=${kind} />
      <${Segments} label="Panel" options=${TABS} value=${tab} onChange=${setTab} />
      ${panels[/** @type {keyof typeof panels} */ (tab)]()}
    </section>`;
}
