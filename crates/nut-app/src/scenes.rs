use std::any::Any;
use std::collections::VecDeque;

use nut_math::Color;

use crate::{Context, Error, Result, Scene};

pub(crate) type Setup<'a> = Box<dyn FnOnce(&mut Context) -> Result<Box<dyn Scene>> + 'a>;

pub(crate) fn boxed<'a, S: Scene>(setup: impl FnOnce(&mut Context) -> Result<S> + 'a) -> Setup<'a> {
    Box::new(|cx| Ok(Box::new(setup(cx)?)))
}

/// Asks for changes to the stack of scenes. They are made after the update, in order.
#[derive(Default)]
pub struct Scenes {
    pub(crate) queue: VecDeque<SceneChange>,
    pub(crate) result: Option<Box<dyn Any>>,
    pub(crate) depth: usize,
}

/// A change that has been asked for, and can still be given a fade or a result.
pub struct SceneChange {
    pub(crate) action: Action,
    pub(crate) fade: Option<FadeStyle>,
    pub(crate) result: Option<Box<dyn Any>>,
    pub(crate) tick_rate: Option<u32>,
}

pub(crate) enum Action {
    Push(Setup<'static>),
    Replace(Setup<'static>),
    Pop,
    PopTo(usize),
    Fail(Error),
}

#[derive(Clone, Copy)]
pub(crate) struct FadeStyle {
    pub seconds: f32,
    /// `None` for a cross-fade.
    pub through: Option<Color>,
}

impl Scenes {
    /// Sets a scene up on a new stage, and puts it above this one, which pauses.
    /// If the set-up fails, the game ends with its error.
    pub fn push<S: Scene>(
        &mut self,
        setup: impl FnOnce(&mut Context) -> Result<S> + 'static,
    ) -> &mut SceneChange {
        self.ask(Action::Push(boxed(setup)))
    }

    /// Like [`push`](Self::push), but this scene exits.
    pub fn replace<S: Scene>(
        &mut self,
        setup: impl FnOnce(&mut Context) -> Result<S> + 'static,
    ) -> &mut SceneChange {
        self.ask(Action::Replace(boxed(setup)))
    }

    /// Exits this scene and resumes the one below. If there is none, the game ends.
    pub fn pop(&mut self) -> &mut SceneChange {
        self.ask(Action::Pop)
    }

    /// Exits all scenes but the lowest, and resumes that.
    pub fn pop_to_root(&mut self) -> &mut SceneChange {
        self.ask(Action::PopTo(1))
    }

    /// Exits all scenes, top first, and ends the game.
    pub fn quit(&mut self) {
        self.ask(Action::PopTo(0));
    }

    /// Like [`quit`](Self::quit), and the game's `run` returns this error.
    pub fn fail(&mut self, error: impl Into<Error>) {
        self.ask(Action::Fail(error.into()));
    }

    /// Takes what the last scene handed on, if it is a `T`. It waits through this scene's `resume`
    /// or `enter`, and the update after that.
    pub fn result<T: Any>(&mut self) -> Option<T> {
        self.result.take_if(|result| result.is::<T>())?.downcast().ok().map(|result| *result)
    }

    /// How many scenes were on the stack when this tick began.
    pub fn depth(&self) -> usize {
        self.depth
    }

    fn ask(&mut self, action: Action) -> &mut SceneChange {
        self.queue.push_back_mut(SceneChange { action, fade: None, result: None, tick_rate: None })
    }
}

impl SceneChange {
    /// Hands a value to the scene that comes to the top; see [`Scenes::result`].
    pub fn with_result(&mut self, result: impl Any) -> &mut Self {
        self.result = Some(Box::new(result));
        self
    }

    /// Gives the new scene this many ticks a second, at least 1. Without this it has those of the
    /// scene that asks for it. A change that makes no scene ignores it.
    pub fn with_tick_rate(&mut self, ticks_per_second: u32) -> &mut Self {
        self.tick_rate = Some(ticks_per_second.max(1));
        self
    }

    /// Dissolves the old picture, which stands still, into the new one, which runs from the start.
    pub fn with_fade(&mut self, seconds: f32) -> &mut Self {
        self.fade = Some(FadeStyle { seconds, through: None });
        self
    }

    /// Fades the old picture to a colour, and that to the new picture. The new scene's first
    /// update comes half-way.
    pub fn with_fade_through(&mut self, color: Color, seconds: f32) -> &mut Self {
        self.fade = Some(FadeStyle { seconds, through: Some(color) });
        self
    }
}

impl std::fmt::Debug for Scenes {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Scenes")
            .field("queue", &self.queue)
            .field("depth", &self.depth)
            .finish_non_exhaustive()
    }
}

impl std::fmt::Debug for SceneChange {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("SceneChange").finish_non_exhaustive()
    }
}
