//! Tests of the packer, through its library and its command.

mod aseprite;
mod build_script;
mod command;
mod config;
mod formats;
mod generated;
mod layout;
mod limits;
mod output;
mod real_art;
mod stored;
mod support;
mod tree;
mod vat;
