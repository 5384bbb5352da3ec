// Writes DC6 sprites.

function words(...values) {
  return Buffer.from(Int32Array.from(values).buffer);
}

function encodeRow(row) {
  const bytes = [];
  const end = row.findLastIndex(Boolean) + 1;
  for (let at = 0; at < end; ) {
    let count = 1;
    while (count < 127 && at + count < end && Boolean(row[at + count]) === Boolean(row[at])) count++;
    bytes.push(...(row[at] ? [count, ...row.slice(at, at + count)] : [0x80 + count]));
    at += count;
  }
  return [...bytes, 0x80];
}

function encodeFrame({ left, top, width, height, indices, isTopDown = false }) {
  const rows = Array.from({ length: height }, (_, row) => [...indices.slice(row * width, (row + 1) * width)]);
  const runs = Buffer.from((isTopDown ? rows : rows.toReversed()).flatMap(encodeRow));
  const head = words(Number(isTopDown), width, height, left, isTopDown ? top : top + height - 1, 0, 0, runs.length);
  return Buffer.concat([head, runs, Buffer.alloc(3, 0xee)]);
}

/** `directions` holds each direction's frames, as `{ left, top, width, height, indices, isTopDown }`. */
export function encodeDc6(directions) {
  const frames = directions.flat().map(encodeFrame);
  const starts = [24 + 4 * frames.length];
  for (const frame of frames.slice(0, -1)) starts.push(starts.at(-1) + frame.length);
  return Buffer.concat([words(6, 1, 0, 0xeeeeeeee, directions.length, directions[0].length, ...starts), ...frames]);
}
