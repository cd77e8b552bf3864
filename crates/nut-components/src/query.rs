use std::any::{TypeId, type_name};
use std::fmt;
use std::marker::PhantomData;

use crate::Entity;
use crate::tables::{Table, Tables};

/// The entities that have an `A`, for changing it and up to two siblings in one quick loop.
///
/// It comes from [`World::query`](crate::World::query) or [`World::due`](crate::World::due).
///
/// ```
/// # use nut_components::{Component, Simulation};
/// # #[derive(Clone, serde::Serialize, serde::Deserialize)]
/// # struct Health(u32);
/// # impl Component for Health {}
/// # #[derive(Clone, serde::Serialize, serde::Deserialize)]
/// # struct Poison(u32);
/// # impl Component for Poison {}
/// # let mut world = Simulation::new(()).world;
/// let rat = world.spawn();
/// world.add(rat, Health(10));
/// world.add(rat, Poison(3));
/// world.query::<Health>().each_with(|_, health, poison: &mut Poison| health.0 -= poison.0);
/// assert_eq!(world.get::<Health>(rat).unwrap().0, 7);
/// ```
#[must_use = "a query does nothing until one of its methods is called"]
pub struct Query<'world, A> {
    tables: &'world mut Tables,
    only_due: bool,
    over: PhantomData<&'world mut A>,
}

impl<A> fmt::Debug for Query<'_, A> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Query<{}>", type_name::<A>())
    }
}

// Each loop has two forms. Pages that are visited whole line up row by row, which the compiler
// turns into SIMD. On the others, each slot is looked up.
impl<'world, A: 'static> Query<'world, A> {
    pub(crate) fn new(tables: &'world mut Tables, only_due: bool) -> Self {
        Self { tables, only_due, over: PhantomData }
    }

    /// Visits each.
    #[inline]
    pub fn each(self, mut visit: impl FnMut(Entity, &mut A)) {
        let Some(a) = self.tables.column_mut::<A>() else { return };
        for page in 0..a.pages.len() {
            if a.is_in_reach(page, self.only_due) {
                let a = &mut a.pages[page];
                a.entities.iter().zip(&mut a.values).for_each(|(&entity, a)| visit(entity, a));
            } else {
                let slots = a.in_reach(page, self.only_due);
                let a = &mut a.pages[page];
                slots.iter().for_each(|slot| visit(a.entities[a.row(slot)], a.at(slot)));
            }
        }
    }

    /// Visits each that also has a `B`.
    ///
    /// # Panics
    /// If `A` and `B` are one type.
    #[inline]
    pub fn each_with<B: 'static>(self, mut visit: impl FnMut(Entity, &mut A, &mut B)) {
        let ids = [TypeId::of::<A>(), TypeId::of::<B>()];
        let Some([a, b]) = Self::apart(self.tables, ids) else { return };
        let (a, b) = (a.column.typed_mut::<A>(), b.column.typed_mut::<B>());
        for page in 0..a.pages.len().min(b.pages.len()) {
            if a.is_in_reach(page, self.only_due) && b.lines_up_with(a, page) {
                let (a, b) = (&mut a.pages[page], &mut b.pages[page]);
                let rows = a.entities.iter().zip(&mut a.values).zip(&mut b.values);
                rows.for_each(|((&entity, a), b)| visit(entity, a, b));
            } else {
                let slots = a.in_reach(page, self.only_due) & b.in_reach(page, false);
                let (a, b) = (&mut a.pages[page], &mut b.pages[page]);
                let look_up = |slot| visit(a.entities[a.row(slot)], a.at(slot), b.at(slot));
                slots.iter().for_each(look_up);
            }
        }
    }

    /// Visits each that also has a `B` and a `C`.
    ///
    /// # Panics
    /// If two of `A`, `B` and `C` are one type.
    #[inline]
    pub fn each_with_both<B: 'static, C: 'static>(
        self,
        mut visit: impl FnMut(Entity, &mut A, &mut B, &mut C),
    ) {
        let ids = [TypeId::of::<A>(), TypeId::of::<B>(), TypeId::of::<C>()];
        let Some([a, b, c]) = Self::apart(self.tables, ids) else { return };
        let (a, b) = (a.column.typed_mut::<A>(), b.column.typed_mut::<B>());
        let c = c.column.typed_mut::<C>();
        for page in 0..a.pages.len().min(b.pages.len()).min(c.pages.len()) {
            let is_whole = a.is_in_reach(page, self.only_due);
            if is_whole && b.lines_up_with(a, page) && c.lines_up_with(a, page) {
                let (a, b, c) = (&mut a.pages[page], &mut b.pages[page], &mut c.pages[page]);
                let siblings = b.values.iter_mut().zip(&mut c.values);
                let rows = a.entities.iter().zip(&mut a.values).zip(siblings);
                rows.for_each(|((&entity, a), (b, c))| visit(entity, a, b, c));
            } else {
                let siblings = b.in_reach(page, false) & c.in_reach(page, false);
                let slots = a.in_reach(page, self.only_due) & siblings;
                let (a, b, c) = (&mut a.pages[page], &mut b.pages[page], &mut c.pages[page]);
                slots.iter().for_each(|slot| {
                    visit(a.entities[a.row(slot)], a.at(slot), b.at(slot), c.at(slot));
                });
            }
        }
    }

    fn apart<const N: usize>(tables: &mut Tables, ids: [TypeId; N]) -> Option<[&mut Table; N]> {
        let mut positions = [0; N];
        let repeats = (1..N).any(|at| ids[..at].contains(&ids[at]));
        assert!(!repeats, "a query for {} names one type twice", type_name::<A>());
        for (position, id) in positions.iter_mut().zip(ids) {
            *position = tables.position(id)?;
        }
        tables.all.get_disjoint_mut(positions).ok()
    }
}
