/* tslint:disable */
/* eslint-disable */

/** Paths use `/`. A method fails by throwing an `Error` whose message follows the path, such as "does not exist". */
export interface HostFiles {
    stat(path: string): FileStat;
    list(folder: string): string[];
    read(path: string, offset: number, length: number): Uint8Array;
}



type Typed<T> = T extends unknown ? { [K in keyof T]: { type: K } & T[K] }[keyof T] : never;
type Grouped = { build: unknown } | { seat: unknown } | { item: unknown } | { host: unknown };
export type AnyCommand = Typed<Exclude<Command, Grouped> | BuildCommand | SeatCommand | ItemCommand | HostCommand>;
type SignalEvent = { type: "signal"; name: string; actor: ActorId | null; to: ActorId | null; data: any };
export type AnyEvent = { tick: number } & (Exclude<EventKind, { type: "signal" }> | SignalEvent | BuildEvent | SeatEvent | ItemEvent | ModeEvent);
/** The name of a tier. */
export type Tier = string;
/** Counts by item. */
export type Materials = Record<string, number>;


/**
 * A blueprint that is being built as its materials come.
 */
export interface BuildPlanInfo {
    /**
     * Its builder.
     */
    actor: ActorId;
    /**
     * How many are left to build.
     */
    pieces: number;
    /**
     * What those cost.
     */
    materials: Materials;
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
    /**
     * The host's only, in place of `actor`: whose its pieces are. By default, no team's.
     */
    team?: number;
}

/**
 * A build command's fields, by its type.
 */
export type BuildCommand = { place: Place } | { placeAll: { pieces: Omit<Place, "actor" | "team">[]; actor?: ActorId; team?: number } } | { paste: Paste } | { remove: { piece: PieceId; actor?: ActorId } } | { repair: { piece: PieceId; actor?: ActorId } } | { upgrade: { piece: PieceId; tier?: Tier; actor?: ActorId } } | { movePiece: { piece: PieceId; cell?: [number, number, number]; yaw?: number; mirror?: boolean; offset?: [number, number, number]; twist?: number; actor?: ActorId } } | { door: { piece: PieceId; open?: boolean; actor?: ActorId } } | { undo: { actor?: ActorId } } | { redo: { actor?: ActorId } } | { giveMaterials: { to: ActorId; materials: Materials } } | { freeBuilding: { free: boolean } } | { replace: { piece: PieceId; with: Omit<Place, "actor" | "team">; actor?: ActorId } } | { plan: Paste } | { cancelPlan: { actor: ActorId } };

/**
 * A building tool's fields, by its type.
 */
export type Tool = { place: { kind: string; tier?: Tier } } | { room: { kind: string; tier?: Tier } } | { paste: { blueprint: string } } | { movePiece: { piece: PieceId } } | { select: {} } | { pick: {} } | { remove: {} } | { repair: {} } | { upgrade: {} };

/**
 * A command's fields, by its type.
 */
export type Command = { press: { actor: ActorId; key: string; at?: Position; target?: ActorId } } | { release: { actor: ActorId; key: string } } | { releaseAll: { actor: ActorId } } | { move: { actor: ActorId; direction: [number, number] } } | { aim: { actor: ActorId; at?: Position } } | { cast: { actor: ActorId; skill: string | number; at?: Position; target?: ActorId; key?: string } } | { pause: { actor: ActorId; paused: boolean } } | { despawn: { actor: ActorId } } | { playOverlay: { overlay: string; actor?: ActorId; at?: Position; loop?: boolean } } | { stopOverlay: { id: OverlayId } } | { signal: Signal } | { batch: { commands: AnyCommand[] } } | { build: BuildCommand } | { seat: SeatCommand } | { item: ItemCommand } | { host: HostCommand } | { playOverlays: { overlay: string; at: readonly Position[]; loop?: boolean } };

/**
 * A host command's fields, by its type. Lengths are in cells.
 */
