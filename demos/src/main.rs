//! NutEngine's demos, in one program. `cargo xtask demo` runs it.

use clap::Parser;
use nut_demos::Options;
use nut_engine::prelude::*;

#[cfg(not(target_arch = "wasm32"))]
fn main() -> Result<()> {
    nut_demos::run(&Options::parse())
}

/// A page's address has the arguments, as in `?crowd&--count=2000`.
#[cfg(target_arch = "wasm32")]
fn main() -> Result<()> {
    let query = web_sys::window().and_then(|window| window.location().search().ok());
    let query = query.unwrap_or_default();
    let arguments = query.split(['?', '&']).filter(|argument| !argument.is_empty());
    let options = Options::try_parse_from(std::iter::once("demos").chain(arguments));
    // Only an error from within `run` reaches the page.
    options
        .map_err(Error::from)
        .and_then(|options| nut_demos::run(&options))
        .or_else(|error| App::new("NutEngine").run(|_| Err::<fn(&mut Context), _>(error)))
}
