use image::codecs::gif::GifEncoder;
use image::{Delay, DynamicImage, Frame, ImageEncoder, ImageFormat, Rgba, RgbaImage};
use png::{BitDepth, ColorType};

use crate::support::{Project, assert_mentions, encode, noise};

fn png_file(
    size: u32,
    set_up: impl FnOnce(&mut png::Encoder<&mut Vec<u8>>),
    frames: &[&[u8]],
) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, size, size);
    set_up(&mut encoder);
    let mut writer = encoder.write_header().unwrap();
    frames.iter().for_each(|frame| writer.write_image_data(frame).unwrap());
    if frames.is_empty() {
        writer.write_chunk(png::chunk::IDAT, &[0x78, 0x9c]).unwrap();
    }
    drop(writer);
    bytes
}

#[test]
fn png_is_read_in_every_colour_type_and_depth() {
    use {BitDepth::*, ColorType::*};
    let cases: [(_, _, &[u8], _); 15] = [
        (Grayscale, One, &[0x80], [255; 4]),
        (Grayscale, Two, &[0x80], [170, 170, 170, 255]),
        (Grayscale, Four, &[0x30], [51, 51, 51, 255]),
        (Grayscale, Eight, &[7], [7, 7, 7, 255]),
        (Grayscale, Sixteen, &[7, 7], [7, 7, 7, 255]),
        (GrayscaleAlpha, Eight, &[7, 9], [7, 7, 7, 9]),
        (GrayscaleAlpha, Sixteen, &[7, 7, 9, 9], [7, 7, 7, 9]),
        (Rgb, Eight, &[1, 2, 3], [1, 2, 3, 255]),
        (Rgb, Sixteen, &[1, 1, 2, 2, 3, 3], [1, 2, 3, 255]),
        (Rgba, Eight, &[1, 2, 3, 4], [1, 2, 3, 4]),
        (Rgba, Sixteen, &[1, 1, 2, 2, 3, 3, 4, 4], [1, 2, 3, 4]),
        (Indexed, One, &[0x80], [4, 5, 6, 99]),
        (Indexed, Two, &[0x40], [4, 5, 6, 99]),
        (Indexed, Four, &[0x10], [4, 5, 6, 99]),
        (Indexed, Eight, &[1], [4, 5, 6, 99]),
    ];
    let project = Project::new();
    for (index, (color, depth, data, _)) in cases.into_iter().enumerate() {
        let set_up = |encoder: &mut png::Encoder<&mut Vec<u8>>| {
            encoder.set_color(color);
            encoder.set_depth(depth);
            if color == Indexed {
                encoder.set_palette(vec![1, 2, 3, 4, 5, 6]);
                encoder.set_trns(vec![255, 99]);
            }
        };
        project.file(&format!("{index}.png"), png_file(1, set_up, &[data]));
    }
    let keyed = |encoder: &mut png::Encoder<&mut Vec<u8>>| {
        encoder.set_color(Rgb);
        encoder.set_trns(vec![0, 255, 0, 0, 0, 255]);
    };
    project.file("keyed.png", png_file(1, keyed, &[&[255, 0, 255]]));
    let packed = project.pack();
    for (index, (.., expected)) in cases.into_iter().enumerate() {
        assert_eq!(packed.pixels(&format!("{index}.png")).as_raw(), &expected, "case {index}");
    }
    assert_eq!(packed.pixels("keyed.png").as_raw(), &[0; 4]);
}

#[test]
fn bmp_tga_webp_and_misnamed_files_come_back_exactly() {
    let (project, image) = (Project::new(), noise(5, 3, 1));
    let files = [
        ("a.BMP", ImageFormat::Bmp),
        ("b.TGA", ImageFormat::Tga),
        ("c.webp", ImageFormat::WebP),
        ("d.png", ImageFormat::WebP),
    ];
    files.iter().for_each(|(name, format)| project.file(name, encode(image.clone(), *format)));
    let packed = project.pack();
    files.iter().for_each(|(name, _)| assert_eq!(packed.pixels(name), image, "{name}"));
}

