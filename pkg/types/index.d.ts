export { ArgumentError, CommandError, ContentError, DestroyedError, LimitError, LoadError, PanicError, RulesError, RunemasonError, SaveError, WebGLError, } from "./errors.js";
export { createGame } from "./game.js";
export { watchPointers } from "./input/pointers.js";
export { createWorld } from "./world.js";
export type Game = import("./game.js").Game;
export type GameOptions = import("./game/open.js").GameOptions;
export type CameraOptions = import("./game.js").CameraOptions;
export type GameEvent = import("./game.js").GameEvent;
export type Stats = import("./game.js").Stats;
export type Builder = import("./game/builder.js").Builder;
export type Controls = import("./input/controls.js").Controls;
export type Binding = import("./input/bindings.js").Binding;
export type PointerInfo = import("./input/pointers.js").PointerInfo;
export type World = import("./world.js").World;
export type WorldOptions = import("./open.js").WorldOptions;
export type Command = import("../../pkg/runemason.js").AnyCommand;
export type WorldEvent = import("../../pkg/runemason.js").AnyEvent;
export type Position = import("../../pkg/runemason.js").Position;
export type ActorInfo = import("../../pkg/runemason.js").ActorInfo;
export type SkillInfo = import("../../pkg/runemason.js").SkillInfo;
export type ModeInfo = import("../../pkg/runemason.js").ModeInfo;
export type HeroInfo = import("../../pkg/runemason.js").HeroInfo;
export type OverlayInfo = import("../../pkg/runemason.js").OverlayInfo;
export type MissileInfo = import("../../pkg/runemason.js").MissileInfo;
export type PieceInfo = import("../../pkg/runemason.js").PieceInfo;
export type KindInfo = import("../../pkg/runemason.js").KindInfo;
export type WaypointInfo = import("../../pkg/runemason.js").WaypointInfo;
export type RouteQuery = import("../../pkg/runemason.js").RouteQuery;
export type BuildPlanInfo = import("../../pkg/runemason.js").BuildPlanInfo;
export type Rarity = import("../../pkg/runemason.js").Rarity;
export type Tier = import("../../pkg/runemason.js").Tier;
export type Materials = import("../../pkg/runemason.js").Materials;
export type Tool = import("../../pkg/runemason.js").AnyTool;
export type Plan = import("../../pkg/runemason.js").PlanInfo;
export type Fault = import("../../pkg/runemason.js").Fault;
export type RayBuilder = import("./ray-builder.js").RayBuilder;
export type Ray = import("./ray-builder.js").Ray;
export type PieceTracker = import("./world.js").PieceTracker;
export type PieceMesh = import("./piece-mesh.js").PieceMesh;
export type Sprite = import("./atlas.js").Sprite;
export type PieceChanges = import("../../pkg/runemason.js").PieceChanges;
export type AreaInfo = import("../../pkg/runemason.js").AreaInfo;
export type GameInfo = import("../../pkg/runemason.js").GameInfo;
export type ItemInfo = import("../../pkg/runemason.js").ItemInfo;
export type InventoryInfo = import("../../pkg/runemason.js").InventoryInfo;
export type StackInfo = import("../../pkg/runemason.js").StackInfo;
export type DropInfo = import("../../pkg/runemason.js").DropInfo;
export type RecipeInfo = import("../../pkg/runemason.js").RecipeInfo;
export type Rules<Vars = Record<string, any>> = import("./rules/form.js").Rules<Vars>;
export type RulesWorld<Vars = Record<string, any>> = import("./rules/form.js").RulesWorld<Vars>;
/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("./game/open.js").GameOptions} GameOptions */
/** @typedef {import("./game.js").CameraOptions} CameraOptions */
/** @typedef {import("./game.js").GameEvent} GameEvent */
/** @typedef {import("./game.js").Stats} Stats */
/** @typedef {import("./game/builder.js").Builder} Builder */
/** @typedef {import("./input/controls.js").Controls} Controls */
/** @typedef {import("./input/bindings.js").Binding} Binding */
/** @typedef {import("./input/pointers.js").PointerInfo} PointerInfo */
/** @typedef {import("./world.js").World} World */
/** @typedef {import("./open.js").WorldOptions} WorldOptions */
/** @typedef {import("../../pkg/runemason.js").AnyCommand} Command */
/** @typedef {import("../../pkg/runemason.js").AnyEvent} WorldEvent */
/** @typedef {import("../../pkg/runemason.js").Position} Position */
/** @typedef {import("../../pkg/runemason.js").ActorInfo} ActorInfo */
/** @typedef {import("../../pkg/runemason.js").SkillInfo} SkillInfo */
/** @typedef {import("../../pkg/runemason.js").ModeInfo} ModeInfo */
/** @typedef {import("../../pkg/runemason.js").HeroInfo} HeroInfo */
/** @typedef {import("../../pkg/runemason.js").OverlayInfo} OverlayInfo */
/** @typedef {import("../../pkg/runemason.js").MissileInfo} MissileInfo */
/** @typedef {import("../../pkg/runemason.js").PieceInfo} PieceInfo */
/** @typedef {import("../../pkg/runemason.js").KindInfo} KindInfo */
/** @typedef {import("../../pkg/runemason.js").WaypointInfo} WaypointInfo */
/** @typedef {import("../../pkg/runemason.js").RouteQuery} RouteQuery */
/** @typedef {import("../../pkg/runemason.js").BuildPlanInfo} BuildPlanInfo */
/** @typedef {import("../../pkg/runemason.js").Rarity} Rarity */
/** @typedef {import("../../pkg/runemason.js").Tier} Tier */
/** @typedef {import("../../pkg/runemason.js").Materials} Materials */
/** @typedef {import("../../pkg/runemason.js").AnyTool} Tool */
/** @typedef {import("../../pkg/runemason.js").PlanInfo} Plan */
/** @typedef {import("../../pkg/runemason.js").Fault} Fault */
/** @typedef {import("./ray-builder.js").RayBuilder} RayBuilder */
/** @typedef {import("./ray-builder.js").Ray} Ray */
/** @typedef {import("./world.js").PieceTracker} PieceTracker */
/** @typedef {import("./piece-mesh.js").PieceMesh} PieceMesh */
/** @typedef {import("./atlas.js").Sprite} Sprite */
/** @typedef {import("../../pkg/runemason.js").PieceChanges} PieceChanges */
/** @typedef {import("../../pkg/runemason.js").AreaInfo} AreaInfo */
/** @typedef {import("../../pkg/runemason.js").GameInfo} GameInfo */
/** @typedef {import("../../pkg/runemason.js").ItemInfo} ItemInfo */
/** @typedef {import("../../pkg/runemason.js").InventoryInfo} InventoryInfo */
/** @typedef {import("../../pkg/runemason.js").StackInfo} StackInfo */
/** @typedef {import("../../pkg/runemason.js").DropInfo} DropInfo */
/** @typedef {import("../../pkg/runemason.js").RecipeInfo} RecipeInfo */
/**
 * @template [Vars=Record<string, any>]
 * @typedef {import("./rules/form.js").Rules<Vars>} Rules
 */
/**
 * @template [Vars=Record<string, any>]
 * @typedef {import("./rules/form.js").RulesWorld<Vars>} RulesWorld
 */
