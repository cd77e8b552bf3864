use nut_draw::{Layer, Resources};
use nut_math::{Color, Rect, Vec2};

use crate::meshes::Meshes;
use crate::plan::Planner;
use crate::playback::Playback;
use crate::recording::{Command, RecordedLayer, whole_pixels};
use crate::{RenderError, Renderer};

/// Smooth edges and glyphs that move to a whole pixel reach this far outside their quads.
const OVERHANG_PIXELS: f32 = 2.0;

/// One picture in the making, recorded back to front. [`Renderer::frame`] starts it.
#[must_use = "nothing is drawn until `finish` is called"]
pub struct Frame<'a> {
    pub(crate) renderer: &'a mut Renderer,
}

/// What a frame cost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct FrameStats {
    /// False if the frame was skipped, because the target has no pixels or the window is hidden.
    /// A skipped frame does not wait for vsync.
    pub drawn: bool,
    /// Draw calls, including those for fills and overlays.
    pub draw_calls: usize,
    /// The sprites, glyphs and pieces of shapes that were in or near the view.
    pub quads: usize,
    /// The triangles of crowds' members.
    pub triangles: u64,
    /// The bytes of quads, instances, views and texels that were sent to the GPU.
    pub uploaded_bytes: u64,
    /// The GPU memory that is held for draw lists.
    pub list_bytes: u64,
    /// The GPU memory that is held for models and depth buffers.
    pub mesh_bytes: u64,
    /// How many of the game's textures are on the GPU.
    pub textures: usize,
}

impl Frame<'_> {
    /// Blends a colour over a rectangle of the target, rounded to whole pixels.
    pub fn fill(&mut self, pixels: Rect, color: Color) -> &mut Self {
        self.renderer.recording.fill(pixels, color);
        self
    }

    /// Draws a layer. What has changed in its list is copied at once, so the list is free again
    /// afterwards. A list may be drawn any number of times in a frame.
    pub fn draw(&mut self, layer: Layer<'_>) -> &mut Self {
        let Renderer { gpu, uploader, batches, recording, .. } = &mut *self.renderer;
        let Layer { list, to_pixels, time, .. } = layer;
        let size = layer.target.map_or(recording.size.as_vec2(), |target| target.size());
        let area = Rect { min: Vec2::ZERO, max: size };
        let clip = whole_pixels(layer.clip_rect.unwrap_or(area), area);
        let recorded = clip.zip(to_pixels.inverse()).map(|(clip, from_pixels)| {
            let view = from_pixels.bounds(clip.grown(OVERHANG_PIXELS));
            let batch = batches.claim(list.rope.serial());
            batches[batch].update(gpu, uploader, &list.rope, view);
            batches[batch].update_groups(gpu, uploader, &list.groups);
            let wardrobe = layer.wardrobe.map(|it| recording.wardrobes.add(it));
            RecordedLayer { batch, to_pixels, clip, time, wardrobe }
        });
        if let Some(image) = layer.target {
            recording.commands.push(Command::Target { image, layer: recorded });
        } else {
            recording.commands.extend(recorded.map(Command::Layer));
            if let Some((clip, state)) = clip.zip(list.view_shader()) {
                recording.shade(clip, state, time);
            }
        }
        self
    }

    /// Starts a second picture on the same clear colour. It takes all that is recorded up to the
    /// next overlay, and is blended as a whole over what came before: a cross-fade.
    pub fn begin_overlay(&mut self, opacity: f32) -> &mut Self {
        self.renderer.recording.begin_overlay(opacity);
        self
    }

    /// Ends any overlay, so that what follows is drawn over both pictures at full strength.
    pub fn end_overlay(&mut self) -> &mut Self {
        self.renderer.recording.end_overlay();
        self
    }

    /// Uploads the textures that have changed, draws the frame and shows it.
    ///
    /// It waits for vsync if that is on, and for the GPU only if that is three frames behind.
    ///
    /// # Errors
    /// A texture that is damaged or too large is reported once, and the frame is drawn without it.
    /// After any error but [`RenderError::DeviceLost`], the next frame may be tried.
    pub fn finish(self, resources: &Resources) -> Result<FrameStats, RenderError> {
        let Renderer { gpu, pipelines, uploader, target, recording, batches, .. } = self.renderer;
        let (textures, data) = (&mut self.renderer.textures, &mut self.renderer.frame_data);
        let (plan, meshes) = (&mut self.renderer.plan, &mut self.renderer.meshes);
        let mut stats = FrameStats::default();
        match target.acquire(gpu, pipelines, recording.size) {
            Ok(Some(view)) => {
                stats.drawn = true;
                stats.uploaded_bytes = textures.update(gpu, pipelines, &resources.textures);
                Planner { plan, recording, batches, resources, textures }
                    .plan(pipelines.wants_linear);
                pipelines.prepare(plan.pipelines(), &resources.shaders);
                plan.palettes().for_each(|it| textures.prepare_palette(gpu, pipelines, it));
                stats.uploaded_bytes += Meshes::update(meshes, gpu, pipelines, plan, resources);
                data.update(gpu, pipelines, uploader, recording, plan);
                data.materials.update(gpu, uploader, textures, &plan.materials);
                let meshes = meshes.as_ref();
                let playback =
                    Playback { data, pipelines, batches, textures, meshes, stats: &mut stats };
                playback.play(plan, uploader.encoder(gpu), &view);
            }
            Ok(None) => {}
            Err(error) => gpu.faults.report(error),
        }
        // Even a skipped frame is submitted, since the batches count on its uploads.
        uploader.submit(gpu);
        if stats.drawn {
            target.present(gpu);
        }
        stats.uploaded_bytes += std::mem::take(&mut uploader.bytes);
        stats.quads = stats.quads.saturating_sub(batches.holes());
        stats.list_bytes = batches.bytes();
        stats.mesh_bytes = meshes.as_ref().map_or(0, Meshes::bytes);
        stats.textures = textures.live();
        gpu.faults.check().map(|()| stats)
    }
}

impl std::fmt::Debug for Frame<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Frame").field("renderer", &self.renderer).finish_non_exhaustive()
    }
}
