/* tslint:disable */
/* eslint-disable */

/** Paths use `/`. A method fails by throwing an `Error` whose message follows the path, such as "does not exist". */
export interface HostFiles {
    stat(path: string): Stat;
    list(folder: string): string[];
    read(path: string, offset: number, length: number): Uint8Array;
}


/**
 * A blueprint to be pasted.
 */
export interface Paste {
    blueprint: string;
    /**
     * The low corner of the exported box, after turning.
     */
    cell: [number, number, number];
    yaw?: number;
    mirror?: boolean;
    actor?: ActorId;
}

/**
 * A build command's fields, by its type.
 */
export type BuildCommand = { place: Place } | { placeAll: { pieces: Omit<Place, "actor">[]; actor?: ActorId } } | { paste: Paste } | { remove: { piece: PieceId; actor?: ActorId } } | { repair: { piece: PieceId; actor?: ActorId } } | { upgrade: { piece: PieceId; tier?: Tier; actor?: ActorId } } | { movePiece: { piece: PieceId; cell?: [number, number, number]; yaw?: number; mirror?: boolean; offset?: [number, number, number]; twist?: number; actor?: ActorId } } | { door: { piece: PieceId; open?: boolean; actor?: ActorId } } | { undo: { actor?: ActorId } } | { redo: { actor?: ActorId } } | { giveMaterials: { to: ActorId; materials: Materials } } | { freeBuilding: { free: boolean } } | { replace: { piece: PieceId; with: Omit<Place, "actor">; actor?: ActorId } };

/**
 * A building tool's fields, by its type.
 */
export type Tool = { place: { kind: string; tier?: Tier } } | { room: { kind: string; tier?: Tier } } | { paste: { blueprint: string } } | { movePiece: { piece: PieceId } } | { select: {} } | { pick: {} } | { remove: {} } | { repair: {} } | { upgrade: {} };

/**
 * A command's fields, by its type.
 */
export type Command = { press: { actor: ActorId; key: string; at?: Position; target?: ActorId } } | { release: { actor: ActorId; key: string } } | { releaseAll: { actor: ActorId } } | { move: { actor: ActorId; direction: [number, number] } } | { aim: { actor: ActorId; at?: Position } } | { cast: { actor: ActorId; skill: string | number; at?: Position; target?: ActorId; key?: string } } | { pause: { actor: ActorId; paused: boolean } } | { despawn: { actor: ActorId } } | { playOverlay: { overlay: string; actor?: ActorId; at?: Position; loop?: boolean } } | { stopOverlay: { id: OverlayId } } | { build: BuildCommand };

/**
 * A kind of piece, for menus.
 */
export interface KindInfo {
    kind: string;
    title: string;
    group: Group;
    furniture: boolean;
    door: boolean;
    /**
     * Those that it comes in, lowest first.
     */
    tiers: TierInfo[];
}

/**
 * A page of the piece menu. Walls and doors are also what is cut down to show a room.
 */
export type Group = "foundations" | "floors" | "walls" | "doors" | "stairs" | "roofs" | "supports" | "furniture" | "workbenches";

/**
 * A piece at a place, in the fields that `place` takes.
 */
export interface PlacementInfo {
    kind: string;
    cell: [number, number, number];
    yaw: number;
    mirror: boolean;
    tier: Tier;
    /**
     * Furniture only.
     */
    offset?: [number, number, number];
    /**
     * Furniture only.
     */
    twist?: number;
}

/**
 * A piece to be placed.
 */
export interface Place {
    kind: string;
    cell: [number, number, number];
    /**
     * Quarter turns, from 0 to 3. Yaw 0 faces -y.
     */
    yaw?: number;
    mirror?: boolean;
    /**
     * A kind that does not come in this tier is built in its lowest.
     */
    tier?: Tier;
    /**
     * For furniture: voxels from the cell's low corner to its middle, from 0 to 7. By default `[4, 4, 0]`.
     */
    offset?: [number, number, number];
    /**
     * For furniture: sixteenths of a turn added to the yaw, from 0 to 3.
     */
    twist?: number;
    actor?: ActorId;
}

/**
 * A position: `[x, y, z]` in cells with z up, or `[x, y]` for the ground there.
 */
export type Position = readonly [number, number] | readonly [number, number, number];

/**
 * Amounts of building material.
 */
export interface Materials {
    wood?: number;
    stone?: number;
    iron?: number;
}

/**
 * An event, less its tick.
 */
export type Happening = { type: "castStarted"; actor: ActorId; skill: string; number: number | undefined } | { type: "castInterrupted"; actor: ActorId; skill: string } | { type: "hit"; actor: ActorId; target: ActorId; skill: string; damage: number; element: string | undefined; at: [number, number, number] } | { type: "healed"; actor: ActorId; target: ActorId; life: number } | { type: "staggered"; actor: ActorId } | { type: "died"; actor: ActorId; killer: ActorId | undefined } | { type: "summoned"; actor: ActorId; summoner: ActorId } | { type: "despawned"; actor: ActorId } | { type: "teleported"; actor: ActorId; from: [number, number, number]; to: [number, number, number] } | { type: "landed"; actor: ActorId } | { type: "statusStarted"; actor: ActorId; status: string } | { type: "statusEnded"; actor: ActorId; status: string } | { type: "overlayStarted"; id: OverlayId; overlayName: string; casterId: ActorId | undefined } | { type: "overlayExpired"; id: OverlayId; overlayName: string; casterId: ActorId | undefined } | { type: "cue"; name: string; actor: ActorId; at: [number, number, number] } | { type: "capReached"; cap: Cap } | { type: "rejected"; actor: ActorId | undefined; reason: Reason | (string & {}); message: string; skill: string | undefined } | ({ type: "build" } & BuildEvent);

