// What the menus need to know of the screen. The queries are those of touch-menus.css and phone.css.

/** Whether menus are laid out for a finger. */
export const isTouch = () => matchMedia("(pointer: coarse), (width < 520px)").matches;

/** Matches on a phone that is held upright. */
export const upright = matchMedia("(width < 520px)");
