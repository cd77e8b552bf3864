//! What most games use: `use nut_engine::prelude::*;`

pub use nut_app::{App, Context, Error, Headless, Result, Scene};
pub use nut_atlas::{Region, Sheet, include_atlas};
pub use nut_components::Entity;
pub use nut_draw::{
    Align, Canvas, Filter, Font, Image, Label, Paint, Pivot, Pixels, Scaling, Shape, Sprite,
    TextAnchor, TextStyle,
};
pub use nut_fsm::{Chart, Machine, Stateful};
pub use nut_input::{Input, InputEvent, Key, MouseButton};
pub use nut_math::glam::FloatExt;
pub use nut_math::{Color, Ease, Rect, Rng, Transform, Vec2, vec2};
pub use nut_physics::{
    Behaviour, Body, BodyId, Character, Collider, Contact, Joint, JointId, Material, QueryFilter,
};
pub use nut_scene::{
    Animation, Attachment, Camera, Clip, Graph, Group, IntoNode, NodeId, NodeKind, Parallax, Srt,
    Trs,
};
pub use nut_stage::{Component, Lifetime, Order, Stage, Ties, Update};
pub use nut_timescale::{Crossing, PlayMode, ScaleRequest, Timer, Tween, ZoneId};
#[allow(unused_imports, ambiguous_glob_reexports)]
pub use {
    nut_app::*, nut_assets::*, nut_audio::*, nut_draw::*, nut_input::*, nut_save::*, nut_scene::*,
    nut_sound::*, nut_stage::*, nut_ui::*,
};
