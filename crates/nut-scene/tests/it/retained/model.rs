//! A scene graph as plainly as it can be written.

use std::collections::BTreeMap;

use nut_draw::internal::{Painter, Quad};
use nut_draw::{Canvas, DrawList, Paint, Resources, Sprite};
use nut_math::{Color, Transform, Vec2, vec2};
use nut_scene::{Graph, NodeId, NodeKind};

use crate::kinds::Pips;

#[derive(Clone, Copy)]
pub struct Pose {
    pub position: Vec2,
    pub rotation: f32,
    pub scale: Vec2,
}

#[derive(Clone)]
pub enum Shows {
    Nothing,
    Sprite(Sprite),
    Circle(Paint),
    Pips(Pips),
}

#[derive(Clone)]
pub struct Entry {
    pub parent: Option<NodeId>,
    pub children: Vec<NodeId>,
    pub pose: Pose,
    /// Where the tick found it, unless it has jumped since.
    pub from: Option<Pose>,
    pub is_mirrored: bool,
    pub is_visible: bool,
    pub is_y_sorted: bool,
    pub z: i32,
    pub tint: Color,
    pub opacity: f32,
    pub shows: Shows,
    /// The radii of this tick's plain draw calls.
    pub sketch: Vec<f32>,
}

impl Entry {
    pub fn new(position: Vec2, z: i32, shows: Shows) -> Self {
        Self {
            parent: None,
            children: Vec::new(),
            pose: Pose { position, rotation: 0.0, scale: Vec2::ONE },
            from: None,
            is_mirrored: false,
            is_visible: true,
            is_y_sorted: false,
            z,
            tint: Color::WHITE,
            opacity: 1.0,
            shows,
            sketch: Vec::new(),
        }
    }

    fn transform(&self, blend: f32) -> Transform {
        let (from, to) = (self.from.unwrap_or(self.pose), self.pose);
        let rotation = from.rotation + (to.rotation - from.rotation) * blend;
        let mirror = vec2(if self.is_mirrored { -1.0 } else { 1.0 }, 1.0);
        Transform::new(from.position.lerp(to.position, blend), 0.0, mirror)
            * Transform::new(Vec2::ZERO, rotation, from.scale.lerp(to.scale, blend))
    }

    fn draw(&self, canvas: &mut Canvas) {
        match &self.shows {
            Shows::Nothing => {}
            Shows::Sprite(sprite) => _ = canvas.sprite(*sprite, Vec2::ZERO),
            Shows::Circle(paint) => _ = canvas.circle(Vec2::ZERO, 5.0, *paint),
            Shows::Pips(pips) => pips.draw(canvas),
        }
        for &radius in &self.sketch {
            canvas.circle(Vec2::ZERO, radius, Color::BLUE);
        }
    }
}

#[derive(Clone)]
pub struct Model {
    roots: [NodeId; 2],
    entries: BTreeMap<NodeId, Entry>,
}

impl Model {
    pub fn of_empty(graph: &Graph) -> Self {
        let roots = [graph.world(), graph.screen()];
        let root = |id| (id, Entry::new(Vec2::ZERO, 0, Shows::Nothing));
        Self { roots, entries: roots.map(root).into() }
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn nth(&self, index: usize) -> NodeId {
        *self.entries.keys().nth(index).unwrap()
    }

    pub fn entry(&mut self, id: NodeId) -> &mut Entry {
        self.entries.get_mut(&id).unwrap()
    }

    /// Moves are drawn on their way after the start of a tick, but not after a restore.
    pub fn start_afresh(&mut self, is_tick: bool) {
        for entry in self.entries.values_mut() {
            entry.from = is_tick.then_some(entry.pose);
            entry.sketch.clear();
        }
    }

    pub fn add(&mut self, id: NodeId, parent: NodeId, entry: Entry) {
        assert!(self.entries.insert(id, Entry { parent: Some(parent), ..entry }).is_none());
        self.entry(parent).children.push(id);
    }

    pub fn remove(&mut self, id: NodeId) -> bool {
        let Some(parent) = self.entry(id).parent else { return false };
        self.entry(parent).children.retain(|&child| child != id);
        let mut doomed = vec![id];
        while let Some(id) = doomed.pop() {
            doomed.extend(self.entries.remove(&id).unwrap().children);
        }
        true
    }

    pub fn reparent(&mut self, id: NodeId, parent: NodeId) -> bool {
        let Some(old) = self.entry(id).parent else { return false };
        if std::iter::successors(Some(parent), |it| self.entries[it].parent).any(|it| it == id) {
            return false;
        }
        self.entry(old).children.retain(|&child| child != id);
        self.entry(parent).children.push(id);
        let entry = self.entry(id);
        (entry.parent, entry.from) = (Some(parent), None);
        true
    }

    pub fn quads(&self, layer: usize, blend: f32, resources: &mut Resources) -> Vec<Quad> {
        let (mut quads, mut canvas, mut list) = (Vec::new(), Canvas::new(), DrawList::new());
        let inherited = (Transform::IDENTITY, Color::WHITE);
        self.walk(self.roots[layer], inherited, blend, &mut |entry, (transform, tint)| {
            entry.draw(canvas.clear());
            list.paint(&canvas, resources, 1.0);
            quads.extend(list.rope.quads().map(|quad| Quad {
                corners: quad.corners_under(&transform),
                color: Painter::tinted(quad.color, tint.to_bytes()),
                ..quad
            }));
        });
        quads
    }

    fn walk(
        &self,
        id: NodeId,
        (transform, tint): (Transform, Color),
        blend: f32,
        draw: &mut dyn FnMut(&Entry, (Transform, Color)),
    ) {
        let entry = &self.entries[&id];
        if !entry.is_visible {
            return;
        }
        let tint = tint * entry.tint * Color::WHITE.with_alpha(entry.opacity);
        let own = (transform * entry.transform(blend), tint);
        let key = |child: &NodeId| {
            let child = &self.entries[child];
            (child.z, if entry.is_y_sorted { child.pose.position.y } else { 0.0 })
        };
        let mut children: Vec<_> = entry.children.iter().map(|it| (key(it), *it)).collect();
        children.sort_by(|a, b| a.0.partial_cmp(&b.0).unwrap());
        let (behind, in_front) = children.split_at(children.partition_point(|it| it.0.0 < 0));
        behind.iter().for_each(|it| self.walk(it.1, own, blend, draw));
        draw(entry, own);
        in_front.iter().for_each(|it| self.walk(it.1, own, blend, draw));
    }
}
