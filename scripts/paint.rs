//! `npm run paint [-- FOLDER]`: repaints the shipped atlases and, given a folder, writes contact sheets into it.

use std::error::Error;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use runemason::bake::atlas;
use runemason::bake::frame::{Frame, OverlayArt};
use runemason::bake::paint::{Gallery, Painting};

/// The frames of each overlay that a gallery's overview shows.
const OVERVIEW_COLUMNS: usize = 7;
const SHEET_WIDTH: usize = 2000;
const GROUND: [u8; 3] = [27, 27, 25];
const FIGURE: [u8; 3] = [44, 74, 66];
/// A stand-in hero, 75 pixels tall, as ellipses: x, y and the two radii.
const FIGURE_PARTS: [[f32; 4]; 6] = [
    [0.0, -69.0, 5.0, 6.0],
    [0.0, -49.0, 8.0, 14.0],
    [-10.0, -48.0, 2.5, 13.0],
    [10.0, -48.0, 2.5, 13.0],
    [-4.0, -21.0, 4.5, 21.0],
    [4.0, -21.0, 4.5, 21.0],
];

fn main() -> Result<(), Box<dyn Error>> {
    let sheets = std::env::args_os().nth(1).map(PathBuf::from);
    for gallery in [Gallery::casts(), Gallery::effects()] {
        let art: Vec<_> = gallery.paintings.iter().map(Painting::art).collect();
        if let Some(folder) = &sheets {
            write_sheets(folder, gallery.name, &art)?;
        }
        let files = atlas::pack(gallery.name, art, gallery.skills).map_err(|faults| format!("{faults:?}"))?;
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("www/assets").join(gallery.name);
        // An atlas that shrinks must not leave its old pages behind.
        if folder.exists() {
            fs::remove_dir_all(&folder)?;
        }
        fs::create_dir_all(&folder)?;
        for file in files {
            fs::write(folder.join(&file.name), &file.bytes)?;
            println!("www/assets/{}/{}: {} kB", gallery.name, file.name, file.bytes.len().div_ceil(1000));
        }
    }
    Ok(())
}

/// Every frame of each overlay at twice its size, and an overview of the gallery at its own size.
fn write_sheets(folder: &Path, gallery: &str, art: &[OverlayArt]) -> Result<(), Box<dyn Error>> {
    fs::create_dir_all(folder)?;
    let mut overview = Vec::new();
    for OverlayArt { name, directions, .. } in art {
        let frames: Vec<_> = directions.iter().flatten().collect();
        let columns = (SHEET_WIDTH / 2 / frames[0].width as usize).max(1);
        let rows: Vec<_> = frames.chunks(columns).map(<[_]>::to_vec).collect();
        write_sheet(&folder.join(format!("{name}.png")), &rows, 2)?;
        let pick = |column| frames[(column + 1) * frames.len() / (OVERVIEW_COLUMNS + 2)];
        overview.push((0..OVERVIEW_COLUMNS).map(pick).collect());
    }
    write_sheet(&folder.join(format!("{gallery}.png")), &overview, 1)
}

fn write_sheet(path: &Path, rows: &[Vec<&Frame>], zoom: u32) -> Result<(), Box<dyn Error>> {
    let cell = rows.iter().flatten().map(|frame| frame.width).max().unwrap_or(1);
    let width = cell * zoom * rows.iter().map(Vec::len).max().unwrap_or(1) as u32;
    let height = rows.iter().map(|row| row[0].height * zoom).sum::<u32>().max(1);
    let mut pixels = Vec::new();
    for row in rows {
        for y in (0..row[0].height * zoom).map(|y| y / zoom) {
            for x in (0..width).map(|x| x / zoom) {
                let shown = row.get((x / cell) as usize).and_then(|frame| {
                    let x = (x % cell).checked_sub((cell - frame.width) / 2).filter(|x| *x < frame.width)?;
                    Some(lit_pixel(frame, x, y))
                });
                pixels.extend(shown.unwrap_or(GROUND));
            }
        }
    }
    pixels.resize((width * height * 3) as usize, 0);
    let mut encoder = png::Encoder::new(File::create(path)?, width, height);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixels)?;
    Ok(writer.finish()?)
}

/// A frame's pixel, added to the ground or to the figure. Only what is tall enough to be worn gets a figure.
fn lit_pixel(frame: &Frame, x: u32, y: u32) -> [u8; 3] {
    let (across, down) = ((frame.left + x as i32) as f32 + 0.5, (frame.top + y as i32) as f32 + 0.5);
    let within = |[x, y, wide, tall]: &[f32; 4]| ((across - x) / wide).hypot((down - y) / tall) < 1.0;
    let worn = frame.top < -75 && frame.top + (frame.height as i32) < 50;
    let behind = if worn && FIGURE_PARTS.iter().any(within) { FIGURE } else { GROUND };
    let light = &frame.rgba[((y * frame.width + x) * 4) as usize..];
    [0, 1, 2].map(|channel| behind[channel].saturating_add(light[channel]))
}