/**
 * How an overlay's `animRate` is read.
 */
export type OverlayTiming = "perSecond" | "original";

/**
 * Names a piece for as long as the world lasts.
 */
export type PieceId = number;

/**
 * One of an actor's skills, and whether it could start now.
 */
export interface SkillInfo {
    skill: string;
    /**
     * What players see it called.
     */
    name: string;
    number: number | null;
    trigger: "active" | "auto" | "passive";
    key: string | null;
    tags: string[];
    castOverlay: string | null;
    mana: number;
    stamina: number;
    /**
     * In ticks.
     */
    cooldown: number;
    cooldownLeft: number;
    /**
     * The gate's first reason against it, or null.
     */
    refusal: Reason | null;
}

/**
 * One thing wrong with content.
 */
export interface Fault {
    /**
     * The pack or file.
     */
    source: string;
    /**
     * Where in its JSON, such as `skills.fire_ball.effects[0]`. Empty for the file as a whole.
     */
    path: string;
    message: string;
}

/**
 * Paths of content. Each set is laid over the ones before it, as `createWorld` lays a caller's over the built-in.
 */
export type ContentPaths = ContentSet[];

/**
 * The clip that an actor is playing, with its frame data.
 */
export interface ActionInfo {
    /**
     * Null during a stagger.
     */
    skill: string | null;
    clip: string;
    frame: number;
    frames: number;
    /**
     * The picture that shows, after splits.
     */
    picture: number;
    phase: Phase | null;
    /**
     * The lengths of wind-up, active and recovery.
     */
    phases: [number, number, number] | null;
    cancels: CancelInfo[];
    /**
     * Whether it has hit anything.
     */
    connected: boolean;
    tags: string[];
}

/**
 * What `spawn` takes.
 */
export interface Spawn {
    actor: string;
    /**
     * By default, the origin.
     */
    at?: Position;
    /**
     * Different teams are enemies.
     */
    team?: number;
}

/**
 * What a piece is made of.
 */
export type Tier = "wood" | "stone" | "iron";

/**
 * What the pointer is doing. A drag or a sweep begins at the ghost that was showing.
 */
export type Gesture = "hover" | "drag" | "sweep";

/**
 * Why an actor's command was refused. The gate's and the aim's reasons are in the order that they are checked.
 */
export type Reason = "noActor" | "noOverlay" | "unknownSkill" | "bufferFull" | "dead" | "blocked" | "busy" | "cooldown" | "resource" | "condition" | "noTarget" | "outOfRange" | "noSight";

/**
 * Work goes on after a fault wherever it can, so that one run lists every case.
 */
export interface Log {
    /**
     * Any of these means that there is no output.
     */
    faults: Fault[];
    warnings: Fault[];
    /**
     * Ways past the faults, as sentences.
     */
    advice: string[];
}

/**
 * `actor` is the builder, or nothing for the host.
 */
export type BuildEvent = { type: "placed"; piece: PieceId; kind: string; actor: ActorId | undefined } | { type: "removed"; piece: PieceId; actor: ActorId | undefined; broken: boolean } | { type: "collapsed"; pieces: PieceId[] } | { type: "pieceHit"; piece: PieceId; actor: ActorId; damage: number } | { type: "repaired"; piece: PieceId; actor: ActorId | undefined } | { type: "upgraded"; piece: PieceId; tier: Tier; actor: ActorId | undefined } | { type: "moved"; piece: PieceId; actor: ActorId | undefined } | { type: "doorMoved"; piece: PieceId; open: boolean; actor: ActorId | undefined };

export interface ActorInfo {
    id: ActorId;
    /**
     * Its kind.
     */
    actor: string;
    /**
     * What players see it called.
     */
    name: string;
    team: number;
    x: number;
    y: number;
    z: number;
    /**
     * Its body's height, in cells.
     */
    height: number;
    /**
     * A vector of length 1.
     */
    facing: [number, number];
    hp: number;
    maxHp: number;
    mana: number;
    maxMana: number;
    stamina: number;
    maxStamina: number;
    dead: boolean;
    /**
     * Whether its time stood still on the latest tick, by hit-stop or a pause.
     */
    frozen: boolean;
    /**
     * Ticks of hit-stop still to come.
     */
    hitStop: number;
    mode: "ground" | "jump" | "dashJump" | "fall" | "ladder" | "wall" | "mantle";
    action: ActionInfo | null;
    /**
     * Presses that wait to start, oldest first.
     */
    buffer: PressInfo[];
    held: string[];
    statuses: StatusInfo[];
}

