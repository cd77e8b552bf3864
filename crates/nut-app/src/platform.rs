//! All that differs between a program and a page in a browser. Both modules offer the same.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod native;

#[cfg(target_arch = "wasm32")]
pub(crate) use self::browser::*;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use self::native::*;
