// Turns the view by quarters, to see behind what is being built.

/**
 * @param {import("./scope.js").Scope} scope
 * @param {() => boolean} [when]
 */
export function turnViewByKeys(scope, when) {
  const { game } = scope;
  scope.onPress("viewLeft", () => game.setCamera({ turn: game.camera.turn - 1 }), { when });
  scope.onPress("viewRight", () => game.setCamera({ turn: game.camera.turn + 1 }), { when });
}