export interface BakeOutput {
    /**
     * The manifest comes last.
     */
    files: BakedFile[];
    overlayCount: number;
    skillCount: number;
}

export interface BakeReport {
    log: Log;
    /**
     * Absent if there are faults.
     */
    output: BakeOutput | undefined;
}

export interface BakedFile {
    name: string;
    bytes: Uint8Array;
}

export interface BlueprintInfo {
    /**
     * Its box, in cells.
     */
    size: [number, number, number];
    materials: Materials;
    /**
     * How many there are of each kind.
     */
    kinds: Record<string, number>;
    /**
     * Their cells are from the low corner of the box.
     */
    pieces: PlacementInfo[];
}

export interface CancelInfo {
    /**
     * The first and the last.
     */
    frames: [number, number];
    when: Outcome;
}

export interface ContentSet {
    overlays: string[];
    packs: string[];
}

export interface InspectReport {
    log: Log;
    /**
     * Absent if there are faults.
     */
    json: string | undefined;
}

export interface MissileInfo {
    id: number;
    missile: string;
    owner: ActorId;
    x: number;
    y: number;
    z: number;
}

export interface Options {
    /**
     * Later ones win.
     */
    sources: string[];
    /**
     * Overlays' names, in any letter case. None means all.
     */
    only?: string[];
    skipMissing?: boolean;
    /**
     * A file to use in place of the sources' palette.
     */
    palette?: string | undefined;
}

export interface OverlayInfo {
    id: OverlayId;
    overlayName: string;
    casterId: ActorId | null;
    x: number;
    y: number;
    z: number;
    frame: number;
    maxFrames: number;
    animRate: number;
    preDraw: boolean;
    trans: number;
    /**
     * In subtiles.
     */
    lightRadius: number;
    lightColor: [number, number, number];
    /**
     * An overlay is removed at the end of the tick on which it expires, so between ticks this is false.
     */
    expired: boolean;
}

export interface PieceInfo extends PlacementInfo {
    id: PieceId;
    hp: number;
    stability: number;
    /**
     * Doors, hatches and gates only.
     */
    open?: boolean;
    /**
     * The team that built it. The host's pieces have none.
     */
    team?: number;
}

export interface PressInfo {
    key: string | null;
    skill: string | null;
    age: number;
}

export interface ReplayReport {
    log: Log;
    /**
     * Absent if there are faults.
     */
    outcome: string | undefined;
}

export interface Stat {
    isFolder: boolean;
    size: number;
    /**
     * The absolute path with every link resolved.
     */
    realPath: string;
}

export interface StatusInfo {
    status: string;
    stacks: number;
    /**
     * Null if it lasts until dispelled.
     */
    ticksLeft: number | null;
}

export interface TierInfo {
    tier: Tier;
    life: number;
    cost: Materials;
}

export type ActorId = number;

export type Cap = "actors" | "areas" | "missiles" | "overlays" | "statuses" | "chainDepth" | "chainSize" | "work";

export type Outcome = "always" | "hit" | "whiff";

export type OverlayId = number;

export type Phase = "windUp" | "active" | "recovery";


export function bake(files: HostFiles, options: Options, on_progress: (done: number, total: number, overlay: string) => void): BakeReport;

export function check(files: HostFiles, content: ContentPaths): Log;

export function inspect(files: HostFiles, path: string, content: ContentPaths): InspectReport;

export function replay(files: HostFiles, path: string, content: ContentPaths): ReplayReport;

export function start(): void;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly bake: (a: any, b: any, c: any) => [number, number, number];
    readonly check: (a: any, b: any) => [number, number, number];
    readonly inspect: (a: any, b: number, c: number, d: any) => [number, number, number];
    readonly replay: (a: any, b: number, c: number, d: any) => [number, number, number];
    readonly start: () => void;
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __wbindgen_exn_store: (a: number) => void;
    readonly __externref_table_alloc: () => number;
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __externref_drop_slice: (a: number, b: number) => void;
    readonly __externref_table_dealloc: (a: number) => void;
    readonly __wbindgen_start: () => void;
}

export type SyncInitInput = BufferSource | WebAssembly.Module;

/**
 * Instantiates the given `module`, which can either be bytes or
 * a precompiled `WebAssembly.Module`.
 *
 * @param {{ module: SyncInitInput }} module - Passing `SyncInitInput` directly is deprecated.
 *
 * @returns {InitOutput}
 */
export function initSync(module: { module: SyncInitInput } | SyncInitInput): InitOutput;

/**
 * If `module_or_path` is {RequestInfo} or {URL}, makes a request and
 * for everything else, calls `WebAssembly.instantiate` directly.
 *
 * @param {{ module_or_path: InitInput | Promise<InitInput> }} module_or_path - Passing `InitInput` directly is deprecated.
 *
 * @returns {Promise<InitOutput>}
 */
export default function __wbg_init (module_or_path?: { module_or_path: InitInput | Promise<InitInput> } | InitInput | Promise<InitInput>): Promise<InitOutput>;
