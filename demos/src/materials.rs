//! Materials: each feature with a switch and sliders, on a mesh and on two sprites.
//!
//! The sliders change plain numbers, from which the materials are made anew on every tick.

mod demon;
mod maps;
mod settings;

use std::f32::consts::{FRAC_PI_2, PI};

use nut_engine::math::exact::{sin, sin_cos};
use nut_engine::prelude::*;

use self::maps::{Masks, Patterns};
use self::settings::Settings;
use crate::backdrop::{self, GROUND};
use crate::launch::Launch;
use crate::palette::{AMBER, CREAM, GOLD};
use crate::{Options, art, hud, pause, soldier};

/// Pixels to one metre of the soldier.
const METRE: f32 = 195.0;
/// How far the lanterns are from the middle of their subject.
const ORBIT: f32 = 135.0;
const LANTERNS: [Color; 2] = [AMBER, Color::hex(0x4fc8ff)];
const ARMOUR: Color = Color::hex(0x4f9ea8);
const NIGHTFALL: Color = Color::hex(0x5c4878);
const FLASH_SECONDS: f32 = 0.5;

pub(crate) fn run(options: &Options) -> Result<()> {
    Launch { app, setup: Showroom::new, script }.run(options)
}

/// The demo's settings.
pub fn app() -> App {
    hud::app("materials")
}

/// The demo's first scene.
pub struct Showroom {
    settings: Settings,
    patterns: Patterns,
    menu: Menu,
    soldier: Entity,
    /// The soldier, the demon's mask and the hero.
    exhibits: [Exhibit; 3],
    time: f32,
    /// Falls from 1 to 0 after a hit.
    flash: f32,
}

/// Each has a material of its own only because masks must fit their subject.
struct Exhibit {
    node: NodeId,
    material: MaterialId,
    masks: Masks,
    /// From the node's origin up to the subject's middle.
    height: f32,
    lanterns: [NodeId; 2],
}

impl Showroom {
    /// Sets up the three subjects and the panel.
    pub fn new(cx: &mut Context) -> Result<Self> {
        backdrop::add_to(&mut cx.stage);
        let view = Rect::from_center(Vec2::ZERO, hud::VIEW * 4.0);
        cx.stage.graph.add(Shape::rect(view, NIGHTFALL).blended(Blend::Multiply));

        let (demon, demon_masks) = demon::paint(&mut cx.assets)?;
        let crowd = Crowd::tilted(0.12).at((-160.0, GROUND));
        let demon = Sprite::new(demon).at((150.0, GROUND - 235.0));
        let hero = Animation::new(art::hero::IDLE).at((485.0, GROUND)).scaled(1.15);
        let (soldier_masks, hero_masks) =
            (maps::of_soldier(&mut cx.assets)?, maps::of_hero(&mut cx.assets)?);
        let graph = &mut cx.stage.graph;
        let exhibits = [
            Exhibit::new(graph, "Mesh", crowd, soldier_masks, 215.0),
            Exhibit::new(graph, "Sprite with a normal map", demon, demon_masks, 0.0),
            Exhibit::new(graph, "Sprite without one", hero, hero_masks, 170.0),
        ];

        let dye =
            cx.assets.shader("soldier/dye.wgsl")?.with_image(cx.assets.image("soldier/mask.png")?);
        let visual = cx.assets.embedded_model(&soldier::MODEL)?.with_shader(dye).with_floats(4);
        let visual = visual.with_scale(METRE).with_shadow(90.0).with_material(exhibits[0].material);
        let member = visual.playing(soldier::IDLE);
        let soldier = cx.stage.spawn().with_member(exhibits[0].node, member).id();
        if let Some(mut member) = cx.stage.member(soldier) {
            member.floats().copy_from_slice(&[ARMOUR.r, ARMOUR.g, ARMOUR.b, 0.0]);
        }

        let mut skin = Skin::default().with_accent(AMBER);
        (skin.text_size, skin.width, skin.height, skin.gap) = (Some(14.0), 19.0, 1.7, 0.2);
        let menu = Menu::new(cx).with_skin(skin).with_anchor(Anchor::TopLeft, 12.0);
        hud::add_key_help(cx, &[("H", "hit"), ("Esc", "pause")]);
        let (settings, patterns) = (Settings::default(), Patterns::new(&mut cx.assets)?);
        let scene = Self { settings, patterns, menu, soldier, exhibits, time: 0.0, flash: 0.0 };
        scene.dress(&mut cx.stage);
        Ok(scene)
    }

