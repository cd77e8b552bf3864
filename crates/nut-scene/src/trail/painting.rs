use nut_draw::internal::{Painter, Quad, TextureId};
use nut_math::{Lerp, Transform, Vec2};

use super::Trail;
use super::ribs::Rib;

/// A triangle has one colour, so a piece is sliced until neighbours differ by this little, of 255,
const COLOR_STEP: f32 = 4.0;
/// or until its slices are this many pixels long.
const MIN_SLICE: f32 = 2.0;

/// The left or the right side of a piece.
#[derive(Clone, Copy)]
struct Edge {
    ends: [Vec2; 2],
    /// Whether it is on the outside, and does not lie against the ribbon itself.
    is_smooth: bool,
}

impl Trail {
    pub(super) fn paint_ribs(&self, from_world: &Transform, painter: &mut Painter<'_>) {
        for [older, newer] in self.ribs.array_windows().filter(|[_, newer]| !newer.is_first) {
            let shares = [older.shares[1], newer.shares[0]];
            let edges = [0, 1].map(|side| {
                let [(from, is_whole), (to, is_also_whole)] =
                    [self.end_of(older, shares[0], side), self.end_of(newer, shares[1], side)];
                let ends = [from, to].map(|end| from_world.point(end));
                Edge { ends, is_smooth: is_whole || is_also_whole }
            });
            let pixels =
                from_world.vector(newer.position - older.position).length() * painter.pixel_scale;
            let count =
                (self.color_change(shares) / COLOR_STEP).min(pixels / MIN_SLICE).ceil().max(1.0);
            for slice in 0..count as u32 {
                let [from, middle, to] = [0.0, 0.5, 1.0].map(|it| (slice as f32 + it) / count);
                let color = self.colors.at(Lerp::lerp(shares[0], shares[1], middle)).to_bytes();
                let sliced = |edge: Edge| {
                    let [a, b] = edge.ends;
                    Edge { ends: [a.lerp(b, from), a.lerp(b, to)], ..edge }
                };
                paint_slice(edges.map(sliced), color, painter.quads);
            }
        }
    }

    /// Where a rib ends on one side, and whether it has its whole length there.
    fn end_of(&self, rib: &Rib, share: f32, side: usize) -> (Vec2, bool) {
        let half = (0.5 * self.width * self.widths.at(share)).max(0.0);
        let reach = half.min(rib.room[side]) * [1.0, -1.0][side];
        (rib.position + rib.across * reach, half <= rib.room[side])
    }

    /// About how far a channel goes between two shares of life, out of 255.
    fn color_change(&self, [from, to]: [f32; 2]) -> f32 {
        let colors = [from, 0.5 * (from + to), to].map(|share| self.colors.at(share).to_bytes());
        let steps = colors.array_windows().flat_map(|[a, b]| a.iter().zip(b));
        2.0 * f32::from(steps.map(|(a, b)| a.abs_diff(*b)).max().unwrap_or(0))
    }
}

/// Two triangles, each with one of the edges as its first side.
fn paint_slice([left, right]: [Edge; 2], color: [u8; 4], quads: &mut Vec<Quad>) {
    let area = |[a, b]: [Vec2; 2], c: Vec2| (b - a).perp_dot(c - a);
    // If the slice is concave, only one diagonal lies inside it.
    let end = usize::from(area(left.ends, right.ends[1]) * area(right.ends, left.ends[0]) < 0.0);
    let width = 0.5 * (left.ends[0].distance(right.ends[0]) + left.ends[1].distance(right.ends[1]));
    for (Edge { ends: [a, b], is_smooth }, apex) in
        [(left, right.ends[end]), (right, left.ends[1 - end])]
    {
        let height = area([a, b], apex).abs() / a.distance(b);
        if !(height.is_finite() && height > 0.0 && color[3] > 0) {
            continue;
        }
        // The share of the ribbon's width lets the shader fade one that is thinner than a pixel.
        let root = ((height / width).min(1.0).sqrt() * f32::from(u16::MAX)) as u16;
        let params = if is_smooth { [root.max(1), 1, 0, 0] } else { [0; 4] };
        let (corners, texture) = ([a, b, apex], TextureId::NONE);
        let triangle = Quad { corners, params, color, texture, flags: Quad::TRIANGLE };
        quads.push(triangle);
        quads
            .extend(is_smooth.then_some(Quad { flags: Quad::TRIANGLE | Quad::FRINGE, ..triangle }));
    }
}
