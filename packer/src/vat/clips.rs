//! Names a file's animations, and chooses those to bake.

use std::collections::HashSet;

use nut_model::{Clip, MAX_FRAMES};

use super::Outcome;
use super::animation::Track;
use super::gltf::Gltf;
use super::rig::Rig;

/// A clip, and the tracks that it is sampled from.
pub struct Take {
    pub clip: Clip,
    pub tracks: Vec<Track>,
}

pub fn read(gltf: &Gltf, rig: &Rig, wanted: &[String], fps: f32) -> Outcome<Vec<Take>> {
    let animations = &gltf.root.animations;
    let names = match animations.len() {
        0 => vec!["rest".to_owned()],
        _ => distinct(&animations.iter().map(|animation| &*animation.name).collect::<Vec<_>>()),
    };
    let take = |index: usize| {
        let read = |animation| Track::read_all(gltf, rig, animation);
        let tracks = animations.get(index).map_or(Ok(Vec::new()), read);
        let tracks = tracks.map_err(|cause| format!("clip `{}`: {cause}", names[index]))?;
        let duration = tracks.iter().map(Track::end).fold(0.0, f32::max);
        let mut moving = tracks.iter().filter(|track| track.constant().is_none()).peekable();
        let is_stepped = moving.peek().is_some() && moving.all(Track::is_step);
        Ok(Take { clip: Clip::new(&names[index], duration, fps).with_stepped(is_stepped), tracks })
    };
    let takes = choose(&names, wanted)?.into_iter().map(take).collect::<Outcome<Vec<_>>>()?;
    let frames: u64 = takes.iter().map(|take| u64::from(take.clip.frame_count())).sum();
    if frames > u64::from(MAX_FRAMES) {
        return Err(format!(
            "its clips have {frames} frames, and the limit is {MAX_FRAMES}; \
             bake fewer clips, or fewer frames a second"
        ));
    }
    Ok(takes)
}

/// An unnamed clip, or one that repeats a name, is called after its index.
fn distinct(names: &[&str]) -> Vec<String> {
    let mut taken: HashSet<_> = names.iter().map(|&name| name.to_owned()).collect();
    let mut seen = HashSet::from([""]);
    let name = |(index, &name)| {
        if seen.insert(name) {
            return String::from(name);
        }
        let mut made = format!("{}_{index}", if name.is_empty() { "clip" } else { name });
        while !taken.insert(made.clone()) {
            made.push('_');
        }
        made
    };
    names.iter().enumerate().map(name).collect()
}

fn choose(names: &[String], wanted: &[String]) -> Outcome<Vec<usize>> {
    if wanted.is_empty() {
        return Ok((0..names.len()).collect());
    }
    let mut chosen = Vec::new();
    for wanted in wanted {
        let named = |wanted: &str| names.iter().position(|name| name == wanted);
        let index = named(wanted)
            .or_else(|| named(wanted.trim()))
            .or_else(|| wanted.trim().parse().ok().filter(|&index| index < names.len()))
            .ok_or_else(|| format!("there is no clip {wanted:?}; the clips are {names:?}"))?;
        if !chosen.contains(&index) {
            chosen.push(index);
        }
    }
    Ok(chosen)
}