    /// Gives the subjects what the settings say.
    fn dress(&self, stage: &mut Stage) {
        let (settings, rim) = (&self.settings, CREAM.with_alpha(self.flash));
        *stage.graph.lighting_mut() = settings.lighting();
        for (index, exhibit) in self.exhibits.iter().enumerate() {
            stage.graph[exhibit.material] = settings.material(&self.patterns, &exhibit.masks);
            let lights = exhibit.swing_lanterns(&mut stage.graph, settings, self.time);
            if index > 0 {
                stage.graph[exhibit.node].set_rim(rim).set_lights(lights);
            } else if let Some(mut member) = stage.member(self.soldier) {
                let heading = FRAC_PI_2 + 0.8 * sin(self.time * 0.5 - 0.2);
                member.set_rim(rim).set_lights(lights).set_heading(heading);
            }
        }
        stage.graph[self.exhibits[1].node].set_rotation(0.12 * sin(self.time * 0.9));
    }
}

impl Scene for Showroom {
    fn update(&mut self, cx: &mut Context) {
        self.menu.update(cx, |ui, _| ui.panel(|ui| self.settings.show(ui)));
        let dt = cx.stage.clocks.dt(ZoneId::GLOBAL);
        self.time += dt;
        self.flash = (self.flash - dt / FLASH_SECONDS).max(0.0);
        if cx.input.pressed(Key::H) {
            self.flash = 1.0;
            if let Some(mut member) = cx.stage.member(self.soldier) {
                member.play(PlayClip::once(soldier::HIT).then(soldier::IDLE));
            }
        }
        self.dress(&mut cx.stage);
        hud::watch_fullscreen_key(cx);
        pause::watch_pause_key(cx);
    }
}

impl Exhibit {
    fn new(graph: &mut Graph, title: &str, subject: NewNode, masks: Masks, height: f32) -> Self {
        let material = graph.add_material(title, Material::LIT);
        let node = graph.add(subject.wearing(material));
        let caption = hud::label(title, 18.0).with_color(GOLD).centered();
        graph.add(caption.at((graph[node].position().x, GROUND + 40.0)).with_z(2));
        let lanterns = LANTERNS.map(|color| {
            let lantern = graph.add(Shape::circle(4.0, color.lerp(Color::WHITE, 0.6)).with_z(2));
            for radius in [7.0, 11.0, 16.0] {
                graph.add_to(
                    lantern,
                    Shape::circle(radius, color.with_alpha(0.2)).blended(Blend::Add),
                );
            }
            lantern
        });
        Self { node, material, masks, height, lanterns }
    }

    /// Moves the lanterns round the subject, and returns their light.
    fn swing_lanterns(
        &self,
        graph: &mut Graph,
        settings: &Settings,
        time: f32,
    ) -> [ObjectLight; 2] {
        [0, 1].map(|index| {
            let (up, right) = sin_cos(time * 0.7 + index as f32 * PI - 1.0);
            let offset = vec3(right, up, 0.35) * ORBIT;
            let position = offset + Vec3::Y * self.height;
            let place = graph[self.node].position() + vec2(position.x, -position.y);
            graph[self.lanterns[index]].set_position(place).set_visible(settings.has_lights);
            let color = LANTERNS[index].with_alpha(settings.light_strength);
            ObjectLight::new(color, offset).fading(position, ORBIT, settings.falloff)
        })
    }
}

/// Takes a hit, and then switches on the flow, the grade and the terrain.
fn script(game: &mut Headless) {
    match game.ticks() {
        150 => game.tap(Key::H),
        250 => game.move_mouse((275.0, 496.0)).tap(MouseButton::Left),
        350 => game.move_mouse((275.0, 226.0)).tap(MouseButton::Left),
        450 => game.move_mouse((275.0, 145.0)).tap(MouseButton::Left),
        _ => game,
    };
}
