// Tells from its bytes whether a file is a kind of audio that browsers play.

/** @import { AssetFile } from "./file.js" */

/** Decoded, a compressed file is about twenty times its size. */
const MAX_MB = { compressed: 16, lossless: 64 };
const ADVICE = "save it as Ogg, MP3 or PCM WAV";
/** PCM, floats, A-law and µ-law. */
const WAV_ENCODINGS = [1, 3, 6, 7];
const EXTENSIBLE = 0xfffe;
/** A program that streams a WAV writes a length of about this or more, since it cannot know the true one. */
const UNKNOWN_LENGTH = 0x7fff0000;
/** Some programs count the header in the data's length. */
const WAV_SLACK = 64;
/** How far past its tag an MP3's first frame is looked for. */
const MP3_PADDING = 65_536;
/** An MP3 that lacks less than about a frame is whole to the ear. */
const MP3_SLACK = 1024;
/** By how they begin. */
const OTHER_KINDS = {
  MThd: "MIDI",
  FORM: "AIFF",
  caff: "Core Audio",
  "0&\xB2u": "WMA",
  IMPM: "a tracker's module",
  "Extended Module": "a tracker's module",
};

/**
 * @param {AssetFile} file
 * @param {Uint8Array} bytes
 * @returns {string} Its kind.
 */
export function checkAudio(file, bytes) {
  const kind = new Header(file, bytes).kind();
  const most = kind === "WAV" || kind === "FLAC" ? MAX_MB.lossless : MAX_MB.compressed;
  if (bytes.length > most * 2 ** 20) throw file.fault(`is over the limit of ${most} MB for ${kind} files`);
  return kind;
}

class Header {
  #file;
  #bytes;
  #view;

  /**
   * @param {AssetFile} file
   * @param {Uint8Array} bytes
   */
  constructor(file, bytes) {
    this.#file = file;
    this.#bytes = bytes;
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  }

