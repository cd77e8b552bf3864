/// Where a generated module was compiled from, so that a debug build can find newer art.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Origin {
    /// The module's file, as the compiler named it.
    pub module: &'static str,
    /// The folder of the package that holds it.
    pub package: Option<&'static str>,
    /// Where the package's build script writes.
    pub out_dir: Option<&'static str>,
}
