//! Reads `tests/v1`, a module in version 1 of the generated format. People commit such modules, so
//! that sample is never regenerated.

use std::collections::HashSet;

use nut_atlas::{Borders, Direction, Item, PixelRect, Region};

nut_atlas::include_atlas!(art, "../v1/art.rs");

#[test]
fn an_atlas_lists_its_pages_and_regions() {
    let atlas = &art::ATLAS;
    assert_eq!((atlas.name(), atlas.len(), atlas.is_empty()), ("art", 11, false));
    let [page] = atlas.pages() else { panic!("the sample has one page") };
    assert_eq!((page.name(), page.png()), ("art-0.png", &include_bytes!("../v1/art-0.png")[..]));
    assert_eq!(
        page.png()[16..24],
        [page.width().to_be_bytes(), page.height().to_be_bytes()].concat()
    );
    assert!(atlas.regions().map(Region::index).eq(0..11));
    assert_eq!(atlas.region(art::hud::COIN.index()), Some(art::hud::COIN));
    assert_eq!(atlas.region(11), None);
}

#[test]
fn the_id_is_a_fixed_hash_of_the_name() {
    assert_eq!(art::ATLAS.id(), 0xe756_b719_0570_bd6a);
}

#[test]
fn a_trimmed_region_keeps_its_size_and_pivot() {
    let coin = art::hud::COIN;
    assert_eq!((coin.name(), coin.path(), coin.page()), ("coin", "hud/coin.png", 0));
    assert!(matches!(coin.rect(), PixelRect { width: 4, height: 6, .. }));
    assert_eq!((coin.offset(), coin.size(), coin.pivot()), ([2, 1], [8, 8], [4.0, 4.0]));
}

#[test]
fn accessors_work_in_constants() {
    const FRAMES: usize = art::hero::RUN.len();
    const WIDTH: u32 = art::hud::COIN.size()[0];
    assert_eq!((FRAMES, WIDTH), (3, 8));
}

#[test]
fn regions_that_share_pixels_are_still_distinct() {
    let (two, ten) = (art::levels::LEVEL_2, art::levels::LEVEL_10);
    assert_eq!(two.rect(), ten.rect());
    assert_eq!(HashSet::from([two, ten, two]).len(), 2);
}

#[test]
fn a_sheet_has_frames_timing_and_events() {
    let run = art::hero::RUN;
    assert_eq!((run.name(), run.path()), ("Run (8x8)", "hero/Run (8x8).png"));
    assert_eq!((run.get(2), run.get(3)), (Some(run[2]), None));
    assert!(run.into_iter().map(Region::name).eq(["Run (8x8)#0", "Run (8x8)#1", "Run (8x8)#2"]));
    assert_eq!((run.durations(), run.direction()), (&[0.1, 0.2, 0.3][..], Direction::PingPong));
    let events = run.events().iter().map(|event| (event.name(), event.frame(), event.last_frame()));
    assert!(events.eq([("step", 0, None), ("active", 1, Some(2))]));
    assert_eq!(run[2].rect(), PixelRect::default(), "the last frame is blank");
    assert_eq!(art::hero::WALK.frames(), [art::hero::WALK1, art::hero::WALK2]);
}

#[test]
fn frames_carry_boxes_sockets_and_borders() {
    let run = art::hero::RUN;
    let [hit] = run[1].boxes() else { panic!("the second frame has one box") };
    assert_eq!((hit.name(), hit.position(), hit.size()), ("hit", [4.0, -1.0], [6.0, 3.0]));
    assert!(run[0].boxes().is_empty());
    assert_eq!((run[0].socket("hand"), run[0].socket("foot")), (Some([6.0, 4.5]), None));
    assert_eq!(
        art::hud::PANEL.nine_slice(),
        Some(Borders { left: 1, top: 2, right: 3, bottom: 4 })
    );
    assert_eq!(art::hud::COIN.nine_slice(), None);
}

#[test]
fn a_page_has_its_companions() {
    let page = &art::ATLAS.pages()[0];
    assert_eq!(page.companion("normal").map(|page| page.name()), Some("art-0.normal.png"));
    assert!(page.companion("mask").is_none());
}

#[test]
fn a_walk_gives_each_folder_before_its_contents() {
    let names: Vec<_> = art::ALL.walk().map(|item| item.name()).collect();
    let expected =
        "hero|Run (8x8)|walk|walk1|walk2|hud|coin|panel|levels|caves|rock|rock|level_2|level_10";
    assert_eq!(names.join("|"), expected);
    assert!(art::ALL.walk().sheets().eq([art::hero::RUN, art::hero::WALK]));
    assert_eq!(art::levels::ALL.walk().regions().count(), 4);
    assert!(art::levels::ALL.regions().eq([art::levels::LEVEL_2, art::levels::LEVEL_10]));
}

#[test]
fn items_are_found_by_their_original_names() {
    assert_eq!(art::levels::ALL.region("level_10"), Some(art::levels::LEVEL_10));
    assert_eq!(art::ALL.region("levels/caves/rock.png"), Some(art::levels::caves::ROCK_PNG));
    assert_eq!(art::ALL.sheet("hero/Run (8x8)"), Some(art::hero::RUN));
    assert_eq!(art::ALL.sheet("hero/Run"), Some(art::hero::RUN));
    assert_eq!(art::ALL.group("hud"), Some(art::hud::ALL));
    assert_eq!(art::ALL.get("levels"), Some(Item::Tileset(art::levels::ALL)));
    assert_eq!(art::levels::ALL.tileset("caves"), Some(art::levels::caves::ALL));
    for missing in ["", "/", "hud/", "coin", "hud/coins", "hero/walk"] {
        assert_eq!(art::ALL.region(missing), None, "{missing}");
    }
}
