//! What the tests share: a tiny model, and crowds with their clocks.

use nut_draw::internal::{DepthGroup, Lens, MaterialTable, MeshBatch};
use nut_draw::{CrowdView, Resources};
use nut_math::glam::{Mat4, Vec3};
use nut_math::{Rect, Transform, Vec2};
use nut_model::{Clip, Mesh, Mode, Model};
use nut_timescale::{Clocks, Crossing, ZoneId};
use nut_vat::{CrowdDetail, CrowdSight, Crowds, Member, MemberId, NewMember, Notice, Visual};

/// Frames 0 to 10, 11 to 21, 22 to 28 with a short last interval, and 29.
pub const CLIPS: [(&str, f32); 4] = [("idle", 1.0), ("run", 1.0), ("attack", 0.55), ("pose", 0.0)];
pub const VIEW: Rect = Rect { min: Vec2::splat(-100.0), max: Vec2::splat(100.0) };

/// A unit square, which is moved along x by its clip's index and along y by its time.
pub fn model_of(mesh: Mesh, clips: &[(&str, f32)]) -> Model {
    let clips = clips.iter().map(|&(name, seconds)| Clip::new(name, seconds, 10.0)).collect();
    let pose = |clip, time| Mat4::from_translation(Vec3::new(clip as f32, time, 0.0));
    Model::rigid(mesh, Mode::Bone, clips, pose).unwrap()
}

pub fn square() -> Mesh {
    Mesh::quad(Vec2::ZERO, Vec2::ONE)
}

pub fn model() -> Model {
    model_of(square(), &CLIPS)
}

/// It cuts from clip to clip unless it is told to blend.
pub fn visual(notifies: &str) -> Visual {
    Visual::new("square", model(), notifies).unwrap().with_cross_fade(0.0)
}

#[track_caller]
pub fn assert_near(actual: f32, expected: f32) {
    assert!((actual - expected).abs() <= 1e-3, "{actual} is not {expected}");
}

pub struct Rig {
    pub crowds: Crowds,
    pub clocks: Clocks,
    pub materials: MaterialTable,
    pub detail: CrowdDetail,
    pub view: CrowdView,
    pub group: DepthGroup,
    resources: Resources,
    owners: u64,
}

impl Rig {
    pub fn new(tick_rate: u32) -> Self {
        Self {
            crowds: Crowds::new(),
            clocks: Clocks::new(tick_rate),
            materials: MaterialTable::default(),
            detail: CrowdDetail::default(),
            view: CrowdView::Side,
            group: DepthGroup::default(),
            resources: Resources::default(),
            owners: 0,
        }
    }

    pub fn with<'a>(tick_rate: u32, member: impl Into<NewMember<'a>>) -> (Self, MemberId) {
        let mut rig = Self::new(tick_rate);
        let id = rig.add(member);
        (rig, id)
    }

    /// Owners count from 1.
    pub fn add<'a>(&mut self, member: impl Into<NewMember<'a>>) -> MemberId {
        self.owners += 1;
        self.crowds.add(0, self.owners, ZoneId::GLOBAL, member)
    }

    pub fn member(&mut self, id: MemberId) -> Member<'_> {
        self.crowds.member(id).unwrap()
    }

    pub fn run(&mut self, ticks: u32) -> Vec<Notice> {
        let mut notices = Vec::new();
        for _ in 0..ticks {
            self.clocks.tick();
            self.crowds.tick(&self.clocks, |notice| notices.push(notice));
        }
        notices
    }

    /// The notices of some ticks, in one line.
    pub fn listen(&mut self, ticks: u32) -> String {
        let spell = |Notice { name, crossing, .. }| match crossing {
            Crossing::Begin => format!("({name}"),
            Crossing::Tick => "~".into(),
            Crossing::End => format!("{name})"),
            _ => name.to_string(),
        };
        self.run(ticks).into_iter().map(spell).collect::<Vec<_>>().join(" ")
    }

    /// The batches that have members.
    pub fn draw(&mut self, lag: f32) -> impl Iterator<Item = &MeshBatch> {
        let Self { crowds, clocks, materials, detail, view, group, resources, .. } = self;
        group.begin(0, Lens::new(*view, VIEW, 1.0), Transform::IDENTITY);
        group.lag = lag;
        let textures = &mut resources.textures;
        crowds.draw(0, group, CrowdSight { detail: *detail, materials, textures, clocks });
        group.batches.iter().filter(|batch| !batch.instances().is_empty())
    }

    /// The floats of the first batch.
    pub fn data(&mut self, lag: f32) -> Vec<f32> {
        self.draw(lag).next().unwrap().data().to_vec()
    }
}
