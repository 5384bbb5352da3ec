//! Brings the frames of a scaled sheet back to the art's own size.

/// The size of a frame before it was scaled.
pub fn unscaled(size: [u32; 2], scale: f64) -> [u32; 2] {
    size.map(|side| ((f64::from(side) / scale).round() as u32).max(side.min(1)))
}

/// Each new pixel is the mean of those that it covers, weighted by alpha so that clear ones do not darken an edge.
pub fn resized(rgba: Vec<u8>, from: [u32; 2], to: [u32; 2]) -> Vec<u8> {
    if from == to {
        return rgba;
    }
    let pixels = rgba.as_chunks::<4>().0;
    let [columns, rows] = [0, 1].map(|axis| coverage(from[axis].into(), to[axis].into()));
    let area = u64::from(from[0]) * u64::from(from[1]);
    let mean = |row: &[(usize, u64)], column: &[(usize, u64)]| {
        let mut sums = [0; 4];
        for ((y, height), (x, width)) in row.iter().flat_map(|y| column.iter().map(move |x| (y, x))) {
            let [red, green, blue, alpha] = pixels[y * from[0] as usize + x].map(u64::from);
            for (sum, channel) in sums.iter_mut().zip([red, green, blue, 1]) {
                *sum += channel * alpha * width * height;
            }
        }
        let rounded = |sum: u64, weight: u64| (sum + weight / 2).checked_div(weight).unwrap_or(0) as u8;
        let [red, green, blue, alpha] = sums;
        [rounded(red, alpha), rounded(green, alpha), rounded(blue, alpha), rounded(alpha, area)]
    };
    rows.iter().flat_map(|row| columns.iter().flat_map(|column| mean(row, column))).collect()
}

/// For each new pixel along a side, the old ones under it, with weights that add up to `from`.
fn coverage(from: u64, to: u64) -> Vec<Vec<(usize, u64)>> {
    let under = |new: u64| {
        let (start, end) = (new * from, (new + 1) * from);
        let overlap = |old: u64| (old as usize, end.min((old + 1) * to) - start.max(old * to));
        (start / to..end.div_ceil(to)).map(overlap).collect()
    };
    (0..to).map(under).collect()
}
