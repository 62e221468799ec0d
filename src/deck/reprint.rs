//! Rebuilds a deck from its manifest, without deciding anything again.

use std::path::Path;
use std::sync::Arc;

use super::{Card, Deck, Job, Placement, Symbol, World, check_only, largest_scales};
use crate::assets::entries::Origin;
use crate::assets::fonts::Fonts;
use crate::diag::{Diagnostic, Error, Result, count, some_of};
use crate::geom::{self, Affine, Outline, Rect, Size};
use crate::manifest::{self, Manifest, Source};
use crate::progress::{self, Stage};
use crate::spec::{Extra, Shape, Value};
use crate::symbol::{Face, Recipe, Wishes, Workshop};
use crate::{design, layout, paths};

fn damaged(what: &str) -> Error {
    Error::new(format!("the manifest is damaged: {what}"))
        .hint("use the file as it was written, or make the deck anew")
}

fn rect([x0, y0, x1, y1]: [f64; 4]) -> Rect {
    Rect::new(x0, y0, x1, y1)
}

pub fn deck(job: &Job, manifest: &Manifest, path: &Path, world: World) -> Result<Deck> {
    let settings = job.spec.settings();
    let in_file = |error: Error| error.at(path.display());
    let (outline, mut cards) =
        (outline(&manifest.card).map_err(in_file)?, cards(manifest).map_err(in_file)?);
    let held = format!("the manifest holds {}", count(cards.len(), "card"));
    check_only(settings, |id| cards.iter().any(|card| card.id == id), held).map_err(in_file)?;
    let mut scales = largest_scales(manifest.symbols.len(), &cards);
    cards.retain(|card| settings.only.as_ref().is_none_or(|only| only.0.contains(&card.id)));

    // Only the sources that are printed have to be there still.
    let is_printed = |index: &usize| {
        cards.iter().flat_map(|card| &card.placements).any(|placement| placement.symbol == *index)
    };
    let needed: Vec<_> = (0..manifest.symbols.len())
        .filter(|index| settings.extras.contains(&Extra::Key) || is_printed(index))
        .collect();
    cards
        .iter_mut()
        .flat_map(|card| &mut card.placements)
        .for_each(|at| at.symbol = needed.partition_point(|&index| index < at.symbol));
    scales = needed.iter().map(|&index| scales[index]).collect();
    let stored: Vec<_> = needed.iter().map(|&index| &manifest.symbols[index]).collect();

    let fonts = Arc::new(Fonts::new(settings.font.as_ref(), world.assets)?);
    let mut deck = Deck::empty(job, outline, fonts.clone(), world)?;
    let workshop = world.workshop(&fonts, settings);
    let symbols = progress::each(world.progress, Stage::Symbols, &stored, |stored| {
        let faces = Error::gather(
            stored.faces.iter().map(|face| remake(face, paths::folder_of(path), &workshop, job)),
        )?;
        let (key, name, matching) =
            (stored.name.clone(), stored.name.clone(), stored.matching.clone());
        Ok(Symbol { id: stored.id, key, name, matching, added: stored.added, faces })
    })?;
    (deck.symbols, deck.cards) = (Error::gather(symbols)?, cards);
    (deck.safe, deck.deck_cards) = (manifest.card.safe_mm, manifest.deck_cards);

    if refit_changed(&mut deck, &stored) {
        scales = largest_scales(deck.symbols.len(), &deck.cards);
    }
    let strays =
        |card: &&Card| !layout::breaches(&outline, &deck.silhouettes(card), 0.0, -0.05).is_empty();
    if let Some(card) = deck.cards.iter().find(strays) {
        return Err(in_file(damaged(&format!(
            "the symbols on card {} overlap or leave it",
            card.id
        ))));
    }
    deck.finish(job, &scales, world)
}

fn outline(stored: &manifest::Outline) -> Result<Outline> {
    let (size, corner) = (Size::new(stored.width_mm, stored.height_mm), stored.corner_mm);
    let sane = size.min_side() >= 10.0
        && size.max_side() <= 400.0
        && (0.0..=size.min_side() / 2.0).contains(&corner);
    let shape = Shape::parse(&stored.shape)
        .ok()
        .filter(|_| sane)
        .ok_or_else(|| damaged("its card has no shape or size that can be printed"))?;
    Ok(Outline { shape, size, corner })
}