export type HostCommand = { give: { to?: ActorId; piece?: PieceId; at?: Position; item: string; count?: number } } | { take: { from?: ActorId; piece?: PieceId; item: string; count?: number } } | { removeDrop: { drop: number } } | { damage: { target: ActorId; amount: number; by?: ActorId; element?: string } } | { heal: { target: ActorId; amount: number } } | { runEffects: { actor: ActorId; effects: readonly (object | string)[]; target?: ActorId; at?: Position } } | { kill: { actor: ActorId } } | { teleport: { actor: ActorId; at: Position } } | { setPools: { actor: ActorId; life?: number; mana?: number; stamina?: number } } | { setStat: { actor: ActorId; stat: Stat; flat?: number; perMille?: number; tag?: string; add?: boolean } } | { setScale: { actor: ActorId; life?: number; damage?: number; toPieces?: number; steadfast?: boolean } } | { setTeam: { actor: ActorId; team: number } } | { teach: { actor: ActorId; skill: string | number; known?: boolean } } | { giveExperience: { to: ActorId; amount: number } } | { order: { actor: ActorId; target?: ActorId; at?: Position; guard?: boolean; notice?: number; within?: number; piece?: PieceId } } | { respawn: { actor: ActorId; at?: Position } } | { holdRespawns: { held: boolean } } | { setHour: { hour: number } } | { setDaylight: { daylight?: number } } | { checkpoint: {} } | { changeLevel: { level: string | number; restore?: boolean; keepActors?: boolean } } | { end: { outcome: GameOutcome; team?: number } } | { refuse: { actor: ActorId; message: string } } | { resetHero: { actor: ActorId; at?: Position } } | { dropLoot: { table: string; count?: number; at?: Position; piece?: PieceId; owner?: ActorId } } | { giveStatus: { actor: ActorId; status: string; ticks?: number } } | { stamp: { blueprint: string; cell: [number, number, number]; yaw?: number; mirror?: boolean; name?: string } } | { fit: { piece: Omit<Place, "actor" | "team">; team?: number } };

/**
 * A kind in one of its eight orientations, anchored in the cell at the origin.
 */
export interface KindOrientation {
    yaw: number;
    mirror: boolean;
    /**
     * Where it takes a step along x, and a step along y.
     */
    axes: [[number, number], [number, number]];
    /**
     * The place in the list of an earlier orientation that has the same sites and solids.
     */
    sameAs: number | null;
    sites: SiteUse[];
    /**
     * The other cells that share its sites, each with those sites as offsets from its own centre.
     */
    neighbours: Neighbour[];
    attachments: Attachment[];
}

/**
 * A kind of actor that can be played.
 */
export interface HeroKindInfo {
    /**
     * The kind, as `player`, `join` and `connect` take it.
     */
    actor: string;
    /**
     * What players see it called.
     */
    name: string;
    about: string | null;
    builtIn: boolean;
}

/**
 * A kind of item.
 */
export interface ItemInfo {
    item: string;
    /**
     * What players see it called.
     */
    name: string;
    about: string | null;
    icon: string | null;
    color: [number, number, number] | null;
    /**
     * The most in one slot, or null for no limit.
     */
    stack: number | null;
    /**
     * Where it is worn.
     */
    slot: string | null;
    usable: boolean;
    /**
     * Whether it is the built-in game's, and no pack's.
     */
    builtIn: boolean;
    /**
     * The skill that its use is.
     */
    skill: string | null;
    /**
     * Those that its wearer has.
     */
    skills: string[];
    modifiers: ModifierInfo[];
    /**
     * That of one with no affixes.
     */
    rarity: Rarity;
    /**
     * The fewest and the most affixes that one is made with, if it rolls any.
     */
    affixes?: [number, number];
}

/**
 * A kind of piece, for menus.
 */
