// Reads and renames the functions of a wasm binary. Binaryen has no command that does either.

const [CUSTOM, CODE] = [0, 10];
const FUNCTION_NAMES = 1;

/** @typedef {{ name: string, body: Buffer }} WasmFunction */

/**
 * The functions that it defines, in order, and a way to get it with other names for them.
 * @param {Buffer<ArrayBuffer>} wasm
 */
export function readFunctions(wasm) {
  const imported = WebAssembly.Module.imports(new WebAssembly.Module(wasm)).filter(({ kind }) => kind === "function");
  const sections = sectionsOf(wasm.subarray(8));
  const isNames = (/** @type {Section} */ it) => it.id === CUSTOM && String(new Reader(it.content).sized()) === "name";

  const naming = new Reader(sections.find(isNames)?.content);
  naming.sized();
  const list = new Reader(sectionsOf(naming.rest).find(({ id }) => id === FUNCTION_NAMES)?.content);
  const names = new Map(Array.from({ length: list.number() }, () => [list.number(), String(list.sized())]));
  const code = new Reader(sections.find(({ id }) => id === CODE)?.content);
  /** @type {WasmFunction[]} */
  const functions = Array.from({ length: code.number() }, (_, index) => ({
    name: names.get(imported.length + index) ?? "",
    body: code.sized(),
  }));

  const renamed = (/** @type {string[]} */ newNames) => {
    const entries = newNames.flatMap((name, index) => [numberBytes(imported.length + index), sized(Buffer.from(name))]);
    const table = sectionBytes({
      id: FUNCTION_NAMES,
      content: Buffer.concat([numberBytes(newNames.length), ...entries]),
    });
    const named = { id: CUSTOM, content: Buffer.concat([sized(Buffer.from("name")), table]) };
    return Buffer.concat([wasm.subarray(0, 8), ...sections.map((it) => sectionBytes(isNames(it) ? named : it))]);
  };
  return { functions, renamed };
}

/** @typedef {{ id: number, content: Buffer }} Section */

/** @param {Buffer} bytes */
function sectionsOf(bytes) {
  const [reader, sections] = [new Reader(bytes), /** @type {Section[]} */ ([])];
  while (reader.rest.length > 0) sections.push({ id: reader.number(), content: reader.sized() });
  return sections;
}

class Reader {
  /** @param {Buffer} [bytes] */
  constructor(bytes) {
    if (!bytes) throw new Error("The wasm lacks its code or its functions' names.");
    this.rest = bytes;
  }

  /** In LEB128. */
  number() {
    const length = this.rest.findIndex((byte) => byte < 128) + 1;
    return this.#take(length).reduceRight((sum, byte) => sum * 128 + (byte % 128), 0);
  }

  /** Bytes that come after their count. */
  sized() {
    return this.#take(this.number());
  }

  /** @param {number} length */
  #take(length) {
    const taken = this.rest.subarray(0, length);
    this.rest = this.rest.subarray(length);
    return taken;
  }
}

/**
 * @param {number} number
 * @returns {Buffer}
 */
function numberBytes(number) {
  return number < 128 ? Buffer.of(number) : Buffer.concat([Buffer.of(128 + (number % 128)), numberBytes(number >>> 7)]);
}

const sized = (/** @type {Buffer} */ bytes) => Buffer.concat([numberBytes(bytes.length), bytes]);
const sectionBytes = (/** @type {Section} */ { id, content }) => Buffer.concat([Buffer.of(id), sized(content)]);
