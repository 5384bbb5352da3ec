export type Files = Record<string, Uint8Array | Blob>;
/**
 * @param {Files} files
 * @returns {import("../../../pkg/cli/runemason_cli.js").HostFiles}
 */
export declare function hostFiles(files: Files): import("../../../pkg/cli/runemason_cli.js").HostFiles;
