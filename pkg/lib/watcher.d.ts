import type { Stats } from "node:fs";
export interface Watcher {
  add(paths: string[]): Watcher;
  on(event: "all", listener: (event: string, path: string) => void): Watcher;
  on(event: "error", listener: (error: Error) => void): Watcher;
  on(event: "ready", listener: () => void): Watcher;
}
export function watch(
  paths: string[],
  options: { ignored(path: string, stats?: Stats): boolean; ignoreInitial: boolean; followSymlinks: boolean },
): Watcher;
