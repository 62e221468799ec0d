//! Writes a deck down as a manifest.

use std::path::{Path, PathBuf};

use super::{Card, Deck, Symbol};
use crate::assets::entries::Origin;
use crate::assets::format::MAKER;
use crate::diag::Result;
use crate::geom::{Point, Rect};
use crate::manifest::{self, Manifest, Source};
use crate::paths::portable;
use crate::spec::SETTINGS;
use crate::symbol::Face;
use crate::units::round_to;

/// Settings that belong to one run, and that a reprint does not inherit.
const PASSING: [&str; 8] =
    ["only", "svg-dir", "png-dir", "cut-file", "template", "strict", "skip-bad", "proof"];

type Relative<'a> = &'a dyn Fn(&Path) -> PathBuf;

impl Deck {
    /// The manifest. `positions` has each card's page and centre, and `relative` gives a path as
    /// seen from the manifest.
    pub fn manifest(&self, positions: &[(usize, Point)], relative: Relative) -> Result<Manifest> {
        let spec = self.spec.map_paths(relative)?;
        let settings = SETTINGS.iter().map(|setting| {
            let value = spec.given().get(&setting.name()).map_or(setting.default, String::as_str);
            (setting.name(), value.to_owned())
        });
        let outline = self.outline();
        let card = |(card, &(page, centre)): (&Card, &(usize, Point))| manifest::Card {
            id: card.id,
            symbols: card
                .placements
                .iter()
                .map(|placement| self.symbols[placement.symbol].id)
                .collect(),
            page,
            x_mm: round_to(centre.x, 3),
            y_mm: round_to(centre.y, 3),
            pile: card.pile,
            placements: card
                .placements
                .iter()
                .map(|at| manifest::Placement { face: at.face + 1, matrix: at.matrix.as_coeffs() })
                .collect(),
        };
        let symbol = |symbol: &Symbol| manifest::Symbol {
            id: symbol.id,
            name: symbol.name.clone(),
            matching: symbol.matching.clone(),
            added: symbol.added,
            faces: symbol.faces.iter().map(|face| record(face, relative)).collect(),
        };
        Ok(Manifest {
            format: manifest::FORMAT,
            generator: format!("{MAKER} {}", env!("CARGO_PKG_VERSION")),
            card: manifest::Outline {
                shape: outline.shape.to_string(),
                width_mm: outline.size.width,
                height_mm: outline.size.height,
                corner_mm: outline.corner,
                safe_mm: self.safe,
            },
            deck_cards: self.deck_cards,
            settings: settings
                .filter(|(name, value)| !value.is_empty() && !PASSING.contains(&name.as_str()))
                .collect(),
            symbols: self.symbols.iter().map(symbol).collect(),
            cards: self.cards.iter().zip(positions).map(card).collect(),
        })
    }
}

fn record(face: &Face, relative: Relative) -> manifest::Face {
    let sides = |rect: Rect| [rect.x0, rect.y0, rect.x1, rect.y1];
    let recipe = face.recipe.clone();
    manifest::Face {
        source: match &face.origin {
            Origin::File(path) => Source::File(portable(&relative(path))),
            Origin::Emoji(text) => Source::Emoji(
                text.chars().map(|c| format!("{:x}", u32::from(c))).collect::<Vec<_>>().join("-"),
            ),
            Origin::Drawing(name) => Source::Drawing(name.clone()),
            Origin::Text(text) => Source::Text(text.clone()),
        },
        hash: recipe.digest,
        bounds: sides(face.silhouette.bounds()).map(|side| round_to(side, 6)),
        crop: recipe.crop.map(|(area, corner)| manifest::Crop { area: sides(area), corner }),
        background: recipe.background,
        rim: recipe.rim,
        lines: recipe.lines,
        colour: recipe.colour,
        baseline: recipe.baseline,
        fonts: recipe.fonts,
    }
}
