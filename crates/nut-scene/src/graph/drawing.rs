use nut_draw::internal::{DepthGroup, Painter};
use nut_draw::{DrawList, Layer, Resources, Viewport};
use nut_math::{Rect, Transform, Vec2};

use super::tree::{SCREEN, WORLD};
use super::{Graph, mark};
use crate::content::{Content, Sight};
use crate::node::{Changes, Motion};
use crate::retained::{Look, Sources, drawn_offset};
use crate::{Camera, Jolt, NodeId};

/// How the last frame saw the graph.
#[derive(Default)]
pub(super) struct View {
    to_pixels: [Transform; 2],
    clips: [Rect; 2],
    /// Whether the graph has stopped ticking, so that nothing is on its way from the tick before.
    pub is_at_rest: bool,
    camera_position: Vec2,
    /// Each parallax node's slot, with the position and motion that are its own.
    lent: Vec<(usize, Vec2, Motion)>,
    lineage: Vec<usize>,
}

/// The graph's part in a frame. A stage makes these calls for you.
impl Graph {
    /// Brings the draw lists up to date, with everything `blend` of the way from the tick before
    /// last (0) to the last one (1). It changes nothing that the simulation can see.
    pub fn prepare(
        &mut self,
        camera: &Camera,
        viewport: &Viewport,
        blend: f32,
        resources: &mut Resources,
    ) {
        self.prepare_jolted(camera, Jolt::NONE, viewport, blend, resources);
    }

    /// Like [`prepare`](Self::prepare), with the picture of the world moved by a shake.
    #[doc(hidden)]
    pub fn prepare_jolted(
        &mut self,
        camera: &Camera,
        jolt: Jolt,
        viewport: &Viewport,
        blend: f32,
        resources: &mut Resources,
    ) {
        let lag = 1.0 - blend.clamp(0.0, 1.0);
        let mut pose = camera.pose_lagging(lag);
        // A target may be drawn along a curve, or rounded, and must still stay on one pixel.
        if let Some(target) = camera.rigid_target().and_then(|target| self.slot(target)) {
            pose.position = self.drawn_transform(target, lag, camera.snap_to_pixels).translation;
            pose.position = camera.within_bounds(pose);
        }
        let pose = camera.jolted(pose, jolt);
        let mut world = viewport.to_pixels() * camera.transform(pose);
        if camera.snap_to_pixels {
            world.translation = (world.translation + 0.5).floor();
        }
        self.view.to_pixels = [world, viewport.to_pixels()];
        self.view.clips = [camera.pixels_in(viewport), viewport.area()];

        self.state.materials.preload(&mut resources.textures);
        let look = Look {
            pixel_scales: [Painter::magnification(&world), viewport.scale()],
            snap_to_pixels: camera.snap_to_pixels,
            image_epoch: resources.textures.epoch(),
            glyph_epoch: resources.fonts.epoch(),
        };
        self.lend_parallax_positions(camera.snapped(pose.position));
        self.show_builtins_the_view(lag, camera.snap_to_pixels);
        self.prepare_wearers(lag, camera.snap_to_pixels);
        let Self { state, changed, departures, sketches, tick, .. } = self;
        self.retained.update(
            Sources { state, departures, sketches, resources, tick: *tick, lag },
            changed,
            look,
        );
        let views = [WORLD, SCREEN].map(|root| (self.view.to_pixels[root], self.view.clips[root]));
        self.retained.begin_groups(
            &self.state,
            views,
            if self.view.is_at_rest { 0.0 } else { lag },
        );
        for (slot, position, motion) in self.view.lent.drain(..) {
            let node = &mut self.state.nodes[slot];
            (node.pose.position, node.motion) = (position, motion);
        }
    }

    /// The world and then the screen, as last [prepared](Self::prepare), for a renderer.
    pub fn layers(&self) -> [Layer<'_>; 2] {
        let View { to_pixels, clips, .. } = self.view;
        [WORLD, SCREEN].map(|root| {
            self.layer(self.retained.list(root), to_pixels[root]).with_clip_rect(clips[root])
        })
    }