export interface KindInfo {
    kind: string;
    title: string;
    group: Group;
    furniture: boolean;
    /**
     * Whether players can build it in this game.
     */
    offered: boolean;
    door: boolean;
    /**
     * A chest's number of slots, and otherwise 0.
     */
    storage: number;
    /**
     * The kind of actor that stands on it.
     */
    actor: string | null;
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
 * A pack's game, or a mode.
 */
export interface GameInfo {
    id: string;
    /**
     * What players see it called.
     */
    name: string;
    about: string | null;
    /**
     * The kind of a mode, whose rules are built in.
     */
    mode: ModeKind | null;
    /**
     * The kinds of actor that can be played, the default first.
     */
    heroes: string[];
    levels: string[];
    teams: number;
}

/**
 * A page of the piece menu. Walls and doors are also what is cut down to show a room.
 */
export type Group = "foundations" | "floors" | "walls" | "doors" | "stairs" | "roofs" | "supports" | "furniture" | "workbenches" | "defences";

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
 * A piece that can stand beside this one and link to it.
 */
export interface Attachment {
    kind: string;
    cell: [number, number, number];
    yaw: number;
    mirror: boolean;
    /**
     * The loss with which it hangs on this piece, if it does.
     */
    hangs: number | null;
    /**
     * The loss with which this piece hangs on it, if it does.
     */
    holds: number | null;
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
     * A kind that does not come in this tier is built in its lowest, which is also the default.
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
    /**
     * The host's only, in place of `actor`: whose it is. By default, no team's.
     */
    team?: number;
}

/**
 * A place that a game may give a meaning to. Lengths are in cells.
 */
export interface Marker {
    name?: string;
    /**
     * An actor's name spawns it, and heroes begin at `start`.
     */
    type?: string;
    /**
     * A point's place, or a rectangle's low corner.
     */
    at: [number, number];
    size?: [number, number];
    /**
     * The corners of a polygon or a line.
     */
    points?: [number, number][];
    properties?: Record<string, any>;
}

/**
 * A position: `[x, y, z]` in cells with z up, or `[x, y]` for the ground there.
 */
export type Position = readonly [number, number] | readonly [number, number, number];

/**
 * A skill's figures at one rank, after the actor's level and modifiers, against a victim with no resistance.
 */
export interface SkillFigures {
    mana: number;
    stamina: number;
    /**
     * What it takes from the bag.
     */
    items: Record<string, number>;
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
    deposits: SiteInfo[];
    /**
     * Every group of sites, by name.
     */
    sites: Record<string, SiteInfo[]>;
    /**
     * The objects of its map.
     */
    markers: Marker[];
}

/**
 * An event, less its tick.
 */
export type EventKind = { type: "castStarted"; actor: ActorId; skill: string; number: number | null } | { type: "castInterrupted"; actor: ActorId; skill: string } | { type: "hit"; actor: ActorId; target: ActorId; skill: string; damage: number; element: string | null; at: [number, number, number] } | { type: "healed"; actor: ActorId; target: ActorId; life: number } | { type: "staggered"; actor: ActorId } | { type: "died"; actor: ActorId; kind: string; team: number; at: [number, number, number]; killer: ActorId | null; killerOwner: ActorId | null } | { type: "arrived"; actor: ActorId } | ({ type: "signal" } & Signal) | { type: "ended"; outcome: GameOutcome; team: number | null } | { type: "hourChanged"; hour: number; day: number } | { type: "travelled"; level: string } | { type: "summoned"; actor: ActorId; summoner: ActorId } | { type: "despawned"; actor: ActorId } | { type: "teleported"; actor: ActorId; from: [number, number, number]; to: [number, number, number] } | { type: "landed"; actor: ActorId } | { type: "statusStarted"; actor: ActorId; status: string } | { type: "statusEnded"; actor: ActorId; status: string } | { type: "overlayStarted"; id: OverlayId; overlayName: string; casterId: ActorId | null } | { type: "overlayExpired"; id: OverlayId; overlayName: string; casterId: ActorId | null } | { type: "cue"; name: string; actor: ActorId; at: [number, number, number] } | { type: "capReached"; cap: Cap } | { type: "rejected"; actor: ActorId | null; reason: Reason | (string & {}); message: string; skill: string | null } | ({ type: "build" } & BuildEvent) | ({ type: "seat" } & SeatEvent) | ({ type: "item" } & ItemEvent) | ({ type: "game" } & ModeEvent);

/**
 * An item command's fields, by its type. `item` is a name, or a place in the bag or the chest, from 0. With `place` beside a
 * name, the item must be there. Without `count`, it is all that there is of the name or in the place.
 */
export type ItemCommand = { use: { actor: ActorId; item: string | number; place?: number; at?: Position; target?: ActorId } } | { equip: { actor: ActorId; item: string | number; place?: number } } | { unequip: { actor: ActorId; slot: string } } | { craft: { actor: ActorId; recipe: string } } | { drop: { actor: ActorId; item: string | number; place?: number; count?: number } } | { store: Transfer } | { withdraw: Transfer } | { salvage: { actor: ActorId; item: string | number; place?: number } };

/**
 * How an overlay's `animRate` is read.
 */
export type OverlayTiming = "perSecond" | "original";

/**
 * How much of a find an item is. It changes only how it is shown.
 */
export type Rarity = "common" | "magic" | "rare" | "unique";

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
     * Those alive outside the camps, and those of the wave that have yet to come.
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
    /**
     * Ticks of this level, until it is won or lost.
     */
    elapsed: number;
    /**
     * What wins the level besides its `nights`.
     */
    goal: GoalInfo | null;
    camps: CampInfo[];
    /**
     * Their statuses are their modifiers.
     */
    elites: ActorId[];
    /**
     * The pieces that monsters are going for, since they hold others up.
     */
    undermined: PieceId[];
    /**
     * The kinds that this night's wave, or by day the coming one's, may have.
     */
    raiders: string[];
    home: HomeInfo | null;
    /**
     * The item that each kind of locked door needs, in a dungeon.
     */
    locks: Record<string, string>;
}

