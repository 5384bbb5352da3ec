// Every code that can be bound: the UI Events values of `KeyboardEvent.code`, some that browsers add, and our own.

/** @type {(prefix: string, first: number, last: number) => string[]} */
const numbered = (prefix, first, last) => Array.from({ length: last - first + 1 }, (_, at) => prefix + (first + at));
/** @type {(prefix: string, endings: string) => string[]} */
const named = (prefix, endings) => endings.split(/\s+/).map((ending) => prefix + ending);

export const CODES = [
  ...[..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => `Key${letter}`),
  ...numbered("Digit", 0, 9),
  ...numbered("Numpad", 0, 9),
  ...numbered("F", 1, 24),
  ...numbered("Lang", 1, 5),
  // Some mice and gamepads have more buttons than the standard five and seventeen.
  ...numbered("Mouse", 0, 15),
  ...numbered("Pad", 0, 31),
  ...["Shift", "Control", "Alt", "Meta", "OS", "Bracket"].flatMap((prefix) => named(prefix, "Left Right")),
  ...named("Arrow", "Up Down Left Right"),
  ...named("Intl", "Backslash Ro Yen"),
  ...named("AudioVolume", "Down Mute Up"),
  ...named("Volume", "Down Mute Up"),
  ...named("Browser", "Back Favorites Forward Home Refresh Search Stop"),
  ...named("Launch", "App1 App2 Mail"),
  ...named("Media", "FastForward Pause Play PlayPause Record Rewind Select Stop TrackNext TrackPrevious"),
  ...named(
    "Numpad",
    `Add Backspace Clear ClearEntry Comma Decimal Divide Enter Equal Hash MemoryAdd MemoryClear MemoryRecall
    MemoryStore MemorySubtract Multiply ParenLeft ParenRight Star Subtract`,
  ),
  ...named(
    "",
    `Space Enter Tab Escape Backspace Delete Insert Home End PageUp PageDown Backquote Backslash Comma Equal Minus
    Period Quote Semicolon Slash CapsLock NumLock ScrollLock ContextMenu PrintScreen Pause Help Fn FnLock Convert
    NonConvert KanaMode Hiragana Katakana Eject Power Sleep WakeUp Hyper Super Turbo Abort Resume Suspend Again Copy
    Cut Find Open Paste Props Select Undo`,
  ),
];
