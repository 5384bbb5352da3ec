// Writes WAV files, in Node or in a page.

/** A sine wave, in 16-bit mono. `encoding` is only what the header says. */
export function wav(hz, { seconds = 0.1, amplitude = 0.8, rate = 24_000, encoding = 1 } = {}) {
  const count = Math.round(seconds * rate);
  const bytes = new Uint8Array(44 + 2 * count);
  const view = new DataView(bytes.buffer);
  for (const [at, text] of [
    [0, "RIFF"],
    [8, "WAVEfmt "],
    [36, "data"],
  ])
    bytes.set(new TextEncoder().encode(text), at);
  const longs = { 4: 36 + 2 * count, 16: 16, 24: rate, 28: 2 * rate, 40: 2 * count };
  for (const [at, value] of Object.entries(longs)) view.setUint32(at, value, true);
  for (const [at, value] of Object.entries({ 20: encoding, 22: 1, 32: 2, 34: 16 })) view.setUint16(at, value, true);
  for (let index = 0; index < count; index++)
    view.setInt16(44 + 2 * index, 32_767 * amplitude * Math.sin((2 * Math.PI * hz * index) / rate), true);
  return bytes;
}
