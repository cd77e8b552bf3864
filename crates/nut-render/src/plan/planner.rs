mod groups;
mod materials;

use nut_draw::internal::{DrawState, Shading, TextureId};
use nut_draw::{Blend, Image, Resources};
use nut_math::{Color, Rect, Transform, Vec2};

use super::{Plan, QuadDraw, Source, Step, Surface};
use crate::batches::{Batches, Palette, Run};
use crate::pipelines::{Mix, PipelineKey, ProgramKey};
use crate::recording::{Command, RecordedLayer, Recording, Sheet, whole_pixels};
use crate::textures::TextureCache;
use crate::view::View;

/// Turns a recording into a plan.
pub(crate) struct Planner<'a> {
    pub plan: &'a mut Plan,
    pub recording: &'a Recording,
    pub batches: &'a Batches,
    pub resources: &'a Resources,
    pub textures: &'a TextureCache,
}

/// Where runs of quads come from and go to.
#[derive(Clone, Copy)]
struct Place<'a> {
    layer: &'a RecordedLayer,
    source: Source,
    surface: Surface,
    size: Vec2,
    view: usize,
}

impl Planner<'_> {
    pub fn plan(mut self, wants_linear: bool) {
        let recording = self.recording;
        self.plan.steps.clear();
        self.plan.views.clear();
        self.plan.materials.clear();
        self.plan.depth_sizes.clear();
        self.add_view(View::new(Transform::IDENTITY, recording.size.as_vec2()));

        // A window's pixels cannot be read back.
        let is_read = recording.commands.iter().any(|it| matches!(it, Command::Shade { .. }));
        let canvas = if wants_linear || is_read { Surface::StandIn } else { Surface::Output };
        for (sheet, commands) in recording.sheets() {
            self.sheet(sheet.overlay.map_or(canvas, |_| Surface::Overlay), sheet, commands);
            if let Some(quad) = sheet.overlay {
                self.begin(canvas, None);
                self.frame_quad(ProgramKey::Pictures, Surface::Overlay, quad);
            }
        }
        if canvas != Surface::Output {
            self.begin(Surface::Output, Some(Color::TRANSPARENT));
            let program = if wants_linear { ProgramKey::ToLinear } else { ProgramKey::Pictures };
            self.frame_quad(program, canvas, Recording::WHOLE_FRAME);
        }
    }

    fn sheet(&mut self, surface: Surface, sheet: &Sheet, commands: &[Command]) {
        // The pass begins as late as it can, so that targets which come first do not split it.
        let (mut clear, mut is_open) = (sheet.clear, false);
        for &command in commands {
            if !is_open && !matches!(command, Command::Target { .. }) {
                self.begin(surface, clear.take());
                is_open = true;
            }
            match command {
                Command::Layer(layer) => self.layer(&layer, surface, self.recording.size.as_vec2()),
                Command::Target { image, layer } => is_open &= !self.target(image, layer),
                Command::Fill { quad } => {
                    self.frame_quad(ProgramKey::Pictures, Surface::White, quad)
                }
                Command::Shade { quad, state, time } => self.shade(surface, quad, state, time),
            }
        }
        if clear.is_some() {
            self.begin(surface, clear);
        }
    }

    /// Returns whether the target is there, and has had a pass.
    fn target(&mut self, image: Image, layer: Option<RecordedLayer>) -> bool {
        let texture = self.resources.textures.target(&image);
        let Some(texture) = texture.filter(|&it| self.textures.has(it)) else { return false };
        self.begin(Surface::Texture(texture), Some(Color::TRANSPARENT));
        if let Some(layer) = layer {
            self.layer(&layer, Surface::Texture(texture), image.size());
        }
        true
    }

    fn layer(&mut self, layer: &RecordedLayer, surface: Surface, size: Vec2) {
        let view = self.add_view(View::new(layer.to_pixels, size));
        let place = Place { layer, source: Source::Batch(layer.batch), surface, size, view };
        self.runs(&place, self.batches[layer.batch].runs());
    }

    fn runs(&mut self, place: &Place<'_>, runs: &[Run]) {
        let states = &self.resources.states;
        let resolve = |run: &Run| (run.clone(), states.get(run.texture));
        let mut runs = runs.iter().map(resolve).peekable();
        while let Some((mut run, mut state)) = runs.next() {
            run.has_shapes |= state.texture == TextureId::NONE;
            self.add_extras(place, &state, run.quads.len());
            while let Some((next, other)) = runs.next_if(|(next, other)| {
                !run.stands_alone() && !next.stands_alone() && go_together(&state, other)
            }) {
                run.quads.end = next.quads.end;
                self.add_extras(place, &other, next.quads.len());
                match other.texture {
                    TextureId::NONE => run.has_shapes = true,
                    texture => state.texture = texture,
                }
            }
            self.run(place, run, &state);
        }
    }

    fn run(&mut self, place: &Place<'_>, run: Run, state: &DrawState) {
        let Place { layer, source, surface: on, view, .. } = *place;
        let scissor = match state.clip {
            Some(clip) if clip.size().min_element() <= 0.0 => None,
            Some(clip) => whole_pixels(layer.to_pixels.bounds(clip), layer.clip),
            None => Some(layer.clip),
        };
        let Some(scissor) = scissor else { return };
        if let Some(key) = state.group {
            return self.group(place, key, scissor);
        }
        let program = if run.has_shapes { ProgramKey::Mixed } else { ProgramKey::Pictures };
        let mix = if state.blend == Blend::Multiply { Mix::Multiply } else { Mix::Over };
        let draw = QuadDraw {
            pipeline: PipelineKey {
                is_standing: matches!(source, Source::Group(..)),
                ..PipelineKey::new(program, mix)
            },
            view,
            scissor,
            texture: readable(state.texture, on),
            palette: None,
            image: None,
            source,
            quads: run.quads,
            worn: None,
        };
        let mut draw = self.shaded(draw, state.shading.as_ref(), on, layer.time);
        self.dress(&mut draw, place, state);
        if let Some(palette) = run.palette {
            self.give_palette(&mut draw, palette.sorted(), on);
        }
        self.plan.steps.push(Step::Quads(draw));
    }

    fn give_palette(&mut self, draw: &mut QuadDraw, palette: Palette, on: Surface) {
        draw.pipeline.program = ProgramKey::Palette;
        draw.view = self.add_view(self.plan.views[draw.view].with_palette(palette));
        draw.palette = Some(Palette(palette.0.map(|texture| unless_drawn_on(texture, on))));
    }

    fn shade(&mut self, surface: Surface, quad: usize, state: TextureId, time: f32) {
        self.plan.steps.push(Step::CopyToBackdrop(surface));
        self.begin(surface, None);
        let pipeline = PipelineKey::new(ProgramKey::Pictures, Mix::Replace);
        let draw = own_quad(pipeline, Surface::Backdrop, quad, self.recording.area());
        let draw =
            self.shaded(draw, self.resources.states.get(state).shading.as_ref(), surface, time);
        self.plan.steps.push(Step::Quads(draw));
    }

    fn frame_quad(&mut self, program: ProgramKey, texture: Surface, quad: usize) {
        let pipeline = PipelineKey::new(program, Mix::Over);
        self.plan.steps.push(Step::Quads(own_quad(pipeline, texture, quad, self.recording.area())));
    }

    fn shaded(
        &mut self,
        mut draw: QuadDraw,
        shading: Option<&Shading>,
        on: Surface,
        time: f32,
    ) -> QuadDraw {
        if let Some(shading) = shading {
            draw.pipeline.program = ProgramKey::custom(shading.program, &self.resources.shaders);
            draw.view = self.add_view(self.plan.views[draw.view].shaded(shading, time));
            draw.image = Some(second_image(Some(shading), on));
        }
        draw
    }

    fn begin(&mut self, surface: Surface, clear: Option<Color>) {
        self.plan.steps.push(Step::Begin { surface, clear, depth: None });
    }

    fn add_view(&mut self, view: View) -> usize {
        self.plan.views.push(view);
        self.plan.views.len() - 1
    }
}

