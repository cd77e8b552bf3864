//! Times whole runs, as `--tileset DIR --extrude 0 --json`, into an empty folder.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::time::Instant;
use std::{env, fs};

use image::RgbaImage;
use nut_math::Rng;
use nut_packer::Packer;

const CASES: [&str; 4] = ["items", "deluxe", "images-1000", "images-10000"];

fn main() -> Result<(), Box<dyn Error>> {
    let share = if nut_bench::is_tenth() { 10 } else { 1 };
    nut_bench::chosen(&CASES, |name| name).into_iter().try_for_each(|case| run(case, share))
}

/// Packs one in every `share` of a case's images.
fn run(case: &str, share: usize) -> Result<(), Box<dyn Error>> {
    let scratch = tempfile::tempdir()?;
    let art = scratch.path().join("art");
    match case {
        "items" => copy_share(&real_pack("kenney-generic-items"), &art, share, &mut 0)?,
        "deluxe" => copy_share(&real_pack("kenney-platformer-art-deluxe"), &art, share, &mut 0)?,
        _ => {
            let count = case.strip_prefix("images-").ok_or(format!("the cases are {CASES:?}"))?;
            generate(&art, count.parse::<usize>()? / share)?;
        }
    }
    let output = scratch.path().join("out");
    let start = Instant::now();
    let report = Packer::new("art").tileset(art).extrude(0).json(true).output(&output).pack()?;
    let milliseconds = start.elapsed().as_secs_f64() * 1000.0;

    let pages =
        (0..report.pages.len()).map(|page| fs::metadata(output.join(format!("art-{page}.png"))));
    let bytes = pages.map(|page| page.map(|page| page.len())).sum::<Result<u64, _>>()?;
    let peak = peak_bytes().map(|peak| format!(r#", "bytes": {peak}"#)).unwrap_or_default();
    println!(
        r#"{{"cpu_ms": {milliseconds:.1}, "area_px": {}, "png_bytes": {bytes}{peak}}}"#,
        report.area()
    );
    Ok(())
}

fn real_pack(name: &str) -> PathBuf {
    let data = env::var_os("NUT_TEST_DATA").unwrap_or_else(|| "../shared".into());
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(data).join("assets/sprites").join(name)
}

/// The most memory that the process has held, where the system tells.
fn peak_bytes() -> Option<u64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
    Some(kilobytes.parse::<u64>().ok()? * 1024)
}

fn copy_share(from: &Path, to: &Path, share: usize, seen: &mut usize) -> std::io::Result<()> {
    let mut entries = fs::read_dir(from)?.collect::<Result<Vec<_>, _>>()?;
    entries.sort_by_key(fs::DirEntry::file_name);
    fs::create_dir_all(to)?;
    for entry in entries {
        if entry.file_type()?.is_dir() {
            copy_share(&entry.path(), &to.join(entry.file_name()), share, seen)?;
            continue;
        }
        *seen += 1;
        if seen.is_multiple_of(share) {
            fs::copy(entry.path(), to.join(entry.file_name()))?;
        }
    }
    Ok(())
}

/// Striped ellipses of all sizes from 16 to 95 pixels, a hundred to a folder.
fn generate(root: &Path, count: usize) -> Result<(), Box<dyn Error>> {
    let mut rng = Rng::new(1);
    for index in 0..count {
        let (width, height) = (rng.range(16..96_u32), rng.range(16..96_u32));
        let colors = [0; 4].map(|_| (rng.bits() as u32 | 0xff00_0000).to_le_bytes());
        let image = RgbaImage::from_fn(width, height, |x, y| {
            let (u, v) = (x as f32 / width as f32 - 0.5, y as f32 / height as f32 - 0.5);
            if u * u + v * v < 0.23 { colors[((x + y) / 5 % 4) as usize] } else { [0; 4] }.into()
        });
        let folder = root.join(format!("set{}", index / 100));
        fs::create_dir_all(&folder)?;
        image.save(folder.join(format!("thing{index}.png")))?;
    }
    Ok(())
}
