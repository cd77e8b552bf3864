use nut_atlas::{Group, Item};
use nut_combat::{ClipTiming, Name};
use nut_draw::Sprite;
use nut_math::{Rect, Vec2};
use nut_scene::Clip;

/// The animations of one kind of fighter, by name. A folder of an atlas converts into one, and so
/// does a crowd's [`Visual`](nut_vat::Visual).
///
/// Sprites face right, and have their pivot at the feet.
#[derive(Clone, Debug)]
pub struct FighterArt {
    pub(super) name: Name,
    pub(super) scale: f32,
    pub(super) clips: Vec<(Name, Clip)>,
    #[cfg(feature = "vat")]
    pub(super) model: Option<nut_vat::Visual>,
}

impl FighterArt {
    /// No animations yet. The name tells it apart from other art for the same table.
    pub fn new(name: impl Into<Name>) -> Self {
        Self {
            name: name.into(),
            scale: 1.0,
            clips: Vec::new(),
            #[cfg(feature = "vat")]
            model: None,
        }
    }

    /// The same art with a sheet or a clip, in place of any of that name.
    #[must_use]
    pub fn with(mut self, name: impl Into<Name>, clip: impl Into<Clip>) -> Self {
        let name = name.into();
        self.clips.retain(|(it, _)| *it != name);
        self.clips.push((name, clip.into()));
        self
    }

    /// The same art, with its sprites and their boxes so many times as large.
    ///
    /// # Panics
    /// If that is not a finite number above 0.
    #[must_use]
    #[track_caller]
    pub fn with_scale(self, scale: f32) -> Self {
        assert!(scale > 0.0 && scale.is_finite(), "art cannot have a scale of {scale}");
        Self { scale, ..self }
    }

    /// The sprite animation of this name.
    pub fn clip(&self, name: &str) -> Option<&Clip> {
        self.clips.iter().find(|(it, _)| it == name).map(|(_, clip)| clip)
    }

    pub(super) fn any_clip(&self) -> Option<&Clip> {
        self.clips.first().map(|(_, clip)| clip)
    }

    /// What a table needs of it, for a fight without a stage.
    pub fn timings(&self) -> Vec<ClipTiming> {
        let timings = self.clips.iter().map(|(name, clip)| self.timing_of(name, clip));
        #[cfg(feature = "vat")]
        let timings = timings.chain(self.model.iter().flat_map(super::members::timings_of_model));
        timings.collect()
    }

    fn timing_of(&self, name: &Name, clip: &Clip) -> ClipTiming {
        let mut timing = ClipTiming::new(name, clip.duration());
        for (event, seconds) in clip.events() {
            timing = timing.with_event(Name::new(event), seconds);
        }
        for (frame, image) in (0..).map_while(|frame| Some((frame, clip.image(frame)?))) {
            let from_feet = |pixel| Sprite::new(image).local_point(pixel) * self.scale;
            for mark in image.region().map_or(&[][..], |region| region.boxes()) {
                let (corner, size) = (Vec2::from(mark.position()), Vec2::from(mark.size()));
                let rect = Rect::from_corners(from_feet(corner), from_feet(corner + size));
                timing = timing.with_box(mark.name(), clip.seconds_of(frame), rect);
            }
        }
        timing
    }
}

fn clip_of(item: &Item) -> Option<Clip> {
    match item.as_group().map(|folder| folder.items()) {
        Some([only]) => clip_of(only),
        Some(items) => {
            let mut sheets = items.iter().filter_map(|it| it.as_sheet());
            let namesake = sheets.clone().find(|sheet| sheet.name() == item.name());
            namesake.or_else(|| sheets.next()).map(Clip::from)
        }
        None => {
            let still = || item.as_region().map(|region| Clip::new([region], 10.0));
            item.as_sheet().map(Clip::from).or_else(still)
        }
    }
}

/// The folder's sheets. A single image is an animation of one frame, and a folder within it stands
/// for the sheet that it holds.
impl From<Group> for FighterArt {
    fn from(group: Group) -> Self {
        group.items().iter().fold(Self::new(group.path()), |art, item| match clip_of(item) {
            Some(clip) => art.with(item.name(), clip),
            None => art,
        })
    }
}