/**
 * Items that go between a bag and a chest: all of them, or none.
 */
export interface Transfer {
    actor: ActorId;
    piece: PieceId;
    item: string | number;
    place?: number;
    count?: number;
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
    /**
     * The levels that have a goal besides their nights.
     */
    goals: Record<string, GoalKind>;
}

/**
 * Makes an actor something to harvest. It is neutral, and a hero's blows take items from it in place of hurting it.
 */
export interface Resource {
    item: string;
    /**
     * What one blow gives.
     */
    amount: number;
    /**
     * How many take all its life.
     */
    blows: number;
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
 * The fields of a seat's command, by its type.
 */
export type SeatCommand = { join: Join } | { leave: { seat: number } } | { learn: { actor: ActorId; skill: string | number } } | { ready: { actor: ActorId; ready?: boolean } } | { travel: { actor: ActorId; level: string } } | { summon: { actor: ActorId; monster: string; at: Position; awake?: boolean } } | { dismiss: { actor: ActorId; target?: ActorId } } | { trust: { actor: ActorId; target: ActorId; trusted?: boolean } } | { ban: { actor: ActorId; target: ActorId; banned?: boolean } } | { lock: { actor: ActorId; locked?: boolean } } | { unlearn: { actor: ActorId; skill: string | number } } | { claimBed: { actor: ActorId; piece: PieceId } };

/**
 * The fields of the command, and of its event.
 */
export interface Signal {
    name: string;
    /**
     * The hero of the player who sends it.
     */
    actor?: ActorId;
    /**
     * In a room, only this hero's player and the sender get the event.
     */
    to?: ActorId;
    data?: any;
}

/**
 * The kinds of land that can be generated.
 */
export type Layout = "downs" | "valley" | "islands" | "marsh" | "coast" | "mesa" | "canyon" | "crater" | "ridge" | "terraces" | "halls" | "crypt" | "cistern" | "caves";

/**
 * The type that [`Workshop::orientations`] gives as JSON.
 */
export type KindOrientations = KindOrientation[];

/**
 * Voxels to paint in furniture's masks.
 */
export interface Stroke {
    /**
     * Each as x, y and z from the point that the piece turns about. The layer under it is z = -1.
     */
    voxels: [number, number, number][];
    /**
     * `"."` clears them. Green takes only under the piece, and red and white only above.
     */
    color: "r" | "w" | "g" | ".";
    /**
     * The mask that they are in, from 0 to 3.
     */
    twist?: number;
    /**
     * Leaves the other three masks as they are.
     */
    alone?: boolean;
}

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
     * For a new seat. In a game it must be one of the game's teams, and by default it is the smallest.
     */
    team?: number;
    /**
     * Where a new seat's hero first stands. By default, at the start.
     */
    at?: Position;
}

/**
 * What `spawn` takes.
 */
