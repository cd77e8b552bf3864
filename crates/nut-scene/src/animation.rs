mod clip;
mod event;
mod frames;
mod picker;

use std::collections::VecDeque;

use nut_draw::{Pivot, Sprite};
use nut_timescale::{Crossing, PlayMode, Playhead, Time};
use serde::{Deserialize, Serialize};

pub use self::clip::Clip;
pub use self::event::ClipEvent;
pub use self::picker::FramePicker;
pub(crate) use self::picker::{Pick, pick};
use crate::saving::Erased;
use crate::{Catalog, LinkError, NodeId};

/// A sprite that plays a [`Clip`]. Its graph advances it at the start of every tick.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Animation {
    /// How fast it plays: 0 pauses it, and below 0 it plays backwards.
    pub speed: f32,
    /// The pivot of every frame. `None` takes what the packer recorded, or else the centre.
    pub pivot: Option<Pivot>,
    /// See [`Sprite::flip_x`].
    pub flip_x: bool,
    /// See [`Sprite::flip_y`].
    pub flip_y: bool,
    clip: Clip,
    playhead: Playhead,
    frame: usize,
    picker: Option<Erased<Pick>>,
    /// Ranges that a change of clip cut short, and whose end is still to be reported.
    cut_ranges: Vec<(Clip, usize)>,
    removes_its_node: bool,
}

impl Animation {
    /// Plays a generated sheet or a clip from its start.
    pub fn new(clip: impl Into<Clip>) -> Self {
        let clip = clip.into();
        Self {
            speed: 1.0,
            pivot: None,
            flip_x: false,
            flip_y: false,
            playhead: clip.playhead(),
            frame: clip.frame_at_time(Time::ZERO),
            clip,
            picker: None,
            cut_ranges: Vec::new(),
            removes_its_node: false,
        }
    }

    /// Plays a sheet or a clip once, and stays on its last frame.
    pub fn once(clip: impl Into<Clip>) -> Self {
        Self::new(clip.into().with_mode(PlayMode::Once))
    }

    /// The same animation, whose node is removed on the tick after a clip that plays once has
    /// ended: a spark or a puff of dust needs no entity.
    #[must_use]
    pub fn then_remove(self) -> Self {
        Self { removes_its_node: true, ..self }
    }

    /// The same animation at another speed.
    #[must_use]
    pub fn with_speed(self, speed: f32) -> Self {
        Self { speed, ..self }
    }

    /// The same animation with another pivot.
    #[must_use]
    pub fn with_pivot(self, pivot: Pivot) -> Self {
        Self { pivot: Some(pivot), ..self }
    }

    /// The same animation, with its frames chosen by your own function of time.
    #[must_use]
    pub fn with_picker<P: FramePicker>(mut self, picker: P) -> Self {
        self.picker = Some(Erased::new(P::name(), picker, pick::<P>));
        self.choose_frame();
        self
    }

    /// Changes to a clip, whose first frame shows at once. If that clip is playing already it
    /// carries on, so this can be called on every tick.
    pub fn play(&mut self, clip: impl Into<Clip>) {
        let clip = clip.into();
        if clip != self.clip {
            self.start(clip);
        }
    }

    /// Plays a clip once, from its start even if it is playing already.
    pub fn play_once(&mut self, clip: impl Into<Clip>) {
        self.start(clip.into().with_mode(PlayMode::Once));
    }

    /// Jumps to a time in the clip, and raises no event for what it skips.
    pub fn seek(&mut self, seconds: f32) {
        self.playhead.seek(Time::from_seconds(seconds));
        self.choose_frame();
    }

    /// The clip that is playing.
    pub fn clip(&self) -> &Clip {
        &self.clip
    }

    /// Whether these frames are playing, in whatever mode.
    pub fn is_playing(&self, clip: impl Into<Clip>) -> bool {
        !self.is_finished() && self.clip.frames == clip.into().frames
    }

    /// Whether a clip that plays once has reached its end.
    pub fn is_finished(&self) -> bool {
        self.playhead.is_finished()
    }

    /// Seconds into the current pass.
    pub fn time(&self) -> f32 {
        self.playhead.time().seconds()
    }

    /// The number of the frame that shows, from 0.
    pub fn frame(&self) -> usize {
        self.frame
    }

    /// The sprite that shows, or `None` if the clip is empty.
    pub fn sprite(&self) -> Option<Sprite> {
        let mut sprite = Sprite::new(self.clip.image(self.frame)?);
        sprite.pivot = self.pivot;
        Some(sprite.with_flip(self.flip_x, self.flip_y))
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.removes_its_node && self.is_finished()
    }

    /// Returns whether another frame shows now.
    pub(crate) fn advance(
        &mut self,
        dt: f32,
        node: NodeId,
        events: &mut VecDeque<ClipEvent>,
    ) -> bool {
        let ended = |(clip, index)| ClipEvent::of_clip(node, Crossing::End, clip, index);
        events.extend(self.cut_ranges.drain(..).map(ended));
        let delta = Time::from_seconds(dt * self.speed);
        let mut raise = |index, crossing| {
            events.push_back(ClipEvent::of_clip(node, crossing, self.clip.clone(), index));
        };
        self.playhead.advance(delta, self.clip.markers(), &mut raise);
        if delta != Time::ZERO {
            self.playhead.open_ranges(self.clip.markers()).for_each(|it| raise(it, Crossing::Tick));
        }
        let shown = self.frame;
        self.choose_frame();
        self.frame != shown
    }

    pub(crate) fn link(&mut self, catalog: &Catalog) -> Result<(), LinkError> {
        self.clip.link(catalog)?;
        self.cut_ranges.iter_mut().try_for_each(|(clip, _)| clip.link(catalog))?;
        self.picker.as_mut().map_or(Ok(()), |picker| picker.link(&catalog.frame_pickers))
    }

    pub(crate) fn teach(&self, catalog: &mut Catalog) {
        self.clip.teach(catalog);
        self.cut_ranges.iter().for_each(|(clip, _)| clip.teach(catalog));
        self.picker.iter().for_each(|picker| picker.teach(&mut catalog.frame_pickers));
    }

    fn start(&mut self, clip: Clip) {
        self.playhead.end_ranges(self.clip.markers(), |index, _| {
            self.cut_ranges.push((self.clip.clone(), index));
        });
        self.playhead = clip.playhead();
        self.clip = clip;
        self.choose_frame();
    }

    fn choose_frame(&mut self) {
        self.frame = match self.picker.as_ref().and_then(Erased::get) {
            Some((picker, pick)) => {
                pick(picker, &self.clip, self.time()).min(self.clip.len().saturating_sub(1))
            }
            None => self.clip.frame_at_time(self.playhead.time()),
        };
    }
}