    /// The depth group of each crowd node that was shown when the graph was last
    /// [prepared](Self::prepare). It has its sprites, and is waiting for its meshes.
    #[doc(hidden)]
    pub fn depth_groups(&mut self) -> impl Iterator<Item = (NodeId, &mut DepthGroup)> {
        let ids = &self.state.ids;
        self.retained.groups().filter_map(|group| Some((ids.at(group.key as usize)?, group)))
    }

    /// Whether it has [come to rest](Self::come_to_rest), and not ticked since.
    #[doc(hidden)]
    pub fn is_at_rest(&self) -> bool {
        self.view.is_at_rest
    }

    /// What is drawn on render targets, which a renderer must take before the [`layers`](Self::layers).
    pub fn target_layers(&self) -> impl Iterator<Item = Layer<'_>> {
        self.retained
            .targets()
            .map(|(list, it)| self.layer(list, Transform::IDENTITY).with_target(it))
    }

    fn layer<'a>(&'a self, list: &'a DrawList, to_pixels: Transform) -> Layer<'a> {
        let mut layer = Layer::new(list, to_pixels);
        layer.wardrobe = self.wardrobe();
        layer
    }

    /// Where this frame will draw a node.
    pub(super) fn drawn_transform(
        &mut self,
        slot: usize,
        lag: f32,
        snap_to_pixels: bool,
    ) -> Transform {
        self.view.lineage.extend(self.state.drawn_lineage(slot));
        let below = |parent: Transform, slot: usize| {
            let node = &self.state.nodes[slot];
            let from = self.departures.pose_on(self.tick, slot, node);
            let local = node.pose.lagging(&from, lag).transform(node.is_mirrored());
            let offset = drawn_offset(&parent, local.translation, snap_to_pixels);
            Transform { translation: parent.translation + offset, ..parent * local }
        };
        self.view.lineage.drain(..).rev().fold(Transform::IDENTITY, below)
    }

    fn show_builtins_the_view(&mut self, lag: f32, snap_to_pixels: bool) {
        for index in 0..self.state.active.len() {
            let slot = self.slot(self.state.active[index]);
            let Some(slot) = slot.filter(|&slot| self.state.contents[slot].builtin().is_some())
            else {
                continue;
            };
            let top = self.state.drawn_lineage(slot).last().unwrap_or(WORLD);
            let (to_pixels, clip) = match self.state.nodes[top].target() {
                Some(target) => (Transform::IDENTITY, Rect { min: Vec2::ZERO, max: target.size() }),
                None => (self.view.to_pixels[top], self.view.clips[top]),
            };
            let to_world = self.drawn_transform(slot, lag, snap_to_pixels);
            let Some(from_pixels) = (to_pixels * to_world).inverse() else {
                continue;
            };
            let view = from_pixels.bounds(clip);
            let sight = Sight { view, to_world, lag: if self.view.is_at_rest { 0.0 } else { lag } };
            if self.state.contents[slot].builtin_mut().is_some_and(|it| it.see(&sight)) {
                mark(&mut self.state.nodes, &mut self.changed, slot, Changes::CONTENT);
            }
        }
    }

    /// Puts parallax nodes where the camera of this frame needs them, until the frame is made.
    /// Drawn on their own way between two ticks, they would lag behind any camera that does not
    /// move in a straight line.
    fn lend_parallax_positions(&mut self, camera: Vec2) {
        let has_moved = std::mem::replace(&mut self.view.camera_position, camera) != camera;
        let state = &mut self.state;
        for slot in state.active.iter().filter(|&&id| state.ids.contains(id)).map(|id| id.index()) {
            let Content::Parallax(parallax) = &state.contents[slot] else { continue };
            let node = &mut state.nodes[slot];
            self.view.lent.push((slot, node.pose.position, node.motion));
            node.pose.position = parallax.position(camera);
            node.motion.from = node.pose.position;
            if has_moved {
                mark(&mut state.nodes, &mut self.changed, slot, Changes::POSITION);
            }
        }
    }
}