  kind() {
    if (this.#bytes.length === 0) throw this.#file.fault("is empty");
    const start = this.#afterTags();
    if (this.#has("RIFF", start) && this.#has("WAVE", start + 8)) return this.#wav(start + 12);
    if (this.#has("OggS", start)) return this.#ogg(start);
    if (this.#has("fLaC", start)) return this.#flac(start + 4);
    if (this.#has("ftyp", start + 4)) return this.#mp4(start);
    if (this.#has("\x1AE\xDF\xA3", start)) return "WebM";
    const frames = this.#frames(start);
    if (frames) return frames;
    if (this.#has("version https://git-lfs", 0))
      throw this.#file.fault("is a Git LFS pointer: fetch the file itself with git lfs pull");
    const other = Object.entries(OTHER_KINDS).find(([mark]) => this.#has(mark, start))?.[1];
    if (other) throw this.#file.fault(`is ${other}, which not all browsers play: ${ADVICE}`);
    throw this.#file.fault("is not WAV, MP3, Ogg, FLAC, M4A, AAC or WebM audio");
  }

  #afterTags() {
    let at = 0;
    while (this.#has("ID3", at)) {
      this.#need(at + 10);
      at += 10 + this.#bytes.subarray(at + 6, at + 10).reduce((size, byte) => size * 128 + (byte & 127), 0);
      this.#need(at + 4);
    }
    return at;
  }

  /** @param {number} at */
  #wav(at) {
    for (let hasFormat = false; ; ) {
      this.#need(at + 8);
      const size = this.#view.getUint32(at + 4, true);
      if (this.#has("fmt ", at)) {
        this.#need(at + 8 + Math.max(size, 16));
        const tag = this.#view.getUint16(at + 8, true);
        const encoding = tag === EXTENSIBLE && size >= 26 ? this.#view.getUint16(at + 32, true) : tag;
        if (!WAV_ENCODINGS.includes(encoding))
          throw this.#file.fault(`is a compressed WAV, such as ADPCM, which not all browsers play: ${ADVICE}`);
        if (this.#view.getUint16(at + 22, true) > 32)
          throw this.#file.fault(`is a 64-bit WAV, which not all browsers play: ${ADVICE}`);
        hasFormat = true;
      } else if (this.#has("data", at)) {
        if (!hasFormat) throw this.#file.fault("is damaged: it does not give its format");
        if (size < UNKNOWN_LENGTH) this.#need(at + 8 + size - WAV_SLACK);
        if (at + 8 === this.#bytes.length) throw this.#file.fault("has no samples");
        return "WAV";
      }
      at += 8 + size + (size % 2);
    }
  }

  /** @param {number} start */
  #ogg(start) {
    let [at, hasAudio] = [start, false];
    while (this.#has("OggS", at)) {
      this.#need(at + 27);
      const body = at + 27 + this.#bytes[at + 26];
      hasAudio ||= ["\x01vorbis", "OpusHead", "\x7FFLAC"].some((mark) => this.#has(mark, body));
      at = this.#bytes.subarray(at + 27, body).reduce((end, length) => end + length, body);
      this.#need(at);
    }
    if (!hasAudio) throw this.#file.fault(`is an Ogg file with no Vorbis or Opus audio: ${ADVICE}`);
    return "Ogg";
  }

  /** @param {number} start */
  #flac(start) {
    let at = start;
    for (let isLast = false; !isLast; ) {
      this.#need(at + 4);
      isLast = this.#bytes[at] >= 128;
      at += 4 + (this.#view.getUint32(at) & 0xffffff);
    }
    this.#need(Math.max(at + 5, start + 38));
    // Frames of one size are numbered from 0, as UTF-8 is written, so the last one can be looked for.
    const last = Math.ceil(this.#view.getUint32(start + 18) / this.#view.getUint16(start + 6)) - 1;
    if (!this.#has("\xFF\xF8", at) || this.#bytes[at + 4] !== 0 || !(last > 0 && last < 0xd800)) return "FLAC";
    const number = String.fromCharCode(...new TextEncoder().encode(String.fromCharCode(last)));
    for (let frame = this.#bytes.length; frame > at; frame--)
      if (this.#has("\xFF\xF8", frame) && this.#has(number, frame + 4)) return "FLAC";
    throw this.#file.fault("is cut short");
  }

  /** @param {number} at */
  #mp4(at) {
    let hasIndex = false;
    while (at + 8 <= this.#bytes.length) {
      const short = this.#view.getUint32(at);
      if (short === 1) this.#need(at + 16);
      const size = short === 1 ? Number(this.#view.getBigUint64(at + 8)) : short || this.#bytes.length - at;
      if (size < 8) throw this.#file.fault("is damaged");
      hasIndex ||= this.#has("moov", at + 4);
      at += size;
      if (at > this.#bytes.length) throw this.#file.fault("is cut short");
    }
    if (!hasIndex) throw this.#file.fault("is an MP4 file with no audio, or is cut short");
    return "M4A";
  }

  /**
   * MP3 and AAC have no header, only frames.
   * @param {number} start
   */
  #frames(start) {
    let at = start;
    while (at < start + MP3_PADDING && this.#bytes[at] !== 0xff && (start > 0 || this.#bytes[at] === 0)) at++;
    if (this.#bytes[at] !== 0xff) return undefined;
    if ((this.#bytes[at + 1] & 0xe6) === 0xe2) return this.#mp3(at);
    return (this.#bytes[at + 1] & 0xf6) === 0xf0 ? "AAC" : undefined;
  }

  /**
   * Most encoders put the length in the first frame, after side information of one of three sizes.
   * @param {number} start
   */
  #mp3(start) {
    const info = [13, 21, 36].map((it) => start + it).find((at) => this.#has("Xing", at) || this.#has("Info", at));
    if (info === undefined) return "MP3";
    this.#need(info + 16);
    const flags = this.#bytes[info + 7];
    // Some count the tags too.
    if (flags & 2) this.#need(this.#view.getUint32(info + (flags & 1 ? 12 : 8)) - MP3_SLACK);
    return "MP3";
  }

  /**
   * @param {string} mark
   * @param {number} at
   */
  #has(mark, at) {
    for (let index = 0; index < mark.length; index++)
      if (this.#bytes[at + index] !== mark.charCodeAt(index)) return false;
    return true;
  }

  /** @param {number} length */
  #need(length) {
    if (length > this.#bytes.length) throw this.#file.fault("is cut short");
  }
}
