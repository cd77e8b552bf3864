use std::error::Error;
use std::fs;
use std::path::PathBuf;

use clap::Args;
use nut_model::{Lod, Mode, Model};

use super::say;

#[derive(Args)]
pub struct Inspect {
    /// A .nutvat file
    file: PathBuf,
    /// Print a pose as Wavefront OBJ, in the model's scene space
    #[arg(long)]
    obj: bool,
    /// The clip of the pose [default: the first]
    #[arg(long, value_name = "NAME|INDEX", requires = "obj")]
    clip: Option<String>,
    /// The time of the pose [default: 0]
    #[arg(long, value_name = "SECONDS", requires = "obj", value_parser = seconds, allow_negative_numbers = true)]
    time: Option<f32>,
    /// The level of detail of the pose [default: 0]
    #[arg(long, value_name = "N", requires = "obj")]
    lod: Option<usize>,
}

fn seconds(text: &str) -> Result<f32, &'static str> {
    text.parse().ok().filter(|time: &f32| time.is_finite()).ok_or("this is not a number of seconds")
}

impl Inspect {
    pub fn run(&self) -> Result<(), String> {
        let lines = self.lines().map_err(|cause| format!("{}: {cause}", self.file.display()))?;
        say(lines.join("\n"));
        Ok(())
    }

    fn lines(&self) -> Result<Vec<String>, Box<dyn Error>> {
        match fs::metadata(&self.file)? {
            file if !file.is_file() => return Err("it is not a file".into()),
            file if file.len() > 1 << 29 => return Err("it is too large for a baked model".into()),
            _ => {}
        }
        let bytes = fs::read(&self.file)?;
        let model = Model::from_bytes(&bytes)?;
        if !self.obj {
            return Ok(summary(&model, bytes.len()));
        }
        let by_index = |name: &str, error| {
            name.parse().map_or(Err(error), |index: usize| model.clip_index(index))
        };
        let clip = match &self.clip {
            Some(name) => model.clip_index(name).or_else(|error| by_index(name, error))?,
            None => 0,
        };
        let lods = &model.mesh().lods;
        let lod = lods.get(self.lod.unwrap_or(0));
        let lod = lod.ok_or_else(|| format!("its levels of detail are 0 to {}", lods.len() - 1))?;
        Ok(obj(&model, model.clips()[clip].frame_at(self.time.unwrap_or(0.0)), lod))
    }
}

/// The line that a bake ends with.
pub fn headline(model: &Model, bytes: usize) -> String {
    let mode = if model.animation().mode() == Mode::Bone { "bone" } else { "vertex" };
    let clips = counted(model.clips().len(), "clip");
    let frames = counted(model.frame_count() as usize, "frame");
    format!(
        "{mode} mode, {} vertices, {clips}, {frames}, {bytes} bytes",
        model.mesh().vertices.len()
    )
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn summary(model: &Model, bytes: usize) -> Vec<String> {
    let (mesh, animation, bounds) = (model.mesh(), model.animation(), model.bounds());
    let mut lines = vec![
        headline(model, bytes),
        format!("bounds: {:.3} to {:.3}", bounds.min, bounds.max),
        format!(
            "animation: {} by {} texels, {} a frame",
            animation.width(),
            animation.height(),
            animation.texels_per_frame()
        ),
    ];
    for (index, lod) in mesh.lods.iter().enumerate() {
        let triangles: usize = lod.parts.iter().map(|part| part.indices.len() / 3).sum();
        lines.push(format!(
            "level {index}: {}, error {:.4}",
            counted(triangles, "triangle"),
            lod.error
        ));
    }
    for (index, material) in mesh.materials.iter().enumerate() {
        let texture = material.base_texture.map(|texture| format!(", texture {texture}"));
        lines.push(format!("material {index}: {:?}{}", material.name, texture.unwrap_or_default()));
    }
    for (index, texture) in mesh.textures.iter().enumerate() {
        lines.push(format!("texture {index}: {} by {} pixels", texture.width, texture.height));
    }
    for (index, clip) in model.clips().iter().enumerate() {
        let (name, duration, first) = (clip.name(), clip.duration(), clip.first_frame());
        let (last, fps) = (first + clip.frame_count() - 1, clip.fps());
        let stepped = if clip.is_stepped() { ", stepped" } else { "" };
        lines.push(format!("clip {index}: {name:?}, {duration:.3} s at {fps} fps, frames {first} to {last}{stepped}"));
    }
    lines
}

fn obj(model: &Model, frame: f32, lod: &Lod) -> Vec<String> {
    let (mesh, mut lines) = (model.mesh(), Vec::new());
    for (posed, vertex) in model.pose(frame).iter().zip(&mesh.vertices) {
        let (position, normal) = (posed.position, posed.normal);
        lines.push(format!("v {} {} {}", position.x, position.y, position.z));
        lines.push(format!("vn {} {} {}", normal.x, normal.y, normal.z));
        // OBJ's v points up.
        lines.push(format!("vt {} {}", vertex.uv.x, 1.0 - vertex.uv.y));
    }
    for part in &lod.parts {
        lines.push(format!("g material_{}", part.material));
        let indices = &mesh.indices[part.indices.start as usize..part.indices.end as usize];
        for triangle in indices.as_chunks::<3>().0 {
            let [a, b, c] = triangle.map(|index| index + 1);
            lines.push(format!("f {a}/{a}/{a} {b}/{b}/{b} {c}/{c}/{c}"));
        }
    }
    lines
}
