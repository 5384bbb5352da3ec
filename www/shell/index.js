// The package's entry point. Importing it touches no DOM and loads nothing.

export {
  ArgumentError,
  CommandError,
  ContentError,
  DestroyedError,
  LimitError,
  LoadError,
  PanicError,
  RulesError,
  RunemasonError,
  SaveError,
  WebGLError,
} from "./errors.js";
export { createGame } from "./game.js";
export { watchPointers } from "./input/pointers.js";
export { createWorld } from "./world.js";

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
