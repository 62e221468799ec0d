//! The cut paths of a sheet, in true units, for a cutting machine or a laser.

use std::f64::consts::TAU;
use std::fmt::{Display, Write};

use ::svg::Node;
use ::svg::node::element::Group;

use super::svg;
use crate::assets::format::MAKER;
use crate::colour::Colour;
use crate::draw::Mark;
use crate::geom::{Affine, Point, edges};
use crate::impose::Imposition;
use crate::units::round_to;

/// The first `cards` slots, on a canvas the size of the page.
pub fn svg(imposition: &Imposition, cards: usize) -> String {
    let mut paths = Group::new();
    for slot in 0..cards {
        paths.append(svg::mark(&Mark::stroke(
            imposition.front(slot) * imposition.outline.path(0.0),
            Colour([255, 0, 0]),
            0.1,
        )));
    }
    svg::document(imposition.page.to_rect(), paths)
}

/// A DXF file: pairs of a group code and a value.
struct Dxf(String);

impl Dxf {
    fn put(&mut self, code: u16, value: impl Display) -> &mut Self {
        _ = write!(self.0, "{code}\r\n{value}\r\n");
        self
    }

    fn entity(&mut self, kind: &str, at: Point) -> &mut Self {
        self.put(0, kind)
            .put(8, "CUT")
            .put(10, round_to(at.x, 4))
            .put(20, round_to(at.y, 4))
            .put(30, 0)
    }
}

/// The first `cards` slots as circles or closed polylines with true arcs, in mm from the page's
/// bottom left. It is DXF R12, which the most programs read.
pub fn dxf(imposition: &Imposition, cards: usize) -> String {
    let mut file = Dxf(String::new());
    file.put(999, MAKER).put(0, "SECTION").put(2, "HEADER").put(9, "$ACADVER").put(1, "AC1009");
    file.put(9, "$INSUNITS").put(70, 4).put(0, "ENDSEC").put(0, "SECTION").put(2, "ENTITIES");
    let (centres, radius) = imposition.outline.corners(0.0);
    for slot in 0..cards {
        let place = Affine::translate((0.0, imposition.page.height))
            * Affine::FLIP_Y
            * imposition.front(slot);
        if let [centre] = centres[..] {
            file.entity("CIRCLE", place * centre).put(40, round_to(radius, 4));
            continue;
        }
        file.entity("POLYLINE", Point::ZERO).put(66, 1).put(70, 1);
        for (from, to) in edges(&centres) {
            let out = -(to - from).normalize().turn_90() * radius;
            file.entity("VERTEX", place * (from + out));
            if radius > 0.0 {
                // The bulge is the tangent of a quarter of the arc, negative for a clockwise one.
                file.entity("VERTEX", place * (to + out))
                    .put(42, round_to(-(TAU / centres.len() as f64 / 4.0).tan(), 8));
            }
        }
        file.put(0, "SEQEND").put(8, "CUT");
    }
    file.put(0, "ENDSEC").put(0, "EOF");
    file.0
}