export interface Spawn {
    actor: string;
    /**
     * By default the level's `start` marker, or else the origin.
     */
    at?: Position;
    /**
     * Different teams are enemies. By default its owner's, or else 0, or 65535 for a neutral actor.
     */
    team?: number;
    facing?: readonly [number, number];
    /**
     * By default, full. More than its kind has raises its most life too.
     */
    life?: number;
    /**
     * Whose it is, as a summon is its summoner's.
     */
    owner?: ActorId | undefined;
    /**
     * Besides its kind's.
     */
    tags?: string[];
    /**
     * In place of its kind's.
     */
    experience?: number | undefined;
    /**
     * In place of its kind's.
     */
    resource?: Resource | undefined;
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
 * What a piece does at one site.
 */
export interface SiteUse {
    at: [number, number, number];
    /**
     * The parts that it takes.
     */
    occupies: ("front" | "right" | "back" | "left" | "insert")[];
    provides: string[];
    needs: string[];
}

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
    /**
     * The price of taking a point back, in a game that allows it.
     */
    unlearnCost: Record<string, number> | null;
    /**
     * The piece beside which it wakes.
     */
    bed: PieceId | null;
}

/**
 * What is in one slot.
 */
export interface StackInfo {
    item: string;
    count: number;
    /**
     * What players see it called, with its affixes.
     */
    name: string;
    affixes: AffixInfo[];
    rarity: Rarity;
    /**
     * What salvaging one gives.
     */
    salvage: Record<string, number>;
}

/**
 * What the pointer is doing. A drag or a sweep begins at the ghost that was showing.
 */
export type Gesture = "hover" | "drag" | "sweep";

/**
 * Whose way, and between which places.
 */
export interface RouteQuery {
    /**
     * A kind of actor. Its body and its brain's `breach` decide.
     */
    actor: string;
    from: Position;
    to: Position;
    /**
     * It does not break this team's pieces. By default 1.
     */
    team?: number;
}

/**
 * Why an actor's command was refused. The gate's and the aim's reasons are in the order that they are checked.
 */
export type Reason = "noActor" | "noOverlay" | "unknownSkill" | "bufferFull" | "unlearned" | "dead" | "blocked" | "busy" | "cooldown" | "resource" | "noItem" | "condition" | "noTarget" | "outOfRange" | "noSight";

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
export type BuildEvent = { type: "placed"; piece: PieceId; kind: string; actor: ActorId | null } | { type: "removed"; piece: PieceId; actor: ActorId | null; broken: boolean } | { type: "collapsed"; pieces: PieceId[] } | { type: "pieceHit"; piece: PieceId; actor: ActorId; damage: number } | { type: "repaired"; piece: PieceId; actor: ActorId | null } | { type: "upgraded"; piece: PieceId; tier: Tier; actor: ActorId | null } | { type: "moved"; piece: PieceId; actor: ActorId | null } | { type: "doorMoved"; piece: PieceId; open: boolean; actor: ActorId | null } | { type: "planned"; actor: ActorId } | { type: "planEnded"; actor: ActorId; built: boolean } | { type: "crushed"; actor: ActorId; pieces: number };

/**
 * `actor` is the hero, or the boss.
 */
export type ModeEvent = { type: "phaseChanged"; phase: PlayPhase; night: number } | { type: "dusk"; night: number } | { type: "gathered"; actor: ActorId; deposit: ActorId; material: string; amount: number; at: [number, number, number] } | { type: "packArrived"; at: [number, number, number]; count: number } | { type: "bossAppeared"; actor: ActorId } | { type: "campCleared"; camp: string; at: [number, number, number] } | { type: "chestOpened"; actor: ActorId; at: [number, number, number] } | { type: "shrineUsed"; actor: ActorId; status: string; at: [number, number, number] } | { type: "goalBegun"; kind: GoalKind; at: [number, number, number] } | { type: "ambush"; at: [number, number, number]; count: number } | { type: "goalDone"; kind: GoalKind; at: [number, number, number] };

/**
 * `actor` is the hero.
 */
