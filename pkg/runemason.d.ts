/* tslint:disable */
/* eslint-disable */

export type AnyBuildCommand = Typed<BuildCommand>;
export type Verdict = { ok: true; stability: number } | { ok: false; reason: string };



export type RoomRecord = [isSnapshot: boolean, bytes: Uint8Array];
export type Seal = [record: RoomRecord | undefined, ...outgoing: [to: Uint32Array, bytes: Uint8Array][]];
export type Answer = [reply?: Uint8Array, denial?: Words, report?: [tick: number, part: string, replay: Uint8Array]];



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
 * A ball, in cells.
 */
export interface PieceRange {
    center: Position;
    radius: number;
}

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
 * A box of cells, both ends included.
 */
export interface CellBox {
    min: [number, number, number];
    max: [number, number, number];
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
 * A kind of actor, and where it should stand.
 */
export interface Stand {
    actor: string;
    at: Position;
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
 * A place on a route. They are half a cell apart.
 */
export interface WaypointInfo {
    at: [number, number, number];
    /**
     * Whether a piece is broken to get here from the one before.
     */
    breach: boolean;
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
 * The living whose feet are in a ball, in cells. If the centre has no height, any height will do.
 */
export interface ActorRange {
    center: Position;
    radius: number;
    /**
     * Only those of this team.
     */
    team?: number;
    /**
     * Only those of this kind.
     */
    actor?: string;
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
     * Every piece to show, with those that a drag leaves out.
     */
    ghosts: GhostInfo[];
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
 * What has happened to a building since it was last asked about. Each list is in order of id.
 */
export interface PieceChanges {
    /**
     * Whether to forget every piece first. All that stand are then in `added`.
     */
    reset: boolean;
    added: Omit<PieceInfo, "contents" | "actor">[];
    /**
     * In place, tier, life, stability or whether they are open.
     */
    changed: Omit<PieceInfo, "contents" | "actor">[];
    removed: PieceId[];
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
    /**
     * What it was drawn at, and the share of that quality's pixels each way. With `"auto"`, both change.
     */
    quality: Quality;
    resolution: number;
}

/**
 * What the pointer is doing. A drag or a sweep begins at the ghost that was showing.
 */
export type Gesture = "hover" | "drag" | "sweep";

/**
 * Where a command would put a piece.
 */
export interface PlacementInfo {
    kind: string;
    cell: [number, number, number];
    yaw: number;
}

/**
 * Where a game's camera is. Each view keeps its own numbers while the other is shown.
 */
export interface CameraInfo {
    view: "isometric" | "perspective";
    /**
     * In cells.
     */
    center: [number, number, number];
    zoom: number;
    /**
     * Quarter turns of the isometric picture, clockwise, from 0 to 3.
     */
    turn: number;
    /**
     * In degrees, from 0 to below 360.
     */
    yaw: number;
    pitch: number;
    /**
     * In cells. It is less than was asked for while a wall is in the way.
     */
    distance: number;
    fov: number;
}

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

export interface FortInfo {
    level: string;
    pieces: number;
}

export interface GhostInfo extends PlacementInfo {
    /**
     * Null if it is refused.
     */
    stability: number | null;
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

export type AnyTool = Typed<Tool>;

export type Blend = "add" | "normal" | "multiply";

export type Cap = "actors" | "areas" | "missiles" | "overlays" | "statuses" | "chainDepth" | "chainSize" | "work" | "recording";

export type Failure = { failure: "argument"; message: string } | { failure: "command"; message: string } | { failure: "content"; message: string; faults: Fault[] } | { failure: "limit"; message: string } | { failure: "save"; message: string; code: string };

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
 * One shape's or one map's, while it is being filled.
 */
export class CoreAsset {
    free(): void;
    addAnimation(name: string, seconds: number): void;
    /**
     * Each picture has its image, and then two corners of its place and of its extent.
     */
    addFlipbook(name: string, ends: Float32Array | number[], pictures: Float32Array | number[]): void;
    addJoint(node: number, bind: Float32Array | number[], name: string): void;
    /**
     * `rest` is a translation, a quaternion and a scale.
     */
    addNode(parent: number | null | undefined, rest: Float32Array | number[]): void;
    addProp(x: number, y: number, shape: string, yaw: number): void;
    /**
     * `material` has its two images, its emission, its cutoff, and whether it is blended, double-sided and unlit.
     */
    addSurface(material: Float32Array | number[], vertices: Float32Array | number[], indices: Uint32Array | number[]): void;
    /**
     * To the last animation, in order of node. Each value has four numbers.
     */
    addTrack(node: number, property: number, interpolation: number, times: Float32Array | number[], values: Float32Array | number[]): void;
    addUpright(x: number, y: number, flipbook: number): void;
    constructor();
    setGround(width: number, ground: Uint32Array | number[], is_isometric: boolean): void;
}

export class CoreAuthority {
    free(): void;
    /**
     * Gives the seat, or why there is none.
     */
    admit(connection: number, player: string, hero: string): number | Words;
    checkGreeting(greeting: string): Words | undefined;
    dismiss(connection: number, is_lost: boolean): void;
    forbid(connection: number, sequence: number, message: string): void;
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
    /**
     * Changes places with a world, so that rules can act on the room's. A second call gives it back.
     */
    swap(world: CoreWorld): void;
    takeBanned(): Uint32Array;
    /**
     * JSON of `[connection, sequence, command]` for each order that rules may forbid.
     */
    takeUnjudged(): string;
    /**
     * Runs the tick that `seal` will close, and returns its events.
     */
    tick(): AnyEvent[];
}

/**
 * A builder that is aimed by rays. It lies beside its world, since a room replaces that on every tick.
 */
export class CoreBuilder {
    free(): void;
    hold(world: CoreWorld, json?: string | null): void;
    mirrorHeld(): void;
    constructor();
    /**
     * Gives the plan only if it has changed. `way` is of length 1. Without an origin, it points at nothing.
     */
    point(world: CoreWorld, actor: number | null | undefined, origin: string | null | undefined, way: Float32Array | number[], gesture: string): PlanInfo | null;
    turnHeld(world: CoreWorld, steps: number): void;
}

export class CoreContent {
    free(): void;
    /**
     * The same for built-in files, which were checked when they were compiled.
     */
    addCompiled(sources: string[], texts: string[], manifests: number): CoreContent;
    constructor();
    /**
     * The definitions that name files, as JSON, if there are any.
     */
    namedFiles(): string | undefined;
    share(): CoreContent;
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
     * `section` is `shapes` or `levels`.
     */
    addAsset(section: string, name: string, asset: CoreAsset): void;
    addImage(id: number, bitmap: ImageBitmap, is_pixelated: boolean, across: number, down: number, mipmaps: number): void;
    /**
     * Takes a bitmap for each of [`CoreGame::pages`].
     */
    attach(context: WebGL2RenderingContext, pages: ImageBitmap[], is_software: boolean): void;
    camera(world: CoreWorld): CameraInfo;
    /**
     * Draws the last tick, or else the moment that the clock has reached.
     */
    draw(world: CoreWorld, last_tick: boolean): void;
    /**
     * How many ticks are due at a frame's time, in milliseconds. The caller runs them.
     */
    due(now: number): number;
    /**
     * In a room, takes the moment of the replica's latest prediction, and the builds that it awaits.
     */
    follow(replica: CoreReplica): void;
    followsPlayer(): boolean;
    forgetContext(): void;
    /**
     * Whether the latest frame had a sprite from this page.
     */
    hasDrawnPage(index: number): boolean;
    hold(world: CoreWorld, json?: string | null): void;
    /**
     * Whether the level cannot be drawn well without those.
     */
    static lacksProps(world: CoreWorld): boolean;
    mirrorHeld(): void;
    constructor(world: CoreWorld, player?: number | null);
    /**
     * Takes the time of each frame of play, in milliseconds.
     */
    noteFrame(now: number): void;
    pages(): PageInfo[];
    pick(world: CoreWorld, x: number, y: number): PickInfo;
    picture(world: CoreWorld, json: string): Uint8Array;
    /**
     * Gives the plan only if it has changed. An empty `pixel` points at nothing.
     */
    point(world: CoreWorld, pixel: Float32Array | number[], gesture: string): PlanInfo | null;
    project(world: CoreWorld, position: Float64Array | number[]): Float32Array;
    resize(width: number, height: number, pixel_ratio: number): void;
    routes(): WaypointInfo[][];
    /**
     * Changes what is given, or nothing if any of it is wrong. An empty `center` follows the player. `numbers` has
     * the zoom, turn, yaw, pitch, distance and field of view, with NaN for each that stays.
     */
    setCamera(world: CoreWorld, is_in_perspective: boolean | null | undefined, center: Float64Array | number[] | null | undefined, numbers: Float64Array | number[]): void;
    /**
     * From 0 at night to 1 by day. Without it, the world's own.
     */
    setDaylight(share?: number | null): void;
    setDebug(hit_boxes?: boolean | null, logic_walls?: boolean | null): void;
    setFlashes(flashes: boolean): void;
    setMotion(motion: boolean): void;
    /**
     * Takes manifests that have the pictures of the packs' overlays. Their pages join [`CoreGame::pages`].
     */
    setOverlayArt(world: CoreWorld, sources: string[], texts: string[]): void;
    /**
     * Replaces one of the attached pages, as a full page does its preview.
     */
    setPage(index: number, page: ImageBitmap): void;
    setPlayer(player?: number | null): void;
    /**
     * Without a quality, it follows the time that frames take.
     */
    setQuality(world: CoreWorld, json?: string | null): void;
    /**
     * Takes the built-in shapes that the world's content has left empty.
     */
    setShapes(world: CoreWorld, whole: CoreContent): void;
    showRoutes(world: CoreWorld, json: string): void;
    showStability(is_shown: boolean): void;
    stats(): FrameStats;
    /**
     * Shows the last tick from now until time runs again.
     */
    stopClock(): void;
    /**
     * Takes the scene of a game that has no canvas, and its pages if they differ. The view stays as it is set.
     */
    takeOver(next: CoreGame, pages?: ImageBitmap[] | null): void;
    /**
     * A section and then a name, for each asset that is missed. Each is given once.
     */
    takeWanted(world: CoreWorld): string[];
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

/**
 * It lies beside its world, since a room replaces that on every tick.
 */
export class CoreTracker {
    free(): void;
    changes(world: CoreWorld): PieceChanges;
    constructor();
}

export class CoreWorld {
    free(): void;
    actor(id: number): ActorInfo | null;
    actorsInRange(json: string): Uint32Array;
    actors(): ActorInfo[];
    areas(): AreaInfo[];
    builder(actor?: number | null): BuilderInfo | null;
    /**
     * Takes a command that places, and gives the lowest stability among its pieces.
     */
    checkBuild(json: string): Verdict;
    /**
     * Throws as `send` would, and queues nothing.
     */
    checkCommand(json: string): void;
    chest(piece: number): ChestInfo | null;
    describeBlueprint(text: string): BlueprintInfo;
    drops(): DropInfo[];
    exportBlueprint(json: string): string;
    /**
     * The pack's JSON.
     */
    exportDungeon(json: string): string;
    /**
     * The command's JSON as `allow` is given it, if it is one that rules may forbid.
     */
    forJudgement(json: string): string | undefined;
    forbid(actor: number, message: string): void;
    freeSpot(json: string): Float64Array;
    game(): GameInfo | null;
    games(): GameInfo[];
    hash(): string;
    hero(id: number): HeroInfo | null;
    heroes(): HeroKindInfo[];
    inventory(id: number): InventoryInfo | null;
    items(): ItemInfo[];
    join(json: string): number;
    /**
     * A map's pixels and then its open cells: five bytes to a cell in all.
     */
    levelMap(level?: string | null): Uint8Array;
    level(): LevelInfo;
    levels(): LevelSummary[];
    static load(content: CoreContent, bytes: Uint8Array | number[]): CoreWorld;
    missiles(yaw: number): MissileInfo[];
    mode(): ModeInfo | null;
    /**
     * Without a mode or a game, it plays the only game that a pack has. An empty `game` means none.
     */
    constructor(content: CoreContent, mode: string | null | undefined, game: string | null | undefined, level: string | null | undefined, seed: number, overlay_timing: string);
    overlayNames(): string[];
    /**
     * For each overlay: its name, its manifest's source, its frames, and its sprites as the manifest has them.
     */
    overlaySprites(): any;
    overlays(yaw: number): OverlayInfo[];
    patchVars(patch: string): void;
    permissions(): PermissionsInfo;
    pieceKinds(): KindInfo[];
    /**
     * Ten numbers for each vertex: its position in cells, its normal, its colour and its glow. Then the indices.
     */
    pieceMesh(json: string, is_open: boolean): [Float32Array, Uint32Array<ArrayBuffer>];
    piece(id: number): PieceInfo | null;
    piecesInRange(json: string): Uint32Array;
    piecesInReach(id: number): Uint32Array;
    pieces(): PieceInfo[];
    /**
     * Takes any command, so that rules need not ask what kind it is.
     */
    placements(json: string): PlacementInfo[];
    plans(): BuildPlanInfo[];
    /**
     * `at` has x, y and z for each, in cells. While a handler of the rules runs, the command `is_staged`.
     */
    playOverlays(overlay: string, at: Float32Array | number[], loops: boolean, is_staged: boolean): void;
    previewBuild(json: string): BuildPreview;
    progress(): ProgressInfo | null;
    random(count: number): number;
    recipes(crafter: number): RecipeInfo[];
    record(): void;
    replay(): Uint8Array | undefined;
    route(json: string): WaypointInfo[];
    rulesVersion(): number;
    save(): Uint8Array;
    seats(): SeatInfo[];
    send(json: string): void;
    setRulesVersion(version: number): void;
    /**
     * Sends the commands that are held, or drops them.
     */
    settle(keep: boolean): void;
    skill(id: number, name: string): SkillInfo | null;
    skills(id: number): SkillInfo[];
    spawn(json: string): number;
    /**
     * Reads a command, and holds it until [`CoreWorld::settle`].
     */
    stage(json: string): void;
    /**
     * With `wanted`, which is types with commas between, it gives only those events.
     */
    step(count: number, wanted?: string | null): AnyEvent[];
    tick(): number;
    time(): TimeInfo;
    unreachableMonsters(): Uint32Array;
    varsRevision(): number;
    vars(): string;
}

declare function __wbg_reset_state(): void;

export function report_panics(): void;

export function stabilityColor(stability: number): Uint8Array;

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
    readonly __wbg_coreasset_free: (a: number, b: number) => void;
    readonly __wbg_coreauthority_free: (a: number, b: number) => void;
    readonly __wbg_corebuilder_free: (a: number, b: number) => void;
    readonly __wbg_corecontent_free: (a: number, b: number) => void;
    readonly __wbg_coregame_free: (a: number, b: number) => void;
    readonly __wbg_corereplica_free: (a: number, b: number) => void;
    readonly __wbg_coretracker_free: (a: number, b: number) => void;
    readonly __wbg_coreworld_free: (a: number, b: number) => void;
    readonly coreasset_addAnimation: (a: number, b: number, c: number, d: number) => void;
    readonly coreasset_addFlipbook: (a: number, b: number, c: number, d: number, e: number, f: number, g: number) => void;
    readonly coreasset_addJoint: (a: number, b: number, c: number, d: number, e: number, f: number) => void;
    readonly coreasset_addNode: (a: number, b: number, c: number, d: number) => void;
    readonly coreasset_addProp: (a: number, b: number, c: number, d: number, e: number, f: number) => void;
    readonly coreasset_addSurface: (a: number, b: number, c: number, d: number, e: number, f: number, g: number) => void;
    readonly coreasset_addTrack: (a: number, b: number, c: number, d: number, e: number, f: number, g: number, h: number) => void;
    readonly coreasset_addUpright: (a: number, b: number, c: number, d: number) => void;
    readonly coreasset_new: () => number;
    readonly coreasset_setGround: (a: number, b: number, c: number, d: number, e: number) => void;
    readonly coreauthority_admit: (a: number, b: number, c: number, d: number, e: number, f: number) => any;
    readonly coreauthority_checkGreeting: (a: number, b: number, c: number) => any;
    readonly coreauthority_dismiss: (a: number, b: number, c: number) => void;
    readonly coreauthority_forbid: (a: number, b: number, c: number, d: number, e: number) => void;
    readonly coreauthority_hasProgress: (a: number) => number;
    readonly coreauthority_isIdle: (a: number) => number;
    readonly coreauthority_new: (a: number, b: number) => number;
    readonly coreauthority_playersOf: (a: number, b: number, c: number, d: number) => [number, number, number, number];
    readonly coreauthority_readmit: (a: number, b: number, c: number, d: number) => any;
    readonly coreauthority_receive: (a: number, b: number, c: number, d: number) => any;
    readonly coreauthority_restore: (a: number, b: number, c: number, d: number, e: number, f: number, g: number) => [number, number];
    readonly coreauthority_seal: (a: number) => any;
    readonly coreauthority_snapshot: (a: number) => [number, number];
    readonly coreauthority_swap: (a: number, b: number) => void;
    readonly coreauthority_takeBanned: (a: number) => [number, number];
    readonly coreauthority_takeUnjudged: (a: number) => [number, number];
    readonly coreauthority_tick: (a: number) => any;
    readonly corebuilder_hold: (a: number, b: number, c: number, d: number) => [number, number];
    readonly corebuilder_mirrorHeld: (a: number) => void;
    readonly corebuilder_new: () => number;
    readonly corebuilder_point: (a: number, b: number, c: number, d: number, e: number, f: number, g: number, h: number, i: number) => [number, number, number];
    readonly corebuilder_turnHeld: (a: number, b: number, c: number) => void;
    readonly corecontent_addCompiled: (a: number, b: number, c: number, d: number, e: number, f: number) => [number, number, number];
    readonly corecontent_empty: () => number;
    readonly corecontent_namedFiles: (a: number) => [number, number];
    readonly corecontent_share: (a: number) => number;
    readonly corecontent_warnings: (a: number) => [number, number];
    readonly corecontent_with: (a: number, b: number, c: number, d: number, e: number, f: number) => [number, number, number];
    readonly coregame_addAsset: (a: number, b: number, c: number, d: number, e: number, f: number) => void;
    readonly coregame_addImage: (a: number, b: number, c: any, d: number, e: number, f: number, g: number) => void;
    readonly coregame_attach: (a: number, b: any, c: number, d: number, e: number) => void;
    readonly coregame_camera: (a: number, b: number) => any;
    readonly coregame_draw: (a: number, b: number, c: number) => [number, number];
    readonly coregame_due: (a: number, b: number) => number;
    readonly coregame_follow: (a: number, b: number) => void;
    readonly coregame_followsPlayer: (a: number) => number;
    readonly coregame_forgetContext: (a: number) => void;
    readonly coregame_hasDrawnPage: (a: number, b: number) => number;
    readonly coregame_hold: (a: number, b: number, c: number, d: number) => [number, number];
    readonly coregame_lacksProps: (a: number) => number;
    readonly coregame_mirrorHeld: (a: number) => void;
    readonly coregame_new: (a: number, b: number) => number;
    readonly coregame_noteFrame: (a: number, b: number) => void;
    readonly coregame_pages: (a: number) => any;
    readonly coregame_pick: (a: number, b: number, c: number, d: number) => any;
    readonly coregame_picture: (a: number, b: number, c: number, d: number) => [number, number, number, number];
    readonly coregame_point: (a: number, b: number, c: number, d: number, e: number, f: number) => [number, number, number];
    readonly coregame_project: (a: number, b: number, c: number, d: number) => [number, number, number, number];
    readonly coregame_resize: (a: number, b: number, c: number, d: number) => void;
    readonly coregame_routes: (a: number) => any;
    readonly coregame_setCamera: (a: number, b: number, c: number, d: number, e: number, f: number, g: number) => [number, number];
    readonly coregame_setDaylight: (a: number, b: number) => void;
    readonly coregame_setDebug: (a: number, b: number, c: number) => void;
    readonly coregame_setFlashes: (a: number, b: number) => void;
    readonly coregame_setMotion: (a: number, b: number) => void;
    readonly coregame_setOverlayArt: (a: number, b: number, c: number, d: number, e: number, f: number) => [number, number];
    readonly coregame_setPage: (a: number, b: number, c: any) => void;
    readonly coregame_setPlayer: (a: number, b: number) => void;
    readonly coregame_setQuality: (a: number, b: number, c: number, d: number) => [number, number];
    readonly coregame_setShapes: (a: number, b: number, c: number) => void;
    readonly coregame_showRoutes: (a: number, b: number, c: number, d: number) => [number, number];
    readonly coregame_showStability: (a: number, b: number) => void;
    readonly coregame_stats: (a: number) => any;
    readonly coregame_stopClock: (a: number) => void;
    readonly coregame_takeOver: (a: number, b: number, c: number, d: number) => void;
    readonly coregame_takeWanted: (a: number, b: number) => [number, number];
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
    readonly coretracker_changes: (a: number, b: number) => any;
    readonly coretracker_new: () => number;
    readonly coreworld_actor: (a: number, b: number) => any;
    readonly coreworld_actors: (a: number) => any;
    readonly coreworld_actorsInRange: (a: number, b: number, c: number) => [number, number, number, number];
    readonly coreworld_areas: (a: number) => any;
    readonly coreworld_builder: (a: number, b: number) => any;
    readonly coreworld_checkBuild: (a: number, b: number, c: number) => [number, number, number];
    readonly coreworld_checkCommand: (a: number, b: number, c: number) => [number, number];
    readonly coreworld_chest: (a: number, b: number) => any;
    readonly coreworld_describeBlueprint: (a: number, b: number, c: number) => [number, number, number];
    readonly coreworld_drops: (a: number) => any;
    readonly coreworld_exportBlueprint: (a: number, b: number, c: number) => [number, number, number, number];
    readonly coreworld_exportDungeon: (a: number, b: number, c: number) => [number, number, number, number];
    readonly coreworld_forJudgement: (a: number, b: number, c: number) => [number, number, number, number];
    readonly coreworld_forbid: (a: number, b: number, c: number, d: number) => [number, number];
    readonly coreworld_freeSpot: (a: number, b: number, c: number) => [number, number, number, number];
    readonly coreworld_game: (a: number) => any;
    readonly coreworld_games: (a: number) => any;
    readonly coreworld_hash: (a: number) => [number, number];
    readonly coreworld_hero: (a: number, b: number) => any;
    readonly coreworld_heroes: (a: number) => any;
    readonly coreworld_inventory: (a: number, b: number) => any;
    readonly coreworld_items: (a: number) => any;
    readonly coreworld_join: (a: number, b: number, c: number) => [number, number, number];
    readonly coreworld_level: (a: number) => any;
    readonly coreworld_levelMap: (a: number, b: number, c: number) => [number, number, number, number];
    readonly coreworld_levels: (a: number) => any;
    readonly coreworld_load: (a: number, b: number, c: number) => [number, number, number];
    readonly coreworld_missiles: (a: number, b: number) => any;
    readonly coreworld_mode: (a: number) => any;
    readonly coreworld_new: (a: number, b: number, c: number, d: number, e: number, f: number, g: number, h: number, i: number, j: number) => [number, number, number];
    readonly coreworld_overlayNames: (a: number) => [number, number];
    readonly coreworld_overlaySprites: (a: number) => any;
    readonly coreworld_overlays: (a: number, b: number) => any;
    readonly coreworld_patchVars: (a: number, b: number, c: number) => [number, number];
    readonly coreworld_permissions: (a: number) => any;
    readonly coreworld_piece: (a: number, b: number) => any;
    readonly coreworld_pieceKinds: (a: number) => any;
    readonly coreworld_pieceMesh: (a: number, b: number, c: number, d: number) => [number, number, number];
    readonly coreworld_pieces: (a: number) => any;
    readonly coreworld_piecesInRange: (a: number, b: number, c: number) => [number, number, number, number];
    readonly coreworld_piecesInReach: (a: number, b: number) => [number, number];
    readonly coreworld_placements: (a: number, b: number, c: number) => [number, number, number];
    readonly coreworld_plans: (a: number) => any;
    readonly coreworld_playOverlays: (a: number, b: number, c: number, d: number, e: number, f: number, g: number) => [number, number];
    readonly coreworld_previewBuild: (a: number, b: number, c: number) => [number, number, number];
    readonly coreworld_progress: (a: number) => any;
    readonly coreworld_random: (a: number, b: number) => number;
    readonly coreworld_recipes: (a: number, b: number) => any;
    readonly coreworld_record: (a: number) => void;
    readonly coreworld_replay: (a: number) => [number, number];
    readonly coreworld_route: (a: number, b: number, c: number) => [number, number, number];
    readonly coreworld_rulesVersion: (a: number) => number;
    readonly coreworld_save: (a: number) => [number, number];
    readonly coreworld_seats: (a: number) => any;
    readonly coreworld_send: (a: number, b: number, c: number) => [number, number];
    readonly coreworld_setRulesVersion: (a: number, b: number) => void;
    readonly coreworld_settle: (a: number, b: number) => void;
    readonly coreworld_skill: (a: number, b: number, c: number, d: number) => any;
    readonly coreworld_skills: (a: number, b: number) => any;
    readonly coreworld_spawn: (a: number, b: number, c: number) => [number, number, number];
    readonly coreworld_stage: (a: number, b: number, c: number) => [number, number];
    readonly coreworld_step: (a: number, b: number, c: number, d: number) => any;
    readonly coreworld_tick: (a: number) => number;
    readonly coreworld_time: (a: number) => any;
    readonly coreworld_unreachableMonsters: (a: number) => [number, number];
    readonly coreworld_vars: (a: number) => [number, number];
    readonly coreworld_varsRevision: (a: number) => number;
    readonly report_panics: () => void;
    readonly stabilityColor: (a: number) => [number, number];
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
export function addLatePart(module: WebAssembly.Module): void;
