// Checks a sound's files.

/** @type {(sound: any, open: import("./pack-files.js").Open) => Promise<void>} */
export const checkSound = () => Promise.reject(new Error("unwritten"));
