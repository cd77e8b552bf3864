mod erased;
mod loan;
mod page;
mod slots;
mod storing;

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

pub(crate) use self::erased::AnyColumn;
use self::loan::Loan;
use self::page::{Page, place};
use self::slots::Slots;
use crate::Entity;

/// Every value of one type, in entity order.
pub(crate) struct Column<T> {
    pub pages: Vec<Page<T>>,
    len: usize,
    /// Values that wait for their `removed` hook, oldest first.
    pub departed: VecDeque<Departed<T>>,
    loan: Loan,
    stand_in: Option<T>,
    has_fresh: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Departed<T> {
    pub entity: Entity,
    pub value: T,
    /// Its `added` hook has not run either.
    pub unannounced: bool,
}

impl<T> Column<T> {
    pub fn new() -> Self {
        Self {
            pages: Vec::new(),
            len: 0,
            departed: VecDeque::new(),
            loan: Loan::None,
            stand_in: None,
            has_fresh: false,
        }
    }

    /// The page and row of an entity's value, also if that is on loan.
    #[inline]
    pub fn find(&self, entity: Entity) -> Option<(usize, usize)> {
        let page = place(entity).0;
        Some((page, self.pages.get(page)?.find(entity)?))
    }

    #[inline]
    pub fn get(&self, entity: Entity) -> Option<&T> {
        let (page, row) = self.find(entity).filter(|_| !self.is_lent(entity))?;
        self.pages[page].values.get(row)
    }

    #[inline]
    pub fn get_mut(&mut self, entity: Entity) -> Option<&mut T> {
        let (page, row) = self.find(entity).filter(|_| !self.is_lent(entity))?;
        self.pages[page].values.get_mut(row)
    }

    pub fn iter(&self) -> impl Iterator<Item = (Entity, &T)> {
        let pages = self.pages.iter();
        let rows = pages.flat_map(|page| page.entities.iter().copied().zip(&page.values));
        rows.filter(|&(entity, _)| !self.is_lent(entity))
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = (Entity, &mut T)> {
        let loan = self.loan;
        let pages = self.pages.iter_mut();
        let rows = pages.flat_map(|page| page.entities.iter().copied().zip(&mut page.values));
        rows.filter(move |&(entity, _)| loan != Loan::From(entity))
    }

    /// Whether a query may visit all that a page holds.
    #[inline]
    pub fn is_in_reach(&self, page: usize, only_due: bool) -> bool {
        let has_fresh = self.has_fresh && self.pages[page].fresh != Slots::default();
        let has_loan = matches!(self.loan, Loan::From(entity) if place(entity).0 == page);
        !(has_loan || only_due && has_fresh)
    }

    /// Whether a page is all in reach, and holds the same entities as another column's.
    #[inline]
    pub fn lines_up_with<U>(&self, other: &Column<U>, page: usize) -> bool {
        let (own, other) = (&self.pages[page], &other.pages[page]);
        // Full pages are the rule, and telling them by their length reads less memory.
        let are_full = own.values.len() + other.values.len() == 2 * page::PAGE_SLOTS;
        self.is_in_reach(page, false) && (are_full || own.filled == other.filled)
    }

    /// The slots of a page that a query may visit.
    #[inline]
    pub fn in_reach(&self, page: usize, only_due: bool) -> Slots {
        let Page { filled, fresh, .. } = self.pages[page];
        let mut slots = if only_due { filled - fresh } else { filled };
        if let Loan::From(entity) = self.loan
            && place(entity).0 == page
        {
            slots.set(place(entity).1, false);
        }
        slots
    }

    /// The first entity, from this index on, whose value is due to update.
    #[inline]
    pub fn next_due(&self, index: usize) -> Option<Entity> {
        let mut first_slot = (index % page::PAGE_SLOTS) as u16;
        self.pages.get(index / page::PAGE_SLOTS..)?.iter().find_map(|page| {
            let rest = &page.entities[page.row(std::mem::take(&mut first_slot))..];
            rest.iter().copied().find(|&entity| !page.fresh.contains(place(entity).1))
        })
    }

    /// Gives a value to an entity that has none.
    pub fn insert(&mut self, entity: Entity, value: T, unannounced: bool, fresh: bool) {
        let (page, slot) = place(entity);
        self.grow_to(page + 1);
        let page = &mut self.pages[page];
        page.insert(entity, value);
        page.unannounced.set(slot, unannounced);
        page.fresh.set(slot, fresh);
        self.has_fresh |= fresh;
        self.len += 1;
    }

    pub fn take(&mut self, entity: Entity) -> Option<Departed<T>> {
        let (page, row) = self.find(entity)?;
        let unannounced = self.is_unannounced(entity);
        self.len -= 1;
        if self.len == 0 {
            self.stand_in = None;
        }
        Some(Departed { entity, value: self.pages[page].remove(row), unannounced })
    }

    /// Returns whether the entity has a value whose `added` hook is to run, and notes that it has.
    pub fn announce(&mut self, entity: Entity) -> bool {
        let is_news = self.is_unannounced(entity);
        if is_news {
            let (page, slot) = place(entity);
            self.pages[page].unannounced.set(slot, false);
        }
        is_news
    }

    fn is_unannounced(&self, entity: Entity) -> bool {
        let slot = place(entity).1;
        self.find(entity).is_some_and(|(page, _)| self.pages[page].unannounced.contains(slot))
    }

    fn grow_to(&mut self, pages: usize) {
        if self.pages.len() < pages {
            self.pages.resize_with(pages, Page::new);
        }
    }
}
