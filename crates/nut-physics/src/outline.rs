use nut_math::Vec2;

use crate::geometry::Convex;
use crate::tuning::MAX_CORNERS;
use crate::{Body, BodyKind, Collider, Pose, World};

/// Something to draw, in the world's coordinates.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Outline<'a> {
    /// A circle.
    Circle {
        /// Its centre.
        center: Vec2,
        /// Its radius.
        radius: f32,
    },
    /// Everything within `radius` of a line.
    Capsule {
        /// The ends of the line.
        ends: [Vec2; 2],
        /// Half its thickness.
        radius: f32,
    },
    /// The corners of a box or a convex polygon.
    Polygon(&'a [Vec2]),
    /// The ends of a line.
    Line([Vec2; 2]),
}

/// What an [`Outline`] of the debug overlay stands for, so that each kind can have a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum OutlineKind {
    /// A shape of a static body.
    Static,
    /// A shape of a kinematic body.
    Kinematic,
    /// A shape of a character.
    Character,
    /// A shape of a dynamic body that is awake.
    Awake,
    /// A shape of a dynamic body that is asleep.
    Asleep,
    /// A shape of a body whose clock has stopped.
    Frozen,
    /// A sensor.
    Sensor,
    /// A joint's anchors, or the line between them.
    Joint,
    /// A contact's point, or its normal.
    Contact,
}

impl Collider {
    /// Hands `draw` the shape placed at `pose`: one outline, or a line for each segment of a chain.
    pub fn outlines(&self, pose: impl Into<Pose>, mut draw: impl FnMut(Outline)) {
        let pose = pose.into();
        let mut corners = [Vec2::ZERO; MAX_CORNERS];
        for convex in self.pieces() {
            let (count, radius) = convex.with_hull(|hull| {
                corners
                    .iter_mut()
                    .zip(hull.points)
                    .for_each(|(to, &from)| *to = pose.to_world(from));
                (hull.points.len(), hull.radius)
            });
            let ends = [corners[0], corners[1]];
            draw(match convex {
                Convex::Circle { .. } => Outline::Circle { center: ends[0], radius },
                Convex::Capsule { .. } => Outline::Capsule { ends, radius },
                Convex::Segment { .. } => Outline::Line(ends),
                Convex::Box { .. } | Convex::Polygon(_) => Outline::Polygon(&corners[..count]),
            });
        }
    }
}

impl Body {
    /// Hands `draw` the outlines of all the body's shapes, where they are now.
    pub fn outlines(&self, mut draw: impl FnMut(Outline)) {
        self.colliders().iter().for_each(|shape| shape.outlines(self.pose(), &mut draw));
    }
}

impl World {
    /// Hands `draw` a debug overlay: every shape, then every joint, then every contact.
    /// A circle that can turn also gets a spoke.
    pub fn debug_draw(&self, mut draw: impl FnMut(Outline, OutlineKind)) {
        for (id, body) in self.bodies() {
            for shape in body.colliders() {
                let kind = match body.kind() {
                    _ if shape.sensor || body.is_sensor() => OutlineKind::Sensor,
                    BodyKind::Static => OutlineKind::Static,
                    _ if body.clock() == 0.0 => OutlineKind::Frozen,
                    BodyKind::Kinematic => OutlineKind::Kinematic,
                    BodyKind::Character => OutlineKind::Character,
                    BodyKind::Dynamic if self.is_awake(id) => OutlineKind::Awake,
                    BodyKind::Dynamic => OutlineKind::Asleep,
                };
                shape.outlines(body.pose(), |outline| {
                    draw(outline, kind);
                    if let Outline::Circle { center, radius } = outline
                        && body.inverse_inertia() > 0.0
                    {
                        draw(Outline::Line([center, center + body.pose().axis * radius]), kind);
                    }
                });
            }
        }
        let dot = |center| Outline::Circle { center, radius: 1.5 };
        for ends in self.joints().filter_map(|(id, _)| self.joint_anchors(id)) {
            for outline in [dot(ends[0]), dot(ends[1]), Outline::Line(ends)] {
                draw(outline, OutlineKind::Joint);
            }
        }
        for contact in self.contacts().filter(|contact| !contact.ended()) {
            let tip = contact.point + contact.normal * 6.0;
            draw(dot(contact.point), OutlineKind::Contact);
            draw(Outline::Line([contact.point, tip]), OutlineKind::Contact);
        }
    }
}
