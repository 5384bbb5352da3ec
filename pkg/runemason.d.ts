/* tslint:disable */
/* eslint-disable */

export type AnyBuildCommand = Typed<BuildCommand>;
export type Verdict = { ok: true; stability: number } | { ok: false; reason: string };



export type RoomRecord = [isSnapshot: boolean, bytes: Uint8Array];
export type Seal = [record: RoomRecord | undefined, ...outgoing: [to: Uint32Array, bytes: Uint8Array][]];
export type Answer = [reply?: Uint8Array, denial?: Words, report?: [tick: number, part: string, replay: Uint8Array]];



type Typed<T> = T extends unknown ? { [K in keyof T]: { type: K } & T[K] }[keyof T] : never;
export type AnyCommand = Typed<Exclude<Command, { build: unknown } | { play: unknown }> | BuildCommand | PlayCommand>;
export type AnyEvent = { tick: number } & (EventKind | BuildEvent | PlayEvent);


/**
 * A ball, in cells.
 */
export interface PieceRange {
    center: Position;
    radius: number;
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
 * A box of cells, both ends included.
 */
export interface CellBox {
    min: [number, number, number];
    max: [number, number, number];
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
export type Command = { press: { actor: ActorId; key: string; at?: Position; target?: ActorId } } | { release: { actor: ActorId; key: string } } | { releaseAll: { actor: ActorId } } | { move: { actor: ActorId; direction: [number, number] } } | { aim: { actor: ActorId; at?: Position } } | { cast: { actor: ActorId; skill: string | number; at?: Position; target?: ActorId; key?: string } } | { pause: { actor: ActorId; paused: boolean } } | { despawn: { actor: ActorId } } | { playOverlay: { overlay: string; actor?: ActorId; at?: Position; loop?: boolean } } | { stopOverlay: { id: OverlayId } } | { build: BuildCommand } | { play: PlayCommand };

/**
 * A kind of piece to portray.
 */
export interface Portrait {
    kind: string;
    tier?: Tier;
    /**
     * Pixels along each side, up to 1,024.
     */
    size: number;
}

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
 * A modifier of a status that the skill gives.
 */
export interface BonusFigure {
    stat: string;
    tag: string | null;
    flat: number;
    percent: number;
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
 * A refusal's name, and a sentence for people.
 */
export interface Words {
    code: string;
    message: string;
}

/**
 * A skill's figures at one rank, after the actor's level and modifiers, against a victim with no resistance.
 */
export interface SkillFigures {
    mana: number;
    stamina: number;
    /**
     * In ticks.
     */
    cooldown: number;
    /**
     * Each different blow, the most direct first.
     */
    damage: DamageFigure[];
    /**
     * All the life that it gives back.
     */
    heal: number;
    /**
     * In ticks: the longest of the statuses and summons that it leaves.
     */
    duration: number | null;
    /**
     * The status that lasts that long, if it is one that the skill's victims get.
     */
    inflicted: string | null;
    bonuses: BonusFigure[];
}

/**
 * A world's level. Positions are the middles of cells, on the land.
 */
export interface LevelInfo {
    /**
     * The name that content and the `level` option know it by.
     */
    id: string;
    /**
     * What players see it called.
     */
    name: string;
    number: number | null;
    act: number | null;
    indoors: boolean;
    /**
     * The land runs this many cells from the origin, each way on both axes.
     */
    extent: number;
    heart: [number, number, number] | null;
    gates: [number, number, number][];
    deposits: DepositPlace[];
}

/**
 * Amounts of building material.
 */
export interface Materials {
    wood?: number;
    stone?: number;
    iron?: number;
}

/**
 * An atlas page to load, and the least size that holds its sprites.
 */
export interface PageInfo {
    /**
     * The manifest that names it.
     */
    source: string;
    file: string;
    size: [number, number];
}

/**
 * An event, less its tick.
 */
export type EventKind = { type: "castStarted"; actor: ActorId; skill: string; number: number | null } | { type: "castInterrupted"; actor: ActorId; skill: string } | { type: "hit"; actor: ActorId; target: ActorId; skill: string; damage: number; element: string | null; at: [number, number, number] } | { type: "healed"; actor: ActorId; target: ActorId; life: number } | { type: "staggered"; actor: ActorId } | { type: "died"; actor: ActorId; killer: ActorId | null } | { type: "summoned"; actor: ActorId; summoner: ActorId } | { type: "despawned"; actor: ActorId } | { type: "teleported"; actor: ActorId; from: [number, number, number]; to: [number, number, number] } | { type: "landed"; actor: ActorId } | { type: "statusStarted"; actor: ActorId; status: string } | { type: "statusEnded"; actor: ActorId; status: string } | { type: "overlayStarted"; id: OverlayId; overlayName: string; casterId: ActorId | null } | { type: "overlayExpired"; id: OverlayId; overlayName: string; casterId: ActorId | null } | { type: "cue"; name: string; actor: ActorId; at: [number, number, number] } | { type: "capReached"; cap: Cap } | { type: "rejected"; actor: ActorId | null; reason: Reason | (string & {}); message: string; skill: string | null } | ({ type: "build" } & BuildEvent) | ({ type: "play" } & PlayEvent);

/**
 * How an overlay's `animRate` is read.
 */
export type OverlayTiming = "perSecond" | "original";

/**
 * How the game stands.
 */
export interface ModeInfo {
    id: string;
    /**
     * What players see it called.
     */
    name: string;
    kind: ModeKind;
    level: string;
    /**
     * The level that winning this one opens.
     */
    next: string | null;
    phase: PlayPhase;
    /**
     * From 1. By day, the one that is coming.
     */
    night: number;
    /**
     * How many win the level, or 0 where nights win nothing.
     */
    nights: number;
    /**
     * Until the night, on a day that ends by itself.
     */
    ticksLeft: number | null;
    /**
     * The whole length of such a day.
     */
    dayTicks: number | null;
    /**
     * From 0 to 1.
     */
    daylight: number;
    /**
     * Those alive, and those of the wave that have yet to come.
     */
    monsters: number;
    runestone: ActorId | null;
    boss: ActorId | null;
    /**
     * Where this night's wave enters, or by day the coming one's.
     */
    gates: [number, number, number][];
    deposits: DepositInfo[];
    /**
     * The kinds of actor that can be played.
     */
    heroes: string[];
    summonable: string[];
    seats: SeatInfo[];
}

/**
 * Levels, by name.
 */
export interface ProgressInfo {
    won: string[];
    /**
     * Those that `travel` can go to.
     */
    open: string[];
    /**
     * Those whose last night brings a boss.
     */
    bosses: string[];
    /**
     * The other levels on which something is built.
     */
    forts: FortInfo[];
}

/**
 * Names a piece for as long as the world lasts.
 */
export type PieceId = number;

/**
 * One of an actor's skills, and whether it could start now.
 */
export interface SkillInfo extends SkillFigures {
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
    /**
     * 0 until it is learned. A skill that has no ranks is at 1.
     */
    rank: number;
    /**
     * Those of its next rank, if it has one.
     */
    next: SkillFigures | null;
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
 * The fields of a seat's or a mode's command, by its type.
 */
export type PlayCommand = { join: Join } | { leave: { seat: number } } | { learn: { actor: ActorId; skill: string | number } } | { ready: { actor: ActorId; ready?: boolean } } | { travel: { actor: ActorId; level: string } } | { summon: { actor: ActorId; monster: string; at: Position; awake?: boolean } } | { dismiss: { actor: ActorId; target?: ActorId } } | { trust: { actor: ActorId; target: ActorId; trusted?: boolean } } | { ban: { actor: ActorId; target: ActorId; banned?: boolean } } | { lock: { actor: ActorId; locked?: boolean } };

/**
 * The kinds of land that can be generated.
 */
export type Layout = "downs" | "valley" | "islands" | "marsh" | "coast" | "mesa" | "canyon" | "crater" | "ridge" | "terraces" | "halls" | "crypt" | "cistern" | "caves";

/**
 * What `exportDungeon` takes.
 */
export interface DungeonOptions {
    /**
     * What players see it called.
     */
    name?: string;
    /**
     * From 0 for night to 1 for day, which is the default.
     */
    daylight?: number;
}

/**
 * What `join` takes.
 */
export interface Join {
    /**
     * From 0, the default, to 255.
     */
    seat?: number;
    /**
     * The kind of hero, unless the seat has one already.
     */
    actor: string;
    /**
     * For a new seat in a world with no mode. A mode's heroes are all of team 0.
     */
    team?: number;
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
 * What a build command would do if it ran now.
 */
export interface BuildPreview {
    ok: boolean;
    reason: string | null;
    message: string | null;
    /**
     * The pieces that would be added or changed, if only in stability, as they would then be.
     */
    pieces: PieceInfo[];
    /**
     * The pieces that would be dismantled or would fall.
     */
    gone: PieceId[];
    /**
     * Those of them that would fall.
     */
    falling: PieceId[];
    /**
     * What the builder would have left.
     */
    materials: Materials | null;
}

/**
 * What a click would do.
 */
export interface PlanInfo {
    /**
     * What to send for it. Tools that only point or select have none.
     */
    command: AnyBuildCommand | null;
    /**
     * Why it would be refused, as in a `rejected` event.
     */
    reason: string | null;
    /**
     * That reason for people or, for a drag that leaves pieces out, why it does.
     */
    message: string | null;
    /**
     * The ghost's pieces, without those that a drag leaves out.
     */
    pieces: PlacementInfo[];
    leftOut: number;
    /**
     * The lowest that they would have.
     */
    stability: number | null;
    cost: Materials;
    refund: Materials;
    /**
     * The piece that the tool points at, moves or replaces.
     */
    piece: PieceId | null;
    /**
     * How many more would fall.
     */
    falling: number;
    /**
     * The selection, for `exportBlueprint`.
     */
    selection: (CellBox & { count: number }) | null;
    /**
     * Where to mark the offered slots, in cells. Pointing at a mark takes its slot.
     */
    offers: [number, number, number][];
}

/**
 * What a list of levels shows of each.
 */
export interface LevelSummary {
    /**
     * The name that content and the `level` option know it by.
     */
    id: string;
    /**
     * What players see it called.
     */
    name: string;
    number: number | null;
    act: number | null;
    indoors: boolean;
}

/**
 * What a piece is made of.
 */
export type Tier = "wood" | "stone" | "iron";

/**
 * What a seat's hero has earned and chosen.
 */
export interface HeroInfo {
    seat: number;
    level: number;
    /**
     * Gained since this level began.
     */
    experience: number;
    /**
     * What `experience` must come to for the next level, if there is one.
     */
    experienceNeeded: number | null;
    /**
     * Skill points to spend.
     */
    points: number;
    ready: boolean;
    /**
     * Ticks until it comes back from the dead.
     */
    respawnIn: number | null;
    /**
     * The skills that have ranks. It has its others from the start.
     */
    skills: TalentInfo[];
}

/**
 * What lies under a pixel.
 */
export interface PickInfo {
    /**
     * The floor there, in cells. For the side of a wall, the floor at its foot.
     */
    at: [number, number, number];
    /**
     * Never the player.
     */
    actor: ActorId | null;
    piece: PieceId | null;
}

/**
 * What the latest frame took.
 */
export interface FrameStats {
    drawCalls: number;
    /**
     * Overlays and missiles on the canvas.
     */
    sprites: number;
    lights: number;
    /**
     * Actors and debris in view.
     */
    figures: number;
    /**
     * Buffers, textures, programs and the like that this game holds.
     */
    glObjects: number;
}

/**
 * What the pointer is doing. A drag or a sweep begins at the ghost that was showing.
 */
export type Gesture = "hover" | "drag" | "sweep";

/**
 * Where a game's camera is.
 */
export interface CameraInfo {
    /**
     * In cells.
     */
    center: [number, number, number];
    zoom: number;
    /**
     * Quarter turns of the picture, clockwise, from 0 to 3.
     */
    turn: number;
}

/**
 * Where a material can be gathered.
 */
export interface DepositPlace {
    material: Tier;
    at: [number, number, number];
}

/**
 * Why an actor's command was refused. The gate's and the aim's reasons are in the order that they are checked.
 */
export type Reason = "noActor" | "noOverlay" | "unknownSkill" | "bufferFull" | "unlearned" | "dead" | "blocked" | "busy" | "cooldown" | "resource" | "condition" | "noTarget" | "outOfRange" | "noSight";

/**
 * `actor` is the builder, or nothing for the host.
 */
export type BuildEvent = { type: "placed"; piece: PieceId; kind: string; actor: ActorId | null } | { type: "removed"; piece: PieceId; actor: ActorId | null; broken: boolean } | { type: "collapsed"; pieces: PieceId[] } | { type: "pieceHit"; piece: PieceId; actor: ActorId; damage: number } | { type: "repaired"; piece: PieceId; actor: ActorId | null } | { type: "upgraded"; piece: PieceId; tier: Tier; actor: ActorId | null } | { type: "moved"; piece: PieceId; actor: ActorId | null } | { type: "doorMoved"; piece: PieceId; open: boolean; actor: ActorId | null };

/**
 * `actor` is the hero, or the boss.
 */
export type PlayEvent = { type: "joined"; seat: number; actor: ActorId } | { type: "left"; seat: number; actor: ActorId } | { type: "respawned"; actor: ActorId } | { type: "phaseChanged"; phase: PlayPhase; night: number } | { type: "dusk"; night: number } | { type: "readied"; actor: ActorId; ready: boolean } | { type: "gathered"; actor: ActorId; deposit: ActorId; material: Tier; amount: number; at: [number, number, number] } | { type: "levelledUp"; actor: ActorId; level: number } | { type: "learned"; actor: ActorId; skill: string; rank: number } | { type: "travelled"; level: string } | { type: "packArrived"; at: [number, number, number]; count: number } | { type: "bossAppeared"; actor: ActorId } | { type: "trusted"; actor: ActorId; target: ActorId; trusted: boolean } | { type: "banned"; actor: ActorId; target: ActorId; banned: boolean } | { type: "locked"; actor: ActorId; locked: boolean };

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

export interface BuilderInfo {
    /**
     * Nothing for the host, or while building is free.
     */
    materials: Materials | null;
    /**
     * How many steps can be undone.
     */
    undo: number;
    redo: number;
}

export interface CancelInfo {
    /**
     * The first and the last.
     */
    frames: [number, number];
    when: Outcome;
}

export interface DamageFigure {
    min: number;
    max: number;
    /**
     * The percentage of the victim's present life that it takes besides.
     */
    ofLife: number;
    /**
     * The percentage of the blow that it answers that it deals besides.
     */
    ofEvent: number;
    element: string | null;
    /**
     * Ticks between blows, if it strikes again and again.
     */
    every: number | null;
    /**
     * Whether the key must be held for it.
     */
    charged: boolean;
}

export interface DepositInfo {
    /**
     * It is gone from the world while it is spent.
     */
    actor: ActorId;
    material: Tier;
    blowsLeft: number;
}

export interface FortInfo {
    level: string;
    pieces: number;
}

export interface MissileInfo {
    id: number;
    missile: string;
    owner: ActorId;
    x: number;
    y: number;
    z: number;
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

export interface PermissionsInfo {
    /**
     * The hero of seat 0.
     */
    founder: ActorId | null;
    /**
     * Whether the room turns away players who have no seat yet.
     */
    locked: boolean;
    seats: SeatPermissions[];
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
    /**
     * The seat of the player who built it.
     */
    seat?: number;
}

export interface PressInfo {
    key: string | null;
    skill: string | null;
    age: number;
}

export interface SeatInfo {
    seat: number;
    actor: ActorId;
    present: boolean;
    ready: boolean;
}

export interface SeatPermissions {
    seat: number;
    actor: ActorId;
    present: boolean;
    banned: boolean;
    /**
     * The heroes that may dismantle, move and replace what this one has built.
     */
    trusts: ActorId[];
}

export interface StatusInfo {
    status: string;
    stacks: number;
    /**
     * Null if it lasts until dispelled.
     */
    ticksLeft: number | null;
}

export interface TalentInfo {
    id: string;
    rank: number;
    maxRank: number;
    /**
     * The hero's level that the first rank needs.
     */
    level: number;
    /**
     * The same for the next rank, if there is one.
     */
    nextLevel: number | null;
    requires: string[];
    canLearn: boolean;
    refusal: "maxRank" | "prerequisite" | "heroLevel" | "noPoints" | null;
}

export interface TierInfo {
    tier: Tier;
    life: number;
    cost: Materials;
}

export type ActorId = number;

export type AnyTool = Typed<Tool>;

export type Cap = "actors" | "areas" | "missiles" | "overlays" | "statuses" | "chainDepth" | "chainSize" | "work" | "recording";

export type Failure = { failure: "argument"; message: string } | { failure: "command"; message: string } | { failure: "content"; message: string; faults: Fault[] } | { failure: "limit"; message: string } | { failure: "save"; message: string; code: string };

export type ModeKind = "siege" | "sandbox" | "dungeon";

export type Outcome = "always" | "hit" | "whiff";

export type OverlayId = number;

export type Phase = "windUp" | "active" | "recovery";

export type PlayPhase = "day" | "night" | "won" | "lost";


export class CoreAuthority {
    free(): void;
    /**
     * Gives the seat, or why there is none.
     */
    admit(connection: number, player: string, hero: string): number | Words;
    checkGreeting(greeting: string): Words | undefined;
    dismiss(connection: number, is_lost: boolean): void;
    hasProgress(): boolean;
    isIdle(): boolean;
    constructor(world: CoreWorld, has_rivals: boolean);
    /**
     * Who has each seat of a stored room.
     */
    static playersOf(snapshot: Uint8Array | number[], entries: Uint8Array[]): string[];
    readmit(connection: number, player: string): number | Words;
    receive(connection: number, message: Uint8Array | number[]): Answer;
    /**
     * Becomes a stored room of the same content, and runs the tick messages that were sealed after its last record.
     */
    restore(snapshot: Uint8Array | number[], entries: Uint8Array[], ticks: Uint8Array[]): void;
    seal(): Seal;
    snapshot(): Uint8Array;
    takeBanned(): Uint32Array;
}

export class CoreContent {
    free(): void;
    constructor();
    /**
     * What is likely a mistake in the files that were added last, a line each.
     */
    warnings(): string[];
    /**
     * This content under more files, of which the first `manifests` are baked overlays and the rest packs.
     */
    with(sources: string[], texts: string[], manifests: number): CoreContent;
}

export class CoreGame {
    free(): void;
    /**
     * Runs the ticks that are due at a frame's time, in milliseconds, and returns their events.
     */
    advance(world: CoreWorld, now: number): AnyEvent[];
    /**
     * Takes a bitmap for each of [`CoreGame::pages`].
     */
    attach(context: WebGL2RenderingContext, pages: ImageBitmap[]): void;
    camera(world: CoreWorld): CameraInfo;
    /**
     * Draws the last tick, or else the moment that the clock has reached.
     */
    draw(world: CoreWorld, last_tick: boolean): void;
    /**
     * In a room, takes the moment of the replica's latest prediction, and the builds that it awaits.
     */
    follow(replica: CoreReplica): void;
    forgetContext(): void;
    hold(world: CoreWorld, json?: string | null): void;
    mirrorHeld(): void;
    constructor(world: CoreWorld, player?: number | null);
    pages(): PageInfo[];
    pick(world: CoreWorld, x: number, y: number): PickInfo;
    picture(world: CoreWorld, json: string): Uint8Array;
    /**
     * Gives the plan only if it has changed. An empty `pixel` points at nothing.
     */
    point(world: CoreWorld, pixel: Float32Array | number[], gesture: string): PlanInfo | null;
    project(world: CoreWorld, position: Float64Array | number[]): Float32Array;
    resize(width: number, height: number, pixel_ratio: number): void;
    /**
     * Changes what is given, or nothing if any of it is wrong. An empty `center` follows the player.
     */
    setCamera(world: CoreWorld, center?: Float64Array | number[] | null, zoom?: number | null, turn?: number | null): void;
    /**
     * From 0 at night to 1 by day. Without it, the world's own.
     */
    setDaylight(share?: number | null): void;
    setDebug(hit_boxes?: boolean | null, logic_walls?: boolean | null): void;
    setFlashes(flashes: boolean): void;
    setPlayer(player?: number | null): void;
    showStability(is_shown: boolean): void;
    stabilityColor(stability: number): Uint8Array;
    stats(): FrameStats;
    /**
     * Shows the last tick from now until time runs again.
     */
    stopClock(): void;
    /**
     * Takes the scene of a game that has no canvas, and its pages if they differ. The view stays as it is set.
     */
    takeOver(next: CoreGame, pages?: ImageBitmap[] | null): void;
    turnHeld(world: CoreWorld, steps: number): void;
    /**
     * Without a height, the point is on the ground.
     */
    unproject(world: CoreWorld, x: number, y: number, z?: number | null): Float64Array;
}

export class CoreReplica {
    free(): void;
    delay(): number | undefined;
    disconnect(): void;
    greeting(): string;
    /**
     * The hero of a seat; by default, of the player's own.
     */
    hero(seat?: number | null): number | undefined;
    constructor(world: CoreWorld);
    ping(now: number): void;
    /**
     * Brings `view` to the prediction for a time, and returns the events that have not been shown yet.
     */
    predict(now: number, view: CoreWorld): AnyEvent[];
    /**
     * Takes a message from the server, and brings `view` up to the confirmed world.
     */
    receive(message: Uint8Array | number[], now: number, view: CoreWorld): "stepped" | "loaded" | "unreadable" | undefined;
    rest(is_resting: boolean): void;
    send(json: string): void;
    stopPredicting(): void;
    takeDiagnosis(): [tick: number, part: string | null] | null;
    takeEvents(): AnyEvent[];
    takeMessages(): Uint8Array[];
    /**
     * A world for [`CoreReplica::predict`] to keep up to date.
     */
    view(): CoreWorld;
}

export class CoreWorld {
    free(): void;
    actor(id: number): ActorInfo | null;
    actors(): ActorInfo[];
    builder(actor?: number | null): BuilderInfo | null;
    /**
     * Takes a command that places, and gives the lowest stability among its pieces.
     */
    checkBuild(json: string): Verdict;
    /**
     * Throws as `send` would, and queues nothing.
     */
    checkCommand(json: string): void;
    describeBlueprint(text: string): BlueprintInfo;
    exportBlueprint(json: string): string;
    /**
     * The pack's JSON.
     */
    exportDungeon(json: string): string;
    hash(): string;
    hero(id: number): HeroInfo | null;
    join(json: string): number;
    /**
     * A map's pixels and then its open cells: five bytes to a cell in all.
     */
    levelMap(level?: string | null): Uint8Array;
    level(): LevelInfo;
    levels(): LevelSummary[];
    static load(content: CoreContent, bytes: Uint8Array | number[]): CoreWorld;
    missiles(): MissileInfo[];
    mode(): ModeInfo | null;
    constructor(content: CoreContent, level: string, seed: number, overlay_timing: string);
    overlayNames(): string[];
    overlays(): OverlayInfo[];
    permissions(): PermissionsInfo;
    pieceKinds(): KindInfo[];
    piece(id: number): PieceInfo | null;
    piecesInRange(json: string): Uint32Array;
    pieces(): PieceInfo[];
    previewBuild(json: string): BuildPreview;
    progress(): ProgressInfo | null;
    record(): void;
    replay(): Uint8Array | undefined;
    save(): Uint8Array;
    send(json: string): void;
    skills(id: number): SkillInfo[];
    spawn(json: string): number;
    step(count: number): AnyEvent[];
    tick(): number;
    unreachableMonsters(): Uint32Array;
    static withMode(content: CoreContent, mode: string, level: string | null | undefined, seed: number, overlay_timing: string): CoreWorld;
}

declare function __wbg_reset_state(): void;

export function report_panics(): void;

/**
 * Has the next call run in a new instance. It touches no memory, so it is safe after a panic.
 */
export function startAfresh(): void;

/**
 * Of this instance, which is not the first one after a panic.
 */
export function wasmMemory(): WebAssembly.Memory;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_coreauthority_free: (a: number, b: number) => void;
    readonly __wbg_corecontent_free: (a: number, b: number) => void;
    readonly __wbg_coregame_free: (a: number, b: number) => void;
    readonly __wbg_corereplica_free: (a: number, b: number) => void;
    readonly __wbg_coreworld_free: (a: number, b: number) => void;
    readonly coreauthority_admit: (a: number, b: number, c: number, d: number, e: number, f: number) => any;
    readonly coreauthority_checkGreeting: (a: number, b: number, c: number) => any;
    readonly coreauthority_dismiss: (a: number, b: number, c: number) => void;
    readonly coreauthority_hasProgress: (a: number) => number;
    readonly coreauthority_isIdle: (a: number) => number;
    readonly coreauthority_new: (a: number, b: number) => number;
    readonly coreauthority_playersOf: (a: number, b: number, c: number, d: number) => [number, number, number, number];
    readonly coreauthority_readmit: (a: number, b: number, c: number, d: number) => any;
    readonly coreauthority_receive: (a: number, b: number, c: number, d: number) => any;
    readonly coreauthority_restore: (a: number, b: number, c: number, d: number, e: number, f: number, g: number) => [number, number];
    readonly coreauthority_seal: (a: number) => any;
    readonly coreauthority_snapshot: (a: number) => [number, number];
    readonly coreauthority_takeBanned: (a: number) => [number, number];
    readonly corecontent_new: () => number;
    readonly corecontent_warnings: (a: number) => [number, number];
    readonly corecontent_with: (a: number, b: number, c: number, d: number, e: number, f: number) => [number, number, number];
    readonly coregame_advance: (a: number, b: number, c: number) => any;
    readonly coregame_attach: (a: number, b: any, c: number, d: number) => void;
    readonly coregame_camera: (a: number, b: number) => any;
    readonly coregame_draw: (a: number, b: number, c: number) => [number, number];
    readonly coregame_follow: (a: number, b: number) => void;
    readonly coregame_forgetContext: (a: number) => void;
    readonly coregame_hold: (a: number, b: number, c: number, d: number) => [number, number];
    readonly coregame_mirrorHeld: (a: number) => void;
    readonly coregame_new: (a: number, b: number) => number;
    readonly coregame_pages: (a: number) => any;
    readonly coregame_pick: (a: number, b: number, c: number, d: number) => any;
    readonly coregame_picture: (a: number, b: number, c: number, d: number) => [number, number, number, number];
    readonly coregame_point: (a: number, b: number, c: number, d: number, e: number, f: number) => [number, number, number];
    readonly coregame_project: (a: number, b: number, c: number, d: number) => [number, number, number, number];
    readonly coregame_resize: (a: number, b: number, c: number, d: number) => void;
    readonly coregame_setCamera: (a: number, b: number, c: number, d: number, e: number, f: number, g: number) => [number, number];
    readonly coregame_setDaylight: (a: number, b: number) => void;
    readonly coregame_setDebug: (a: number, b: number, c: number) => void;
    readonly coregame_setFlashes: (a: number, b: number) => void;
    readonly coregame_setPlayer: (a: number, b: number) => void;
    readonly coregame_showStability: (a: number, b: number) => void;
    readonly coregame_stabilityColor: (a: number, b: number) => [number, number];
    readonly coregame_stats: (a: number) => any;
    readonly coregame_stopClock: (a: number) => void;
    readonly coregame_takeOver: (a: number, b: number, c: number, d: number) => void;
    readonly coregame_turnHeld: (a: number, b: number, c: number) => void;
    readonly coregame_unproject: (a: number, b: number, c: number, d: number, e: number) => [number, number];
    readonly corereplica_delay: (a: number) => [number, number];
    readonly corereplica_disconnect: (a: number) => void;
    readonly corereplica_greeting: (a: number) => [number, number];
    readonly corereplica_hero: (a: number, b: number) => number;
    readonly corereplica_new: (a: number) => number;
    readonly corereplica_ping: (a: number, b: number) => void;
    readonly corereplica_predict: (a: number, b: number, c: number) => any;
    readonly corereplica_receive: (a: number, b: number, c: number, d: number, e: number) => any;
    readonly corereplica_rest: (a: number, b: number) => void;
    readonly corereplica_send: (a: number, b: number, c: number) => [number, number];
    readonly corereplica_stopPredicting: (a: number) => void;
    readonly corereplica_takeDiagnosis: (a: number) => any;
    readonly corereplica_takeEvents: (a: number) => any;
    readonly corereplica_takeMessages: (a: number) => any;
    readonly corereplica_view: (a: number) => number;
    readonly coreworld_actor: (a: number, b: number) => any;
    readonly coreworld_actors: (a: number) => any;
    readonly coreworld_builder: (a: number, b: number) => any;
    readonly coreworld_checkBuild: (a: number, b: number, c: number) => [number, number, number];
    readonly coreworld_checkCommand: (a: number, b: number, c: number) => [number, number];
    readonly coreworld_describeBlueprint: (a: number, b: number, c: number) => [number, number, number];
    readonly coreworld_exportBlueprint: (a: number, b: number, c: number) => [number, number, number, number];
    readonly coreworld_exportDungeon: (a: number, b: number, c: number) => [number, number, number, number];
    readonly coreworld_hash: (a: number) => [number, number];
    readonly coreworld_hero: (a: number, b: number) => any;
    readonly coreworld_join: (a: number, b: number, c: number) => [number, number, number];
    readonly coreworld_level: (a: number) => any;
    readonly coreworld_levelMap: (a: number, b: number, c: number) => [number, number, number, number];
    readonly coreworld_levels: (a: number) => any;
    readonly coreworld_load: (a: number, b: number, c: number) => [number, number, number];
    readonly coreworld_missiles: (a: number) => any;
    readonly coreworld_mode: (a: number) => any;
    readonly coreworld_new: (a: number, b: number, c: number, d: number, e: number, f: number) => [number, number, number];
    readonly coreworld_overlayNames: (a: number) => [number, number];
    readonly coreworld_overlays: (a: number) => any;
    readonly coreworld_permissions: (a: number) => any;
    readonly coreworld_piece: (a: number, b: number) => any;
    readonly coreworld_pieceKinds: (a: number) => any;
    readonly coreworld_pieces: (a: number) => any;
    readonly coreworld_piecesInRange: (a: number, b: number, c: number) => [number, number, number, number];
    readonly coreworld_previewBuild: (a: number, b: number, c: number) => [number, number, number];
    readonly coreworld_progress: (a: number) => any;
    readonly coreworld_record: (a: number) => void;
    readonly coreworld_replay: (a: number) => [number, number];
    readonly coreworld_save: (a: number) => [number, number];
    readonly coreworld_send: (a: number, b: number, c: number) => [number, number];
    readonly coreworld_skills: (a: number, b: number) => any;
    readonly coreworld_spawn: (a: number, b: number, c: number) => [number, number, number];
    readonly coreworld_step: (a: number, b: number) => any;
    readonly coreworld_tick: (a: number) => number;
    readonly coreworld_unreachableMonsters: (a: number) => [number, number];
    readonly coreworld_withMode: (a: number, b: number, c: number, d: number, e: number, f: number, g: number, h: number) => [number, number, number];
    readonly report_panics: () => void;
    readonly startAfresh: () => void;
    readonly wasmMemory: () => any;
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