/// The stored cards, verified, with their placements' indices into the stored symbols.
fn cards(manifest: &Manifest) -> Result<Vec<Card>> {
    let card = |stored: &manifest::Card| {
        let placement = |(id, at): (&usize, &manifest::Placement)| {
            let symbol = manifest.symbols.iter().position(|symbol| symbol.id == *id)?;
            let face = at
                .face
                .checked_sub(1)
                .filter(|face| *face < manifest.symbols[symbol].faces.len().min(2))?;
            let matrix =
                Some(Affine::new(at.matrix)).filter(|matrix| matrix.determinant().is_normal())?;
            Some(Placement { symbol, face, matrix })
        };
        let placements: Option<Vec<_>> =
            stored.symbols.iter().zip(&stored.placements).map(placement).collect();
        let placements =
            placements.filter(|all| !all.is_empty() && all.len() == stored.symbols.len());
        Ok(Card {
            id: stored.id,
            pile: stored.pile,
            placements: placements
                .ok_or_else(|| damaged(&format!("card {} cannot be drawn", stored.id)))?,
        })
    };
    if manifest.cards.is_empty()
        || manifest.symbols.iter().any(|symbol| !(1..=2).contains(&symbol.faces.len()))
    {
        return Err(damaged("it lacks cards or faces"));
    }
    let cards: Vec<_> = manifest.cards.iter().map(card).collect::<Result<_>>()?;
    let symbols: Vec<Vec<_>> =
        cards.iter().map(|card| card.placements.iter().map(|at| at.symbol).collect()).collect();
    if design::verify(&symbols).holds() {
        Ok(cards)
    } else {
        Err(damaged("its cards do not all share exactly one symbol"))
    }
}

fn remake(
    stored: &manifest::Face,
    folder: &Path,
    workshop: &Workshop,
    job: &Job,
) -> Result<Arc<Face>> {
    let origin = match stored.source.clone() {
        Source::File(path) => Origin::File(paths::plain(&folder.join(path))),
        Source::Emoji(codes) => Origin::Emoji(
            codes
                .split('-')
                .filter_map(|code| char::from_u32(u32::from_str_radix(code, 16).ok()?))
                .collect(),
        ),
        Source::Drawing(name) => Origin::Drawing(name),
        Source::Text(text) => Origin::Text(text),
    };
    if let Origin::File(path) = &origin
        && workshop.assets.peek(path).is_err()
    {
        return Err(Error::new("the deck was made with this picture, and it has gone")
            .at(path.display())
            .hint("put it back, or correct its path in the manifest"));
    }
    let recipe = Recipe {
        digest: stored.hash.clone(),
        crop: stored.crop.map(|crop| (rect(crop.area), crop.corner)),
        background: stored.background,
        rim: stored.rim,
        lines: stored.lines.clone(),
        colour: stored.colour,
        baseline: stored.baseline,
        fonts: stored.fonts.clone(),
    };
    let settings = job.spec.settings();
    let wishes = Wishes {
        crop: settings.crop,
        own_crop: false,
        background: settings.background,
        rounded: true,
        ..Wishes::PLAIN
    };
    workshop.face(&origin, &wishes, Some(&recipe))
}

/// Puts each face whose source has changed where the old one was, small enough to keep the rules,
/// and warns of it. Returns whether there was any.
fn refit_changed(deck: &mut Deck, stored: &[&manifest::Symbol]) -> bool {
    let mut changed = Vec::new();
    for index in 0..deck.cards.len() {
        let mut card = deck.cards[index].clone();
        let mut moved = Vec::new();
        for (at, placement) in card.placements.iter_mut().enumerate() {
            let (face, old) =
                (deck.face(placement), &stored[placement.symbol].faces[placement.face]);
            if face.recipe.digest != old.hash {
                placement.matrix *= geom::fit(face.silhouette.bounds(), rect(old.bounds));
                moved.push((at, face.silhouette.bounds().center()));
                changed.push(if let Origin::File(path) = &face.origin {
                    path.display().to_string()
                } else {
                    format!("“{}”", stored[placement.symbol].name)
                });
            }
        }
        for _ in 0..if moved.is_empty() { 0 } else { 30 } {
            if layout::breaches(
                &deck.outline(),
                &deck.silhouettes(&card),
                deck.settings().gap.mm(),
                deck.safe,
            )
            .is_empty()
            {
                break;
            }
            moved.iter().for_each(|&(at, centre)| {
                card.placements[at].matrix *= Affine::scale_about(0.96, centre)
            });
        }
        deck.cards[index] = card;
    }
    changed.sort();
    changed.dedup();
    if !changed.is_empty() {
        let warning = Diagnostic::warning(format!(
            "changed since the deck was made, and so unlike the printed cards: {}",
            some_of(&changed, 20)
        ));
        deck.notes.push(
            warning
                .hint("for an exact copy, use the original files, fonts and version of onematch"),
        );
    }
    !changed.is_empty()
}
