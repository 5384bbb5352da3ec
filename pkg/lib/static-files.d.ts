import type { IncomingMessage, ServerResponse } from "node:http";
import type { Stream } from "node:stream";
import type { BrotliOptions } from "node:zlib";
export function compression(options?: {
  brotli?: BrotliOptions;
}): (request: IncomingMessage, response: ServerResponse, next: () => void) => void;
export function send(
  request: IncomingMessage,
  path: string,
  options: { root: string; acceptRanges?: boolean; dotfiles?: "allow"; lastModified?: boolean },
): Stream;
