mod cache;
mod fonts;
mod layout;
mod painting;
mod pictures;
mod support;

use nut_draw::TextStyle;

const PLAIN: TextStyle = TextStyle::new();
