//! Images, sprites and the run-time atlas.

use nut_atlas::{Atlas, Page};
use nut_draw::internal::Quad;
use nut_draw::{Canvas, DrawList, Image, Pivot, Pixels, Resources, Sprite};
use nut_math::{Color, Rect, Rng, Vec2, vec2};

/// Each pixel holds its own x and y, and a mark.
fn chart(width: u32, height: u32, mark: u8) -> Pixels {
    Pixels::from_fn(width, height, |x, y| Color::from_bytes([x as u8, y as u8, mark, 255]))
}

fn with_chart(width: u32, height: u32) -> (Resources, Image) {
    let mut resources = Resources::default();
    let image = resources.textures.add("chart", chart(width, height, 0)).unwrap();
    (resources, image)
}

fn quad_of(sprite: impl Into<Sprite>, resources: &mut Resources) -> Option<Quad> {
    let mut list = DrawList::new();
    list.paint(Canvas::new().sprite(sprite, Vec2::ZERO), resources, 1.0);
    list.rope.quads().next()
}

/// The texels that an image's quad covers, as a renderer would get them.
fn shown(image: Image, resources: &mut Resources) -> Option<Pixels> {
    let quad = quad_of(image, resources)?;
    let [left, top, right, bottom] = quad.params.map(usize::from);
    let texture = resources.textures.slots()[quad.texture.index()].as_ref().unwrap();
    let mut bytes = Vec::new();
    let read = |first: u32, rows: &[u8]| {
        let rows = (first as usize..).zip(rows.chunks(texture.size().x as usize * 4));
        for (_, row) in rows.filter(|(y, _)| (top..bottom).contains(y)) {
            bytes.extend(&row[left * 4..right * 4]);
        }
    };
    texture.changes_since(0, read).unwrap();
    Some(Pixels::new((right - left) as u32, (bottom - top) as u32, bytes))
}

/// The x, y, width and height of the part of a chart that an image shows.
fn part(image: Image, resources: &mut Resources) -> Option<[u32; 4]> {
    let pixels = shown(image, resources)?;
    let [x, y, ..] = pixels.pixel(0, 0).map(u32::from);
    Some([x, y, pixels.size().x, pixels.size().y])
}

fn live_textures(resources: &Resources) -> usize {
    resources.textures.slots().iter().flatten().count()
}

#[test]
fn crops_nest_and_never_reach_outside_their_image() {
    let (mut resources, image) = with_chart(20, 10);
    let mut part = |image| part(image, &mut resources);
    let inner = image.crop(4, 2, 10, 6);
    assert_eq!(part(inner), Some([4, 2, 10, 6]));
    assert_eq!(part(inner.crop(1, 1, 2, 3)), Some([5, 3, 2, 3]));
    assert_eq!(part(inner.crop(8, 5, u32::MAX, 65_536)), Some([12, 7, 2, 1]));
    assert_eq!(part(inner.crop(10, 0, 5, 5)), None);
    assert_eq!(part(inner.crop(u32::MAX, u32::MAX, 5, 5)), None);
}

#[test]
fn cells_go_row_by_row_and_leave_out_what_is_not_whole() {
    let (mut resources, image) = with_chart(20, 10);
    let cells = image.crop(1, 1, 19, 9).cells(8, 4).map(|cell| part(cell, &mut resources).unwrap());
    assert!(cells.eq([[1, 1, 8, 4], [9, 1, 8, 4], [1, 5, 8, 4], [9, 5, 8, 4]]));
    for (width, height) in [(0, 4), (4, 0), (21, 1), (u32::MAX, u32::MAX)] {
        assert_eq!(image.cells(width, height).len(), 0);
    }
}

#[test]
fn a_sprite_sits_on_its_pivot_and_flips_about_it() {
    let (mut resources, image) = with_chart(20, 10);
    let sprite = Sprite::new(image);
    let askew = sprite.with_pivot(Pivot::pixels(2.0, 3.0));
    for (sprite, top_left, bounds) in [
        (sprite, (-10.0, -5.0), (-10.0, -5.0)),
        (sprite.with_pivot(Pivot::BOTTOM), (-10.0, -10.0), (-10.0, -10.0)),
        (askew, (-2.0, -3.0), (-2.0, -3.0)),
        (askew.with_flip(true, false), (2.0, -3.0), (-18.0, -3.0)),
        (askew.with_flip(false, true), (-2.0, 3.0), (-2.0, -7.0)),
    ] {
        let quad = quad_of(sprite, &mut resources).unwrap();
        let bounds = Rect::new(bounds.0, bounds.1, 20.0, 10.0);
        assert_eq!((quad.corners[0], quad.bounds()), (top_left.into(), bounds));
        assert_eq!(sprite.bounds(), bounds);
    }
}

