import type { Game } from "./index.js";
export type Translate = (key: string, figures: Record<string, string | number>) => string | null | undefined;
export type Action = "build" | "door" | "bag" | "quick1" | "quick2" | "quick3" | "quick4" | "cursor" | "viewLeft" | "viewRight" | "repeat" | "nextGroup" | "tier" | "turn" | "mirror" | "room" | "pick" | "remove" | "move" | "upgrade" | "repair";
export type Icon = (type: "skill" | "item", id: string) => Element | string | null | undefined;
export type PartOptions = {
    translate?: Translate;
    icon?: Icon;
};
export type SkillOptions = {
    /**
     * Takes presses of tiles, which by default use the skill.
     */
    onSkill?: (skill: string | null, slot: number | null) => void;
};
export type BuildOptions = {
    /**
     * By `KeyboardEvent.code`. `null` leaves an action with no key.
     */
    keys?: Partial<Record<Action, string | null>>;
    /**
     * The kinds of piece to offer, in this order. By default, all.
     */
    pieces?: readonly string[];
    /**
     * Is told when Build mode begins or ends.
     */
    onBuilding?: (isBuilding: boolean) => void;
};
export type ItemOptions = {
    /**
     * Whether drops are named. By default, those that are worn, used or better than common are.
     */
    labels?: boolean | "all";
    /**
     * Up to four lists of items, best first. Each gets a tile and a key.
     */
    quick?: readonly (readonly string[])[];
};
export type HudOptions = PartOptions & SkillOptions & BuildOptions & ItemOptions & {
    vitals?: boolean;
    skills?: boolean;
    materials?: boolean | readonly string[];
    build?: boolean;
    bag?: boolean;
    crosshair?: boolean;
    stick?: boolean;
};
export type Part = {
    element: HTMLElement;
    /**
     * Draws it afresh, as for another language.
     */
    refresh: () => void;
    /**
     * Removes it. It may be called twice, and after the game's end.
     */
    destroy: () => void;
};
export type BuildControls = {
    /**
     * Whether Build mode is on. It may be set.
     */
    building: boolean;
    /**
     * Begins Build mode with a kind of piece in hand.
     */
    choose: (kind: string, tier?: string) => void;
};
export type BagControls = {
    bagOpen: boolean;
};
/** @type {Readonly<Record<string, string>>} The parts' own texts, by the keys that `translate` is asked for. */
export declare const english: Readonly<Record<string, string>>;
/** @type {readonly string[]} Those that an item's `icon` may name. */
export declare const iconNames: readonly string[];
/**
 * An item's picture, as the bag draws it, for any page. It is as large as the text round it.
 * @param {{ item: string, icon?: string | null, color?: number[] | null }} info As `world.items()` gives.
 * @returns {HTMLElement}
 */
export declare function itemIcon(info: {
    item: string;
    icon?: string | null;
    color?: number[] | null;
}): HTMLElement;
/**
 * Lays all the parts over a game's canvas.
 * @param {Game} game
 * @param {HudOptions} [options]
 * @returns {Part & BuildControls & BagControls}
 */
export declare function mountHud(game: Game, options?: HudOptions): Part & BuildControls & BagControls;
/**
 * Lays a crosshair over a game's canvas, which shows while the player aims at its middle.
 * @param {Game} game
 * @param {PartOptions & Pick<BuildOptions, "keys">} [options]
 * @returns {Part}
 */
export declare function crosshair(game: Game, options?: PartOptions & Pick<BuildOptions, "keys">): Part;
/**
 * The player's life, mana or stamina, and experience.
 * @param {Game} game
 * @param {PartOptions} [options]
 * @returns {Part}
 */
export declare function vitals(game: Game, options?: PartOptions): Part;
/**
 * The skills that `game.controls` has keys for.
 * @param {Game} game
 * @param {PartOptions & SkillOptions} [options]
 * @returns {Part}
 */
export declare function skillBar(game: Game, options?: PartOptions & SkillOptions): Part;
/**
 * What the player has to build with.
 * @param {Game} game
 * @param {PartOptions & Pick<BuildOptions, "pieces"> & { materials?: readonly string[] }} [options] By default it shows
 *   the items that `pieces` cost.
 * @returns {Part}
 */
export declare function materials(game: Game, options?: PartOptions & Pick<BuildOptions, "pieces"> & {
    materials?: readonly string[];
}): Part;
/**
 * Pieces, tiers and tools, with building by pointer on the game's canvas, undo and doors.
 * @param {Game} game
 * @param {PartOptions & BuildOptions} [options]
 * @returns {Part & BuildControls}
 */
export declare function buildMenu(game: Game, options?: PartOptions & BuildOptions): Part & BuildControls;
/**
 * What the player carries and wears, with a chest or the recipes beside it.
 * @param {Game} game
 * @param {PartOptions & Pick<BuildOptions, "keys"> & ItemOptions} [options]
 * @returns {Part & BagControls}
 */
export declare function bag(game: Game, options?: PartOptions & Pick<BuildOptions, "keys"> & ItemOptions): Part & BagControls;