#[test]
fn a_jpeg_is_turned_as_its_camera_says() {
    let quarter_turn = b"MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let mut bytes = Vec::new();
    let mut encoder = image::codecs::jpeg::JpegEncoder::new(&mut bytes);
    encoder.set_exif_metadata(quarter_turn.to_vec()).unwrap();
    encoder.write_image(&[100; 16 * 8], 16, 8, image::ExtendedColorType::L8).unwrap();
    let project = Project::new();
    project.file("photo.JPEG", bytes);
    assert_eq!(
        project.pack().pixels("photo.JPEG"),
        RgbaImage::from_pixel(8, 16, Rgba([100, 100, 100, 255]))
    );
}

fn gif(frames: &[(RgbaImage, u32)]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let frames = frames.iter().map(|(image, ms)| {
        Frame::from_parts(image.clone(), 0, 0, Delay::from_numer_denom_ms(*ms, 1))
    });
    GifEncoder::new(&mut bytes).encode_frames(frames).unwrap();
    bytes
}

#[test]
fn animated_files_are_sheets_with_their_own_durations() {
    let flat = |red| RgbaImage::from_pixel(2, 2, Rgba([red, 0, 0, 255]));
    let project = Project::new();
    project.file("fire.gif", gif(&[(flat(10), 50), (flat(20), 250), (flat(30), 0)]));
    project.file("still.gif", gif(&[(flat(10), 0)]));
    let animated = |encoder: &mut png::Encoder<&mut Vec<u8>>| {
        encoder.set_color(ColorType::Rgba);
        encoder.set_animated(2, 0).unwrap();
        encoder.set_frame_delay(1, 4).unwrap();
    };
    project.file("smoke.png", png_file(2, animated, &[&flat(1), &flat(2)]));
    let packed = project.pack();
    assert_eq!(packed.constants(), ["FIRE: Sheet", "SMOKE: Sheet", "STILL: Region"]);
    assert_eq!(packed.sheet("fire.gif")["durations"], serde_json::json!([0.05, 0.25, 0.1]));
    assert_eq!(packed.sheet("smoke.png")["durations"], serde_json::json!([0.25, 0.25]));
    assert_eq!((packed.pixels("fire.gif#1"), packed.pixels("smoke.png#1")), (flat(20), flat(2)));

    let tiles = project.run(project.bare_packer().tileset(project.art())).constants();
    assert_eq!(
        tiles[..4],
        ["fire::_0: Region", "fire::_1: Region", "fire::_2: Region", "fire::ALL: Tileset"]
    );
}

#[test]
fn every_damaged_file_is_reported_in_one_run() {
    let project = Project::with(&["good.png"]);
    let image = DynamicImage::from(noise(32, 32, 1)).into_rgb8();
    let cut = ["png", "jpg", "bmp", "tga", "webp", "gif"].map(|extension| {
        let bytes = encode(image.clone(), ImageFormat::from_extension(extension).unwrap());
        project.file(&format!("cut.{extension}"), &bytes[..bytes.len() * 2 / 3]);
        format!("cut.{extension}: the image is damaged")
    });
    project.file("empty.png", "");
    project.file("page.png", "<html>Not found</html>");
    project.file("lfs.png", "version https://git-lfs.github.com/spec/v1\n");
    project.file("nut.toml", "fps = 0");
    let error = project.error();
    assert_mentions(&error, &cut.each_ref().map(String::as_str));
    assert_mentions(
        &error,
        &[
            "empty.png: the file is empty",
            "page.png: its contents are not",
            "git lfs pull",
            "nut.toml:1",
        ],
    );
    assert_eq!(error.lines().count(), 10, "{error}");
}

#[test]
fn an_oversized_image_is_refused_from_its_header() {
    let project = Project::new();
    project.file("huge.png", png_file(100_000, |_| {}, &[]));
    let mut screen = gif(&[(noise(1, 1, 0), 0)]);
    screen[6..10].fill(0xff);
    project.file("huge.gif", screen);
    project.image("dust (1x1).png", &RgbaImage::new(256, 256));
    let error = project.error();
    assert_mentions(
        &error,
        &[
            "huge.png: it is 100000x100000 pixels; the limit is 67108864",
            "huge.gif: it is 65535x65535",
        ],
    );
    assert_mentions(&error, &["dust (1x1).png: it has 65536 frames; the limit is 65535"]);
}
