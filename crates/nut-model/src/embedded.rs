//! What generated modules are made of.

/// A clip whose name the compiler checks: a constant of a generated module.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ClipName {
    index: usize,
    name: &'static str,
}

impl ClipName {
    /// For generated code.
    #[doc(hidden)]
    pub const fn v1(index: usize, name: &'static str) -> Self {
        Self { index, name }
    }

    /// Its index in the model that it was generated for.
    pub const fn index(self) -> usize {
        self.index
    }

    /// Its name as the source file has it.
    pub const fn name(self) -> &'static str {
        self.name
    }
}

/// A baked model inside the executable: the static `MODEL` of a generated module.
pub struct EmbeddedModel {
    source: &'static str,
    bytes: &'static [u8],
    clips: &'static [ClipName],
}

impl EmbeddedModel {
    /// For generated code.
    #[doc(hidden)]
    pub const fn v1(
        source: &'static str,
        bytes: &'static [u8],
        clips: &'static [ClipName],
    ) -> Self {
        Self { source, bytes, clips }
    }

    /// The name of the file that it was baked from, such as `Fox.glb`.
    pub const fn source(&self) -> &'static str {
        self.source
    }

    /// The baked file, for [`Model::from_bytes`](crate::Model::from_bytes).
    pub const fn bytes(&self) -> &'static [u8] {
        self.bytes
    }

    /// All of its clips, in order.
    pub const fn clips(&self) -> &'static [ClipName] {
        self.clips
    }
}

impl std::fmt::Debug for EmbeddedModel {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("EmbeddedModel").field("source", &self.source).finish_non_exhaustive()
    }
}

/// Declares the module that `nut_packer::Baker` generated under this name in `build.rs`. It holds
/// the static `MODEL`, an [`EmbeddedModel`], and a [`ClipName`] constant for each clip.
///
/// `include_model!(fox)` finds it in cargo's `OUT_DIR`; a second argument gives another path.
#[macro_export]
macro_rules! include_model {
    ($(#[$attribute:meta])* $visibility:vis $name:ident $(,)?) => {
        $crate::include_model!(
            $(#[$attribute])* $visibility $name,
            concat!(
                env!("OUT_DIR", "this model needs a build.rs that calls nut_packer::Baker"),
                "/",
                stringify!($name),
                ".model.rs"
            )
        );
    };
    ($(#[$attribute:meta])* $visibility:vis $name:ident, $path:expr $(,)?) => {
        $(#[$attribute])*
        /// A model baked by `nut-packer`.
        #[allow(dead_code, non_upper_case_globals)]
        $visibility mod $name {
            use $crate::{ClipName, EmbeddedModel};
            include!($path);
        }
    };
}
