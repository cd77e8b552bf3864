//! Menus and HUDs made of scene nodes, worked by mouse, keys or pad.
//!
//! On every tick a game tells a [`Menu`] what it holds, through a [`Ui`]. The controls change the
//! game's own values, and a button answers whether it was pressed. An [`Anchor`] holds the menu to
//! a part of the view, and a [`Skin`] says how it looks.
//!
//! In the engine, the scene's context is the host. By itself, the crate takes [`MenuParts`]:
//!
//! ```
//! use nut_draw::Fonts;
//! use nut_input::{Input, InputEvent, Key};
//! use nut_math::vec2;
//! use nut_scene::Graph;
//! use nut_ui::{Menu, MenuParts};
//!
//! let (mut graph, mut input, mut fonts) = (Graph::new(), Input::new(), Fonts::default());
//! let (view, dt) = (vec2(1280.0, 720.0), 1.0 / 60.0);
//! let mut menu = Menu::new(&mut MenuParts::new(&mut graph, &input, &mut fonts, view, dt));
//!
//! let (mut volume, mut is_done) = (0.5, false);
//! for key in [Key::Space, Key::Right, Key::Down, Key::Enter] {
//!     input.push(InputEvent::KeyDown(key));
//!     input.advance();
//!     menu.update(&mut MenuParts::new(&mut graph, &input, &mut fonts, view, dt), |ui, _| {
//!         ui.heading("Options");
//!         ui.slider("Volume", &mut volume);
//!         is_done = ui.button("Done") || ui.back();
//!     });
//! }
//! assert!(volume > 0.5 && is_done);
//! ```

mod anchor;
mod event;
mod host;
mod layout;
mod menu;
mod paint;
mod skin;
mod state;
mod text;
mod ui;
mod widget;

pub use anchor::Anchor;
pub use event::MenuEvent;
pub use host::{MenuHost, MenuParts};
pub use menu::Menu;
pub use skin::{Skin, Surface};
pub use ui::Ui;
