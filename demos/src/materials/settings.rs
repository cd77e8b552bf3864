//! What the panel sets, and the material that comes of it.

use nut_engine::math::exact::sin_cos;
use nut_engine::prelude::*;

use super::maps::{Masks, Patterns};
use crate::palette::{ACCENT, AMBER, CREAM, VIOLET};

const RIM: Color = Color::hex(0xb79cff);
const SPIRIT: Color = Color::hex(0x3fe0ff);

pub(super) struct Settings {
    is_lit: bool,
    sun_degrees: f32,
    metallic: f32,
    roughness: f32,
    has_terrain: bool,
    repeats: f32,
    has_emission: bool,
    multiplier: f32,
    has_grade: bool,
    hue_degrees: f32,
    grade: Grade,
    has_rim: bool,
    rim_strength: f32,
    rim_power: f32,
    pub has_lights: bool,
    pub light_strength: f32,
    pub falloff: f32,
    has_subsurface: bool,
    scattering: f32,
    ramp_power: f32,
    has_flow: bool,
    flow_strength: f32,
    flow_speed: f32,
    has_fog: bool,
    fog: f32,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            is_lit: true,
            sun_degrees: -45.0,
            metallic: 0.1,
            roughness: 0.4,
            has_terrain: false,
            repeats: 4.0,
            has_emission: true,
            multiplier: 2.0,
            has_grade: false,
            hue_degrees: 200.0,
            grade: Grade::default(),
            has_rim: true,
            rim_strength: 0.6,
            rim_power: 3.0,
            has_lights: true,
            light_strength: 0.6,
            falloff: 0.2,
            has_subsurface: true,
            scattering: 0.4,
            ramp_power: 1.5,
            has_flow: false,
            flow_strength: 0.8,
            flow_speed: 0.15,
            has_fog: false,
            fog: 0.5,
        }
    }
}

impl Settings {
    /// A feature's sliders show while it is on.
    pub fn show(&mut self, ui: &mut Ui) {
        if switch(ui, "Lit base", &mut self.is_lit) {
            ui.slider_in("   Sun", &mut self.sun_degrees, -135.0..=135.0, 5.0);
            ui.slider("   Metallic", &mut self.metallic);
            ui.slider("   Roughness", &mut self.roughness);
        }
        if switch(ui, "Terrain detail", &mut self.has_terrain) {
            ui.slider_in("   Repeats", &mut self.repeats, 1.0..=12.0, 0.5);
        }
        if switch(ui, "Emission", &mut self.has_emission) {
            ui.slider_in("   Multiplier", &mut self.multiplier, 0.0..=6.0, 0.25);
        }
        if switch(ui, "Colour grade", &mut self.has_grade) {
            ui.slider_in("   Hue", &mut self.hue_degrees, 0.0..=360.0, 5.0);
            ui.slider_in("   Saturation", &mut self.grade.saturation, 0.0..=2.0, 0.05);
            ui.slider_in("   Brightness", &mut self.grade.brightness, 0.0..=2.0, 0.05);
            ui.slider_in("   Contrast", &mut self.grade.contrast, 0.5..=1.5, 0.02);
        }
        if switch(ui, "Rim light", &mut self.has_rim) {
            ui.slider("   Glow", &mut self.rim_strength);
            ui.slider_in("   Power", &mut self.rim_power, 0.5..=6.0, 0.25);
        }
        if switch(ui, "Object lights", &mut self.has_lights) {
            ui.slider("   Strength", &mut self.light_strength);
            ui.slider_in("   Falloff", &mut self.falloff, -1.0..=2.0, 0.1);
        }
        if switch(ui, "Subsurface", &mut self.has_subsurface) {
            ui.slider("   Scattering", &mut self.scattering);
            ui.slider_in("   Ramp power", &mut self.ramp_power, 0.5..=6.0, 0.25);
        }
        if switch(ui, "UV flow", &mut self.has_flow) {
            ui.slider("   Amount", &mut self.flow_strength);
            ui.slider_in("   Speed", &mut self.flow_speed, -0.5..=0.5, 0.05);
        }
        if switch(ui, "Fog", &mut self.has_fog) {
            ui.slider("   Thickness", &mut self.fog);
        }
    }

    pub fn lighting(&self) -> Lighting {
        let (right, front) = sin_cos(self.sun_degrees.to_radians());
        let mut lighting = Lighting::default();
        (lighting.direction, lighting.color) = (vec3(right, 0.6, front), CREAM);
        (lighting.intensity, lighting.ambient) = (0.75, Color::hex(0x5a5080));
        // The subjects stand at a distance of 0.
        let start = -self.fog * 400.0;
        lighting.fog = self.has_fog.then_some(Fog::new(VIOLET, start, start + 400.0));
        lighting
    }

    pub fn material(&self, patterns: &Patterns, masks: &Masks) -> Material {
        let details = patterns.details.map(|map| Detail::new(map, Vec2::splat(self.repeats)));
        let emission = Emission::new(AMBER, self.multiplier).with_map(masks.glow);
        let grade = self.grade.with_hue(self.hue_degrees.to_radians());
        let rim = Rim::new(RIM.with_alpha(self.rim_strength), self.rim_power).with_width(6.0);
        let skin = Subsurface::new(patterns.ramp, ACCENT.with_alpha(self.scattering));
        let flow = Flow::new(patterns.veins, (0.0, self.flow_speed)).with_mask(masks.flow);

        let mut material = Material::LIT.with_surface(self.metallic, self.roughness);
        material.base = if self.is_lit { Base::Lit } else { Base::Unlit };
        material.terrain = self.has_terrain.then_some(Terrain::new(patterns.patches, details));
        material.emission = self.has_emission.then_some(emission);
        material.grade = self.has_grade.then_some(grade);
        material.rim = self.has_rim.then_some(rim);
        material.has_object_lights = self.has_lights;
        material.subsurface =
            self.has_subsurface.then_some(skin.with_power(self.ramp_power).with_mask(masks.skin));
        material.flow =
            self.has_flow.then_some(flow.with_color(SPIRIT.with_alpha(self.flow_strength)));
        material
    }
}

/// Returns whether it is on.
fn switch(ui: &mut Ui, text: &str, is_on: &mut bool) -> bool {
    ui.toggle(text, is_on);
    *is_on
}
