//! The rest of the game: a key of the symbols, the rules, and a box.

mod carton;
mod key;
mod rules;

use std::f64::consts::FRAC_PI_2;

use super::furniture::CREDIT;
use super::sheet::Sheet;
use super::text::Pen;
use crate::deck::Deck;
use crate::diag::Result;
use crate::draw::Drawing;
use crate::geom::{Affine, Rect, Size};
use crate::spec::Extra;

/// Text keeps this far from the paper's edge, or further if the margin is wider.
const TEXT_MARGIN: f64 = 14.0;

/// An upright page for one of the extras.
#[derive(Clone, Copy)]
struct Page<'a> {
    deck: &'a Deck,
    /// Where ink may go, and where text goes.
    printable: Rect,
    area: Rect,
    pen: Pen<'a>,
}

impl Page<'_> {
    fn title(&self) -> &str {
        Some(self.deck.settings().title.as_str())
            .filter(|title| !title.is_empty())
            .unwrap_or("One Match")
    }

    /// A drawing with a heading and the credit, and the room that they leave.
    fn headed(&self, heading: &str) -> Result<(Drawing, Rect)> {
        let (mut drawing, mut rest) = (Drawing::default(), self.area);
        let size = self.area.width() / 26.0;
        rest.y0 = self.pen.bold().sized(size).paragraph(
            &mut drawing,
            &format!("{}: {heading}", self.title()),
            rest.origin(),
            rest.width(),
        )? + size / 2.0;
        if self.deck.needs_credit() {
            rest.y1 -= 5.0;
            drawing.figures.extend(
                self.pen
                    .sized(2.3)
                    .block(CREDIT, Rect::new(rest.x0, rest.y1 + 2.0, rest.x1, self.area.y1))?,
            );
        }
        Ok((drawing, rest))
    }
}

/// The pages of the extras that are asked for, on `paper`. On paper that lies on its side they are
/// turned, so that a file keeps one orientation.
pub fn sheets(deck: &Deck, paper: Size) -> Result<Vec<Sheet>> {
    let settings = deck.settings();
    let upright = Size::new(paper.min_side(), paper.max_side()).to_rect();
    let margin = settings.margin.mm().min(upright.width() / 4.0);
    let area = upright.inset(-margin.max(TEXT_MARGIN.min(upright.width() / 15.0)));
    let page = Page {
        deck,
        printable: upright.inset(-margin),
        area,
        pen: Pen::new(&deck.fonts, settings, 3.6),
    };
    let mut drawings = Vec::new();
    for extra in [Extra::Key, Extra::Rules, Extra::Box]
        .into_iter()
        .filter(|extra| settings.extras.contains(extra))
    {
        drawings.extend(match extra {
            Extra::Key => key::pages(page)?,
            Extra::Rules => vec![rules::page(page)?],
            Extra::Box => carton::pages(page)?,
        });
    }
    let turn = if paper.width > paper.height {
        Affine::translate((0.0, paper.height)) * Affine::rotate(-FRAC_PI_2)
    } else {
        Affine::IDENTITY
    };
    let sheet = |drawing: Drawing| {
        let mut turned = Drawing::default();
        turned.add(&drawing, turn);
        Sheet::plain(paper, turned)
    };
    Ok(drawings.into_iter().map(sheet).collect())
}
