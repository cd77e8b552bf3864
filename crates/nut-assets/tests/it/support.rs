use std::fs;
use std::io::Cursor;
use std::path::{Path, PathBuf};

use image::{DynamicImage, ImageFormat, Rgba, RgbaImage};
use nut_assets::{AssetError, Assets};
use nut_draw::{Canvas, DrawList, Filter, Pixels, Sprite};
use nut_math::Rect;
use tempfile::TempDir;

pub const FORMATS: [ImageFormat; 6] = {
    use ImageFormat::{Bmp, Gif, Jpeg, Png, Tga, WebP};
    [Png, Jpeg, WebP, Gif, Bmp, Tga]
};
pub const CORNER: [u8; 4] = [200, 40, 40, 255];
pub const RED: [u8; 4] = [255, 0, 0, 255];
pub const BLUE: [u8; 4] = [0, 0, 255, 255];
pub const REST: [u8; 4] = [40, 40, 200, 255];

/// 32x16, with its top-left quarter in another colour.
pub fn flag(format: ImageFormat) -> Vec<u8> {
    let flag = RgbaImage::from_fn(32, 16, |x, y| Rgba(if x < 16 && y < 8 { CORNER } else { REST }));
    encode(DynamicImage::from(flag).into_rgb8(), format)
}

pub fn encode(image: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image.into().write_to(&mut file, format).unwrap();
    file.into_inner()
}

pub fn write(path: &Path, bytes: impl AsRef<[u8]>) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, bytes).unwrap();
}

/// Assets with a folder of their own.
pub struct Shelf {
    pub assets: Assets,
    folder: TempDir,
}

impl Shelf {
    pub fn new() -> Self {
        let mut shelf = Self { assets: Assets::new(), folder: TempDir::new().unwrap() };
        shelf.assets.mount(shelf.folder.path());
        shelf
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Writes a file, loads it, and gives the premultiplied pixels that would be drawn.
    pub fn load(&mut self, name: &str, file: &[u8]) -> Result<Pixels, AssetError> {
        write(&self.path(name), file);
        let image = self.assets.image(name)?;
        let (_, pixels) = self.paint(image.into());
        self.assets.remove_image(image);
        Ok(pixels)
    }

    /// Where a sprite at the origin is drawn, and the one colour that it has.
    pub fn drawn(&mut self, mut sprite: Sprite) -> (Rect, [u8; 4]) {
        sprite.image = sprite.image.with_filter(Filter::Nearest);
        let (area, pixels) = self.paint(sprite);
        assert!(pixels.bytes().as_chunks().0.iter().all(|pixel| *pixel == pixels.pixel(0, 0)));
        (area, pixels.pixel(0, 0))
    }

    #[track_caller]
    pub fn assert_reloads(&mut self, names: &[&str]) {
        let reloaded = self.assets.reload();
        assert!(reloaded.names == names && reloaded.errors.is_empty(), "{reloaded:?}");
    }

    /// The one error of a reload, which the next does not repeat.
    #[track_caller]
    pub fn reload_error(&mut self) -> AssetError {
        let mut reloaded = self.assets.reload();
        assert!(reloaded.names.is_empty() && reloaded.errors.len() == 1, "{reloaded:?}");
        self.assert_reloads(&[]);
        reloaded.errors.remove(0)
    }

    fn paint(&mut self, sprite: Sprite) -> (Rect, Pixels) {
        let mut list = DrawList::new();
        list.paint(Canvas::new().sprite(sprite, (0.0, 0.0)), &mut self.assets.resources, 1.0);
        let quad = list.rope.quads().next().unwrap();
        let texture =
            self.assets.resources.textures.slots()[quad.texture.index()].as_ref().unwrap();

        let [left, top, right, bottom] = quad.params.map(usize::from);
        let (stride, mut bytes) = (texture.size().x as usize * 4, Vec::new());
        texture
            .changes_since(0, |first, rows| {
                let wanted = rows.chunks(stride).zip(first as usize..);
                let wanted = wanted.filter(|(_, y)| (top..bottom).contains(y));
                bytes.extend(wanted.flat_map(|(row, _)| &row[left * 4..right * 4]));
            })
            .unwrap();
        let [corner, right_corner, bottom_corner] = quad.corners;
        let area = Rect::from_corners(corner, right_corner + bottom_corner - corner);
        (area, Pixels::new((right - left) as u32, (bottom - top) as u32, bytes))
    }
}

#[track_caller]
pub fn assert_mentions(error: &AssetError, facts: &[&str]) {
    assert!(facts.iter().all(|fact| error.to_string().contains(fact)), "{error}\nlacks {facts:?}");
}