/// Shapes need no texture, so they join pictures that are drawn in the same way.
fn go_together(a: &DrawState, b: &DrawState) -> bool {
    (a.texture == TextureId::NONE || b.texture == TextureId::NONE || a.texture == b.texture)
        && a.wearing.map(|it| it.shared()) == b.wearing.map(|it| it.shared())
        && *a == DrawState { texture: a.texture, wearing: a.wearing, ..*b }
}

/// A target cannot be read while it is drawn on, and then counts as transparent.
fn unless_drawn_on(texture: TextureId, drawn_on: Surface) -> TextureId {
    if drawn_on == Surface::Texture(texture) { TextureId::NONE } else { texture }
}

fn readable(texture: TextureId, drawn_on: Surface) -> Surface {
    Surface::Texture(unless_drawn_on(texture, drawn_on))
}

fn second_image(shading: Option<&Shading>, drawn_on: Surface) -> Surface {
    readable(shading.and_then(|it| it.image).map_or(TextureId::NONE, |it| it.texture), drawn_on)
}

/// One of the recording's own quads.
fn own_quad(pipeline: PipelineKey, texture: Surface, quad: usize, scissor: Rect) -> QuadDraw {
    let (view, quads) = (View::PIXELS, quad..quad + 1);
    QuadDraw {
        pipeline,
        view,
        scissor,
        texture,
        palette: None,
        image: None,
        source: Source::Recording,
        quads,
        worn: None,
    }
}