export type SeatEvent = { type: "joined"; seat: number; actor: ActorId } | { type: "left"; seat: number; actor: ActorId } | { type: "respawned"; actor: ActorId } | { type: "readied"; actor: ActorId; ready: boolean } | { type: "levelledUp"; actor: ActorId; level: number } | { type: "learned"; actor: ActorId; skill: string; rank: number } | { type: "unlearned"; actor: ActorId; skill: string; rank: number } | { type: "bedClaimed"; actor: ActorId; piece: PieceId } | { type: "trusted"; actor: ActorId; target: ActorId; trusted: boolean } | { type: "banned"; actor: ActorId; target: ActorId; banned: boolean } | { type: "locked"; actor: ActorId; locked: boolean };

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
    /**
     * Who summoned, built or was given it.
     */
    owner: ActorId | null;
    /**
     * The piece that it lives and dies with.
     */
    piece: PieceId | null;
    /**
     * Whether nothing attacks it unasked.
     */
    neutral: boolean;
    order: "guard" | "attack" | "move" | "break" | null;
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

export interface AffixInfo {
    affix: string;
    /**
     * What it adds to its item's name.
     */
    name: string | null;
    /**
     * Whether that goes after it.
     */
    suffix: boolean;
    /**
     * Those that its wearer has.
     */
    skills: string[];
    /**
     * As they were rolled.
     */
    modifiers: ModifierInfo[];
}

