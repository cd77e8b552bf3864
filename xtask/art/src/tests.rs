use std::{
    collections::BTreeSet,
    fs,
    io::Cursor,
    path::{Path, PathBuf},
    sync::LazyLock,
};

use glam::{Vec2, uvec2};

use crate::{draw_everything, export, hero, nut_toml, paint::Image, platformer, sprite::Sprite};

static ART: LazyLock<Vec<Sprite>> = LazyLock::new(draw_everything);

const LAYERS: [&str; 4] = ["mountains", "hills", "forest", "ground"];

pub fn committed() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../demos/art")
}

fn sprite(path: &str) -> &'static Sprite {
    ART.iter().find(|sprite| sprite.path == path).unwrap()
}

fn socket<'a>(sprite: &'a Sprite, name: &str) -> &'a [Vec2] {
    &sprite.sockets.iter().find(|socket| socket.0 == name).unwrap().1
}

pub fn read_png(path: &Path) -> Option<Image> {
    let mut reader = png::Decoder::new(Cursor::new(fs::read(path).ok()?)).read_info().ok()?;
    let mut bytes = vec![0; reader.output_buffer_size()?];
    let info = reader.next_frame(&mut bytes).ok()?;
    Some(Image { size: uvec2(info.width, info.height), pixels: bytes.as_chunks().0.to_vec() })
}

