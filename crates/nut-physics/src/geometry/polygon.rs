use nut_math::Vec2;
use serde::{Deserialize, Serialize, Serializer};

use crate::error::{PhysicsError, check_vector};
use crate::tuning::{MAX_CORNERS, MAX_LENGTH, SLIVER};

/// A convex polygon, clockwise on screen. `normals[i]` belongs to the edge that leaves `points[i]`.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "Vec<Vec2>")]
pub(crate) struct Polygon {
    pub points: Vec<Vec2>,
    pub normals: Vec<Vec2>,
}

impl Polygon {
    /// Takes either winding, and drops repeated points and those in the middle of an edge.
    pub fn new(outline: &[Vec2]) -> Result<Self, PhysicsError> {
        if outline.len() > 16 * MAX_CORNERS {
            return Err(PhysicsError::TooManyCorners(outline.len()));
        }
        let mut points = Vec::with_capacity(outline.len());
        for &point in outline {
            points.push(check_vector("polygon corner", point, MAX_LENGTH)?);
        }
        while let Some(index) = (0..points.len()).find(|&index| is_redundant(&points, index)) {
            points.remove(index);
        }
        if points.len() < 3 {
            return Err(PhysicsError::TooFewPoints);
        }
        let first = points[0];
        if edges(&points).map(|(a, b)| (a - first).perp_dot(b - first)).sum::<f32>() < 0.0 {
            points.reverse();
        }
        let normals = edges(&points).map(|(a, b)| outward(a, b)).collect();
        let polygon = Self { points, normals };
        match polygon.find_dent() {
            Some(corner) => Err(PhysicsError::Concave { corner }),
            None if polygon.points.len() > MAX_CORNERS => {
                Err(PhysicsError::TooManyCorners(polygon.points.len()))
            }
            None => Ok(polygon),
        }
    }

    fn find_dent(&self) -> Option<Vec2> {
        let count = self.points.len();
        let turns_back =
            |&i: &usize| self.normals[(i + count - 1) % count].perp_dot(self.normals[i]) <= 0.0;
        // A star turns the same way at every corner, but has corners outside its edges.
        let cuts_through = |&i: &usize| {
            self.points.iter().any(|&point| self.normals[i].dot(point - self.points[i]) > 1.0)
        };
        let dent = (0..count).find(turns_back).or_else(|| (0..count).find(cuts_through));
        dent.map(|index| self.points[index])
    }
}

impl TryFrom<Vec<Vec2>> for Polygon {
    type Error = PhysicsError;

    fn try_from(points: Vec<Vec2>) -> Result<Self, PhysicsError> {
        Self::new(&points)
    }
}

impl Serialize for Polygon {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.points.serialize(serializer)
    }
}

fn is_redundant(points: &[Vec2], index: usize) -> bool {
    let count = points.len();
    let before = points[index] - points[(index + count - 1) % count];
    let after = points[(index + 1) % count] - points[index];
    let in_line = before.perp_dot(after).abs() <= SLIVER * (before + after).length();
    before.length() <= SLIVER || (in_line && (before.dot(after) > 0.0 || count == 3))
}

pub(super) fn edges(points: &[Vec2]) -> impl Iterator<Item = (Vec2, Vec2)> {
    points.iter().copied().zip(points.iter().copied().cycle().skip(1))
}

/// The normal of an edge of a clockwise outline.
#[inline]
pub(super) fn outward(from: Vec2, to: Vec2) -> Vec2 {
    (from - to).perp().normalize_or(Vec2::NEG_Y)
}
