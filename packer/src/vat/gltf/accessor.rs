//! Reads an accessor of any component type, strided or sparse.

use super::schema::{Accessor, Sparse};
use super::{Gltf, item};
use crate::vat::Outcome;

/// The most numbers that one bake reads. A few bytes of JSON can ask for any number of zeros.
const MAX_NUMBERS: usize = 1 << 27;

impl Gltf {
    /// The length of an accessor, without reading it.
    pub fn count(&self, accessor: usize) -> Outcome<usize> {
        Ok(item(&self.root.accessors, accessor, "accessor")?.count)
    }

    /// The numbers in each element of an accessor.
    pub fn width(&self, accessor: usize) -> Outcome<usize> {
        match item(&self.root.accessors, accessor, "accessor")?.kind.as_str() {
            "SCALAR" => Ok(1),
            "VEC2" => Ok(2),
            "VEC3" => Ok(3),
            "VEC4" => Ok(4),
            "MAT4" => Ok(16),
            other => Err(format!("accessor {accessor} has the unexpected type {other}")),
        }
    }

    /// The elements of an accessor, which must have `N` numbers each.
    pub fn elements<const N: usize>(&self, accessor: usize) -> Outcome<Vec<[f32; N]>> {
        Ok(self.numbers(accessor, N)?.as_chunks().0.to_vec())
    }

    /// All numbers of an accessor. An `f32` holds every index within the limits exactly.
    pub fn numbers(&self, index: usize, width: usize) -> Outcome<Vec<f32>> {
        let accessor = item(&self.root.accessors, index, "accessor")?;
        if self.width(index)? != width {
            return Err(format!(
                "accessor {index} is {}, which does not fit its use",
                accessor.kind
            ));
        }
        self.numbers_read.update(|read| read.saturating_add(accessor.count.saturating_mul(width)));
        if self.numbers_read.get() > MAX_NUMBERS {
            return Err(format!("it holds more than the limit of {MAX_NUMBERS} numbers"));
        }
        self.read(accessor, width).map_err(|cause| format!("accessor {index}: {cause}"))
    }

    fn read(&self, accessor: &Accessor, width: usize) -> Outcome<Vec<f32>> {
        let component = Component::new(accessor.component_type, accessor.normalized)?;
        let mut numbers = match accessor.buffer_view {
            Some(view) => {
                self.run(view, accessor.byte_offset, component, [accessor.count, width])?
            }
            None => vec![0.0; accessor.count * width],
        };
        if let Some(Sparse { count, indices, values }) = &accessor.sparse {
            let place = Component::new(indices.component_type, false)?;
            let places = self.run(indices.buffer_view, indices.byte_offset, place, [*count, 1])?;
            let values =
                self.run(values.buffer_view, values.byte_offset, component, [*count, width])?;
            for (place, value) in places.into_iter().zip(values.chunks(width)) {
                let element = numbers.chunks_mut(width).nth(place as usize);
                element.ok_or("a sparse index is out of range")?.copy_from_slice(value);
            }
        }
        if !numbers.iter().all(|number| number.is_finite()) {
            return Err("it holds a number that is not finite".into());
        }
        Ok(numbers)
    }

    fn run(
        &self,
        view: usize,
        offset: usize,
        component: Component,
        [count, width]: [usize; 2],
    ) -> Outcome<Vec<f32>> {
        let (bytes, size) = (self.view(view)?, component.size * width);
        let stride = self.root.buffer_views[view].byte_stride.max(size);
        let length =
            count.checked_sub(1).map_or(0, |last| last.saturating_mul(stride).saturating_add(size));
        let bytes = bytes.get(offset..).and_then(|rest| rest.get(..length));
        let bytes = bytes.ok_or_else(|| format!("it runs past the end of buffer view {view}"))?;
        let numbers =
            bytes.chunks(stride).flat_map(|element| element[..size].chunks(component.size));
        Ok(numbers.map(|bytes| component.value(bytes)).collect())
    }
}

#[derive(Clone, Copy)]
struct Component {
    size: usize,
    read: fn(&[u8]) -> f32,
    /// What stands for 1 in a normalised integer.
    unit: Option<f32>,
}

impl Component {
    fn new(code: u32, normalized: bool) -> Outcome<Self> {
        let (size, unit, read): (_, _, fn(&[u8]) -> f32) = match code {
            5120 => (1, Some(127.0), |b| f32::from(b[0].cast_signed())),
            5121 => (1, Some(255.0), |b| f32::from(b[0])),
            5122 => (2, Some(32767.0), |b| f32::from(i16::from_le_bytes([b[0], b[1]]))),
            5123 => (2, Some(65535.0), |b| f32::from(u16::from_le_bytes([b[0], b[1]]))),
            5125 => (4, None, |b| u32::from_le_bytes([b[0], b[1], b[2], b[3]]) as f32),
            5126 => (4, None, |b| f32::from_le_bytes([b[0], b[1], b[2], b[3]])),
            _ => return Err(format!("{code} is no component type")),
        };
        Ok(Self { size, read, unit: unit.filter(|_| normalized) })
    }

    fn value(self, bytes: &[u8]) -> f32 {
        let number = (self.read)(bytes);
        self.unit.map_or(number, |unit| (number / unit).max(-1.0))
    }
}