fn files_below(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files_below(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

fn row(image: &Image, y: u32) -> impl Iterator<Item = &[u8; 4]> {
    image.pixels.iter().skip((y * image.size.x) as usize).take(image.size.x as usize)
}

fn column(image: &Image, x: u32) -> impl Iterator<Item = &[u8; 4]> {
    image.pixels.iter().skip(x as usize).step_by(image.size.x as usize)
}

fn difference<'a>(
    a: impl Iterator<Item = &'a [u8; 4]>,
    b: impl Iterator<Item = &'a [u8; 4]>,
) -> u32 {
    let channels = a.flatten().zip(b.flatten());
    channels.map(|(a, b)| u32::from(a.abs_diff(*b))).sum()
}

#[test]
fn committed_images_have_the_pixels_that_are_drawn() {
    for (path, image) in ART.iter().flat_map(Sprite::files) {
        let same = read_png(&committed().join(&path)).as_ref() == Some(image);
        assert!(same, "{path} is stale: run `cargo xtask art`");
    }
}

#[test]
fn the_pictures_of_the_committed_map_are_those_that_are_drawn() {
    for (path, image) in platformer::map_pictures().iter().flat_map(Sprite::files) {
        let same = read_png(&committed().join("../assets").join(&path)).as_ref() == Some(image);
        assert!(same, "{path} is stale: run `cargo xtask art`");
    }
}

#[test]
fn committed_settings_agree_with_the_drawings() {
    for (path, text) in nut_toml::files(&ART) {
        let on_disk = fs::read_to_string(committed().join(&path)).ok();
        assert_eq!(on_disk, Some(text), "{path} is stale: run `cargo xtask art`");
    }
}

#[test]
fn no_committed_image_is_left_over() {
    let drawn: BTreeSet<_> =
        ART.iter().flat_map(Sprite::files).map(|(path, _)| committed().join(path)).collect();
    for path in files_below(&committed()) {
        let is_image = path.extension().is_some_and(|extension| extension == "png");
        assert!(!is_image || drawn.contains(&path), "nothing draws {}", path.display());
    }
}

#[test]
fn the_art_stays_small() {
    let size = |folder| -> u64 {
        files_below(&committed().join(folder)).iter().map(|f| f.metadata().unwrap().len()).sum()
    };
    let (rest, shooter) = (size("sprites") + size("pinball"), size("shooter"));
    let platformer = size("platformer") + size("../assets/platformer");
    assert!(platformer < 700_000, "the platformer's art takes {platformer} bytes");
    let brawler = size("brawler");
    assert!(brawler < 2_600_000, "the brawler's art takes {brawler} bytes");
    assert!(shooter < 700_000, "the shooter's art takes {shooter} bytes");
    assert!(rest < 1_500_000, "the other art takes {rest} bytes");
}

#[test]
fn loops_close_without_a_jump_or_a_pause() {
    let loops: Vec<_> = ART.iter().filter(|s| s.timing.is_some_and(|t| t.looping)).collect();
    assert!(!loops.is_empty());
    for Sprite { path, frames, .. } in loops {
        let step = |a: &Image, b: &Image| difference(a.pixels.iter(), b.pixels.iter());
        let steps: Vec<_> = frames.windows(2).map(|pair| step(&pair[0], &pair[1])).collect();
        let usual = steps.iter().min().unwrap() * 4 / 5..=steps.iter().max().unwrap() * 11 / 10;
        let seam = step(frames.last().unwrap(), &frames[0]);
        assert!(usual.contains(&seam), "{path} changes by {seam} at its seam, not by {usual:?}");
    }
}

#[test]
fn layers_tile_sideways_and_are_solid_at_the_bottom() {
    for name in LAYERS {
        let image = &sprite(&format!("sprites/backdrop/{name}")).frames[0];
        let step = |a, b| difference(column(image, a), column(image, b));
        let near_the_seam = (1..8).chain(image.size.x - 7..image.size.x);
        let largest = near_the_seam.map(|x| step(x - 1, x)).max().unwrap();
        assert!(step(image.size.x - 1, 0) <= largest, "{name} has a seam");
        assert!(row(image, image.size.y - 1).all(|pixel| pixel[3] == 255), "{name} has a gap");
        assert!(row(image, 0).all(|pixel| pixel[3] == 0), "{name} is cut off at the top");
    }
}

#[test]
fn nothing_is_cut_off_by_its_canvas() {
    let fills_its_canvas = |name| {
        ["sky", "meadow", "playfield", "paving", "vignette"].contains(&name)
            || LAYERS.contains(&name)
    };
    let cutouts = ART.iter().filter(|sprite| !fills_its_canvas(sprite.folder_and_name().1));
    for (path, image) in cutouts.flat_map(Sprite::files) {
        let rows = row(image, 0).chain(row(image, image.size.y - 1));
        let mut border = rows.chain(column(image, 0)).chain(column(image, image.size.x - 1));
        assert!(border.all(|pixel| pixel[3] == 0), "{path} touches its border");
    }
}

#[test]
fn sockets_stay_on_the_hero() {
    for name in ["idle", "run", "jump", "slash"] {
        let sheet = sprite(&format!("sprites/hero/{name}"));
        for (frame, image) in sheet.frames.iter().enumerate() {
            for part in ["hand", "head", "back"] {
                let at = socket(sheet, part)[frame].as_uvec2();
                let alpha = row(image, at.y).nth(at.x as usize).unwrap()[3];
                assert!(alpha > 200, "{part} is off the body in frame {frame} of {name}");
            }
            let blade = socket(sheet, "hand")[frame].distance(socket(sheet, "blade")[frame]);
            assert!((blade - 2. * hero::BLADE_SOCKET_DISTANCE).abs() < 0.01);
        }
    }
}

#[test]
fn steps_fire_on_the_frames_where_a_foot_lands() {
    let run = sprite("sprites/hero/run");
    let count = run.frames.len();
    let grounded =
        |frame: usize| row(&run.frames[frame % count], run.pivot.y as u32 - 2).any(|p| p[3] > 0);
    let landings = (0..count).filter(|&frame| grounded(frame) && !grounded(frame + count - 1));
    assert_eq!(run.events, [("step", landings.collect())]);
}

#[test]
fn a_folder_that_cannot_be_written_is_named() {
    let not_a_folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("Cargo.toml");
    let error = export::write(&not_a_folder, &ART[..1]).unwrap_err().to_string();
    assert!(error.starts_with("cannot write") && error.contains("Cargo.toml"), "{error}");
}
