//! The key: every symbol with its name, so that players agree on what to call it.

use super::Page;
use crate::colour::Colour;
use crate::diag::Result;
use crate::draw::{Drawing, Figure, Mark};
use crate::geom::{self, Rect, Size};
use crate::symbol::word::EM;

/// A cell is at least this wide for each of its faces, in mm.
const NARROWEST: f64 = 19.0;
/// Words are at most this large, in mm to the em.
const LARGEST_TYPE: f64 = 6.0;

pub(super) fn pages(page: Page) -> Result<Vec<Drawing>> {
    let deck = page.deck;
    let (blank, area) = page.headed("the symbols")?;
    let faces = deck.symbols.iter().map(|symbol| symbol.faces.len()).max().unwrap_or(1) as f64;
    // The fewest columns that get everything on one page, within reason.
    let cell = |columns: usize| {
        Size::new(
            area.width() / columns as f64,
            area.width() / columns as f64 * if faces > 1.0 { 0.55 } else { 1.12 },
        )
    };
    let capacity =
        |columns: usize| columns * ((area.height() / cell(columns).height) as usize).max(1);
    let most = ((area.width() / (NARROWEST * faces)) as usize).max(1);
    let columns = (most.min(3)..most)
        .find(|&columns| capacity(columns) >= deck.symbols.len())
        .unwrap_or(most);

    let paper = deck.settings().card_ground();
    let pen = page
        .pen
        .sized((cell(columns).width / faces / 7.5).min(4.0))
        .coloured(if paper.is_dark() { Colour::WHITE } else { Colour::BLACK });
    let entries: Vec<_> = deck.symbols.iter().zip(&deck.artworks).collect();
    let draw = |entries: &[(&crate::deck::Symbol, &Vec<_>)]| {
        let mut drawing = blank.clone();
        for (index, (symbol, artworks)) in entries.iter().enumerate() {
            let origin = area.origin()
                + (
                    cell(columns).width * (index % columns) as f64,
                    cell(columns).height * (index / columns) as f64,
                );
            let frame = Rect::from_origin_size(origin, cell(columns)).inset(-0.8);
            drawing.ground.extend([
                Mark::fill(frame.to_rounded_rect(2.0), paper),
                Mark::stroke(frame.to_rounded_rect(2.0), Colour([190; 3]), 0.2),
            ]);
            let mut room = frame.inset(-1.6);
            if !symbol.faces.iter().any(|face| face.is_word()) {
                let below = Rect { y0: room.y1 - 0.24 * room.height(), ..room };
                let name = crate::assets::sets::emoji(&symbol.name)
                    .map_or(symbol.name.as_str(), |(_, name)| name);
                drawing.figures.extend(pen.block(name, below)?);
                room.y1 = below.y0 - 0.8;
            }
            let share = room.width() / artworks.len() as f64;
            for (side, (artwork, face)) in artworks.iter().zip(&symbol.faces).enumerate() {
                let own = Rect::from_origin_size(
                    (room.x0 + share * side as f64, room.y0),
                    (share, room.height()),
                )
                .inflate(-0.8, 0.0);
                let (bounds, largest) = (
                    face.silhouette.bounds(),
                    if face.is_word() { LARGEST_TYPE / EM } else { f64::MAX },
                );
                let scale = geom::scale_of(geom::fit(bounds, own)).min(largest);
                drawing.figures.push(Figure::new(
                    std::sync::Arc::clone(artwork),
                    geom::centre_on(bounds, own.center(), scale),
                ));
            }
        }
        Ok(drawing)
    };
    entries.chunks(capacity(columns)).map(draw).collect()
}