export interface AreaInfo {
    area: string;
    owner: ActorId;
    x: number;
    y: number;
    z: number;
    /**
     * A vector of length 1.
     */
    facing: [number, number];
    /**
     * Ticks since the one on which it was laid.
     */
    age: number;
    /**
     * The age at which it ends.
     */
    ticks: number;
    /**
     * The overlay that loops while it lasts.
     */
    overlayId: OverlayId | null;
    /**
     * The corners of the ground that it acts on now. None if it has no shape.
     */
    outline: [number, number][];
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

export interface CampInfo {
    camp: string;
    /**
     * What players see it called.
     */
    name: string;
    at: [number, number, number];
    /**
     * Those that live.
     */
    guards: ActorId[];
    /**
     * Those that are shut.
     */
    chests: ActorId[];
    /**
     * Those that are unspent.
     */
    shrines: ActorId[];
}

export interface CancelInfo {
    /**
     * The first and the last.
     */
    frames: [number, number];
    when: Outcome;
}

export interface ChestInfo {
    counts: Record<string, number>;
    slots: (StackInfo | null)[];
}

export interface ContentSet {
    overlays: string[];
    packs: string[];
    /**
     * A pack, as text, of the rules that were read from the files that those name.
     */
    measured?: string;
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
     * It is gone from the world while it is spent, and grows back as a new one.
     */
    actor: ActorId;
    material: string;
    blowsLeft: number;
}

export interface DropInfo extends StackInfo {
    id: number;
    /**
     * The only one who can pick it up.
     */
    owner: ActorId | null;
    x: number;
    y: number;
    z: number;
}

export interface FileStat {
    isFolder: boolean;
    size: number;
    /**
     * The absolute path with every link resolved.
     */
    realPath: string;
}

export interface FortInfo {
    level: string;
    pieces: number;
}

export interface GoalInfo {
    kind: GoalKind;
    /**
     * The quarry, the traveller, or what the fort guards. A traveller who is freed is a new actor.
     */
    actor: ActorId;
    /**
     * Where that was last seen.
     */
    at: [number, number, number];
    /**
     * Whether the traveller has been freed, or the monster hurt.
     */
    begun: boolean;
    /**
     * From 0 to 1.
     */
    progress: number;
    done: boolean;
}

export interface HomeInfo {
    /**
     * `travel` goes there by this.
     */
    level: string;
    /**
     * Whether the heroes are there.
     */
    here: boolean;
    /**
     * From there: the level that they left or, if that was won, the next.
     */
    back: string | null;
    /**
     * Whether that waits as it was left. Travel to any other gives it up.
     */
    waits: boolean;
}

export interface InspectReport {
    log: Log;
    /**
     * Absent if there are faults.
     */
    json: string | undefined;
}

export interface InventoryInfo {
    /**
     * With what is worn. An item of which there is none is left out.
     */
    counts: Record<string, number>;
    /**
     * The item in each slot that has one.
     */
    equipped: Record<string, string>;
    /**
     * The same, with their affixes.
     */
    worn: Record<string, StackInfo>;
    /**
     * Every place in the bag.
     */
    slots: (StackInfo | null)[];
    /**
     * The first is being made, and the rest wait.
     */
    crafting: JobInfo[];
}

export interface JobInfo {
    recipe: string;
    ticksLeft: number;
}

export interface JsonReport {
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
    /**
     * In cells a tick.
     */
    velocity: [number, number, number];
    /**
     * Its heading over the ground, as a vector of length 1.
     */
    facing: [number, number];
    /**
     * Whether its sprite, which flies to the right, should be turned along its flight.
     */
    turns: boolean;
    /**
     * Its art. The fields below are as an overlay's.
     */
    overlayName: string | null;
    frame: number;
    direction: number;
    blend: Blend;
    opacity: number;
    offset: [number, number];
    lightRadius: number;
    lightColor: [number, number, number];
}

export interface ModifierInfo {
    stat: Stat;
    tag: string | null;
    flat: number;
    percent: number;
    /**
     * It counts only while its bearer has this tag.
     */
    while?: string;
    /**
     * It counts only against blows from in front.
     */
    frontal?: boolean;
}

export interface Neighbour {
    cell: [number, number, number];
    sites: SiteUse[];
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
     * Whether to take the art that `Missiles.txt` names too.
     */
    missiles?: boolean;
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
    /**
     * A vector of length 1.
     */
    facing: [number, number];
    /**
     * Which of its art's directions shows that.
     */
    direction: number;
    blend: Blend;
    opacity: number;
    /**
     * Pixels to add to its sprite's place: right and down.
     */
    offset: [number, number];
    form: "upright" | "flat" | "beam";
    /**
     * How far above `z` a flat one lies, in cells.
     */
    height: number;
    /**
     * A beam's far end.
     */
    to: [number, number, number] | null;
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
    /**
     * What a chest holds.
     */
    contents?: Record<string, number>;
    /**
     * The actor that lives and dies with it.
     */
    actor?: ActorId;
}

export interface PressInfo {
    key: string | null;
    skill: string | null;
    age: number;
}

export interface RecipeInfo {
    recipe: string;
    /**
     * What players see it called.
     */
    name: string;
    takes: Record<string, number>;
    makes: Record<string, number>;
    /**
     * A kind of piece.
     */
    station: string | null;
    /**
     * The lowest that the station may be of.
     */
    tier: string | null;
    roofed: boolean;
    ticks: number;
    /**
     * For an actor, how many it can draw on of each item that this takes, with what is in chests.
     */
    has: Record<string, number>;
    /**
     * For an actor, why no station serves where it stands.
     */
    stationRefusal: "noStation" | "stationTier" | "noRoof" | null;
    /**
     * For an actor, the first reason why it cannot craft this now.
     */
    refusal: string | null;
}

export interface ReplayReport {
    log: Log;
    /**
     * Absent if there are faults.
     */
    outcome: string | undefined;
}

export interface SeatInfo {
    seat: number;
    /**
     * Its hero.
     */
    actor: ActorId;
    kind: string;
    team: number;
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

export interface SiteInfo {
    /**
     * What can be gathered there.
     */
    material: string | null;
    at: [number, number, number];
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
    /**
     * Why `unlearn` would be refused.
     */
    unlearnRefusal: "noMode" | "noRank" | "prerequisite" | "cost" | null;
}

export interface TierInfo {
    tier: Tier;
    /**
     * What players see it called.
     */
    name: string;
    color: [number, number, number];
    life: number;
    cost: Materials;
}

export interface TimeInfo {
    /**
     * From 1. It changes at midnight.
     */
    day: number;
    /**
     * From 0 to below 24. Null in a world that has no hours.
     */
    hour: number | null;
    /**
     * From 0 at night to 1 by day.
     */
    daylight: number;
}

export type ActorId = number;

export type Blend = "add" | "normal" | "multiply";

export type Cap = "actors" | "areas" | "missiles" | "overlays" | "statuses" | "chainDepth" | "chainSize" | "work" | "recording";

export type GameOutcome = "won" | "lost";

export type GoalKind = "hunt" | "escort" | "breach";

export type ItemEvent = { type: "dropped"; drop: number; item: string; count: number; actor: ActorId | null; at: [number, number, number]; rarity: Rarity; owner: ActorId | null } | { type: "pickedUp"; actor: ActorId; drop: number; item: string; count: number; rarity: Rarity } | { type: "dropRemoved"; drop: number; item: string; count: number } | { type: "used"; actor: ActorId; item: string } | { type: "equipped"; actor: ActorId; item: string; slot: string } | { type: "unequipped"; actor: ActorId; item: string; slot: string } | { type: "salvaged"; actor: ActorId; item: string } | { type: "craftStarted"; actor: ActorId; recipe: string } | { type: "crafted"; actor: ActorId; recipe: string } | { type: "stored"; actor: ActorId; piece: PieceId; item: string; count: number } | { type: "withdrawn"; actor: ActorId; piece: PieceId; item: string; count: number } | { type: "harvested"; actor: ActorId; target: ActorId; item: string; count: number; at: [number, number, number] } | { type: "given"; actor: ActorId; item: string; count: number } | { type: "taken"; actor: ActorId; item: string; count: number };

export type ModeKind = "siege" | "sandbox" | "dungeon";

export type Outcome = "always" | "hit" | "whiff";

export type OverlayId = number;

export type Phase = "windUp" | "active" | "recovery";

export type PlayPhase = "day" | "night" | "won" | "lost";

export type Quality = "low" | "medium" | "high";

export type Stat = "moveSpeed" | "actionSpeed" | "damage" | "damageTaken" | "resistance" | "pierce" | "manaShield" | "manaShieldCost" | "lifeRegeneration" | "manaRegeneration" | "maxLife" | "maxMana" | "cooldown" | "area" | "missileCount" | "pickUpRadius";


/**
 * Loaded content, over which a draft is laid for each question.
 */
export class Workshop {
    free(): void;
    /**
     * Adds files for good, of which the first `manifests` are baked overlays and the rest packs.
     */
    add(sources: string[], texts: string[], manifests: number): JsonReport;
    constructor();
    orientations(kind: string, pack: string): JsonReport;
}

export function bake(files: HostFiles, options: Options, on_progress: (done: number, total: number, overlay: string) => void): BakeReport;

export function check(files: HostFiles, content: ContentPaths): Log;

/**
 * For each of an overlay's directions, clockwise from straight down the screen, its place in the file.
 */
export function directionOrder(count: number): Uint32Array;

export function importModel(files: HostFiles, path: string, scale?: number | null): JsonReport;

export function inspect(files: HostFiles, path: string, content: ContentPaths): InspectReport;

export function paintMasks(masks: string, stroke: string): JsonReport;

export function replay(files: HostFiles, path: string, content: ContentPaths): ReplayReport;

export function start(): void;

/**
 * The masks of a pack's only shape.
 */
export function voxelise(source: string, json: string): JsonReport;

/**
 * The texts of `overlays.json` and `overlays.d.ts`, as a bake writes them.
 */
export function writeManifest(json: string): JsonReport;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_workshop_free: (a: number, b: number) => void;
    readonly bake: (a: any, b: any, c: any) => [number, number, number];
    readonly check: (a: any, b: any) => [number, number, number];
    readonly directionOrder: (a: number) => [number, number];
    readonly importModel: (a: any, b: number, c: number, d: number, e: number) => [number, number, number];
    readonly inspect: (a: any, b: number, c: number, d: any) => [number, number, number];
    readonly paintMasks: (a: number, b: number, c: number, d: number) => [number, number, number];
    readonly replay: (a: any, b: number, c: number, d: any) => [number, number, number];
    readonly start: () => void;
    readonly voxelise: (a: number, b: number, c: number, d: number) => [number, number, number];
    readonly workshop_add: (a: number, b: number, c: number, d: number, e: number, f: number) => [number, number, number];
    readonly workshop_empty: () => number;
    readonly workshop_orientations: (a: number, b: number, c: number, d: number, e: number) => [number, number, number];
    readonly writeManifest: (a: number, b: number) => [number, number, number];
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
