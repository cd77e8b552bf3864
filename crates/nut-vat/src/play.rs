use nut_model::ClipRef;

/// How to play a clip. A clip's name, index or generated constant converts into a plain loop.
///
/// ```
/// # use nut_vat::PlayClip;
/// let attack = PlayClip::once("attack").with_speed(1.5).with_cross_fade(0.2).then("idle");
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct PlayClip<'a> {
    pub(crate) clip: ClipRef<'a>,
    pub(crate) loops: bool,
    pub(crate) next: Option<ClipRef<'a>>,
    pub(crate) speed: Option<f32>,
    pub(crate) blend: Option<f32>,
    pub(crate) keeps_old_playing: bool,
}

impl<'a> PlayClip<'a> {
    /// Repeats a clip.
    pub fn looping(clip: impl Into<ClipRef<'a>>) -> Self {
        let clip = clip.into();
        Self { clip, loops: true, next: None, speed: None, blend: None, keeps_old_playing: false }
    }

    /// Plays a clip once, and holds its last pose.
    pub fn once(clip: impl Into<ClipRef<'a>>) -> Self {
        Self { loops: false, ..Self::looping(clip) }
    }

    /// Plays the clip once, and goes on to loop another at normal speed.
    pub fn then(self, next: impl Into<ClipRef<'a>>) -> Self {
        Self { loops: false, next: Some(next.into()), ..self }
    }

    /// At 0 it stands still. Below 0 it plays backwards, from its end.
    pub fn with_speed(self, speed: f32) -> Self {
        Self { speed: Some(speed), ..self }
    }

    /// The seconds that the change to this clip takes, and the change to the one that
    /// [follows](Self::then). The default is the [visual type's](crate::Visual::with_cross_fade).
    pub fn with_cross_fade(self, seconds: f32) -> Self {
        Self { blend: Some(seconds), ..self }
    }

    /// Lets the old clip play on while it fades, as from a walk to a run, instead of holding its
    /// pose. It raises no more notifies.
    pub fn keep_old_playing(self) -> Self {
        Self { keeps_old_playing: true, ..self }
    }
}

impl<'a, C: Into<ClipRef<'a>>> From<C> for PlayClip<'a> {
    fn from(clip: C) -> Self {
        Self::looping(clip)
    }
}
