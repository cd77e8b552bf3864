use std::any::{Any, type_name};

use nut_draw::Canvas;
use nut_math::Saved;

use crate::saving::{cast, cast_mut};

/// A kind of node of your own.
///
/// ```
/// # use nut_draw::Canvas;
/// # use nut_math::{Color, Rect};
/// # use nut_scene::{Graph, IntoNode, NodeKind};
/// #[derive(Clone, serde::Serialize, serde::Deserialize)]
/// struct HealthBar {
///     share: f32,
/// }
///
/// impl NodeKind for HealthBar {
///     fn draw(&self, canvas: &mut Canvas) {
///         canvas.rect(Rect::new(0.0, 0.0, 40.0, 4.0), Color::BLACK);
///         canvas.rect(Rect::new(0.0, 0.0, 40.0 * self.share, 4.0), Color::RED);
///     }
/// }
///
/// let mut graph = Graph::new();
/// let bar = graph.add(HealthBar { share: 1.0 }.at((-20.0, -50.0)));
/// graph.content_mut::<HealthBar>(bar).unwrap().share = 0.5;
/// ```
pub trait NodeKind: Saved {
    /// What the type is saved and hashed as. The default is its path, which changes when the type
    /// is moved and may change with the compiler.
    fn name() -> &'static str {
        type_name::<Self>()
    }

    /// Draws it about its own origin. The result is kept, so this is called again only after the
    /// value has changed, and not when the node moves.
    fn draw(&self, canvas: &mut Canvas);

    /// Runs at the start of every tick, and returns whether it must be drawn again.
    fn update(&mut self, dt: f32) -> bool {
        let _ = dt;
        false
    }
}

/// A [`NodeKind`]'s methods, for a value whose type has been erased.
#[derive(Clone, Copy)]
pub(crate) struct Calls {
    pub draw: fn(&dyn Any, &mut Canvas),
    pub update: fn(&mut dyn Any, f32) -> bool,
}

impl Calls {
    pub fn of<K: NodeKind>() -> Self {
        Self {
            draw: |kind, canvas| cast::<K>(kind).draw(canvas),
            update: |kind, dt| cast_mut::<K>(kind).update(dt),
        }
    }
}
