import { RayBuilder } from "./ray-builder.js";
import type * as Core from "../../pkg/runemason.js";
export type LevelMap = {
    extent: number;
    /**
     * Twice the extent.
     */
    side: number;
    /**
     * Red, green, blue and alpha for each cell, as `ImageData` takes them.
     */
    pixels: ImageData["data"];
    /**
     * 1 for each cell whose middle can be stood on, and else 0.
     */
    open: Uint8Array;
};
export type View = {
    yaw?: number;
};
export type PieceTracker = {
    changes(): Core.PieceChanges;
};
/** One deterministic world, at 25 ticks a second. */
export declare class World {
    /** Ticks run so far. */
    get tick(): number;
    /** @returns {Record<string, any>} The rules' own state: plain JSON, which is saved. In a room it is read-only. */
    get vars(): Record<string, any>;
    set vars(vars: Record<string, any>);
    /**
     * A whole number from 0 to `count - 1`. It is seeded and saved, so a restored world goes on the same way.
     * @param {number} count
     */
    random(count: number): number;
    /** @returns {Core.TimeInfo} The day, the hour and the light. */
    time(): Core.TimeInfo;
    /** @returns {Core.LevelInfo} The level that the world is in, and its sites. */
    get level(): Core.LevelInfo;
    /** @returns {Core.LevelSummary[]} Every level that has a number, in order. */
    levels(): Core.LevelSummary[];
    /**
     * A level's terrain from above.
     * @param {number | string} [level] By default, the world's own.
     * @returns {LevelMap}
     */
    levelMap(level?: number | string): LevelMap;
    /**
     * Makes an actor at once, at the nearest free spot, and returns its id.
     * @param {Core.Spawn} spawn
     * @returns {number}
     */
    spawn(spawn: Core.Spawn): number;
    /**
     * Seats a player at once, and returns the hero's id. A seat that has a hero keeps it.
     * @param {Core.Join} join
     * @returns {number}
     */
    join(join: Core.Join): number;
    /**
     * Where an actor of a kind would stand if it were spawned at a place.
     * @param {Core.Stand} stand
     * @returns {[number, number, number]}
     */
    freeSpot(stand: Core.Stand): [number, number, number];
    /** @returns {Core.GameInfo | undefined} The game or the mode that the world plays. */
    game(): Core.GameInfo | undefined;
    /** @returns {Core.GameInfo[]} Every game and mode in the content, in order. */
    games(): Core.GameInfo[];
    /** @returns {Core.HeroKindInfo[]} The kinds of actor that players may choose here, the default first. */
    heroes(): Core.HeroKindInfo[];
    /** @returns {Core.SeatInfo[]} Every player's seat, present or away. */
    seats(): Core.SeatInfo[];
    /** @returns {Core.ModeInfo | undefined} How the game stands. Nothing in a world with no mode. */
    mode(): Core.ModeInfo | undefined;
    /**
     * A hero's level, experience and skills.
     * @param {number} id
     * @returns {Core.HeroInfo | undefined} Nothing for an actor that has no seat.
     */
    hero(id: number): Core.HeroInfo | undefined;
    /** @returns {Core.ProgressInfo | undefined} The levels that are won and open. Nothing in a world with no mode. */
    progress(): Core.ProgressInfo | undefined;
    /** @returns {Core.PermissionsInfo} The founder, who is banned, and whom each player trusts with their pieces. */
    permissions(): Core.PermissionsInfo;
    /**
     * The ids of the monsters that would keep a dungeon from being won, since not every hero can get to them. It may take
     * a second.
     * @returns {number[]}
     */
    unreachableMonsters(): number[];
    /**
     * The building and the monsters as a content pack, which plays as the mode `"dungeon"`. Throws if it cannot be won.
     * @param {Core.DungeonOptions} [options]
     * @returns {object}
     */
    exportDungeon(options?: Core.DungeonOptions): object;
    /**
     * Queues a command for the next tick. A malformed one throws; an illegal one gives a `rejected` event.
     * @param {Core.AnyCommand} command
     */
    send(command: Core.AnyCommand): void;
    /**
     * Starts an overlay at many places on the next tick, as one command.
     * @param {{ overlay: string, at: Float32Array, loop?: boolean }} options `at` has x, y and z for each, in cells.
     */
    playOverlays(options: {
        overlay: string;
        at: Float32Array;
        loop?: boolean;
    }): void;
    /**
     * Runs ticks and returns their events. If a handler of the rules throws, it throws a `RulesError` after that tick.
     * @returns {Core.AnyEvent[]}
     */
    step(count?: number): Core.AnyEvent[];
    /** The same, but it returns nothing, and so makes only the events that the rules or a game's listeners hear. */
    advance(count?: number): void;
    /**
     * @param {number} id
     * @returns {Core.ActorInfo | undefined} Nothing once the actor is gone.
     */
    actor(id: number): Core.ActorInfo | undefined;
    /** @returns {Core.ActorInfo[]} */
    actors(): Core.ActorInfo[];
    /**
     * The ids of the living actors in a ball, in order.
     * @param {Core.ActorRange} range
     * @returns {number[]}
     */
    actorsInRange(range: Core.ActorRange): number[];
    /**
     * What an actor carries and wears. A hero has it even while dead or away.
     * @param {number} id
     * @returns {Core.InventoryInfo | undefined} Nothing once the actor is gone.
     */
    inventory(id: number): Core.InventoryInfo | undefined;
    /**
     * What a piece holds.
     * @param {number} piece
     * @returns {Core.ChestInfo | undefined} Nothing for a piece that has no storage.
     */
    chest(piece: number): Core.ChestInfo | undefined;
    /** @returns {Core.DropInfo[]} What lies on the ground, oldest first. */
    drops(): Core.DropInfo[];
    /** @returns {Core.ItemInfo[]} Every kind of item, in order. */
    items(): Core.ItemInfo[];
    /**
     * Every recipe, in order.
     * @param {number} [crafter] An actor, for whom each then has its present `refusal`.
     * @returns {Core.RecipeInfo[]}
     */
    recipes(crafter?: number): Core.RecipeInfo[];
    /**
     * An actor's skills, each with its cost and whether it could start now.
     * @param {number} id
     * @returns {Core.SkillInfo[]}
     */
    skills(id: number): Core.SkillInfo[];
    /**
     * Any skill as an actor would have it, such as one that an item gives or that its use is.
     * @param {number} id
     * @param {string} skill
     * @returns {Core.SkillInfo | undefined}
     */
    skill(id: number, skill: string): Core.SkillInfo | undefined;
    /**
     * @param {View} [view]
     * @returns {Core.OverlayInfo[]} The overlays that are playing.
     */
    overlays(view?: View): Core.OverlayInfo[];
    /**
     * Every overlay's sprites: by its name, then by direction, then by frame. Each `page` is a picture's URL.
     * @returns {Promise<Record<string, import("./atlas.js").Sprite[][]>>}
     */
    overlaySprites(): Promise<Record<string, import("./atlas.js").Sprite[][]>>;
    /** The names that `playOverlay` takes, in order. */
    overlayNames(): string[];
    /**
     * @param {View} [view]
     * @returns {Core.MissileInfo[]}
     */
    missiles(view?: View): Core.MissileInfo[];
    /** @returns {Core.AreaInfo[]} The patches of ground on which skills still act, oldest first. */
    areas(): Core.AreaInfo[];
    /** @returns {Core.PieceInfo[]} */
    pieces(): Core.PieceInfo[];
    /**
     * @param {number} id
     * @returns {Core.PieceInfo | undefined} Nothing once the piece is gone.
     */
    piece(id: number): Core.PieceInfo | undefined;
    /** @returns {Core.BuildPlanInfo[]} The blueprints that are being built as their materials come. */
    plans(): Core.BuildPlanInfo[];
    /**
     * The way that a kind of actor would take between two places. Across a whole level it may take a quarter of a second.
     * @param {Core.RouteQuery} query
     * @returns {Core.WaypointInfo[]} Empty if there is none.
     */
    route(query: Core.RouteQuery): Core.WaypointInfo[];
    /** @returns {PieceTracker} Follows the building by its changes. Its first answer has every piece. */
    trackPieces(): PieceTracker;
    /**
     * The triangles of a kind, already turned. Each call makes new arrays.
     * @param {import("./piece-mesh.js").PieceLook} look
     */
    pieceMesh(look: import("./piece-mesh.js").PieceLook): import("./piece-mesh.js").PieceMesh;
    /**
     * A building tool that rays aim.
     * @param {number} [actor] Who builds with it. By default the host, as in a level editor.
     */
    createBuilder(actor?: number): RayBuilder;
    /** @returns {Core.KindInfo[]} Every kind of piece, in the order of the menus. */
    pieceKinds(): Core.KindInfo[];
    /**
     * The stability that a piece would have, or the first reason against it.
     * @param {Core.Place} placement
     * @returns {Core.Verdict}
     */
    checkPlacement(placement: Core.Place): Core.Verdict;
    /**
     * The lowest stability that a blueprint's pieces would have, or the first reason against them.
     * @param {Core.Paste} paste
     * @returns {Core.Verdict}
     */
    checkPaste(paste: Core.Paste): Core.Verdict;
    /**
     * What any build command would do if it ran now. Nothing changes.
     * @param {Core.AnyBuildCommand} command
     * @returns {Core.BuildPreview}
     */
    previewBuild(command: Core.AnyBuildCommand): Core.BuildPreview;
    /**
     * Where a command would put pieces, whether or not they could stand there. One that builds nothing gives none.
     * @param {Core.AnyCommand} command
     * @returns {Core.PlacementInfo[]}
     */
    placements(command: Core.AnyCommand): Core.PlacementInfo[];
    /**
     * An actor's materials and steps to undo; or, without an id, the host's.
     * @param {number} [id]
     * @returns {Core.BuilderInfo | undefined} Nothing once the actor is gone.
     */
    builder(id?: number): Core.BuilderInfo | undefined;
    /**
     * The ids of the pieces that reach into a ball, in order.
     * @param {Core.PieceRange} range
     * @returns {number[]}
     */
    piecesInRange(range: Core.PieceRange): number[];
    /**
     * The ids of the doors, chests and stations that an actor can use from where it stands, nearest first.
     * @param {number} id
     * @returns {number[]}
     */
    piecesInReach(id: number): number[];
    /**
     * The pieces anchored in a box of cells, as text for `paste`.
     * @param {Core.CellBox} box
     */
    exportBlueprint(box: Core.CellBox): string;
    /**
     * A blueprint's size, materials and pieces. Throws if it cannot be read, and says why.
     * @param {string} blueprint
     * @returns {Core.BlueprintInfo}
     */
    describeBlueprint(blueprint: string): Core.BlueprintInfo;
    /** A hex digest of the whole state. */
    hash(): string;
    /** The whole state, for the `save` option. */
    save(): Uint8Array<ArrayBufferLike>;
    /** Starts recording from the present state, dropping any earlier recording. */
    record(): void;
    /** What has been recorded so far, for `runemason replay`. At its limit a recording ends with `capReached`. */
    replay(): Uint8Array<ArrayBufferLike>;
    /** Frees the world. It may be called twice; any other call after it throws a `DestroyedError`. */
    destroy(): void;
}
/**
 * Makes a world without a picture: in Node, a worker or a page.
 * @param {import("./open.js").WorldOptions} [options]
 */
export declare function createWorld(options?: import("./open.js").WorldOptions): Promise<World>;
/**
 * The world of a core that has just been opened, once its rules have started or migrated it.
 * @param {Core.CoreWorld} core
 * @param {import("./open.js").WorldOptions} options
 */
export declare function withRules(core: Core.CoreWorld, { rules, save }: import("./open.js").WorldOptions): World;
