// The frame round the tools: the bar, the shared shortcuts, and dropping files.

import { watchPointers } from "../shell/index.js";
import { ArtTool } from "./art/tool.js";
import { skillsByActor } from "./clips/skills.js";
import { ClipTool } from "./clips/tool.js";
import { CubeTool } from "./cube/tool.js";
import { changesOf } from "./draft/changes.js";
import { chooseFiles, takeDrop } from "./draft/drop.js";
import { emptyDraft, saveAtlas, savePack } from "./draft/files.js";
import { playDraft } from "./draft/play.js";
import { html, useErrorBoundary, useLayoutEffect, useState } from "./lib.js";
import { OverlayTool } from "./overlays/tool.js";
import { ChangeList } from "./parts/changes.js";
import { ZOOM_STEP } from "./parts/controls.js";
import { watchDrags } from "./parts/drag.js";
import { TouchHint } from "./parts/hint.js";
import { count, Messages } from "./parts/messages.js";
import { orbitByDrag } from "./parts/orbit.js";
import { QuestionDialog } from "./parts/question.js";
import { isTyping, ShortcutList, shortcutFor } from "./parts/shortcuts.js";
import { useScene } from "./preview.js";
import { ThingTool } from "./things/tool.js";
import { VoxelTool } from "./voxels/tool.js";

/** @import { Shortcut, Studio } from "./studio.js" */

/** @type {(studio: Studio, isFurniture: boolean) => boolean} */
const hasPiece = (studio, isFurniture) =>
  studio.names("pieces").some((kind) => Boolean(studio.find("pieces", kind).masks) === isFurniture);

/** @type {{ id: string, title: string, Tool: (props: { studio: Studio }) => unknown, lack?: (studio: Studio) => string | false }[]} */
const TOOLS = [
  {
    id: "overlays",
    title: "Overlays",
    Tool: OverlayTool,
    lack: (it) => it.names("actors").length === 0 && "actor to wear an overlay",
  },
  {
    id: "clips",
    title: "Clips and skills",
    Tool: ClipTool,
    lack: (it) => skillsByActor(it).size === 0 && "actor with a skill",
  },
  { id: "cube", title: "Cube", Tool: CubeTool, lack: (it) => !hasPiece(it, false) && "building piece" },
  {
    id: "voxels",
    title: "Voxels",
    Tool: VoxelTool,
    lack: (it) => !hasPiece(it, true) && "furniture. Drop a glTF model to make some",
  },
  { id: "things", title: "Things", Tool: ThingTool },
  { id: "art", title: "Art", Tool: ArtTool },
];

/**
 * Keeps the bar alive if a tool cannot show the draft, so that the work can still be undone or saved.
 * @param {{ studio: Studio, children: import("preact").ComponentChildren }} props
 */
function Guard({ studio, children }) {
  const [error, tryAgain] = useErrorBoundary((thrown) => reportError(thrown));
  useLayoutEffect(() => error && tryAgain(), [studio.draft.doc]);
  if (!error) return children;
  return html`<section class="inspector" role="alert">This tool failed, which is a bug. You can still undo and save. ${String(error)}</section>`;
}

/**
 * Stands in for a tool that has nothing to work on, as in a pack that starts from no built-in content.
 * @param {{ studio: Studio, lacking: string }} props
 */
function Nothing({ studio, lacking }) {
  studio.shortcuts = [];
  useScene(studio, { isPlain: true, set() {} }, []);
  return html`<section class="inspector"><p class="hint">The draft has no ${lacking}.</p></section>`;
}

