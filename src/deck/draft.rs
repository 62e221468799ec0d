//! A deck whose symbols and design are settled, and whose cards are yet to be laid out.

use std::sync::Arc;

use rayon::prelude::*;

use super::candidates::Candidates;
use super::{Card, Deck, Job, Placement, Symbol, World, check_only, largest_scales, select};
use crate::assets::entries::Origin;
use crate::assets::fonts::Fonts;
use crate::design::{self, Design};
use crate::diag::{Diagnostic, Error, Result, Severity, count, some_of};
use crate::geom::Outline;
use crate::impose::Imposition;
use crate::layout::{Packer, Piece};
use crate::progress::{self, Stage};
use crate::spec::{Faces, Settings};
use crate::symbol::Face;

/// How far words, and drawings that must be read, tilt by default, in degrees.
const WORD_TILT: f64 = 35.0;
/// The least distance from a symbol to a border, in mm.
const BORDER_CLEARANCE: f64 = 1.2;

pub struct Draft {
    /// The user's that are used, then those that were added.
    pub symbols: Vec<Symbol>,
    pub design: Design,
    pub faces: Faces,
    pub notes: Vec<Diagnostic>,
    fonts: Arc<Fonts>,
}

impl Draft {
    pub fn new(job: &Job, world: World) -> Result<Self> {
        let settings = job.spec.settings();
        // Faulty settings are found before the slow work on the pictures.
        Imposition::new(Outline::of(settings)?, settings)?;
        Self::of(&Candidates::read(job, world)?, job, world)
    }

    pub fn of(candidates: &Candidates, job: &Job, world: World) -> Result<Self> {
        let settings = job.spec.settings();
        let mut notes = candidates.notes.clone();
        let bad: Vec<_> = candidates
            .all
            .iter()
            .filter_map(|candidate| candidate.faces.clone().err())
            .flat_map(Error::into_diagnostics)
            .collect();
        let none_left = candidates.all.iter().all(|candidate| candidate.faces.is_err());
        if settings.skip_bad && candidates.problems.is_empty() && !none_left {
            notes.extend(bad.into_iter().map(|problem| Diagnostic {
                message: format!("skipped: {}", problem.message),
                ..problem.with_severity(Severity::Warning)
            }));
        } else {
            let way_out = (!bad.is_empty() && !none_left && !settings.skip_bad)
                .then(|| Diagnostic::note("--skip-bad makes the deck without what cannot be used"));
            Error::check(candidates.problems.iter().cloned().chain(bad).chain(way_out))?;
        }

        let mut symbols = select::distinct(&candidates.all, &mut notes)?;
        let plan = design::plan(symbols.len(), settings)?;
        let design = plan.build(settings.seed)?;
        let added =
            select::top_up(&symbols, plan.added, &world.workshop(&candidates.fonts, settings))?;
        let names = |symbols: &[Symbol]| {
            symbols.iter().map(|symbol| symbol.name.clone()).collect::<Vec<_>>()
        };
        notes.extend(plan.explain(&design, &names(&symbols), &names(&added)));
        symbols.truncate(plan.used);
        notes.extend(treatments(&symbols));
        notes.extend(select::look_alikes(&symbols));
        symbols.extend(added);
        symbols.iter_mut().zip(1..).for_each(|(symbol, id)| symbol.id = id);
        Ok(Self {
            symbols,
            design,
            faces: candidates.faces,
            notes,
            fonts: candidates.fonts.clone(),
        })
    }

    /// Lays out every card.
    pub fn deck(&self, job: &Job, world: World) -> Result<Deck> {
        self.first_cards(usize::MAX, job, world)
    }

