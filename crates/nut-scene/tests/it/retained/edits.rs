//! Makes the same random edits to a graph and to its model.

use nut_draw::{Paint, Shape};
use nut_math::{Color, Rng, Vec2, vec2};
use nut_scene::{Catalog, Graph, Group, IntoNode, NodeId};

use super::model::{Entry, Model, Shows};
use crate::kinds::Pips;
use crate::rig::{DT, Rig};

pub struct Twins {
    pub rig: Rig,
    pub model: Model,
    rng: Rng,
    /// How many nodes there should be, roughly.
    size: usize,
    snapshot: Option<(Graph, Model)>,
}

impl Twins {
    pub fn new(seed: u64, size: usize) -> Self {
        let rig = Rig::new();
        let model = Model::of_empty(&rig.graph);
        let mut twins = Self { rig, model, rng: Rng::new(seed), size, snapshot: None };
        (0..size).for_each(|_| twins.add());
        twins
    }

    pub fn tick(&mut self, edits: usize) {
        self.rig.graph.begin_tick(DT, &mut self.rig.camera);
        self.model.start_afresh(true);
        // Editing one node several times in a tick is what upsets bookkeeping.
        let favourite = self.any_node();
        for _ in 0..edits {
            if self.rig.graph.contains(favourite) && self.rng.chance(0.3) {
                self.edit_node(favourite);
            } else {
                self.edit();
            }
        }
        self.rig.graph.end_tick(&mut self.rig.camera);
    }

    pub fn edit(&mut self) {
        match self.rng.range(0..200) {
            0 => self.snapshot = Some((self.rig.graph.clone(), self.model.clone())),
            1 => self.restore(),
            2..5 => {
                let (parent, z) = (self.any_parent(), self.any_z());
                self.remove_a_run(parent, z);
            }
            5..40 if self.model.len() < self.size => (0..=self.size / 60).for_each(|_| self.add()),
            5..20 => self.add(),
            _ => {
                let id = if self.rng.chance(0.03) { self.any_parent() } else { self.any_node() };
                self.edit_node(id);
            }
        }
    }

    fn edit_node(&mut self, id: NodeId) {
        let (position, z, parent) = (self.any_position(), self.any_z(), self.any_parent());
        let (graph, rng) = (&mut self.rig.graph, &mut self.rng);
        let entry = self.model.entry(id);
        match rng.range(0..16) {
            0..3 => entry.pose.position = graph[id].set_position(position).position(),
            3 => {
                graph[id].teleport(position);
                (entry.pose.position, entry.from) = (position, None);
            }
            4 => entry.pose.rotation = graph[id].set_rotation(rng.range(-1.5..1.5)).rotation(),
            5 => {
                let scale = vec2(rng.range(0.5..1.5), rng.range(0.5..1.5));
                entry.pose.scale = graph[id].set_scale(scale).scale();
            }
            6 => entry.is_mirrored = graph[id].set_mirrored(rng.chance(0.5)).is_mirrored(),
            7 => entry.z = graph[id].set_z(z).z(),
            8 => entry.is_y_sorted = graph[id].set_y_sorted(rng.chance(0.6)).is_y_sorted(),
            9 => entry.is_visible = graph[id].set_visible(rng.chance(0.7)).is_visible(),
            10 => {
                let tint = Color::hsv(rng.range(0.0..1.0), 0.3, 1.0);
                let node = graph[id].set_tint(tint).set_opacity(rng.range(0.5..1.0));
                (entry.tint, entry.opacity) = (tint, node.opacity());
            }
            11 => match &mut entry.shows {
                Shows::Nothing => {}
                Shows::Sprite(sprite) => {
                    sprite.image = self.rig.dot.image.crop(0, 0, rng.range(0..3), 2);
                    *graph.sprite(id) = *sprite;
                }
                Shows::Circle(paint) => {
                    *paint = Paint::stroke(rng.range(1.0..3.0), Color::GREEN);
                    graph.shape(id).paint = *paint;
                }
                Shows::Pips(pips) => {
                    pips.count = rng.range(0..5);
                    graph.content_mut::<Pips>(id).unwrap().count = pips.count;
                }
            },
            12 | 13 => {
                let radius = *entry.sketch.push_mut(rng.range(1.0..9.0));
                graph.draw(id).circle(Vec2::ZERO, radius, Color::BLUE);
            }
            14 => assert_eq!(graph.reparent(id, parent).is_ok(), self.model.reparent(id, parent)),
            _ => assert_eq!(graph.remove(id), self.model.remove(id)),
        }
    }

    fn add(&mut self) {
        let (position, z, parent) = (self.any_position(), self.any_z(), self.any_parent());
        let (pips, paint) = (Pips::new(self.rng.range(0..4)), Paint::from(Color::RED));
        let (node, shows) = match self.rng.range(0..8) {
            0 => (Group.into_node(), Shows::Nothing),
            1 => (Shape::circle(5.0, paint).into_node(), Shows::Circle(paint)),
            2 => (pips.clone().into_node(), Shows::Pips(pips)),
            _ => (self.rig.dot.into_node(), Shows::Sprite(self.rig.dot)),
        };
        let id = self.rig.graph.add_to(parent, node.at(position).with_z(z));
        self.model.add(id, parent, Entry::new(position, z, shows));
    }

    /// Removes neighbours in the drawing order, which empties chunks.
    pub fn remove_a_run(&mut self, parent: NodeId, z: i32) {
        let graph = &mut self.rig.graph;
        let run = graph.children(parent).filter(|&child| graph[child].z() == z);
        let run: Vec<_> = run.take(self.size / 50 + 1).collect();
        graph.retain_children(parent, |_, child| !run.contains(&child));
        run.into_iter().for_each(|child| assert!(self.model.remove(child)));
    }

    fn restore(&mut self) {
        let Some((graph, model)) = &self.snapshot else { return };
        if self.rng.chance(0.7) {
            self.rig.graph.clone_from(graph);
        } else {
            let saved = postcard::to_stdvec(graph).unwrap();
            self.rig.graph.clone_from(&postcard::from_bytes(&saved).unwrap());
            self.rig.graph.link(&Catalog::new().with_node_kind::<Pips>()).unwrap();
        }
        self.model.clone_from(model);
        self.model.start_afresh(false);
    }

    fn any_node(&mut self) -> NodeId {
        self.model.nth(self.rng.range(0..self.model.len()))
    }

    /// Mostly one of a few, so that there are long rows of siblings as well as deep trees.
    fn any_parent(&mut self) -> NodeId {
        match self.rng.range(0..10) {
            0..4 => self.rig.graph.world(),
            4..7 => self.model.nth(self.rng.range(0..self.model.len().min(6))),
            _ => self.any_node(),
        }
    }

    /// There are few values of y, so that sorting meets ties, and both zeros.
    fn any_position(&mut self) -> Vec2 {
        let y = self.rng.range(0..4_i32) as f32 * if self.rng.chance(0.5) { 9.0 } else { -9.0 };
        vec2(self.rng.range(-99.0..99.0), y)
    }

    fn any_z(&mut self) -> i32 {
        *self.rng.pick(&[i32::MIN, -1, -1, 0, 0, 0, 0, 1, 1, i32::MAX]).unwrap()
    }
}
