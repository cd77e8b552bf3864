use nut_draw::{MaterialId, ObjectLight};
use nut_math::Color;
use nut_timescale::Time;

use super::Member;
use crate::troop::Flash;
use crate::visual::Style;

/// How it looks. None of this but a material of its own costs a draw call.
impl Member<'_> {
    /// Multiplies its base colour by another.
    pub fn set_tint(&mut self, tint: Color) -> &mut Self {
        self.place_mut().tint = tint.to_bytes();
        self
    }

    /// Gives it a steady rim light, or none with [`Color::TRANSPARENT`]. A material of your own
    /// shows this, and a flash, only if it has a rim.
    pub fn set_rim(&mut self, color: Color) -> &mut Self {
        self.place_mut().rim = color.to_bytes();
        self
    }

    /// Lights its rim, which fades over these seconds of its own clock and so lasts through a
    /// hit-stop.
    pub fn flash_rim(&mut self, color: Color, seconds: f32) -> &mut Self {
        let (slot, length) = (self.slot(), Time::from_seconds(seconds));
        let flash = Flash { color: color.to_bytes(), left: length, length };
        let troop = self.troop_mut();
        troop.extras[slot].flash = (length > Time::ZERO).then_some(flash);
        troop.beats[slot].is_busy = true;
        self
    }

    /// Gives it two lights of its own, which count if its material has object lights.
    pub fn set_lights(&mut self, lights: [ObjectLight; 2]) -> &mut Self {
        let slot = self.slot();
        **self.troop_mut().extras[slot].lights.get_or_insert_default() = ObjectLight::pack(&lights);
        self
    }

    /// Gives it a blob shadow of this radius, or none with 0.
    pub fn set_shadow(&mut self, radius: f32) -> &mut Self {
        self.place_mut().shadow = radius;
        self
    }

    /// Shows or hides it and its shadow. A hidden member keeps playing.
    pub fn set_visible(&mut self, is_visible: bool) -> &mut Self {
        self.place_mut().is_visible = is_visible;
        self
    }

    /// Draws it a second time, over itself, as for a highlight or ice. All who wear the same
    /// overlay share a draw call, which is made only while somebody does.
    pub fn set_overlay(&mut self, material: impl Into<Option<MaterialId>>) -> &mut Self {
        let old = self.place().overlay;
        let overlays = &mut self.troop_mut().overlays;
        overlays.take_off(old);
        self.place_mut().overlay = overlays.put_on(material.into());
        self
    }

    /// Draws it in another material than its visual type's, or with `None` in the default one.
    pub fn set_material(&mut self, material: impl Into<Option<MaterialId>>) -> &mut Self {
        let (troop, material) = (self.troop(), material.into());
        if material != troop.style.material {
            let (crowd, style) = (troop.crowd, Style { material, ..troop.style });
            let row = troop.row(self.slot());
            self.crowds.unseat(self.seat);
            self.seat = self.crowds.seat(crowd, style, row);
        }
        self
    }

    /// The floats that its shader reads: [as many](crate::Visual::with_floats) as its visual type
    /// has. They start at 0.
    pub fn floats(&mut self) -> &mut [f32] {
        let range = self.troop().floats_of(self.slot());
        &mut self.troop_mut().floats[range]
    }
}
