// Writes DCC sprites in the format's simplest form.

/** Bits in the file's order: lowest first. */
function field(value, width) {
  return Array.from({ length: width }, (_, bit) => (value >> bit) & 1);
}

/** Starts and ends along one axis: cut at every fourth pixel, unless that would leave a single last one. */
function pieces(start, length) {
  const end = start + length;
  const cuts = Array.from({ length: length + 1 }, (_, step) => start + step).filter(
    (at) => at === start || at === end || (at % 4 === 0 && at !== end - 1),
  );
  return cuts.slice(1).map((cut, index) => [cuts[index], cut]);
}

/** Each cell's slot and palette indices, row by row. */
function* cells(frames) {
  const left = Math.min(...frames.map((frame) => frame.left));
  const top = Math.min(...frames.map((frame) => frame.top));
  for (const frame of frames) {
    const [frameX, frameY] = [frame.left - left, frame.top - top];
    for (const [y, endY] of pieces(frameY, frame.height)) {
      for (const [x, endX] of pieces(frameX, frame.width)) {
        const starts = Array.from({ length: endY - y }, (_, row) => (y - frameY + row) * frame.width + x - frameX);
        const indices = starts.flatMap((start) => [...frame.indices.slice(start, start + endX - x)]);
        yield { slot: `${x >> 2},${y >> 2}`, indices };
      }
    }
  }
}

function encodeDirection(frames) {
  const [masks, steps, selectors] = [[], [], []];
  const usedSlots = new Set();
  // With every index in the colour key, a code is the index itself.
  for (const { slot, indices } of cells(frames)) {
    if (new Set(indices).size > 4) throw new Error("a DCC holds at most 4 indices, 0 included, in a 4 x 4 cell");
    if (usedSlots.has(slot)) masks.push(...field(15, 4));
    usedSlots.add(slot);
    const rising = [...new Set(indices)].filter(Boolean).sort((a, b) => a - b);
    const gaps = rising.map((code, index) => code - (rising[index - 1] ?? 0));
    for (const gap of rising.length < 4 ? [...gaps, 0] : gaps) {
      steps.push(...Array(Math.floor(gap / 15) * 4).fill(1), ...field(gap % 15, 4));
    }
    const colours = [...rising.toReversed(), 0];
    for (const index of indices) selectors.push(...field(colours.indexOf(index), Math.min(rising.length, 2)));
  }
  const boxes = frames.flatMap(({ left, top, width, height }) => [
    ...[width, height, left, top + height - 1].flatMap((value) => field(value, 16)),
    0,
  ]);
  const fieldWidths = [0, 9, 9, 9, 9, 0, 0].flatMap((selector) => field(selector, 4));
  const head = [...field(0, 32), 0, 0, ...fieldWidths, ...boxes, ...field(masks.length, 20), ...Array(256).fill(1)];
  const bits = head.concat(masks, steps, selectors);
  const bytes = Buffer.alloc(Math.ceil(bits.length / 8));
  for (const [position, bit] of bits.entries()) bytes[position >> 3] |= bit << (position & 7);
  return bytes;
}

/** `directions` holds each direction's frames, as `{ left, top, width, height, indices }`. */
export function encodeDcc(directions) {
  const bodies = directions.map(encodeDirection);
  const header = Buffer.alloc(15 + 4 * bodies.length);
  header.set([0x74, 6, bodies.length]);
  header.writeUInt32LE(directions[0].length, 3);
  let offset = header.length;
  for (const [index, body] of bodies.entries()) {
    header.writeUInt32LE(offset, 15 + 4 * index);
    offset += body.length;
  }
  return Buffer.concat([header, ...bodies]);
}