    /// Lays out up to `most` cards, exactly as they are in the whole deck.
    pub fn first_cards(&self, most: usize, job: &Job, world: World) -> Result<Deck> {
        let settings = job.spec.settings();
        let mut deck = Deck::empty(job, Outline::of(settings)?, self.fonts.clone(), world)?;
        let total = self.design.cards().len();
        check_only(settings, |id| id <= total, format!("the deck has {}", count(total, "card")))?;
        let piles =
            (self.faces == Faces::Piles).then(|| design::piles(&self.design, settings.seed));
        if piles.is_some() || settings.border.is_some() {
            deck.safe = deck.safe.max(settings.border_width.mm() + BORDER_CLEARANCE);
        }

        let packer = Packer::new(deck.outline(), deck.safe, settings)?;
        let pieces: Vec<Vec<_>> = self
            .symbols
            .par_iter()
            .map(|symbol| symbol.faces.iter().map(|face| piece(face, symbol, settings)).collect())
            .collect();
        let indices: Vec<_> = (0..total.min(most)).collect();
        let cards = progress::each(world.progress, Stage::Layout, &indices, |&index| {
            let pile = piles.as_ref().map(|piles| 1 + u8::from(piles[index]));
            // A symbol has each rank once, so going by rank gives it both of its faces evenly.
            let face = |rank: usize, symbol: usize| {
                pile.map_or(rank % 2, |pile| usize::from(pile) - 1).min(pieces[symbol].len() - 1)
            };
            let chosen: Vec<_> = self.design.cards()[index]
                .iter()
                .enumerate()
                .map(|(rank, &symbol)| (symbol, face(rank, symbol)))
                .collect();
            let matrices = packer.pack(
                index,
                &chosen.iter().map(|&(symbol, face)| &pieces[symbol][face]).collect::<Vec<_>>(),
            )?;
            let placements = chosen
                .into_iter()
                .zip(matrices)
                .map(|((symbol, face), matrix)| Placement { symbol, face, matrix });
            Ok(Card { id: index + 1, pile, placements: placements.collect() })
        })?;
        deck.cards = cards.into_iter().collect::<Result<_>>()?;
        (deck.symbols, deck.deck_cards, deck.notes) =
            (self.symbols.clone(), total, self.notes.clone());
        deck.notes.extend(piles.iter().flat_map(|piles| self.explain_piles(piles)));
        let scales = largest_scales(deck.symbols.len(), &deck.cards);
        deck.finish(job, &scales, world)
    }

    fn explain_piles(&self, piles: &[bool]) -> Vec<Diagnostic> {
        let second = piles.iter().filter(|&&second| second).count();
        let mut notes = vec![
            Diagnostic::note(format!(
                "the pairs make two piles, {} with a plain border and {second} with a dotted one; play a card of each against the other",
                count(piles.len() - second, "card")
            ))
            .hint("--faces mixed puts both kinds of face on every card"),
        ];
        let in_pile = |symbol: usize, pile: bool| {
            self.design
                .cards()
                .iter()
                .zip(piles)
                .any(|(card, own)| *own == pile && card.contains(&symbol))
        };
        let lone: Vec<_> = self
            .symbols
            .iter()
            .enumerate()
            .filter(|&(index, symbol)| {
                !symbol.added && in_pile(index, false) != in_pile(index, true)
            })
            .map(|(_, symbol)| symbol)
            .collect();
        if !lone.is_empty() {
            let names = some_of(lone.iter().map(|symbol| format!("“{}”", symbol.name)), 10);
            let note = Diagnostic::note(format!(
                "in a deck of this size, {names} can be in one pile only, and will never be the match"
            ));
            notes.push(note.hint("a full deck of 13 or more has every pair in both piles: try --fit fill or --per-card 4").about(lone.iter().map(|symbol| &symbol.key)));
        }
        notes
    }
}

fn piece<'a>(face: &'a Face, symbol: &Symbol, settings: &Settings) -> Piece<'a> {
    let is_read =
        face.is_word() || (matches!(face.origin, Origin::Drawing(_)) && symbol.matching.is_some());
    Piece::new(
        &face.silhouette,
        face.bulk,
        settings.rotation.unwrap_or(if is_read { WORD_TILT } else { 180.0 }),
    )
}

/// Tells what was done to the user's pictures and words.
fn treatments(symbols: &[Symbol]) -> Vec<Diagnostic> {
    let note = |done: fn(&Face) -> bool, what: &str| {
        let chosen: Vec<_> = symbols
            .iter()
            .filter(|symbol| {
                symbol.faces.iter().any(|face| matches!(face.origin, Origin::File(_)) && done(face))
            })
            .collect();
        let names = some_of(chosen.iter().map(|symbol| format!("“{}”", symbol.name)), 6);
        (!chosen.is_empty()).then(|| {
            Diagnostic::note(format!("{what} {names}"))
                .about(chosen.iter().map(|symbol| &symbol.key))
        })
    };
    let cut_out =
        note(|face| face.recipe.background.is_some(), "the plain background is cut away from")
            .map(|note| note.hint("--background keep leaves it"));
    let outlined =
        note(|face| face.recipe.rim.is_some(), "to show on the card, a thin line is drawn around");
    let own = symbols.iter().flat_map(|symbol| {
        symbol.faces.iter().flat_map(|face| {
            face.notes.iter().map(|note| {
                match &face.origin {
                    Origin::File(path) => note.clone().at(path.display()),
                    _ => note.clone(),
                }
                .about([&symbol.key])
            })
        })
    });
    let unstorable =
        |face: &Face| matches!(&face.origin, Origin::File(path) if path.to_str().is_none());
    let unstorable = note(
        unstorable,
        "a lost card cannot be reprinted, because of bytes that are not Unicode in the path of",
    )
    .map(|note| note.with_severity(Severity::Warning).hint("rename the file"));
    cut_out.into_iter().chain(unstorable).chain(outlined).chain(own).collect()
}
