use nut_draw::{Pixels, Textures};
use nut_input::{InputEvent, Key, MouseButton};
use nut_math::{Color, Rng, vec2};
use nut_scene::NineSlice;
use nut_ui::{MenuEvent, Skin};

use crate::rig::{Rig, Settings, options, title};

#[test]
fn a_steady_tick_allocates_nothing_even_as_the_player_works_it() {
    let mut menu = options();
    let mut hud = Rig::new(100, |ui, score| {
        *score += 1;
        ui.label(format_args!("Score {score}"));
    });
    let mut play = || {
        for key in [Key::Right, Key::Down, Key::Enter, Key::Down, Key::Left, Key::Down] {
            menu.tap(key);
            menu.send([]);
            hud.send([]);
        }
    };
    (0..12).for_each(|_| play());
    assert_eq!(allocation_counter::measure(|| (0..6).for_each(|_| play())).count_total, 0);
}

#[test]
fn a_menu_keeps_its_nodes_and_removes_what_it_no_longer_holds() {
    let mut rig = Rig::new(3, |ui, count| (0..*count).for_each(|number| ui.label(number)));
    let (first, nodes) = (rig.label("0").0, rig.game.graph.len());
    for (count, texts) in [(5, "01234"), (1, "0"), (3, "012")] {
        rig.game.data = count;
        rig.send([]);
        assert_eq!((rig.texts().concat().as_str(), rig.label("0").0), (texts, first));
    }
    assert_eq!(rig.game.graph.len(), nodes);
}

#[test]
fn a_menu_whose_node_is_gone_makes_another() {
    let mut rig = title();
    rig.game.graph.remove(rig.menu.node());
    assert!(rig.game.graph.is_empty());
    rig.send([]);
    assert_eq!(rig.focused(), Some("Play"));
}

#[test]
fn a_menu_comes_back_in_a_graph_that_was_restored_to_a_time_before_it() {
    let mut rig = title();
    rig.game.graph = nut_scene::Graph::new();
    assert_eq!(rig.game.graph.add(nut_scene::Group), rig.menu.node(), "its id is given out again");
    rig.send([]);
    assert_eq!(rig.focused(), Some("Play"));
}

#[test]
fn a_skin_can_mix_nine_slices_and_shapes() {
    let image = Textures::default().add("frame", Pixels::filled(9, 9, Color::RED)).unwrap();
    let mut skin = Skin::default();
    skin.focused = NineSlice::new(image, (0.0, 0.0)).into();
    let mut rig = title().with(|menu| menu.with_skin(skin));
    for focused in ["Options", "Quit", "Play"] {
        rig.tap(Key::Down);
        let [(id, patch)] = rig.nodes::<NineSlice>().collect::<Vec<_>>()[..] else { panic!() };
        let area = patch.bounds().translated(rig.game.graph.world_position(id).unwrap());
        assert!(area.contains_rect(rig.area(focused)) && area.size() == vec2(264.0, 42.0));
    }
}

fn play_at_random(rig: &mut Rig<Settings>, seed: u64) -> Vec<(Option<MenuEvent>, Settings)> {
    let mut rng = Rng::new(seed);
    let tick = |_| {
        let key = [Key::Up, Key::Down, Key::Left, Key::Right, Key::Enter][rng.range(0..5_usize)];
        let point = vec2(rng.range(400.0..900.0), rng.range(250.0..470.0));
        let (down, up) =
            (InputEvent::press(MouseButton::Left), InputEvent::release(MouseButton::Left));
        let events = [
            InputEvent::KeyDown(key),
            InputEvent::KeyUp(key),
            InputEvent::MouseMoved(point),
            down,
            up,
            up,
        ];
        (rig.send([events[rng.range(0..events.len())]]), rig.game.data)
    };
    (0..200).map(tick).collect()
}

#[test]
fn a_restored_graph_brings_back_all_that_the_menu_remembers() {
    let mut rig = options();
    for seed in 0..20 {
        let saved = (rig.game.graph.clone(), rig.game.input.clone(), rig.game.data);
        let first = play_at_random(&mut rig, seed);
        (rig.game.graph, rig.game.input, rig.game.data) = saved;
        assert_eq!(play_at_random(&mut rig, seed), first);
    }
    assert!(rig.game.data.changes > 100);
}
