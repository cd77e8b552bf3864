use std::collections::VecDeque;
use std::sync::Arc;

use wgpu::TextureFormat;

use super::*;
use crate::device::Gpu;
use crate::target::{self, Acquired, Surface, Target, Window};

type Outcome = fn(wgpu::Texture) -> Acquired;

/// A surface that follows a script, and notes what is asked of it.
#[derive(Clone, Default)]
struct FakeSurface(Arc<Mutex<FakeState>>);

#[derive(Default)]
struct FakeState {
    formats: Vec<TextureFormat>,
    script: VecDeque<Outcome>,
    calls: Vec<&'static str>,
    texture: Option<wgpu::Texture>,
}

impl FakeSurface {
    /// A renderer that draws to a new fake surface with these formats.
    fn open(Renderer { gpu, .. }: Renderer, formats: &[TextureFormat]) -> (Renderer, Self) {
        let surface = Self::default();
        surface.state().formats = formats.to_vec();
        let window = Window::new(&gpu, Box::new(surface.clone()), true).unwrap();
        (Renderer::new(gpu, Target::Window(window), UVec2::ONE).unwrap(), surface)
    }

    fn state(&self) -> std::sync::MutexGuard<'_, FakeState> {
        self.0.lock().unwrap()
    }

    fn take_calls(&self) -> String {
        std::mem::take(&mut self.state().calls).join(" ")
    }

    fn shown(&self, rig: &Rig) -> Pixels {
        target::read_back(&rig.renderer.gpu, self.state().texture.as_ref().unwrap()).unwrap()
    }
}

impl Surface for FakeSurface {
    fn formats(&self, _: &Gpu) -> Vec<TextureFormat> {
        self.state().formats.clone()
    }

    fn configure(&mut self, gpu: &Gpu, wanted: &wgpu::SurfaceConfiguration) {
        let waits = wanted.present_mode == wgpu::PresentMode::Fifo;
        self.state().calls.push(if waits { "configure" } else { "configure-no-vsync" });
        let size = UVec2::new(wanted.width, wanted.height);
        let usage = wanted.usage | wgpu::TextureUsages::COPY_SRC;
        self.state().texture = Some(gpu.texture("fake surface", size, wanted.format, usage));
    }

    fn acquire(&mut self) -> Acquired {
        let mut state = self.state();
        state.script.pop_front().unwrap_or(Acquired::Success)(state.texture.clone().unwrap())
    }

    fn present(&mut self, _: &Gpu) {
        self.state().calls.push("present");
    }

    fn recreate(&mut self) -> Result<(), RenderError> {
        self.state().calls.push("recreate");
        Ok(())
    }
}

#[test]
fn every_outcome_of_asking_for_the_surface_is_handled_and_the_next_frame_is_right() {
    // What the surface answers, whether the frame is drawn, and the calls in it and the next.
    let cases: [(&[Outcome], Option<bool>, &str, &str); 8] = [
        (&[Acquired::Success], Some(true), "present", "present"),
        (&[Acquired::Suboptimal], Some(true), "present", "configure present"),
        (&[|_| Acquired::Timeout], Some(false), "", "present"),
        (&[|_| Acquired::Occluded], Some(false), "", "present"),
        (&[|_| Acquired::Outdated], Some(true), "configure present", "present"),
        (&[|_| Acquired::Lost], Some(true), "recreate configure present", "present"),
        (&[|_| Acquired::Validation], None, "", "configure present"),
        (
            &[|_| Acquired::Outdated, |_| Acquired::Outdated],
            Some(false),
            "configure",
            "configure present",
        ),
    ];
    for renderer in fresh_renderers() {
        let (mut renderer, surface) = FakeSurface::open(renderer, &[TextureFormat::Rgba8Unorm]);
        let rig = &mut Rig::new(&mut renderer);
        rig.try_frame(|frame| frame).unwrap();
        assert_eq!(surface.take_calls(), "configure present");
        for (shade, (script, drawn, calls, next_calls)) in (1..).zip(cases) {
            let color = Color::hex(shade);
            let list = rig.list(|it| it.rect(TARGET, color));
            surface.state().script.extend(script);
            let outcome = rig.try_frame(|it| it.draw(Layer::new(&list, Transform::IDENTITY)));
            assert_eq!(outcome.ok().map(|stats| stats.drawn), drawn, "case {shade}");
            assert_eq!(surface.take_calls(), calls);
            assert!(rig.show(&list, Transform::IDENTITY).drawn);
            assert_eq!(surface.take_calls(), next_calls);
            assert_eq!(surface.shown(rig), Pixels::filled(SIDE, SIDE, color));
        }
    }
}

#[test]
fn the_surface_is_configured_when_size_or_vsync_change_but_never_without_pixels() {
    for renderer in fresh_renderers() {
        let (mut renderer, surface) = FakeSurface::open(renderer, &[TextureFormat::Rgba8Unorm]);
        for (size, vsync, calls) in [
            ([0, 0], true, ""),
            ([800, 0], true, ""),
            ([8, 8], true, "configure present"),
            ([8, 8], true, "present"),
            ([9, 8], true, "configure present"),
            ([9, 8], false, "configure-no-vsync present"),
        ] {
            renderer.resize(size.into());
            renderer.set_vsync(vsync);
            renderer.frame(Color::RED).finish(&Default::default()).unwrap();
            assert_eq!(surface.take_calls(), calls);
        }
    }
}

#[test]
fn colours_are_the_same_whichever_formats_the_surface_lists() {
    let (plain, srgb) = (TextureFormat::Rgba8Unorm, TextureFormat::Rgba8UnormSrgb);
    let tone = Color::hex(0x80_4d_c3);
    for formats in [&[plain, srgb][..], &[srgb, plain], &[srgb]] {
        for renderer in fresh_renderers() {
            let (mut renderer, surface) = FakeSurface::open(renderer, formats);
            let rig = &mut Rig::new(&mut renderer);
            rig.clear = tone;
            let file = encode_png(&Pixels::filled(8, 8, tone));
            let png = rig.add("tone", Pixels::from_png("tone", &file).unwrap());
            let white = rig.add("white", Pixels::filled(8, 8, Color::WHITE));
            let list = rig.list(|it| {
                it.set_tint(Color::BLACK).sprite(white, (4.0, 4.0)).sprite(white, (12.0, 4.0));
                it.set_tint(Color::WHITE).sprite(png, (4.0, 4.0));
                it.set_tint(tone).sprite(white, (12.0, 4.0));
                it.set_tint(Color::BLACK.with_alpha(0.5)).sprite(white, (20.0, 4.0))
            });
            rig.show(&list, Transform::IDENTITY);
            let picture = surface.shown(rig);
            for x in [4, 12, 40] {
                assert_near(picture.pixel(x, 4), tone.to_bytes());
            }
            assert_near(picture.pixel(20, 4), [0x40, 0x26, 0x61, 255]);
        }
    }
}
