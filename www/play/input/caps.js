// Shows what to press, by the player's own bindings.

import { Caps } from "../../ui/caps.js";
import { words } from "../text/text.js";
import { codesOf } from "./actions.js";

export const caps = new Caps(words, codesOf);
export const { actionCap, byDevice, codeCap, codeName, withCaps } = caps;

await caps.layoutRead;
