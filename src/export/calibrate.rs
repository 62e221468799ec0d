//! The two-sided test sheet, which measures how far a printer shifts the backs.
//!
//! The front has a cross. The back has two ladders whose rungs stand off from it by steps of half
//! a millimetre, so the rung that meets the cross is labelled with the offset to use.

use super::pdf;
use super::sheet::Sheet;
use super::text::Pen;
use crate::assets::fonts::Fonts;
use crate::colour::Colour;
use crate::diag::{Error, Result};
use crate::draw::{Drawing, Mark};
use crate::geom::{Affine, Outline, Point, Rect, Vec2, polyline};
use crate::impose::{Imposition, Stock};
use crate::progress::Unwatched;
use crate::spec::{Duplex, Settings};

/// The rungs on each side of zero.
const RUNGS: i32 = 10;
const STEP: f64 = 0.5;

/// The sheet for `settings`. It lies the same way as their cards' sheets, because a printer's
/// shift turns with the paper.
pub fn pdf(settings: &Settings, fonts: &Fonts) -> Result<Vec<u8>> {
    let imposition = Imposition::new(Outline::of(settings)?, settings)?;
    let (size, offset) = (imposition.page, settings.back_offset.0);
    if imposition.stock == Stock::Cards || size.min_side() < 140.0 {
        return Err(Error::new("the test sheet needs paper of A5 or larger")
            .hint("give --paper the sheets that you print on"));
    }
    let (area, centre) = (size.to_rect().inset(-10.0), size.to_rect().center());
    let pen = Pen::new(fonts, settings, size.min_side() / 56.0);
    let corner = Rect::new(area.x0, area.y0, centre.x - 22.0, centre.y);
    let explain = |drawing: &mut Drawing, heading: &str, paragraphs: &[&str]| {
        let top = pen.bold().sized(1.5 * pen.size).paragraph(
            drawing,
            heading,
            corner.origin(),
            corner.width(),
        )?;
        paragraphs.iter().try_fold(top, |top, text| {
            pen.paragraph(
                drawing,
                text,
                Point::new(corner.x0, top + pen.size / 2.0),
                corner.width(),
            )
        })
    };

    let mut front = Drawing::default();
    for ends in
        [[(centre.x, area.y0), (centre.x, area.y1)], [(area.x0, centre.y), (area.x1, centre.y)]]
    {
        front.marks.push(Mark::stroke(polyline(ends), Colour::BLACK, 0.3));
    }
    let edge = settings.duplex.unwrap_or(Duplex::Long);
    let print = format!(
        "Print both pages on one sheet of plain paper, at 100 %, two-sided, flipped on the {edge} edge. Then turn it over."
    );
    explain(&mut front, "Front", &[&print])?;

    let mut ladders = Drawing::default();
    let (down, across) = (
        (area.height() / 2.0 - 22.0) / f64::from(2 * RUNGS),
        (area.width() - 12.0) / f64::from(2 * RUNGS),
    );
    let small = pen.sized(0.8 * down.min(across / 2.2).min(4.0));
    for rung in -RUNGS..=RUNGS {
        let shift = STEP * f64::from(rung);
        let label =
            |offset: f64| small.label(&crate::units::round_to(shift + offset, 2).to_string());
        let at = Point::new(centre.x + shift, area.y0 + 6.0 + down * f64::from(rung + RUNGS));
        ladders.marks.push(Mark::stroke(
            polyline([at - (0.0, 0.42 * down), at + (0.0, 0.42 * down)]),
            Colour::BLACK,
            0.3,
        ));
        ladders.figures.push(label(offset.x)?.at((centre.x + 9.0, at.y + 0.35 * small.size)));
        let at = Point::new(centre.x + across * f64::from(rung), centre.y + shift);
        ladders.marks.push(Mark::stroke(
            polyline([at - (0.42 * across, 0.0), at + (0.42 * across, 0.0)]),
            Colour::BLACK,
            0.3,
        ));
        ladders.figures.push(label(offset.y)?.centred((at.x, centre.y + 11.0)));
    }
    let name = |text| pen.bold().sized(1.5 * pen.size).label(text);
    ladders.figures.extend([
        name("X")?.at((centre.x + 22.0, area.y0 + 8.0 + down * f64::from(RUNGS))),
        name("Y")?.at((area.x0 + 3.0, centre.y + 20.0)),
    ]);
    let mut back = Drawing::default();
    back.add(&ladders, Affine::translate(offset));
    let mut words = Drawing::default();
    explain(
        &mut words,
        "Back",
        &[
            "Hold this side toward you, against a light, so that the cross on the front shows through.",
            "On each ladder, find the dash that lies on the cross, and read its number.",
            "Give the two to onematch, X first. For 1 and -0.5:",
            "--back-offset 1mm,-0.5mm",
        ],
    )?;
    // In the opposite corner, the front's words do not show through these.
    back.add(
        &words,
        Affine::translate(Vec2::new(
            if imposition.turns_sideways { 0.0 } else { size.width / 2.0 + 10.0 },
            size.height / 2.0 + 16.0,
        )),
    );

    pdf::write_plain(&[Sheet::plain(size, front), Sheet::plain(size, back)], settings, &Unwatched)
}
