/**
 * The cause, if a file holds something that is often got in place of the real one.
 * @param {Uint8Array} bytes
 */
export declare function impostorOf(bytes: Uint8Array): "is a pointer of Git LFS: run `git lfs pull`" | "is a web page: check its path, and that the server has it" | undefined;
/**
 * Whether a PNG, a JPEG or a WebP lacks its end. A browser may draw the part that is there, and a check decodes nothing.
 * @param {Uint8Array} bytes
 */
export declare function isCutShort(bytes: Uint8Array): boolean;
