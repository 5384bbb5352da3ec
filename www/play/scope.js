// One life of the page's interface round a game, with the page's own words, icons, key caps and input.

import { Scope as PartScope } from "../ui/scope.js";
import { skillPicture } from "./art/skill-icons.js";
import { caps } from "./input/caps.js";
import { input } from "./input/input.js";
import { words } from "./text/text.js";

export class Scope extends PartScope {
  /** @param {import("../shell/index.js").Game} game */
  constructor(game) {
    super(game, { words, caps, input, icon: (type, id) => (type === "skill" ? skillPicture(id) : undefined) });
  }
}
