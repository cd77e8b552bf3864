//! Parses the JSON of a glTF file as exporters write it.

use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::vat::Outcome;

pub fn parse<T: DeserializeOwned>(text: &str) -> Outcome<T> {
    let parsed = serde_json::from_str(text).or_else(|strict| {
        let mut value = serde_json::from_str(text)?;
        tidy(&mut value);
        // Only the first attempt knows the line of a mistake.
        serde_json::from_value(value).map_err(|error| {
            if strict.to_string().starts_with(&error.to_string()) { strict } else { error }
        })
    });
    parsed.map_err(|cause| format!("this is not valid glTF: {cause}"))
}

/// Turns `3.0` into `3`, and drops properties that are `null`.
fn tidy(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(tidy),
        Value::Object(properties) => {
            properties.retain(|_, value| !value.is_null());
            properties.values_mut().for_each(tidy);
        }
        _ => {
            if let Some(whole) = value.as_f64().filter(|&it| f64::from(it as u32) == it) {
                *value = (whole as u32).into();
            }
        }
    }
}
