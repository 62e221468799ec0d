//! What the user is told about the files: how to print them, and what a shop would check.

use super::press::Press;
use crate::deck::Deck;
use crate::diag::Diagnostic;
use crate::impose::Stock;
use crate::layout::edge_clearance;
use crate::spec::{BackPages, Duplex};
use crate::units::Length;

/// How to print the deck, in a sentence or two.
pub fn printing_advice(deck: &Deck) -> Vec<String> {
    let settings = deck.settings();
    if settings.pixels.is_some() {
        let back = if settings.back.is_some() {
            ""
        } else {
            " It will ask for a back, which --back makes."
        };
        return vec![format!(
            "Upload the PNG files, after comparing their size with the vendor's current template.{back}"
        )];
    }
    if deck.imposition.stock == Stock::Cards {
        return vec!["Ask the shop to print at 100 %, and to cut by the TrimBox.".into()];
    }
    let edge = settings.duplex.unwrap_or(Duplex::Long);
    let sheets = (deck.cards.len() * settings.copies).div_ceil(deck.imposition.slots.len());
    let backs = settings.back.as_ref().map(|_| match settings.back_pages {
        BackPages::After | BackPages::Before => {
            format!("Print on both sides, flipped on the {edge} edge.")
        }
        BackPages::Stack | BackPages::StackReversed => format!(
            "Print up to page {sheets}, turn the stack over on its {edge} edge, and print the rest."
        ),
        BackPages::Once => format!(
            "The last page goes on the back of every sheet, turned over on its {edge} edge."
        ),
        BackPages::File => format!("Turn the printed stack over on its {edge} edge for the backs."),
    });
    let calibrate =
        backs.map(|how| format!("{how} If the backs are off, run `onematch calibrate`."));
    ["Print at 100 % (“actual size”), not “fit to page”.".to_owned()]
        .into_iter()
        .chain(calibrate)
        .collect()
}

/// What a shop would check first.
pub fn preflight(deck: &Deck, press: Option<&Press>) -> Diagnostic {
    let settings = deck.settings();
    let has_pictures = deck.back.is_some()
        || deck.artworks.iter().flatten().any(|artwork| !artwork.pictures.is_empty());
    let rendered = (has_pictures
        && (press.is_some() || !settings.vector || settings.pixels.is_some()))
    .then_some(f64::from(settings.dpi));
    let resolution = match rendered
        .into_iter()
        .chain(deck.lowest_dpi().map(|dpi| dpi.min(settings.dpi.into())))
        .reduce(f64::min)
    {
        Some(dpi) => format!("the lowest image resolution is {} dpi", dpi.floor()),
        None => "everything is vectors, so there is no image resolution".into(),
    };
    let ink = match press {
        Some(press) => format!(
            "the highest ink total is {:.0} % of {} % allowed, in {}",
            press.highest_total(),
            settings.ink_limit.0,
            press.name
        ),
        None => "the colours are RGB, so the ink total is the shop's to set".into(),
    };
    let nearest = deck
        .cards
        .iter()
        .map(|card| edge_clearance(&deck.outline(), &deck.silhouettes(card)))
        .fold(f64::MAX, f64::min);
    let (holds, nearest) = (nearest >= settings.safe.mm() - 1e-6, Length::from_mm(nearest));
    let safe = format!(
        "the safe zone of {} {}: the nearest symbol is {nearest} from the cut",
        settings.safe,
        if holds { "holds" } else { "is broken" }
    );
    let report = format!("for the press, {resolution}; {ink}; {safe}");
    if holds { Diagnostic::note(report) } else { Diagnostic::warning(report) }
}
