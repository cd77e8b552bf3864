//! Compiles generated code with the compiler itself, which is far quicker than through cargo.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use super::Project;

pub fn atlas_crate() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../crates/nut-atlas")
}

/// A folder with `nut_atlas`, and with `facade`, which only re-exports it.
static LIBRARIES: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("nut-packer-libraries");
    fs::create_dir_all(&folder).unwrap();
    let facade = folder.join("facade.rs");
    fs::write(&facade, "pub use nut_atlas::{self as atlas, include_atlas};").unwrap();
    let library = |name: &str, source: PathBuf, more: &[&str]| {
        let mut rustc = Command::new("rustc");
        rustc.args(["--edition=2024", "--crate-type=lib", "--crate-name", name]).args(more);
        finish(rustc.arg(source).arg("--out-dir").arg(&folder).arg("-L").arg(&folder)).unwrap();
    };
    library("nut_atlas", atlas_crate().join("src/lib.rs"), &[]);
    library("facade", facade, &["--extern=nut_atlas"]);
    folder
});

/// Gives all that the command printed, as an error if it failed.
pub fn finish(command: &mut Command) -> Result<String, String> {
    let output = command.output().unwrap_or_else(|cause| panic!("cannot run {command:?}: {cause}"));
    let text = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    if output.status.success() { Ok(text) } else { Err(text) }
}

impl Project {
    fn compiler(&self, program: &str, dependency: &str, source: &str) -> Command {
        let main = self.path("main.rs");
        fs::write(&main, source).unwrap();
        let mut command = Command::new(program);
        command.args(["-Dwarnings", "--extern", dependency, "-L"]).arg(&*LIBRARIES).arg(main);
        command.env("OUT_DIR", self.out()).current_dir(self.0.path());
        command
    }

    /// Runs clippy on a program whose `main` is `body`, beside a plain `mod art`.
    pub fn lint(&self, body: &str) -> Result<String, String> {
        let source = format!("#[path = \"out/art.rs\"]\nmod art;\nfn main() {{ {body} }}");
        let mut clippy = self.compiler("clippy-driver", "nut_atlas", &source);
        finish(clippy.args(["--edition=2021", "--emit=metadata", "-Wclippy::pedantic"]))
    }

    /// Runs `body` in a game that depends on a facade alone, and gives what it printed.
    pub fn play(&self, body: &str) -> String {
        self.play_with(&[], body)
    }

    pub fn play_with(&self, options: &[&str], body: &str) -> String {
        let source = format!("facade::include_atlas!(art);\nfn main() {{ {body} }}");
        let mut rustc = self.compiler("rustc", "facade", &source);
        finish(rustc.arg("--edition=2024").args(options))
            .unwrap_or_else(|errors| panic!("{errors}"));
        finish(&mut Command::new(self.path("main"))).unwrap_or_else(|errors| panic!("{errors}"))
    }

    #[track_caller]
    pub fn assert_compiles(&self, body: &str) {
        self.lint(body).unwrap_or_else(|errors| panic!("{errors}"));
    }
}