#[test]
fn loose_images_keep_their_own_pixels_as_others_come_change_and_go() {
    let (mut resources, mut rng) = (Resources::default(), Rng::new(1));
    let mut expected = vec![None; 60];
    for round in 0..400_u32 {
        let index = rng.range(0..expected.len());
        let name = index.to_string();
        if rng.chance(0.3) {
            resources.textures.get(&name).map(|image| resources.textures.remove(image));
            expected[index] = None;
        } else {
            let [width, height] = [0; 2].map(|_| *rng.pick(&[1, 7, 33, 33, 700, 1025]).unwrap());
            let pixel = [round as u8, (round >> 8) as u8, 1, 255];
            let pixels = Pixels::new(width, height, pixel.repeat((width * height) as usize));
            resources.textures.add(&name, pixels.clone()).unwrap();
            expected[index] = Some(pixels);
        }
    }
    for (index, expected) in expected.into_iter().enumerate() {
        let image = resources.textures.get(&index.to_string());
        assert_eq!(image.and_then(|image| shown(image, &mut resources)), expected);
    }
}

#[test]
fn small_images_share_a_texture_and_a_large_one_has_its_own() {
    let (mut resources, _) = with_chart(1024, 3);
    for index in 0..500 {
        resources.textures.add(&index.to_string(), chart(32, 32, 1)).unwrap();
    }
    assert_eq!(live_textures(&resources), 1);
    let large = resources.textures.add("large", chart(3, 1025, 2)).unwrap();
    assert_eq!(live_textures(&resources), 2);
    assert!(resources.textures.remove(large) && !resources.textures.remove(large));
    assert_eq!((live_textures(&resources), shown(large, &mut resources)), (1, None));
}

#[test]
fn ten_thousand_images_that_are_made_and_dropped_leave_one_texture() {
    let (mut resources, _) = with_chart(8, 8);
    for index in 0..10_000 {
        let pixels = Pixels::new(40, 1 + index % 50, vec![0; 160 * (1 + index as usize % 50)]);
        let image = resources.textures.add(&index.to_string(), pixels).unwrap();
        resources.textures.remove(image);
    }
    assert_eq!(resources.textures.slots().len(), 1);
}

#[test]
fn replacing_an_image_outdates_quads_only_if_its_size_changes() {
    let (mut resources, image) = with_chart(8, 8);
    let epoch = resources.textures.epoch();
    resources.textures.add("chart", chart(8, 8, 1)).unwrap();
    assert_eq!(shown(image, &mut resources), Some(chart(8, 8, 1)));
    assert_eq!(resources.textures.epoch(), epoch);

    let smaller = resources.textures.add("chart", chart(4, 8, 2)).unwrap();
    assert_eq!(shown(image, &mut resources), Some(chart(4, 8, 2)));
    assert!(resources.textures.epoch() > epoch && smaller.size() == vec2(4.0, 8.0));
}

#[test]
fn textures_hold_premultiplied_colours() {
    let (mut resources, _) = with_chart(1, 1);
    let image = resources.textures.add("glass", Pixels::new(1, 1, vec![255, 100, 0, 51])).unwrap();
    assert_eq!(shown(image, &mut resources).unwrap().pixel(0, 0), [51, 20, 0, 51]);
}

#[test]
fn an_empty_or_oversized_image_is_refused_by_name_and_the_old_one_stays() {
    let (mut resources, image) = with_chart(8, 8);
    for (width, height) in [(0, 5), (Pixels::MAX_SIDE + 1, 1)] {
        let error = resources.textures.add("chart", chart(width, height, 1)).unwrap_err();
        let facts = ["chart", &format!("{width}x{height}"), "16384"];
        assert!(facts.iter().all(|fact| error.to_string().contains(fact)), "{error}");
    }
    assert_eq!(shown(image, &mut resources), Some(chart(8, 8, 0)));
}

#[test]
fn a_saved_image_finds_its_pixels_in_another_run() {
    let saved = postcard::to_stdvec(&with_chart(20, 10).1.crop(4, 2, 3, 3)).unwrap();
    let mut resources = Resources::default();
    resources.textures.add("earlier", chart(9, 9, 1)).unwrap();
    resources.textures.add("chart", chart(20, 10, 0)).unwrap();
    assert_eq!(part(postcard::from_bytes(&saved).unwrap(), &mut resources), Some([4, 2, 3, 3]));
}

#[test]
fn a_preloaded_atlas_has_a_texture_for_each_page_before_it_is_drawn_and_only_one() {
    static ATLAS: Atlas = Atlas::v1(
        "art",
        &[Page::v1("art-0.png", [8, 8], &[], &[]), Page::v1("art-1.png", [4, 2], &[], &[])],
        &[],
    );
    let mut resources = Resources::default();
    let count = |resources: &Resources| resources.textures.slots().iter().flatten().count();
    let before = count(&resources);
    for _ in 0..2 {
        resources.textures.preload(&ATLAS);
        assert_eq!(count(&resources), before + 2);
    }
}

#[test]
fn past_32768_textures_an_image_is_refused_by_name() {
    let mut resources = Resources::default();
    for index in 0..32_768 {
        resources.textures.add_target(&index.to_string(), 1, 1).unwrap();
    }
    let error = resources.textures.add("one more", chart(1, 1, 0)).unwrap_err().to_string();
    assert!(error.contains("one more") && error.contains("32,768"), "{error}");
}
