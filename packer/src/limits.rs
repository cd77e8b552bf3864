//! The limits that `docs/limits.md` states. Input past one is refused before memory is set aside.

/// The longest page side that may be asked for.
pub const PAGE_SIDE: u32 = 65_536;
/// Pixels in one image, or in one frame of an animation.
pub const IMAGE_PIXELS: u64 = 8192 * 8192;
/// Pixels in all frames of one animated file.
pub const ANIMATION_PIXELS: u64 = 4 * IMAGE_PIXELS;
/// Trimmed pixels in all images together, which are in memory at once.
pub const TOTAL_PIXELS: u64 = 1 << 30;
/// Bytes in one image file.
pub const FILE_BYTES: u64 = 1 << 30;
/// Bytes in one `nut.toml`.
pub const CONFIG_BYTES: u64 = 4 << 20;
/// Frames or cells in one file.
pub const FILE_FRAMES: u64 = 65_535;
/// Frames in all files together. Blank ones have no pixels, but still take memory.
pub const TOTAL_FRAMES: u64 = 1_000_000;
/// Images and folders in one run.
pub const FILES: usize = 100_000;
/// Folders inside one another. `nut_atlas::Walk` relies on it.
pub const DEPTH: usize = 32;

/// Refuses an image, or an animation of so many frames, by the size that its header gives.
pub fn check_size([width, height]: [u32; 2], frames: u64) -> Result<(), String> {
    let pixels = u64::from(width) * u64::from(height);
    if pixels == 0 {
        Err(format!("it is {width}x{height} pixels, which is no image"))
    } else if pixels > IMAGE_PIXELS {
        Err(format!("it is {width}x{height} pixels; the limit is {IMAGE_PIXELS} (8192x8192)"))
    } else if frames > FILE_FRAMES {
        Err(format!("it has {frames} frames; the limit is {FILE_FRAMES} in one file"))
    } else if pixels * frames > ANIMATION_PIXELS {
        Err(format!(
            "{frames} frames of {width}x{height} pass the limit of {ANIMATION_PIXELS} pixels in \
             one file"
        ))
    } else {
        Ok(())
    }
}
