//! Turns a sheet's frame durations into what an overlay has: one rate, with longer frames repeated.

/// One tick. Uneven durations are kept to within this.
const FINEST_MILLISECONDS: u32 = 40;

/// Frames a second, and how many times each frame is shown.
pub fn steady(durations: &[u32]) -> (u16, Vec<usize>) {
    let shortest = durations.iter().copied().min().unwrap_or(1).max(1);
    let common = durations.iter().copied().fold(0, greatest_common_divisor);
    let step = common.max(shortest.min(FINEST_MILLISECONDS));
    let rate = (1000.0 / f64::from(step)).round().max(1.0);
    let repeats = durations.iter().map(|duration| (f64::from(*duration) * rate / 1000.0).round().max(1.0) as usize);
    (rate as u16, repeats.collect())
}

fn greatest_common_divisor(a: u32, b: u32) -> u32 {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}
