use nut_math::Vec2;

use super::Fighter;
use crate::{LiveBox, Volume};

/// Where it hits and can be hit.
impl Fighter {
    /// The hitboxes that are live on this tick.
    pub fn hitboxes(&self) -> impl Iterator<Item = LiveBox> + Clone {
        let all = self.timeline().map_or(&[][..], |timeline| &timeline.hitboxes);
        // A fast clock passes several ticks at once, and the boxes of each count.
        let (first, last) = (self.progress.swept.start.min(self.age()), self.age());
        let live = all.iter().filter(move |(ticks, _)| ticks.start <= last && first < ticks.end);
        live.map(|(_, volume)| self.place(volume))
    }

    /// Its hurtboxes on this tick: its skill's, or else its table's, or else its body.
    pub fn hurtboxes(&self) -> impl Iterator<Item = LiveBox> + Clone {
        let (stats, age) = (self.stats(), self.age());
        let all = self.timeline().map_or(&[][..], |timeline| &timeline.hurtboxes);
        let own = all.iter().filter(move |(ticks, _)| ticks.contains(&age)).map(|it| it.1);
        let has_own = own.clone().next().is_some();
        let usual = if has_own { &[][..] } else { &stats.hurtboxes };
        let body = (!has_own && usual.is_empty()).then_some(Volume {
            width: stats.radius * 2.0,
            ..Volume::new(-stats.radius, stats.radius, 0.0, stats.height)
        });
        own.chain(usual.iter().copied()).chain(body).map(|volume| self.place(&volume))
    }

    /// Its feet, as drawn in the world.
    #[inline]
    pub fn feet(&self) -> Vec2 {
        self.position() - Vec2::Y * self.height()
    }

    #[inline]
    pub(crate) fn place(&self, volume: &Volume) -> LiveBox {
        LiveBox::new(volume, self.position(), self.height(), self.facing(), self.scale)
    }

    #[inline]
    pub(crate) fn radius(&self) -> f32 {
        self.stats().radius * self.scale
    }
}
