use nut_draw::{Pixels, Sprite, Textures};
use nut_input::Key;
use nut_math::{Color, Rect, vec2};
use nut_scene::Group;
use nut_ui::Anchor::{self, *};

use crate::rig::{Rig, VIEW, options, title};

const ANCHORS: [[Anchor; 3]; 3] =
    [[TopLeft, Top, TopRight], [Left, Center, Right], [BottomLeft, Bottom, BottomRight]];

fn icon() -> Sprite {
    Textures::default().add("icon", Pixels::filled(20, 10, Color::RED)).unwrap().into()
}

fn images(rig: &Rig<Sprite>) -> Vec<Rect> {
    let place = |id| rig.game.graph.world_position(id).unwrap();
    rig.nodes::<Sprite>().map(|(id, sprite)| sprite.bounds().translated(place(id))).collect()
}

#[test]
fn nine_anchors_keep_their_margin_through_a_resize() {
    for (row, anchors) in ANCHORS.into_iter().enumerate() {
        for (column, anchor) in anchors.into_iter().enumerate() {
            let hud = Rig::new(icon().with_flip(row == 1, column == 1), |ui, icon| ui.image(*icon));
            let mut rig = hud.with(|menu| menu.with_anchor(anchor, 8.0));
            for view in [VIEW, vec2(320.0, 180.0)] {
                rig.resize(view);
                let left = [8.0, view.x / 2.0 - 10.0, view.x - 28.0][column];
                let top = [8.0, view.y / 2.0 - 5.0, view.y - 18.0][row];
                assert_eq!(images(&rig), [Rect::new(left, top, 20.0, 10.0)], "{anchor:?}");
            }
        }
    }
}

#[test]
fn an_icon_is_scaled_to_its_height_in_ems_and_tinted() {
    let rig = Rig::new(icon(), |ui, icon| ui.icon(*icon, 2.0, Color::BLUE));
    let (id, sprite) = rig.nodes::<Sprite>().next().unwrap();
    let area = rig.game.graph.world_transform(id).unwrap().bounds(sprite.bounds());
    assert_eq!(area, Rect::from_center(VIEW / 2.0, vec2(96.0, 48.0)));
    assert_eq!(rig.game.graph[id].tint(), Color::BLUE);
}

#[test]
fn an_anchor_places_a_node_of_the_games_own() {
    let mut game = title().game;
    let map = game.graph.add_to_screen(Group);
    BottomRight.place(&mut game, map, 10.0);
    assert_eq!(game.graph[map].position(), VIEW - 10.0);
    game.graph.remove(map);
    Top.place(&mut game, map, 10.0);
}

#[test]
fn rows_columns_and_panels_keep_the_skins_gaps_and_padding() {
    let hud = Rig::new(icon(), |ui, icon| {
        ui.panel(|ui| {
            ui.row(|ui| {
                ui.image(*icon);
                ui.space(1.0);
                ui.image(*icon);
            });
            ui.image(*icon);
        });
    });
    let mut rig = hud.with(|menu| menu.with_anchor(TopLeft, 0.0));
    let skin = rig.menu.skin_mut();
    (skin.text_size, skin.padding, skin.gap) = (Some(10.0), 0.5, 0.2);
    rig.send([]);
    let corners: Vec<_> = images(&rig).iter().map(|image| image.min).collect();
    assert_eq!(corners, [vec2(5.0, 5.0), vec2(39.0, 5.0), vec2(5.0, 17.0)]);
}

#[test]
fn rows_of_a_label_and_controls_line_up_as_a_table() {
    let rig = Rig::new((), |ui, ()| {
        for (name, cells) in [("Go", ["A", "B"]), ("Throw a star", ["C", "A much longer one"])] {
            ui.row(|ui| {
                ui.label(name);
                cells.map(|text| ui.button(text))
            });
        }
    });
    assert_eq!(rig.area("Go").min.x, rig.area("Throw a star").min.x);
    for (above, below) in [("A", "C"), ("B", "A much longer one")] {
        assert!((rig.area(above).center().x - rig.area(below).center().x).abs() < 0.01);
    }
}

#[test]
fn the_default_skin_follows_the_view() {
    let mut rig = options();
    assert_eq!(rig.label("Music").1.style.size, 24.0);
    rig.resize(vec2(320.0, 180.0));
    assert_eq!(rig.label("Music").1.style.size, 9.0);
}

#[test]
fn long_labels_wrap_and_a_menu_that_is_too_wide_shrinks() {
    let long = "Many words that go on and on. ".repeat(9);
    let mut rig = Rig::new(long.clone(), |ui, long| ui.panel(|ui| ui.label(long)));
    rig.resize(vec2(320.0, 180.0));
    assert!(rig.sees(&long) && rig.area(&long).height() > 40.0);

    let mut rig = Rig::new(0, |ui, pressed| {
        ui.row(|ui| *pressed += (1..=40).filter(|level| ui.button(level)).sum::<i32>());
    });
    assert!(rig.sees("1") && rig.sees("40"));
    rig.click(rig.area("39").center());
    assert_eq!(rig.game.data, 39);
}

#[test]
fn empty_containers_and_a_view_of_one_pixel_give_finite_poses() {
    let mut rig = Rig::new(0.5, |ui, value| {
        ui.row(|ui| ui.panel(|ui| ui.row(|_| {})));
        ui.slider("", value);
    });
    rig.resize(vec2(1.0, 1.0));
    rig.walk(&[Key::Down, Key::Up]);
    let graph = &rig.game.graph;
    assert!(
        graph.subtree(rig.menu.node()).all(|id| graph.world_transform(id).unwrap().is_finite())
    );
}
