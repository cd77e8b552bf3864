//! Draw lists, and the rope that holds them.

use std::collections::HashMap;

use nut_draw::internal::{Quad, Rope, TextureId};
use nut_draw::{Canvas, DrawList, Pixels, Resources};
use nut_math::{Color, Rect, Rng, Transform, Vec2, vec2};

/// A rope and a plain list that are given the same edits.
struct Twins {
    rope: Rope,
    /// Each item's key, quads and origin.
    model: Vec<(u32, Vec<Quad>, Vec2)>,
    free_keys: Vec<u32>,
    textures: [TextureId; 2],
    rng: Rng,
}

impl Twins {
    fn new(seed: u64) -> Self {
        let textures = [TextureId::NONE, bytemuck::cast(0_u16)];
        let (rope, free_keys) = (Rope::default(), (0..4000).rev().collect());
        Self { rope, model: Vec::new(), free_keys, textures, rng: Rng::new(seed) }
    }

    fn any_quads(&mut self) -> Vec<Quad> {
        let quad = |rng: &mut Rng| Quad {
            corners: [0; 3].map(|_| rng.point_in(Rect::new(-99.0, -99.0, 200.0, 200.0))),
            params: [0; 4],
            color: [255; 4],
            texture: *rng.pick(&self.textures).unwrap(),
            flags: 0,
        };
        (0..self.rng.range(0..4)).map(|_| quad(&mut self.rng)).collect()
    }

    fn add(&mut self, at: usize) {
        let Some(key) = self.free_keys.pop() else { return };
        let quads = self.any_quads();
        if at == self.model.len() && self.rng.chance(0.5) {
            self.rope.push(key, quads.clone());
        } else {
            let behind = &self.model[..at];
            self.rope.insert(key, quads.clone(), |other| behind.iter().any(|it| it.0 == other));
        }
        self.model.insert(at, (key, quads, Vec2::ZERO));
    }

    fn change(&mut self, at: usize, shrinks: bool) {
        let key = self.model[at].0;
        if shrinks {
            assert!(self.rope.remove(key) && !self.rope.remove(key));
            assert!(!self.rope.contains(key));
            self.free_keys.push(self.model.remove(at).0);
        } else if self.rng.chance(0.3) {
            self.model[at] = (key, self.any_quads(), Vec2::ZERO);
            self.rope.replace(key, self.model[at].1.clone());
        } else if self.rng.chance(0.3) {
            let ((_, quads, origin), turn) = (&mut self.model[at], Transform::from_rotation(1.0));
            quads.iter_mut().for_each(|quad| quad.corners = quad.corners_under(&turn));
            *origin += self.rng.direction() * 150.0;
            self.rope.turn_item(key, *origin, quads.iter().map(|quad| quad.corners));
        } else {
            self.model[at].2 += self.rng.direction() * 150.0;
            self.rope.move_item(key, self.model[at].2);
        }
    }

    /// Moves all that have quads, in the order of the list.
    fn move_all(&mut self) {
        let moved = self.model.iter_mut().filter(|item| !item.1.is_empty());
        let (keys, origins): (Vec<_>, Vec<_>) = moved
            .map(|(key, _, origin)| {
                *origin += self.rng.direction();
                (*key, *origin)
            })
            .unzip();
        let block = self.rng.range(1..9);
        for (keys, origins) in keys.chunks(block).zip(origins.chunks(block)) {
            self.rope.move_items(keys, origins);
        }
    }

    /// Turns the order round, and leaves some items out.
    fn refill(&mut self) {
        self.rope.set_aside();
        self.model.reverse();
        self.free_keys.extend(self.model.extract_if(.., |it| it.0 % 9 == 0).map(|it| it.0));
        let keys: Vec<_> = self.model.iter().map(|item| item.0).chain([4000]).collect();
        assert_eq!(self.rope.push_again(&keys), self.model.len());
    }

    fn assert_agree(&self) {
        let items = self.model.iter();
        let expected =
            items.flat_map(|(_, quads, origin)| quads.iter().map(|it| it.moved(*origin)));
        assert!(self.rope.quads().eq(expected));
        assert_eq!(self.rope.items(), self.model.len());
        assert!(self.model.iter().all(|item| self.rope.contains(item.0)));
        for chunk in self.rope.chunks() {
            let runs = chunk.textures().iter().flat_map(|&(id, length)| vec![id; length as usize]);
            assert!(runs.eq(chunk.local_quads().iter().map(|quad| quad.texture)));
            assert_eq!(chunk.quads().count() + chunk.holes(), chunk.local_quads().len());
            let bounds = chunk.bounds().grown(0.001);
            assert!(chunk.quads().all(|quad| bounds.contains_rect(quad.bounds())));
        }
    }
}

#[test]
fn a_rope_holds_what_a_vec_would_and_a_stamp_never_means_two_things() {
    for seed in 0..6 {
        let (mut twins, mut rng) = (Twins::new(seed), Rng::new(!seed));
        let (mut stamped, mut most_chunks) = (HashMap::new(), 0);
        for round in 0..240 {
            let is_growing = round % 120 < 60;
            let center = rng.range(0..twins.model.len() + 1);
            for _ in 0..rng.range(0..90) {
                let at = (center + rng.range(0..9)).min(twins.model.len());
                if rng.chance(if is_growing { 0.6 } else { 0.05 }) {
                    twins.add(at);
                } else if at < twins.model.len() {
                    twins.change(at, rng.chance(if is_growing { 0.1 } else { 0.9 }));
                }
            }
            if round % 7 == 0 {
                twins.move_all();
            }
            if rng.chance(0.004) {
                twins.rope.clear();
                twins.free_keys.extend(twins.model.drain(..).map(|item| item.0));
            } else if rng.chance(0.02) {
                twins.refill();
            }
            twins.rope.settle();
            twins.assert_agree();
            for chunk in twins.rope.chunks() {
                let quads: Vec<_> = chunk.quads().collect();
                let known = stamped.entry(chunk.stamp()).or_insert_with(|| quads.clone());
                assert!(*known == quads && chunk.stamp() <= twins.rope.stamp());
            }
            most_chunks = most_chunks.max(twins.rope.chunks().len());
        }
        assert!(most_chunks >= 4, "seed {seed} never split a chunk");
    }
}

