//! Packs silhouettes into a card: as large as they go, at fair sizes, and never too close.
//!
//! [`search`] looks for a full arrangement of smoothed [`body`] shapes. The symbols then give back
//! a little of their size and spread out, and [`check`] measures the true silhouettes.

mod body;
mod check;
mod energy;
mod field;
mod minimise;
mod search;
mod taste;
#[cfg(test)]
mod tests;
mod vector;
mod wall;

use std::f32::consts::PI;

pub use check::{edge_clearance, keeps_rules};

use self::body::Body;
use self::energy::{Forces, Item, Scene};
use self::search::Search;
use self::wall::Wall;
use crate::diag::{Error, Result};
use crate::geom::{Affine, Outline, Silhouette, Vec2};
use crate::rng::{self, Stream};
use crate::spec::{Effort, Settings};
use crate::units::Length;

/// The room, in mm, that the search keeps besides the rules, because its shapes are not exact.
const PADDING: f64 = 0.06;
/// A card whose largest symbol has a smaller radius than this, in mm, has no room.
const LEAST_RADIUS: f64 = 0.75;
/// The share of the room that the symbols' bulk typically fills.
const TYPICAL_FILL: f32 = 0.66;
/// No symbol is meant to span more than this share of the room. A long word or a thin strip
/// would otherwise hold back all the others.
const LONGEST: f32 = 0.88;

/// A symbol made ready for packing.
pub struct Piece<'a> {
    silhouette: &'a Silhouette,
    body: Body,
    turn_limit: f32,
}

impl<'a> Piece<'a> {
    /// A piece that turns by up to `turn_limit` degrees. `bulk` is the radius of a disc that looks
    /// as big, for symbols whose silhouette would mislead.
    pub fn new(silhouette: &'a Silhouette, bulk: Option<f64>, turn_limit: f64) -> Self {
        let mut body = Body::new(silhouette);
        body.bulk = bulk.map_or(body.bulk, |bulk| (bulk / silhouette.radius) as f32);
        let turn_limit = if turn_limit >= 180.0 { PI } else { turn_limit.to_radians() as f32 };
        Self { silhouette, body, turn_limit }
    }
}

/// Lays out the cards of one deck.
pub struct Packer<'a> {
    settings: &'a Settings,
    outline: Outline,
    safe: f64,
    wall: Wall,
    /// The search's unit of length in mm: the radius of a circle as large as the room.
    unit: f64,
}

impl<'a> Packer<'a> {
    /// A packer that keeps symbols `safe` mm inside `outline`.
    pub fn new(outline: Outline, safe: f64, settings: &'a Settings) -> Result<Self> {
        if outline.inradius() - safe < LEAST_RADIUS {
            let (safe, size) = (Length::from_mm(safe), Length::from_mm(outline.size.min_side()));
            return Err(Error::new(format!(
                "{safe} from the edge leaves no room on a card of {size}"
            ))
            .hint("use a smaller --safe or --border-width, or a larger --size"));
        }
        let unit = (kurbo::Shape::area(&outline.path(-safe)).abs() / std::f64::consts::PI).sqrt();
        Ok(Self { settings, outline, safe, wall: Wall::new(&outline, safe, unit), unit })
    }

    /// Places `pieces`, the largest rank first, on the card with index `card`. Each matrix maps a
    /// piece's own coordinates to the card's mm.
    pub fn pack(&self, card: usize, pieces: &[&Piece]) -> Result<Vec<Affine>> {
        let in_units = |mm: f64| (mm / self.unit) as f32;
        let (gap, density) = (self.settings.gap.mm(), self.settings.density.fraction() as f32);
        let scene = Scene::new(self.items(pieces), &self.wall, in_units(gap));
        let mut search =
            Search::new(scene, rng::stream(self.settings.seed, Stream::Card(card)), card);
        let mut state = search.run(self.budget(), in_units(PADDING));

        let mut forces = Forces { fine: true, padding: in_units(PADDING), ..Forces::default() };
        if density < 1.0 {
            energy::rescale(&mut state, density);
            let spread = (0.35 + 1.5 * (1.0 - density)) / (pieces.len() as f32).sqrt();
            search.relax(&mut state, Forces { spread, ..forces }, 1e-8);
            search.relax(&mut state, forces, 1e-10);
        }
        // Each failed check adds padding and shrinks the symbols, by ever more.
        let mut shrink = 0.001;
        loop {
            let poses: Vec<_> = search.scene.poses(&state).collect();
            let largest =
                poses.iter().map(|pose| f64::from(pose.radius) * self.unit).fold(0.0, f64::max);
            if largest < LEAST_RADIUS || shrink > 100.0 {
                return Err(self.no_room(pieces.len()));
            }
            let placed: Vec<_> = pieces
                .iter()
                .zip(&poses)
                .map(|(piece, pose)| (piece.silhouette, self.matrix(piece, pose)))
                .collect();
            let found = check::clearance(&self.outline, &placed, gap);
            let shortfall = (gap - found.gap).max(self.safe - found.edge);
            if shortfall <= 0.0 {
                return Ok(placed.into_iter().map(|(_, matrix)| matrix).collect());
            }
            forces.padding += in_units(shortfall.clamp(0.01, 0.1));
            energy::rescale(&mut state, 1.0 - f32::min(shrink, 0.2));
            shrink *= 1.6;
            search.relax(&mut state, forces, 1e-10);
        }
    }

    /// How often the search may compute a card's energy.
    fn budget(&self) -> usize {
        match self.settings.effort {
            Effort::Quick => 800,
            Effort::Normal => 3_500,
            Effort::Best => 90_000,
        }
    }

    /// Sizes the pieces by rank, in equal ratios, so that a scale of one about fills the room.
    fn items<'p>(&self, pieces: &[&'p Piece]) -> Vec<Item<'p>> {
        let step = (self.settings.size_ratio as f32).powf(-1.0 / (pieces.len() - 1) as f32);
        let bulks: Vec<_> = (0..pieces.len()).map(|rank| step.powi(rank as i32)).collect();
        let scale = (TYPICAL_FILL / bulks.iter().map(|bulk| bulk * bulk).sum::<f32>()).sqrt();
        let longest = LONGEST * self.wall.extent.0.min(self.wall.extent.1);
        let item = |(piece, bulk): (&&'p Piece, f32)| Item {
            body: &piece.body,
            radius: (scale * bulk / piece.body.bulk).min(longest),
            turn_limit: piece.turn_limit,
        };
        pieces.iter().zip(bulks).map(item).collect()
    }

    /// The matrix for a pose, with the digits that a manifest stores, so that a reprint is exact.
    fn matrix(&self, piece: &Piece, pose: &energy::Pose) -> Affine {
        let centre = self.outline.centre()
            + Vec2::new(pose.centre.0.into(), pose.centre.1.into()) * self.unit;
        let matrix = Affine::translate(centre.to_vec2())
            * Affine::rotate(pose.angle.into())
            * Affine::scale(f64::from(pose.radius) * self.unit / piece.silhouette.radius)
            * Affine::translate(-piece.silhouette.centre.to_vec2());
        Affine::new(
            matrix.as_coeffs().map(|exact| format!("{exact:.6e}").parse().unwrap_or(exact) + 0.0),
        )
    }

    fn no_room(&self, count: usize) -> Error {
        let (gap, safe) = (self.settings.gap, Length::from_mm(self.safe));
        Error::new(format!("{count} symbols do not fit on a card when they are {gap} apart and {safe} from its edge"))
            .hint("use a smaller --gap or --safe, a larger --size or --density, or fewer symbols with --per-card")
    }
}
