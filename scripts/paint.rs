//! `npm run paint [-- FOLDER]`: repaints the shipped atlases and the manual's picture of the casts. Given a folder, it
//! also writes there a contact sheet of every overlay.

use std::cmp::Reverse;
use std::error::Error;
use std::fs;
use std::io::Cursor;
use std::path::{Path, PathBuf};

use runemason::bake::atlas;
use runemason::bake::frame::{Frame, OverlayArt};
use runemason::bake::paint::{Gallery, Painting};

/// How many frames of each overlay the overview shows, spread evenly through it.
const OVERVIEW_COLUMNS: usize = 5;
const SHEET_WIDTH: u32 = 2000;
const SHEET_ZOOM: u32 = 2;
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
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    for (gallery, overview) in [(Gallery::casts(), Some("docs/images/overlays.png")), (Gallery::effects(), None)] {
        let mut art: Vec<_> = gallery.paintings.iter().map(Painting::art).collect();
        if let Some(folder) = &sheets {
            art.iter().try_for_each(|art| write_all_frames(folder, art))?;
        }
        if let Some(path) = overview {
            write_overview(&root.join(path), &art)?;
        }
        // The packer fills shelves, and wastes least when the tallest come first.
        art.sort_by_cached_key(|art| Reverse(art.directions[0].iter().map(|frame| frame.trimmed().height).max()));
        let files = atlas::pack(gallery.name, art, gallery.skills).map_err(|faults| format!("{faults:?}"))?;
        let folder = root.join("www/assets").join(gallery.name);
        // An atlas that shrinks must not leave its old pages behind.
        if folder.exists() {
            fs::remove_dir_all(&folder)?;
        }
        fs::create_dir_all(&folder)?;
        for mut file in files {
            if file.name.ends_with(".png") {
                file.bytes = smallest_png(file.bytes)?;
            }
            fs::write(folder.join(&file.name), &file.bytes)?;
            println!("www/assets/{}/{}: {} kB", gallery.name, file.name, file.bytes.len().div_ceil(1000));
        }
    }
    Ok(())
}

/// The same pixels at the highest compression. Sparse art with few levels is smaller unfiltered, so both are tried.
fn smallest_png(packed: Vec<u8>) -> Result<Vec<u8>, Box<dyn Error>> {
    let mut reader = png::Decoder::new(Cursor::new(&packed)).read_info()?;
    let mut pixels = vec![0; reader.output_buffer_size().ok_or("the page is too large")?];
    let page = reader.next_frame(&mut pixels)?;
    let mut smallest = packed.clone();
    for filter in [png::Filter::NoFilter, png::Filter::Adaptive] {
        let bytes = encode(page.width, page.height, page.color_type, filter, &pixels)?;
        if bytes.len() < smallest.len() {
            smallest = bytes;
        }
    }
    Ok(smallest)
}

fn encode(
    width: u32,
    height: u32,
    color: png::ColorType,
    filter: png::Filter,
    pixels: &[u8],
) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(color);
    encoder.set_compression(png::Compression::High);
    encoder.set_filter(filter);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels)?;
    writer.finish()?;
    Ok(bytes)
}

fn write_all_frames(folder: &Path, art: &OverlayArt) -> Result<(), Box<dyn Error>> {
    let frames: Vec<_> = art.directions[0].iter().collect();
    let columns = (SHEET_WIDTH / SHEET_ZOOM / frames[0].width).max(1);
    let rows: Vec<_> = frames.chunks(columns as usize).map(<[_]>::to_vec).collect();
    write_sheet(&folder.join(format!("{}.png", art.name)), &rows, SHEET_ZOOM)
}

fn write_overview(path: &Path, art: &[OverlayArt]) -> Result<(), Box<dyn Error>> {
    let rows = art.iter().map(|art| {
        let frames = &art.directions[0];
        (1..=OVERVIEW_COLUMNS).map(|column| &frames[column * frames.len() / (OVERVIEW_COLUMNS + 2)]).collect()
    });
    write_sheet(path, &rows.collect::<Vec<_>>(), 1)
}

fn write_sheet(path: &Path, rows: &[Vec<&Frame>], zoom: u32) -> Result<(), Box<dyn Error>> {
    let cell = rows.iter().flatten().map(|frame| frame.width).max().unwrap_or(1);
    let width = cell * zoom * rows.iter().map(Vec::len).max().unwrap_or(1) as u32;
    let height = rows.iter().map(|row| row[0].height * zoom).sum();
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
    fs::create_dir_all(path.parent().ok_or("a sheet needs a folder")?)?;
    Ok(fs::write(path, encode(width, height, png::ColorType::Rgb, png::Filter::Adaptive, &pixels)?)?)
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
