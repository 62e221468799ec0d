//! Runs the stages: selects the symbols, designs the deck, lays out the cards, and holds the result.

mod advice;
mod back;
mod candidates;
mod draft;
mod job;
mod record;
mod reprint;
mod select;

use std::sync::Arc;

pub use back::BackPicture;
pub use candidates::{Candidate, Candidates};
pub use draft::Draft;
pub use job::Job;

use crate::assets::entries::Origin;
use crate::assets::fonts::Fonts;
use crate::assets::{Assets, MAX_FILE_BYTES};
use crate::diag::{Diagnostic, Error, Result};
use crate::draw::Artwork;
use crate::geom::{Affine, Outline, Silhouette, scale_of};
use crate::impose::Imposition;
use crate::progress::{self, Progress, Stage};
use crate::spec::{Ink, Settings, Spec};
use crate::symbol::{Cache, Face, Workshop};
use crate::units::MM_PER_INCH;

/// The outside, as the stages see it.
#[derive(Clone, Copy)]
pub struct World<'a> {
    pub assets: &'a dyn Assets,
    pub cache: &'a Cache,
    pub progress: &'a dyn Progress,
}

impl<'a> World<'a> {
    pub fn workshop(self, fonts: &'a Fonts, settings: &Settings) -> Workshop<'a> {
        let (paper, grey) = (settings.card_ground(), settings.ink == Ink::Grey);
        Workshop { assets: self.assets, fonts, cache: self.cache, paper, grey }
    }
}

/// What two cards can have in common.
#[derive(Clone)]
pub struct Symbol {
    pub id: usize,
    /// What a deck file's table for it is called.
    pub key: String,
    pub name: String,
    /// The name of its second face, if it is a pair.
    pub matching: Option<String>,
    /// Whether it was added to fill the deck.
    pub added: bool,
    /// The one or two faces that are printed.
    pub faces: Vec<Arc<Face>>,
}

/// A face on a card.
#[derive(Clone, Copy, Debug)]
pub struct Placement {
    /// Indices into the deck's symbols, and into that symbol's faces.
    pub symbol: usize,
    pub face: usize,
    /// From the face's coordinates to the card's mm.
    pub matrix: Affine,
}

#[derive(Clone, Debug)]
pub struct Card {
    pub id: usize,
    /// 1 or 2, in a deck of two piles.
    pub pile: Option<u8>,
    /// From the largest to the smallest.
    pub placements: Vec<Placement>,
}

/// The cards to print, with all that it takes to draw them. Nothing is left to read or decide.
pub struct Deck {
    pub spec: Spec,
    pub imposition: Imposition,
    /// The least distance of a symbol from the cut, allowing for a border.
    pub safe: f64,
    pub symbols: Vec<Symbol>,
    pub cards: Vec<Card>,
    /// The number of cards in the whole deck, of which `cards` may be a part.
    pub deck_cards: usize,
    /// For each symbol, for each face.
    pub artworks: Vec<Vec<Arc<Artwork>>>,
    pub back: Option<BackPicture>,
    pub fonts: Arc<Fonts>,
    /// The shop's ICC profile.
    pub profile: Option<Vec<u8>>,
    pub notes: Vec<Diagnostic>,
}

impl Deck {
    pub fn new(job: &Job, world: World) -> Result<Self> {
        match &job.reprint {
            Some((manifest, path)) => reprint::deck(job, manifest, path, world),
            None => Draft::new(job, world)?.deck(job, world),
        }
    }

    /// A deck without symbols or cards. Making it finds faulty settings before any slow work.
    fn empty(job: &Job, outline: Outline, fonts: Arc<Fonts>, world: World) -> Result<Self> {
        let settings = job.spec.settings();
        let imposition = Imposition::new(outline, settings)?;
        let profile = settings
            .icc
            .as_ref()
            .map(|path| world.assets.read(path, MAX_FILE_BYTES))
            .transpose()?;
        let (spec, safe) = (job.spec.clone(), settings.safe.mm());
        let (symbols, cards, artworks, notes) = Default::default();
        Ok(Self {
            spec,
            imposition,
            safe,
            symbols,
            cards,
            deck_cards: 0,
            artworks,
            back: None,
            fonts,
            profile,
            notes,
        })
    }

