use std::collections::HashMap;

use nut_math::StableHasher;

use super::Shader;

/// What a shader's own source may use.
pub(super) const INTERFACE: &str =
    concat!(include_str!("shared.wgsl"), include_str!("interface.wgsl"));
/// What calls it.
pub(super) const ENTRY_POINT: &str = include_str!("entry_point.wgsl");

/// The code behind every [`Shader`].
#[derive(Default)]
pub struct Shaders {
    programs: HashMap<u64, Program>,
}

/// A custom shader that has compiled.
pub struct Program {
    /// The file that it came from.
    pub name: String,
    /// A whole WGSL module, whose entry point is `nut_fragment`.
    pub source: String,
    /// Tells it from every other program, including earlier ones of its name.
    pub serial: u64,
}

impl Program {
    /// The part of what its own source may use that is the same on a mesh.
    pub const SHARED: &str = include_str!("shared.wgsl");

    /// What the game wrote.
    pub fn own_source(&self) -> &str {
        &self.source[INTERFACE.len()..self.source.len() - ENTRY_POINT.len()]
    }

    /// One that changes nothing, to stand in for a shader that is missing.
    pub fn neutral() -> Self {
        Self::new("no shader", "fn fragment(in: Fragment) -> vec4f { return sample(in.uv); }")
    }

    fn new(name: &str, own_source: &str) -> Self {
        let source = [INTERFACE, own_source, "\n", ENTRY_POINT].concat();
        Self { name: name.to_owned(), source, serial: crate::serial::next() }
    }
}

impl Shaders {
    /// Compiles up to 1 MiB of WGSL, which needs no GPU. The name is its identity: adding under
    /// the same name again replaces the code wherever it is used.
    ///
    /// # Errors
    /// If it does not compile. Any old code then stays.
    #[cfg(feature = "wgsl")]
    pub fn add(&mut self, name: &str, source: &str) -> Result<Shader, super::ShaderError> {
        let source = source.trim_start_matches('\u{feff}');
        super::compile::check(name, source)?;
        let (shader, program) = (named(name), Program::new(name, source));
        if self.program(shader.name).is_none_or(|old| old.source != program.source) {
            self.programs.insert(shader.name, program);
        }
        Ok(shader)
    }

    /// The shader that was added under a name.
    pub fn get(&self, name: &str) -> Option<Shader> {
        Some(named(name)).filter(|shader| self.programs.contains_key(&shader.name))
    }

    /// The code with this key.
    #[doc(hidden)]
    pub fn program(&self, key: u64) -> Option<&Program> {
        self.programs.get(&key)
    }
}

fn named(name: &str) -> Shader {
    let name = StableHasher::of(name.as_bytes());
    Shader { name, values: [0.0; Shader::MAX_VALUES], image: None }
}

impl std::fmt::Debug for Shaders {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Shaders").field("len", &self.programs.len()).finish_non_exhaustive()
    }
}
