//! A file for each card, as SVG or PNG.

use std::path::Path;

use super::card::{self, CUT_LINE, Reach, Side};
use super::{File, Role, raster, svg};
use crate::colour::Colour;
use crate::deck::{Card, Deck};
use crate::diag::{Error, Result};
use crate::draw::Mark;
use crate::geom::{Outline, Rect, Size};
use crate::progress::{self, Progress, Stage};
use crate::spec::{Grid, Guides, Settings};
use crate::units::MM_PER_INCH;

/// Refuses a vendor's image size that the card with its bleed does not have.
pub fn check(settings: &Settings) -> Result<()> {
    let Some(Grid(width, height)) = settings.pixels else { return Ok(()) };
    let own = raster::pixel_size(
        Outline::of(settings)?.bounds().inset(settings.bleed.mm()).size(),
        settings.dpi,
    );
    if own.0.abs_diff(width) > 2 || own.1.abs_diff(height) > 2 {
        return Err(Error::new(format!(
            "the vendor takes {width} × {height} px, but this card with its bleed has {} × {} px",
            own.0, own.1
        ))
        .hint("keep the template's --size, --shape, --bleed and --dpi, or use --pixels none"));
    }
    Ok(())
}

/// The front of `card`, or the back if there is no card and the deck has one.
pub fn side(deck: &Deck, card: Option<&Card>) -> Result<Option<Side>> {
    let (settings, outline) = (deck.settings(), deck.outline());
    let reach = match settings.pixels {
        Some(Grid(width, height)) => {
            let size =
                Size::new(width.into(), height.into()) * (MM_PER_INCH / f64::from(settings.dpi));
            Reach::Canvas(Rect::from_center_size(outline.centre(), size))
        }
        None => Reach::Bleed(deck.imposition.bleed),
    };
    let Some(card) = card else { return super::back::side(deck, reach) };
    let mut side = card::front(deck, card, reach);
    // A file with bleed is for a machine to cut.
    if deck.imposition.guides == Guides::Outline
        && deck.imposition.bleed == 0.0
        && settings.pixels.is_none()
    {
        side.drawing.marks.push(Mark::stroke(
            outline.path(-CUT_LINE / 2.0),
            Colour::BLACK,
            CUT_LINE,
        ));
    }
    Ok(Some(side))
}

pub fn png(deck: &Deck, side: &Side) -> Result<Vec<u8>> {
    let settings = deck.settings();
    raster::side(
        side,
        raster::pixel_size(side.bounds.size(), settings.dpi),
        settings.dpi,
        settings.pixels.is_some(),
    )
}

/// The files for `--svg-dir`, and for `png_dir`.
pub fn all(deck: &Deck, png_dir: Option<&Path>, progress: &dyn Progress) -> Result<Vec<File>> {
    let digits = deck.deck_cards.to_string().len().max(2);
    let kinds = [
        (Role::CardSvg, deck.settings().svg_dir.as_deref(), "svg"),
        (Role::CardPng, png_dir, "png"),
    ];
    let mut files = Vec::new();
    for (role, folder, kind) in
        kinds.into_iter().filter_map(|(role, folder, kind)| Some((role, folder?, kind)))
    {
        let cards: Vec<_> = deck.cards.iter().map(Some).chain([None]).collect();
        let made = progress::each(progress, Stage::Render, &cards, |&card| {
            let Some(side) = side(deck, card)? else { return Ok(None) };
            let name = card
                .map_or(format!("back.{kind}"), |card| format!("card-{:0digits$}.{kind}", card.id));
            let bytes =
                if role == Role::CardSvg { svg::side(&side)?.into() } else { png(deck, &side)? };
            Ok(Some(File { role, path: folder.join(name), bytes }))
        })?;
        files.extend(Error::gather(made)?.into_iter().flatten());
    }
    Ok(files)
}
