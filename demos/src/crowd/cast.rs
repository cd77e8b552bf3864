//! Who plays the soldiers: the model that `build.rs` baked, or any glTF file.

use std::path::Path;

use nut_engine::model::Model;
use nut_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::METRE;
use crate::palette::{ACCENT, CORAL};

const BLUE: Color = Color::hex(0x3fa9f5);

/// What a clip is needed for.
#[derive(Clone, Copy)]
pub(super) enum Role {
    Idle,
    Walk,
    Run,
    Guard,
    Attack,
    Hit,
    Die,
    Cheer,
}

/// For each role, what its clip's name is likely to hold, and then what would do instead.
const LIKELY: [&[&str]; 8] = [
    &["idle", "stand", "survey"],
    &["walk", "run"],
    &["run", "sprint", "walk"],
    &["guard", "idle", "stand", "survey"],
    &["attack", "slash", "punch", "bite", "run"],
    &["hit", "hurt", "damage", "idle", "survey"],
    &["die", "death", "dying", "dead", "idle", "survey"],
    &["cheer", "victory", "dance", "jump", "idle", "survey"],
];

/// A resource with what it takes to spawn a soldier and to play his clips.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Cast {
    pub crowd: NodeId,
    pub visual: Visual,
    /// For each army. The alpha is how much of the whole model it covers, and not only its mask.
    pub dyes: [Color; 2],
    clips: [usize; LIKELY.len()],
}

impl Cast {
    pub fn new(cx: &mut Context, crowd: NodeId, model: Option<&Path>) -> Result<Self> {
        let dye = cx.assets.shader("soldier/dye.wgsl")?;
        let visual = match model {
            Some(path) => guest(cx, path)?.with_shader(dye),
            None => {
                let dye = dye.with_image(cx.assets.image("soldier/mask.png")?);
                cx.assets.embedded_model(&crate::soldier::MODEL)?.with_scale(METRE).with_shader(dye)
            }
        };
        let sunlit = Material::LIT.with_rim(Rim::new(CORAL.with_alpha(0.25), 3.0));
        let sunlit = cx.stage.graph.add_material("sunlit", sunlit);
        let clips = match_clips(visual.clip_names());
        let visual = visual.with_floats(4).with_material(sunlit).with_shadow(0.55 * METRE);
        // A guest has no mask, so one army keeps its own colours and the other is dyed all over.
        let dyes = [ACCENT.with_alpha(0.0), BLUE.with_alpha(model.map_or(0.0, |_| 0.85))];
        Ok(Self { crowd, visual: visual.with_cross_fade(0.12), dyes, clips })
    }

    pub fn of(stage: &Stage) -> &Self {
        stage.entities.resource().expect("the set-up inserts it")
    }

    pub fn clip(&self, role: Role) -> usize {
        self.clips[role as usize]
    }
}

/// Bakes a file, and makes it about as large as a soldier.
fn guest(cx: &mut Context, path: &Path) -> Result<Visual> {
    let model = bake(path)?;
    let clips = match_clips(model.clips().iter().map(|clip| clip.name()));
    let size = model.clips()[clips[Role::Idle as usize]].bounds().size();
    let scale = METRE / (size / vec3(1.7, 1.9, 1.7)).max_element().max(f32::EPSILON);
    let notifies = guess_notifies(&model, clips);
    Ok(cx.assets.add_model("guest", model, &notifies)?.with_scale(scale))
}

#[cfg(not(target_arch = "wasm32"))]
fn bake(path: &Path) -> Result<Model> {
    let baked = nut_packer::Baker::new(path).bake()?;
    baked.warnings.iter().for_each(|warning| eprintln!("warning: {warning}"));
    Ok(baked.model)
}

#[cfg(target_arch = "wasm32")]
fn bake(path: &Path) -> Result<Model> {
    Err(Error::new(format!("cannot bake {path:?} in a browser")))
}

fn guess_notifies(model: &Model, clips: [usize; LIKELY.len()]) -> String {
    let [run, attack] =
        [Role::Run, Role::Attack].map(|it| model.clips()[clips[it as usize]].name());
    format!("[{run}]\nfootstep 0%\nfootstep 50%\n[{attack}]\nhit 45%")
}

/// Of several names that hold a word, the shortest is the plainest. The last resort is the first clip.
fn match_clips<'a>(names: impl Iterator<Item = &'a str>) -> [usize; LIKELY.len()] {
    let names: Vec<_> = names.map(str::to_lowercase).collect();
    let holding = |word: &&str| {
        (0..names.len()).filter(|&it| names[it].contains(word)).min_by_key(|&it| names[it].len())
    };
    LIKELY.map(|words| words.iter().find_map(holding).unwrap_or(0))
}
