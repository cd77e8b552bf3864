use nut_math::Color;
use nut_scene::{Properties, Property};
use tiled::PropertyValue;

pub(super) fn convert(source: &tiled::Properties) -> Properties {
    over(Properties::new(), source)
}

/// Adds values to those that are inherited.
pub(super) fn over(mut all: Properties, source: &tiled::Properties) -> Properties {
    for (name, value) in source {
        all.insert(name, property(value));
    }
    all
}

pub(super) fn property(source: &PropertyValue) -> Property {
    match source {
        PropertyValue::BoolValue(value) => Property::Bool(*value),
        PropertyValue::IntValue(value) => Property::Int(*value),
        PropertyValue::FloatValue(value) => Property::Float(*value),
        PropertyValue::ColorValue(value) => Property::Color(color(*value)),
        PropertyValue::StringValue(text) | PropertyValue::FileValue(text) => {
            Property::Text(text.clone())
        }
        PropertyValue::ObjectValue(id) => Property::Object(*id),
        PropertyValue::ListValue(items) => Property::List(items.iter().map(property).collect()),
        PropertyValue::ClassValue { properties, .. } => Property::Class(convert(properties)),
    }
}

pub(super) fn color(tiled::Color { red, green, blue, alpha }: tiled::Color) -> Color {
    Color::from_bytes([red, green, blue, alpha])
}
