//! Warnings about what would only show once the ink is spent.

use super::{Deck, Placement, dpi};
use crate::assets::entries::Origin;
use crate::diag::{Diagnostic, some_of};
use crate::geom::scale_of;
use crate::spec::{BackPages, Extra};
use crate::symbol::word::EM;
use crate::units::MM_PER_POINT;

const LEAST_DPI: f64 = 150.0;
const LEAST_POINTS: f64 = 9.0;
/// A picture less than this across, in mm, is hard to make out.
const LEAST_WIDTH: f64 = 6.0;

pub fn on(deck: &Deck) -> Vec<Diagnostic> {
    let blurred =
        below(deck, LEAST_DPI, "dpi", |placement| dpi(deck.face(placement), placement.matrix));
    let blurred = blurred.map(|(list, keys)| {
        Diagnostic::warning(format!("too small to print sharply, at under {LEAST_DPI} dpi: {list}"))
            .hint("use larger copies of these pictures, or a smaller --size")
            .about(keys)
    });
    let tiny_type = below(deck, LEAST_POINTS, "pt", |placement| {
        deck.face(placement).is_word().then(|| scale_of(placement.matrix) * EM / MM_PER_POINT)
    });
    let tiny_type = tiny_type.map(|(list, keys)| {
        Diagnostic::warning(format!("hard to read, at under {LEAST_POINTS} pt: {list}"))
            .hint("shorten these, or use a larger --size, a smaller --gap or --size-ratio, or fewer symbols with --per-card")
            .about(keys)
    });
    let tiny_picture = below(deck, LEAST_WIDTH, "mm", |placement| {
        let face = deck.face(placement);
        (!face.is_word()).then(|| 2.0 * face.silhouette.radius * scale_of(placement.matrix))
    });
    let tiny_picture = tiny_picture.map(|(list, keys)| {
        Diagnostic::warning(format!("hard to make out, at under {LEAST_WIDTH} mm across: {list}"))
            .hint("use a larger --size, a smaller --gap or --size-ratio, or fewer symbols with --per-card")
            .about(keys)
    });
    let back =
        deck.back.as_ref().and_then(|back| back.dpi).filter(|dpi| *dpi < LEAST_DPI).map(|dpi| {
            Diagnostic::warning(format!(
                "the picture on the backs prints at only {} dpi",
                dpi.floor()
            ))
            .hint("use a larger copy of it")
        });
    let tier = deck
        .settings()
        .price_tier
        .filter(|tier| (tier + 1..=tier + tier / 10).contains(&deck.cards.len()))
        .map(|tier| {
            Diagnostic::warning(format!(
                "the vendor's price rises above {tier} cards, and this deck has {}",
                deck.cards.len()
            ))
            .hint(format!("--cards {tier} stays in the lower tier, and plays the same"))
        });
    [blurred, tiny_type, tiny_picture, back, tier, no_backs(deck), camera_names(deck)]
        .into_iter()
        .flatten()
        .collect()
}

/// The symbols whose `measure` is under `least` on some card, the worst first, and their keys.
fn below(
    deck: &Deck,
    least: f64,
    unit: &str,
    measure: impl Fn(&Placement) -> Option<f64>,
) -> Option<(String, Vec<String>)> {
    let mut found: Vec<_> = deck
        .placements()
        .filter_map(|placement| {
            Some((measure(placement).filter(|value| *value < least)?, placement))
        })
        .collect();
    found.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut seen = std::collections::HashSet::new();
    found.retain(|(_, placement)| seen.insert((placement.symbol, placement.face)));
    let named = found.iter().map(|(value, placement)| {
        let (face, symbol) = (deck.face(placement), &deck.symbols[placement.symbol]);
        let value = if *value < 10.0 { (value * 10.0).floor() / 10.0 } else { value.floor() };
        format!(
            "“{}” ({value} {unit})",
            if face.is_word() { face.origin.name() } else { symbol.name.clone() }
        )
    });
    let keys = found.iter().map(|(_, placement)| deck.symbols[placement.symbol].key.clone());
    (!found.is_empty()).then(|| (some_of(named, 200), keys.collect()))
}

fn no_backs(deck: &Deck) -> Option<Diagnostic> {
    let settings = deck.settings();
    let places_backs =
        settings.back_pages != BackPages::After || settings.back_offset.0.hypot() > 0.0;
    let note =
        Diagnostic::note("there are no backs to order or move").hint("--back pattern adds some");
    (settings.back.is_none() && places_backs).then_some(note)
}

/// Names such as IMG_1234 say nothing where they are printed.
fn camera_names(deck: &Deck) -> Option<Diagnostic> {
    let in_key = deck.settings().extras.contains(&Extra::Key);
    let printed = deck
        .symbols
        .iter()
        .filter(|symbol| in_key || symbol.matching.as_ref() == Some(&symbol.name));
    let mut files = printed.filter(|symbol| matches!(symbol.faces[0].origin, Origin::File(_)));
    let symbol = files.find(|symbol| {
        symbol.name.contains(['_', '-']) && symbol.name.ends_with(|c: char| c.is_ascii_digit())
    })?;
    let note = Diagnostic::note(format!(
        "pictures are printed with their files' names, such as “{}”",
        symbol.name
    ));
    Some(note.hint("rename the files, or name the pictures in a deck file or in `onematch studio`"))
}
