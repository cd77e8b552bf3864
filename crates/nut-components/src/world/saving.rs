use std::sync::{Mutex, PoisonError};

use nut_math::Ids;
use serde::ser::{Error, SerializeSeq};
use serde::{Serialize, Serializer};

use super::resources::owner_ids;
use super::stored::{self, Bytes, Stored, VERSION};
use super::{Hooks, Phase};
use crate::tables::{Table, Tables};
use crate::{Entity, Host, LinkError, StoreError, World};

/// Saving and loading.
impl<H: Host> World<H> {
    /// Turns the bytes in a deserialised world back into components and resources. It uses the
    /// types that either world has ever held or had [registered](Self::register), and this one
    /// knows them all from now on. No hook runs.
    ///
    /// # Errors
    /// If a type is unknown, or its bytes no longer fit it. The world is then still to be linked.
    /// A change that leaves the bytes readable, such as swapping two `f32`s, goes unnoticed.
    pub fn link(&mut self, known: &Self) -> Result<(), LinkError> {
        self.learn(known);
        let Some(stored) = self.stored.take() else { return Ok(()) };
        self.read(&stored).inspect_err(|_| {
            self.components.copy_from(&Tables::default(), |_| true);
            self.resources.copy_from(&Tables::default(), |_| true);
            self.stored = Some(stored.clone());
        })
    }

    /// Saves and loads every value, to find one that cannot be. Call it when serialising fails:
    /// that error names the type too, but some formats, such as postcard, drop the message.
    ///
    /// # Errors
    /// With the name of the first type that fails.
    pub fn check_saving(&self) -> Result<(), StoreError> {
        if self.phase != Phase::Idle {
            return Err(StoreError::Busy);
        }
        let mut bytes = Vec::new();
        for (tables, ids) in [(&self.components, &self.ids), (&self.resources, &owner_ids())] {
            for table in &tables.all {
                encode(table, &mut bytes)?;
                let read_back = table.column.blank().decode(&bytes, ids);
                read_back.ok_or(StoreError::Unreadable(table.name))?;
            }
        }
        Ok(())
    }

    fn read(&mut self, stored: &Stored) -> Result<(), LinkError> {
        let Stored([components, resources], [additions, removals]) = stored;
        read_columns(&mut self.components, components, &self.ids)?;
        read_columns(&mut self.resources, resources, &owner_ids())?;
        let additions = read_hooks(&mut self.components, additions)?;
        self.removals = read_hooks(&mut self.components, removals)?;
        self.additions = additions;
        Ok(())
    }
}

fn table_named<'a>(tables: &'a mut Tables, name: &str) -> Result<&'a mut Table, LinkError> {
    tables.named(name).ok_or_else(|| LinkError::UnknownType(name.into()))
}

fn read_columns(
    tables: &mut Tables,
    columns: &stored::Columns,
    ids: &Ids<Entity>,
) -> Result<(), LinkError> {
    for (name, Bytes(bytes)) in columns {
        let table = table_named(tables, name)?;
        let is_repeat = std::mem::replace(&mut table.is_used, true);
        if is_repeat || table.column.decode(bytes, ids).is_none() {
            return Err(LinkError::ChangedType(name.clone()));
        }
    }
    Ok(())
}

fn read_hooks(tables: &mut Tables, hooks: &stored::Hooks) -> Result<Hooks, LinkError> {
    hooks.iter().map(|(name, entity)| Ok((table_named(tables, name)?.id, *entity))).collect()
}

fn encode(table: &Table, bytes: &mut Vec<u8>) -> Result<(), StoreError> {
    bytes.clear();
    table.column.encode(bytes).ok_or(StoreError::Unwritable(table.name))
}

/// Equal states give equal bytes, whatever types are known. A type that no entity has any longer
/// is left out, unless it has an [`Order`](crate::Order): that still counts, so its name is kept.
impl<H: Host> Serialize for World<H> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        #[serde(rename = "Stored")]
        struct Live<'a>([LiveColumns<'a>; 2], [LiveHooks<'a>; 2]);

        if let Some(stored) = &self.stored {
            return (VERSION, &self.ids, stored).serialize(serializer);
        }
        if self.phase != Phase::Idle {
            return Err(S::Error::custom(StoreError::Busy));
        }
        let live = Live(
            [&self.components, &self.resources].map(|it| LiveColumns(it, &self.spare_bytes)),
            [&self.additions, &self.removals].map(|it| LiveHooks(it, &self.components)),
        );
        (VERSION, &self.ids, live).serialize(serializer)
    }
}

struct LiveColumns<'a>(&'a Tables, &'a Mutex<Vec<u8>>);

impl Serialize for LiveColumns<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let tables = || self.0.all.iter().filter(|table| table.matters());
        let mut bytes = self.1.lock().unwrap_or_else(PoisonError::into_inner);
        let mut columns = serializer.serialize_seq(Some(tables().count()))?;
        for table in tables() {
            encode(table, &mut bytes).map_err(S::Error::custom)?;
            columns.serialize_element(&(table.name, Bytes(&*bytes)))?;
        }
        columns.end()
    }
}

struct LiveHooks<'a>(&'a Hooks, &'a Tables);

impl Serialize for LiveHooks<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let name = |id| self.1.get(id).map_or("", |table| table.name);
        serializer.collect_seq(self.0.iter().map(|&(id, entity)| (name(id), entity)))
    }
}