/** @param {{ studio: Studio }} props */
export function App({ studio }) {
  const [, setVersion] = useState(0);
  const [panel, setPanel] = useState(/** @type {"keys" | "changes" | undefined} */ (undefined));
  const toggle = (/** @type {typeof panel} */ other) => setPanel(other === panel ? undefined : other);
  const [isDropping, setDropping] = useState(false);
  studio.changed = () => setVersion((version) => version + 1);
  const { draft, preview, storage } = studio;
  const { id, Tool, lack } = TOOLS.find((tool) => tool.id === studio.view.tool) ?? TOOLS[0];
  const lacking = lack?.(studio);
  const open = () => chooseFiles(studio);
  // A tool cannot be drawn without a game.
  if (preview.isLost) studio.shortcuts = [];
  useLayoutEffect(() => preview.revive(), [draft.doc, id]);

  /** @type {Shortcut[]} */
  const shared = [
    { key: "Ctrl+z", label: "Undo", run: () => draft.undo() },
    { key: "Ctrl+Shift+z", label: "Redo", run: () => draft.redo() },
    { key: "Ctrl+y", label: "Redo", run: () => draft.redo() },
    { key: "Ctrl+Enter", label: "Play the draft", run: () => playDraft(studio) },
    { key: "Ctrl+o", label: "Open", run: open },
    { key: "Ctrl+s", label: "Save this tool's file", run: () => (id === "overlays" ? saveAtlas : savePack)(studio) },
    ...TOOLS.map(({ id, title }, index) => ({
      key: `${index + 1}`,
      label: title,
      run: () => studio.look({ tool: id }),
    })),
    {
      key: "/",
      label: "Search",
      run: () => /** @type {HTMLElement} */ (document.querySelector(".list input"))?.focus(),
    },
    { key: "+", label: "Zoom in", run: () => preview.zoom(ZOOM_STEP) },
    { key: "-", label: "Zoom out", run: () => preview.zoom(1 / ZOOM_STEP) },
    { key: "v", label: "Change the view. In perspective, drag to orbit", run: () => preview.changeView() },
    { key: "l", label: "List the draft's changes", run: () => toggle("changes") },
    { key: "?", label: "These keys", run: () => toggle("keys") },
    {
      key: "Escape",
      label: "Close",
      run() {
        setPanel(undefined);
        studio.tell();
      },
    },
  ];

  useLayoutEffect(() => {
    const removal = new AbortController();
    const options = { signal: removal.signal, capture: true, passive: false };
    /** @type {<Type extends keyof WindowEventMap>(type: Type, listener: (event: WindowEventMap[Type]) => void) => void} */
    const on = (type, listener) => addEventListener(type, listener, options);
    on("keydown", (event) => {
      if (studio.question) return;
      if (!isTyping(event) && !event.repeat) draft.endStep();
      const shortcut = shortcutFor(event, [...studio.shortcuts, ...shared], preview.game.controls.enabled);
      if (shortcut) event.preventDefault();
      shortcut?.run();
    });
    watchPointers(window, { down: () => draft.endStep() }, { signal: removal.signal, order: "first" });
    watchDrags(removal.signal);
    orbitByDrag(preview, removal.signal);
    on("focusout", (event) => isTyping(event) && draft.endStep());
    on("wheel", (event) => {
      if (!(/** @type {Element} */ (event.target).closest("#stage, .marks"))) return;
      event.preventDefault();
      preview.zoom(ZOOM_STEP ** (-event.deltaY / 120));
    });
    on("dragover", (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setDropping(true);
    });
    on("dragleave", (event) => !event.relatedTarget && setDropping(false));
    on("drop", (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setDropping(false);
      takeDrop(studio, event.dataTransfer);
    });
    on("beforeunload", (event) => !storage.isKept && draft.past.length > 0 && event.preventDefault());
    return () => removal.abort();
  }, [id, panel]);

  const [last, next] = [draft.past.at(-1), draft.future.at(-1)];
  const keeping = storage.trouble ? "Not kept" : storage.isKept ? "Kept" : "Keeping";
  return html`
    <header>
      <a class="brand" href="../../index.html" title="To the game"><img src="../play/icon.svg" alt="" /><h1>Studio</h1></a>
      <span class=${`keeping ${storage.trouble ? "bad" : ""}`} title=${storage.trouble}>${keeping}</span>
      <nav aria-label="Tools">
        ${TOOLS.map(
          (tool, index) => html`
            <button aria-current=${tool.id === id} onClick=${() => studio.look({ tool: tool.id })}>
              <kbd aria-hidden="true">${index + 1}</kbd>${tool.title}
            </button>`,
        )}
      </nav>
      <button class="counter" aria-pressed=${panel === "changes"} onClick=${() => toggle("changes")}>
        ${count(changesOf(studio).length, "change")}
      </button>
      <button disabled=${!last} title=${last?.label} onClick=${() => draft.undo()}>Undo</button>
      <button disabled=${!next} title=${next?.label} onClick=${() => draft.redo()}>Redo</button>
      <span class="gap"></span>
      <button title="Empties the draft. Undo brings it back." onClick=${() => emptyDraft(studio)}>New</button>
      <button onClick=${open}>Open</button>
      <button onClick=${() => saveAtlas(studio)}>Save atlas</button>
      <button onClick=${() => savePack(studio)}>Save pack</button>
      <button class="main" title="Opens the game with the draft, in another tab" onClick=${() => playDraft(studio)}>Play</button>
      <button aria-label="Keys" aria-pressed=${panel === "keys"} onClick=${() => toggle("keys")}>?</button>
    </header>
    ${!preview.isLost && html`<${Guard} key=${`${id} ${preview.lives}`} studio=${studio}><${lacking ? Nothing : Tool} studio=${studio} lacking=${lacking} /><//>`}
    <${Messages} studio=${studio} />
    ${studio.question && html`<${QuestionDialog} ...${studio.question} />`}
    ${panel === "changes" && html`<${ChangeList} studio=${studio} onClose=${() => setPanel(undefined)} />`}
    ${panel === "keys" && html`<${ShortcutList} groups=${{ "This tool": studio.shortcuts, Everywhere: shared }} />`}
    <${TouchHint} />
    ${isDropping && html`<div class="dropping"><h2>Drop it here</h2><p>Nothing leaves this machine.</p></div>`}`;
}
