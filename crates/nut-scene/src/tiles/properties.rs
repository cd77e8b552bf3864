use std::collections::BTreeMap;

use nut_math::Color;
use serde::{Deserialize, Serialize};

/// A value that was attached to a map, a layer, an object or a tile.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Property {
    /// Yes or no.
    Bool(bool),
    /// A whole number.
    Int(i32),
    /// A number.
    Float(f32),
    /// Text. A file is text too: the name to load it by.
    Text(String),
    /// A colour.
    Color(Color),
    /// The id of an object of the same map.
    Object(u32),
    /// Several values.
    List(Vec<Property>),
    /// The members of a class that differ from its defaults.
    Class(Properties),
}

impl From<bool> for Property {
    fn from(value: bool) -> Self {
        Self::Bool(value)
    }
}

/// Values by name. A getter gives `None` if the value is missing or of another type.
///
/// Tiled makes a new property a string, so text such as `"true"` or `"12"` reads as what it says.
/// A name is also found in another letter case.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Properties(BTreeMap<String, Property>);

impl Properties {
    /// No values.
    pub const fn new() -> Self {
        Self(BTreeMap::new())
    }

    /// Sets a value.
    pub fn insert(&mut self, name: impl Into<String>, value: Property) {
        self.0.insert(name.into(), value);
    }

    /// A value of any type.
    pub fn get(&self, name: &str) -> Option<&Property> {
        let in_other_case = || self.iter().find(|it| it.0.eq_ignore_ascii_case(name));
        self.0.get(name).or_else(|| in_other_case().map(|(_, value)| value))
    }

    /// All values, in the order of their names.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Property)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value))
    }

    /// A yes or a no.
    pub fn bool(&self, name: &str) -> Option<bool> {
        match self.get(name)? {
            Property::Bool(value) => Some(*value),
            _ => self.text(name)?.trim().to_ascii_lowercase().parse().ok(),
        }
    }

    /// A whole number.
    pub fn int(&self, name: &str) -> Option<i32> {
        match self.get(name)? {
            Property::Int(value) => Some(*value),
            _ => self.text(name)?.trim().parse().ok(),
        }
    }

    /// A number, whole or not.
    pub fn float(&self, name: &str) -> Option<f32> {
        match self.get(name)? {
            Property::Float(value) => Some(*value),
            Property::Int(value) => Some(*value as f32),
            _ => self.text(name)?.trim().parse().ok(),
        }
    }

    /// Text, or the name of a file.
    pub fn text(&self, name: &str) -> Option<&str> {
        if let Property::Text(text) = self.get(name)? { Some(text) } else { None }
    }

    /// A colour.
    pub fn color(&self, name: &str) -> Option<Color> {
        if let Property::Color(color) = self.get(name)? { Some(*color) } else { None }
    }

    /// An id for [`Map::object_with_id`](crate::Map::object_with_id).
    pub fn object(&self, name: &str) -> Option<u32> {
        if let Property::Object(id) = self.get(name)? { Some(*id) } else { None }
    }
}
