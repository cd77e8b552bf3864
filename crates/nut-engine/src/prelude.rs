//! What most games use: `use nut_engine::prelude::*;`

pub use nut_app::{App, Context, CursorGrab, Error, Headless, Result, Scene};
pub use nut_assets::{Assets, Data};
pub use nut_atlas::{Region, Sheet, include_atlas};
pub use nut_audio::{SoundData, Voice};
#[cfg(feature = "combat")]
pub use nut_combat::{
    Cue, Damage, Fighter, Flags, Hit, Moveset, Outcome, Phase, Skill, Skills, Viewpoint,
};
pub use nut_components::Entity;
pub use nut_draw::{
    Align, Base, Blend, Canvas, CrowdView, Detail, Emission, Filter, Flow, Fog, Font, FontGrid,
    Grade, Image, Label, Lighting, Material, MaterialId, ObjectLight, Paint, Pivot, Pixels, Rim,
    Scaling, Shader, Shape, Sprite, Subsurface, Terrain, TextAnchor, TextStyle,
};
pub use nut_fsm::{Chart, Machine, Stateful, stateful};
pub use nut_input::{
    Bindings, Button, Device, Input, InputEvent, Key, MouseButton, PadButton, Rumble,
    SavedBindings, Scheme, Stick, Trigger, actions,
};
pub use nut_math::glam::{FloatExt, Vec3, vec3};
pub use nut_math::{Color, Ease, IVec2, Rect, Rng, Transform, Vec2, ivec2, vec2};
#[cfg(feature = "vat")]
pub use nut_model::include_model;
#[cfg(feature = "physics")]
pub use nut_physics::{
    Behavior, Body, BodyId, Character, Collider, Contact, Joint, JointId, PhysicsMaterial,
    QueryFilter,
};
pub use nut_save::Saves;
pub use nut_scene::{
    Animation, Attachment, Camera, Clip, Crowd, Graph, Group, IntoNode, LayerContent, Map,
    MapObject, NewNode, NineSlice, NodeId, NodeKind, Parallax, ParticleStyle, Particles,
    RepeatingSprite, Shake, Srt, Tile, TileMap, TileShape, Tileset, Trail, Trs,
};
pub use nut_sound::{Bus, Play, Sound};
#[cfg(feature = "combat")]
pub use nut_stage::FighterArt;
#[cfg(feature = "physics")]
pub use nut_stage::TileColliders;
pub use nut_stage::{Component, Lifetime, Order, Spawn, Stage, Ties, Update};
pub use nut_timescale::{Crossing, PlayMode, ScaleRequest, Timer, Tween, ZoneId};
pub use nut_ui::{Anchor, Menu, MenuEvent, Skin, Surface, Ui};
#[cfg(feature = "vat")]
pub use nut_vat::{Member, NewMember, PlayClip, Visual};
