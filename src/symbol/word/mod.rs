//! Words: shaped, wrapped and turned into outlines. Their coordinates have 100 units to the em.

mod shape;
#[cfg(test)]
mod tests;
mod twins;
mod wrap;

use std::sync::Arc;

use kurbo::{PathEl, Shape};
pub use shape::{Line, Type};
pub use twins::{differ_only_in_size, need_baselines};
pub use wrap::fill_lines;

use super::{Art, Face, Recipe, Wishes, Workshop};
use crate::assets::digest;
use crate::assets::entries::Origin;
use crate::colour::Colour;
use crate::diag::{Diagnostic, Error, Result};
use crate::draw::{Artwork, Mark};
use crate::geom::{Affine, BezPath, Point, Rect, Silhouette};

/// The size of the type in a word's coordinates.
pub const EM: f64 = 100.0;
/// From one line of a phrase to the next.
const LEADING: f64 = 1.12 * EM;
/// The room that a word keeps beside it, and above and below.
const ROOM: (f64, f64) = (0.22 * EM, 0.08 * EM);

pub(super) fn face(
    workshop: &Workshop,
    text: &str,
    wishes: &Wishes,
    stored: Option<&Recipe>,
) -> Result<Face> {
    let bold = Type { fonts: workshop.fonts, bold: true, grey: workshop.grey };
    let lines = match stored {
        Some(recipe) if !recipe.lines.is_empty() => recipe.lines.clone(),
        _ => wrap::compact(bold, text)?,
    };
    let colour = stored.and_then(|recipe| recipe.colour).unwrap_or(wishes.colour);
    let baseline = stored.map_or(wishes.baseline, |recipe| recipe.baseline);
    let mut block = Line::default();
    for (index, text) in lines.iter().enumerate() {
        let line = bold.line(text)?;
        let at = Affine::translate((-line.width / 2.0, LEADING * index as f64));
        block.add(line, at);
    }
    let last = LEADING * (lines.len() - 1) as f64;
    if baseline {
        underline(&mut block.outlines, last);
    }

    // Neighbours must stand further off than a space, or `4 × 7` beside `8` would read as 78.
    let room = [(1.0, 0.0), (0.6, 1.0), (-0.6, 1.0), (-1.0, 0.0), (-0.6, -1.0), (0.6, -1.0)];
    let padded = block
        .extremes()
        .into_iter()
        .flat_map(|at| room.map(|(x, y)| at + (x * ROOM.0, y * ROOM.1)));
    let silhouette = Silhouette::around(padded.collect()).ok_or_else(|| {
        Error::new(format!("“{text}” has nothing that can be printed")).hint("remove it")
    })?;
    // Sizing words by their area alone would let one letter dwarf a long word, and one size of
    // type for all would let a long word dwarf the letter.
    let area = (silhouette.bounds().width() - 2.0 * ROOM.0).max(0.6 * EM) * (EM + last) / (EM * EM);
    let bulk = 0.78 * EM * area.powf(0.34);
    let stand_in = workshop
        .fonts
        .chosen
        .as_ref()
        .and_then(|chosen| Some((chosen, block.fonts.iter().find(|font| *font != chosen)?)));
    let note = stand_in.map(|(chosen, other)| {
        Diagnostic::note(format!("{chosen} lacks letters of “{text}”, so {other} stands in"))
    });
    let recipe = Recipe {
        digest: digest(block.outlines.to_svg().as_bytes()),
        lines,
        colour: Some(colour),
        baseline,
        fonts: block.fonts.clone(),
        ..Recipe::default()
    };
    // Letters of two alphabets can print the same, and a space that cannot be seen changes nothing.
    let identity = if block.pictures.is_empty() { recipe.digest.clone() } else { text.into() };
    let art = Art::Ready(Arc::new(block.into_artwork(colour)));
    Ok(Face {
        origin: Origin::Text(text.into()),
        recipe,
        silhouette,
        identity,
        look: None,
        bulk: Some(bulk),
        notes: note.into_iter().collect(),
        art,
    })
}

/// Adds a thin line under the outlines, clear of any descenders.
fn underline(outlines: &mut BezPath, baseline: f64) {
    let ink = outlines.bounding_box();
    let top = ink.y1.max(baseline) + 0.08 * EM;
    outlines.extend(
        Rect::new(ink.x0, top, ink.x1, top + 0.05 * EM)
            .to_rounded_rect(0.025 * EM)
            .path_elements(0.05),
    );
}

impl Line {
    /// Points whose convex hull holds everything in it.
    fn extremes(&self) -> Vec<Point> {
        let ends = self.outlines.iter().flat_map(|element| match element {
            PathEl::MoveTo(a) | PathEl::LineTo(a) => vec![a],
            PathEl::QuadTo(a, b) => vec![a, b],
            PathEl::CurveTo(a, b, c) => vec![a, b, c],
            PathEl::ClosePath => vec![],
        });
        let boxes = self
            .pictures
            .iter()
            .map(|(matrix, picture)| matrix.transform_rect_bbox(picture.bounds));
        ends.chain(boxes.flat_map(|at| {
            [(at.x0, at.y0), (at.x1, at.y0), (at.x1, at.y1), (at.x0, at.y1)].map(Point::from)
        }))
        .collect()
    }

    pub fn into_artwork(self, colour: Colour) -> Artwork {
        let bounds = self
            .extremes()
            .into_iter()
            .map(|at| Rect::from_points(at, at))
            .reduce(|all, at| all.union(at));
        let lettering = (!self.outlines.is_empty()).then(|| Mark::fill(self.outlines, colour));
        Artwork {
            bounds: bounds.unwrap_or_default(),
            rim: None,
            pictures: self.pictures,
            lettering,
        }
    }
}
