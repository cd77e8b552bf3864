use nut_draw::{Resources, Scaling, Viewport};
use nut_math::Color;
use nut_render::{Frame, FrameStats, RenderError, Renderer};
use nut_stage::Stage;

use super::Game;

impl Game {
    /// Draws the visible scenes, and any fade, as they are between the last two ticks.
    pub fn draw(&mut self, renderer: &mut Renderer) -> Result<FrameStats, RenderError> {
        let cx = &mut self.host.cx;
        let bars =
            if cx.window.scaling() == Scaling::Window { Color::TRANSPARENT } else { Color::BLACK };
        cx.assets.resources.begin_frame();
        let mut picture = Picture {
            frame: renderer.frame(bars),
            viewport: cx.window.viewport(),
            resources: &mut cx.assets.resources,
            blend: self.blend,
        };

        let fade = self.fade.as_ref().map(|fade| (fade, fade.progress(cx.dt, 1.0 - self.blend)));
        let through = fade.and_then(|(fade, progress)| Some((fade.style.through?, progress)));
        if let Some((fade, progress)) = fade.filter(|_| through.is_none_or(|it| it.1 < 0.5)) {
            for (height, &serial) in fade.old_picture.iter().enumerate() {
                let stacked = self.stack.iter_mut().map(|it| (it.serial, &mut it.stage));
                let departed =
                    self.host.departed.iter_mut().map(|(serial, stage)| (*serial, stage));
                if let Some((_, stage)) = stacked.chain(departed).find(|it| it.0 == serial) {
                    picture.add(stage, height);
                }
            }
            if through.is_none() {
                picture.frame.begin_overlay(progress);
            }
        }
        if through.is_none_or(|(_, progress)| progress >= 0.5) {
            for (height, entry) in self.stack.visible().iter_mut().enumerate() {
                picture.add(&mut entry.stage, height);
            }
        }
        if let Some((color, progress)) = through {
            picture.cover(color.with_alpha(color.a * (1.0 - (2.0 * progress - 1.0).abs())));
        }
        if let Some(top) = self.stack.top() {
            picture.frame.end_overlay();
            self.overlay.draw(&mut picture.frame, &top.stage, &cx.window, picture.resources);
        }
        let stats = picture.frame.finish(picture.resources)?;
        self.overlay.profile.end_frame(stats);
        cx.window.frame_stats = Some(stats).filter(|_| !self.tape.is_rolling());
        Ok(stats)
    }
}

struct Picture<'a> {
    frame: Frame<'a>,
    viewport: Viewport,
    resources: &'a mut Resources,
    blend: f32,
}

impl Picture<'_> {
    fn add(&mut self, stage: &mut Stage, height: usize) {
        if height == 0 {
            self.cover(stage.background);
        }
        stage.draw(&self.viewport, self.blend, self.resources, |layer| {
            self.frame.draw(layer);
        });
    }

    fn cover(&mut self, color: Color) {
        self.frame.fill(self.viewport.area(), color);
    }
}