    /// Makes the artwork for the printed size, gives advice, and keeps the cards that were asked
    /// for. `scales` holds the largest scale of each face.
    fn finish(mut self, job: &Job, scales: &[[f64; 2]], world: World) -> Result<Self> {
        let (settings, fonts) = (job.spec.settings(), self.fonts.clone());
        let workshop = world.workshop(&fonts, settings);
        let per_mm = f64::from(settings.dpi) / MM_PER_INCH;
        // A symbol that is on none of these cards may still be in the key.
        let artwork = |(face, scale): (&Arc<Face>, &f64)| {
            workshop.artwork(
                face,
                per_mm * if *scale > 0.0 { *scale } else { 10.0 / face.silhouette.radius },
            )
        };
        let symbols: Vec<_> = self.symbols.iter().zip(scales).collect();
        let artworks =
            progress::each(world.progress, Stage::Pictures, &symbols, |(symbol, scales)| {
                symbol.faces.iter().zip(*scales).map(artwork).collect()
            })?;
        self.artworks = Error::gather(artworks)?;
        self.back =
            job.back_picture().map(|path| BackPicture::new(path, &self, &workshop)).transpose()?;
        if let Some(only) = &settings.only {
            self.cards.retain(|card| only.0.contains(&card.id));
        }
        let advice = advice::on(&self);
        self.notes.extend(advice);
        Ok(self)
    }

    pub fn settings(&self) -> &Settings {
        self.spec.settings()
    }

    pub fn outline(&self) -> Outline {
        self.imposition.outline
    }

    pub fn face(&self, placement: &Placement) -> &Face {
        &self.symbols[placement.symbol].faces[placement.face]
    }

    pub fn placements(&self) -> impl Iterator<Item = &Placement> {
        self.cards.iter().flat_map(|card| &card.placements)
    }

    /// The silhouettes on `card`, each with its matrix.
    pub fn silhouettes(&self, card: &Card) -> Vec<(&Silhouette, Affine)> {
        card.placements
            .iter()
            .map(|placement| (&self.face(placement).silhouette, placement.matrix))
            .collect()
    }

    /// The share of the cards that their symbols' silhouettes cover.
    pub fn coverage(&self) -> f64 {
        let areas = self.placements().map(|placement| {
            self.face(placement).silhouette.area * scale_of(placement.matrix).powi(2)
        });
        areas.sum::<f64>() / (self.outline().area() * self.cards.len() as f64)
    }

    /// The lowest resolution at which a bitmap prints, if there is one.
    pub fn lowest_dpi(&self) -> Option<f64> {
        let fronts =
            self.placements().filter_map(|placement| dpi(self.face(placement), placement.matrix));
        fronts.chain(self.back.as_ref().and_then(|back| back.dpi)).reduce(f64::min)
    }

    /// Whether built-in emoji are printed, whose licence asks for a credit.
    pub fn needs_credit(&self) -> bool {
        let has_emoji = |(face, artwork): (&Arc<Face>, &Arc<Artwork>)| {
            matches!(face.origin, Origin::Emoji(_))
                || (face.is_word() && !artwork.pictures.is_empty())
        };
        self.symbols
            .iter()
            .zip(&self.artworks)
            .any(|(symbol, artworks)| symbol.faces.iter().zip(artworks).any(has_emoji))
    }
}

/// The resolution at which `face` prints under `matrix`, if it is a bitmap.
fn dpi(face: &Face, matrix: Affine) -> Option<f64> {
    face.resolution().map(|resolution| resolution / scale_of(matrix) * MM_PER_INCH)
}

/// For each of `symbols` symbols, the largest scale of each of its faces on `cards`.
fn largest_scales(symbols: usize, cards: &[Card]) -> Vec<[f64; 2]> {
    let mut scales = vec![[0f64; 2]; symbols];
    for placement in cards.iter().flat_map(|card| &card.placements) {
        let largest = &mut scales[placement.symbol][placement.face];
        *largest = largest.max(scale_of(placement.matrix));
    }
    scales
}

/// Refuses cards in `--only` for which `exists` is false.
fn check_only(settings: &Settings, exists: impl Fn(usize) -> bool, hint: String) -> Result<()> {
    let missing: Vec<_> =
        settings.only.iter().flat_map(|only| &only.0).filter(|id| !exists(**id)).collect();
    if missing.is_empty() {
        return Ok(());
    }
    Err(Error::new(format!(
        "--only asks for card {}, which is not there",
        crate::diag::some_of(missing, 5)
    ))
    .hint(hint))
}
