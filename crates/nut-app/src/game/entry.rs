use std::{iter, mem};

use nut_scene::Lifecycle;
use nut_stage::Stage;

use super::debug::Profile;
use super::sound;
use crate::{Context, Result, Scene};

/// A scene on the stack, with its stage.
pub(crate) struct Entry {
    pub scene: Box<dyn Scene>,
    pub stage: Stage,
    pub tick_rate: u32,
    /// Names the stage in a fade, which may outlast the scene.
    pub serial: u64,
    /// How many reloads this scene has been told of.
    pub reloads_seen: u64,
}

/// What the stack's hooks work on.
pub(crate) struct Host {
    pub cx: Context,
    /// The stages of scenes that have exited, for as long as a fade still shows them.
    pub departed: Vec<(u64, Stage)>,
}

/// Makes `stage` the context's for the length of a call.
pub(super) fn on_stage<R>(
    stage: &mut Stage,
    cx: &mut Context,
    call: impl FnOnce(&mut Context) -> R,
) -> R {
    // Drawing sets the sizes too, and the simulation must not depend on whether it was drawn.
    let cameras = iter::once(&mut stage.camera).chain(&mut stage.more_cameras);
    cameras.for_each(|camera| camera.set_view_size(cx.window.view_size()));
    mem::swap(stage, &mut cx.stage);
    let result = call(cx);
    mem::swap(stage, &mut cx.stage);
    result
}

impl Entry {
    pub fn tick(&mut self, cx: &mut Context, profile: &mut Profile) -> Result<()> {
        let seen = mem::replace(&mut self.reloads_seen, cx.assets.reload_count());
        cx.assets.tell_changes_since(seen);
        let result = on_stage(&mut self.stage, cx, |cx| {
            cx.stage.begin_tick();
            profile.lap("input and animation");
            self.scene.update(cx);
            profile.lap("scene's update");
            cx.stage.end_tick_in_phases(&cx.input, &mut |phase| profile.lap(phase))
        });
        self.let_effects_out(cx);
        Ok(result?)
    }

    fn call(&mut self, cx: &mut Context, hook: fn(&mut dyn Scene, &mut Context)) {
        on_stage(&mut self.stage, cx, |cx| hook(&mut *self.scene, cx));
        self.stage.settle(&cx.input);
        self.let_effects_out(cx);
    }

    pub fn let_effects_out(&mut self, cx: &mut Context) {
        self.stage.set_shaking(cx.shaking);
        while let Some((_, rumble)) = self.stage.next_effect() {
            cx.input.rumble(rumble);
        }
        sound::play_effects(&mut self.stage, self.serial, cx);
    }
}

impl Lifecycle<Host> for Entry {
    fn enter(&mut self, host: &mut Host) {
        self.call(&mut host.cx, Scene::enter);
    }

    fn exit(&mut self, host: &mut Host) {
        self.call(&mut host.cx, Scene::exit);
        sound::scene_ended(self.serial, &mut host.cx);
        host.departed.push((self.serial, mem::take(&mut self.stage)));
    }

    fn pause(&mut self, host: &mut Host) {
        self.call(&mut host.cx, Scene::pause);
    }

    fn resume(&mut self, host: &mut Host) {
        self.call(&mut host.cx, Scene::resume);
    }

    fn shows_below(&self) -> bool {
        self.scene.shows_below()
    }
}
