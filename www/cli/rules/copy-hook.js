// A module hook by which a copy of a module imports copies of the maker's other files. Packages stay shared.

export const QUERY = "?runemason-copy=";
const PACKAGE_CODE = ["../../", "../../../pkg/"].map((path) => new URL(path, import.meta.url).href);

/**
 * @template T
 * @param {string} specifier
 * @param {{ parentURL?: string }} context
 * @param {(specifier: string, context: { parentURL?: string }) => T} next
 */
export function resolve(specifier, context, next) {
  const [parent, copy] = context.parentURL?.split(QUERY) ?? [];
  const url = copy && /^\.{0,2}\/[^?#]*$/.test(specifier) ? new URL(specifier, parent).href : undefined;
  const isMakers = url && !PACKAGE_CODE.some((folder) => url.startsWith(folder));
  return next(isMakers ? url + QUERY + copy : specifier, context);
}
