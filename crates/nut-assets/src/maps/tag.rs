use std::fmt;
use std::str::FromStr;

use quick_xml::escape::escape;
use quick_xml::events::BytesStart;

use super::Cause;

/// The start of an XML element, in a form that is easy to change. It displays as XML.
pub(super) struct Tag {
    pub name: String,
    pub attributes: Vec<(String, String)>,
}

impl Tag {
    pub fn read(start: &BytesStart<'_>) -> Result<Self, quick_xml::Error> {
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        let mut tag = Self { name: text(start.local_name().as_ref()), attributes: Vec::new() };
        for attribute in start.attributes() {
            let attribute = attribute?;
            let key = text(attribute.key.local_name().as_ref());
            tag.attributes.push((key, attribute.unescape_value()?.into_owned()));
        }
        Ok(tag)
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.attributes.iter().find(|(it, _)| it == key).map(|(_, value)| value.as_str())
    }

    pub fn whole_number<T: FromStr>(&self, key: &str) -> Result<T, Cause> {
        let value = self.get(key).ok_or_else(|| format!("<{}> has no {key}", self.name))?;
        value.parse().map_err(|_| self.refuse(key, value, "a whole number"))
    }

    pub fn refuse(&self, key: &str, value: &str, wanted: &str) -> Cause {
        format!("the {key} of <{}> is {value:?}, but must be {wanted}", self.name)
    }

    pub fn remove(&mut self, key: &str) -> Option<String> {
        let index = self.attributes.iter().position(|(it, _)| it == key)?;
        Some(self.attributes.remove(index).1)
    }

    pub fn set(&mut self, key: &str, value: impl Into<String>) {
        self.remove(key);
        self.attributes.push((key.to_owned(), value.into()));
    }

    pub fn set_default(&mut self, key: &str, value: &str) {
        if self.get(key).is_none() {
            self.set(key, value);
        }
    }
}

/// Without the angle brackets.
impl fmt::Display for Tag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)?;
        self.attributes
            .iter()
            .try_for_each(|(key, value)| write!(f, " {key}=\"{}\"", escape(value)))
    }
}
