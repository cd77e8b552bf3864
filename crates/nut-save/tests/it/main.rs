//! Tests of `nut-save` through its public API.

mod damage;
mod names;
mod support;
mod values;
mod versions;