#[test]
fn a_rope_that_is_thinned_out_joins_its_chunks() {
    let mut twins = Twins::new(1);
    (0..3000).for_each(|at| twins.add(at));
    (0..3000).rev().filter(|at| at % 100 != 0).for_each(|at| twins.change(at, true));
    twins.rope.settle();
    twins.assert_agree();
    assert!(twins.rope.chunks().len() <= 2);
}

#[test]
fn a_few_removals_only_move_their_quads_away_and_many_are_closed_up() {
    let mut rope = Rope::default();
    let home = Rect::new(0.0, 0.0, 1.0, 1.0);
    let quad = Quad { corners: Quad::corners_of(home), ..bytemuck::Zeroable::zeroed() };
    (0..200).for_each(|key| rope.push(key, [quad]));
    rope.settle();
    let filled = rope.quads_stamp();
    let mut remove = |keys: std::ops::Range<u32>| {
        keys.for_each(|key| assert!(rope.remove(key)));
        rope.settle();
        let chunk = rope.chunks().next().unwrap();
        assert_eq!(chunk.bounds(), home);
        (rope.quads().count(), chunk.holes(), rope.quads_stamp() == filled)
    };
    assert_eq!(remove(0..50), (150, 50, true));
    assert_eq!(remove(50..51), (149, 0, false));
}

#[test]
fn bounds_shrink_again_after_a_quad_has_been_far_away() {
    let mut twins = Twins::new(1);
    let home = Rect::new(0.0, 0.0, 1.0, 1.0);
    let quad = Quad { corners: Quad::corners_of(home), ..bytemuck::Zeroable::zeroed() };
    (0..9).for_each(|key| twins.rope.push(key, [quad]));
    for origin in [Vec2::ZERO, vec2(1e6, 0.0)].into_iter().chain([Vec2::ZERO; 9]) {
        twins.rope.move_item(0, origin);
        twins.rope.settle();
    }
    assert_eq!(twins.rope.chunks().next().unwrap().bounds(), home);
}

#[test]
fn a_few_moves_are_logged_for_one_round_and_many_are_not() {
    let mut rope = Rope::default();
    (0..1000).for_each(|key| rope.push(key, [bytemuck::Zeroable::zeroed()]));
    rope.settle();
    let (filled, mut logged) = (rope.stamp(), Vec::new());
    for count in [2, 1000, 1] {
        let before = rope.stamp();
        let origin = Vec2::splat(count as f32);
        Vec::from_iter(0..count).chunks(50).for_each(|keys| rope.move_items(keys, &[origin; 50]));
        rope.settle();
        assert!((0..count).all(|key| rope.origin(key) == Some(origin)));
        assert!(
            rope.chunks()
                .all(|it| it.origins().iter().all(|&at| it.bounds().grown(0.1).contains(at)))
        );
        logged.push(rope.moves_since(before).map(<[_]>::len));
    }
    assert_eq!(logged, [Some(2), None, Some(1)]);
    assert!(rope.moves_since(filled).is_none() && rope.quads_stamp() == filled);
}

#[test]
fn a_canvas_is_painted_in_order_under_its_transform_and_tint_until_it_is_cleared() {
    let (mut resources, mut canvas, mut list) =
        (Resources::default(), Canvas::new(), DrawList::new());
    let dot = resources.textures.add("dot", Pixels::filled(2, 2, Color::WHITE)).unwrap();
    let mut painted = |canvas: &Canvas| {
        list.paint(canvas, &mut resources, 1.0);
        let quads = list.rope.quads();
        quads.map(|quad| (quad.bounds().center().x, quad.color)).collect::<Vec<_>>()
    };

    canvas.sprite(dot, (1.0, 0.0)).set_tint(Color::RED).circle((2.0, 0.0), 1.0, Color::YELLOW);
    canvas.set_transform(Transform::new(vec2(10.0, 0.0), 0.0, vec2(2.0, 2.0)));
    canvas.sprite(dot, (3.0, 0.0));
    let red = Color::RED.to_bytes();
    assert_eq!(painted(&canvas), [(1.0, [255; 4]), (2.0, red), (16.0, red)]);
    assert_eq!(painted(canvas.clear().sprite(dot, (3.0, 0.0))), [(3.0, [255; 4])]);
}

#[test]
fn refills_do_not_grow_every_chunk_to_the_largest_item() {
    let (mut rope, quad) = (Rope::default(), bytemuck::Zeroable::zeroed());
    let mut keys = Vec::from_iter(0..5000);
    keys.iter().for_each(|&key| rope.push(key, vec![quad; if key == 0 { 10_000 } else { 1 }]));
    let mut refill = |rounds| {
        for _ in 0..rounds {
            keys[1..].rotate_left(3);
            rope.set_aside();
            rope.push_again(&keys);
            rope.settle();
        }
    };
    refill(8);
    let bytes = allocation_counter::measure(|| refill(60)).bytes_total;
    assert!(bytes < 10_000 * size_of::<Quad>() as u64, "{bytes}");
    assert_eq!(rope.quads().count(), 14_999);
}
