//! A document's pages: the cards in their slots, with what surrounds them.

use super::card::{self, CUT_LINE, Reach, Side};
use super::furniture::Furniture;
use crate::colour::Colour;
use crate::deck::Deck;
use crate::diag::{Diagnostic, Error, Result};
use crate::draw::{Drawing, Mark};
use crate::geom::{Affine, BezPath, Point, Rect, Size};
use crate::impose::{self, Page, Stock};
use crate::spec::Guides;

/// A copy's mark needs a safe margin of this many mm.
const LEAST_MARK_ROOM: f64 = 2.0;

/// One page, in mm from its top left.
#[derive(Clone, Default)]
pub struct Sheet {
    pub size: Size,
    /// Where the cards' ink may go.
    pub printable: Rect,
    /// The cut and the bleed, on a page that holds one card.
    pub boxes: Option<(Rect, Rect)>,
    /// Each is an index into the document's sides, and the matrix that puts it on the page.
    pub cards: Vec<(usize, Affine)>,
    /// What is drawn over them.
    pub drawing: Drawing,
    /// The die lines.
    pub die: Vec<BezPath>,
}

impl Sheet {
    /// A page without cards.
    pub fn plain(size: Size, drawing: Drawing) -> Self {
        Self { size, printable: size.to_rect(), drawing, ..Self::default() }
    }
}

/// The pages of a deck.
pub struct Pages {
    /// The cards' fronts in their order, and then the back.
    pub sides: Vec<Side>,
    pub sheets: Vec<Sheet>,
    /// The backs, if they have a file of their own.
    pub backs: Vec<Sheet>,
    /// For each card, the number of its first page and its centre there.
    pub positions: Vec<(usize, Point)>,
    pub notes: Vec<Diagnostic>,
}

impl Pages {
    pub fn new(deck: &Deck) -> Result<Self> {
        let (settings, imposition) = (deck.settings(), &deck.imposition);
        let mut sides: Vec<_> = deck
            .cards
            .iter()
            .map(|card| card::front(deck, card, Reach::in_print(deck, imposition.bleed)))
            .collect();
        let overrun = deck.back.as_ref().and_then(|picture| picture.overrun).unwrap_or(f64::MAX);
        sides.extend(super::back::side(
            deck,
            Reach::in_print(deck, imposition.back_bleed.min(overrun)),
        )?);

        if settings.copies > 1 && deck.safe < LEAST_MARK_ROOM {
            return Err(Error::new(
                "each copy has a mark in the safe margin, and that is too narrow for it",
            )
            .hint(format!(
                "use --safe {LEAST_MARK_ROOM}mm or more, or print one copy several times"
            )));
        }
        let marked = if settings.copies > 1 { settings.copies } else { 0 };
        let copy_marks =
            (0..marked).map(|copy| card::copy_mark(deck, copy)).collect::<Result<Vec<_>>>()?;
        let (pages, backs) = imposition.pages(
            deck.cards.len(),
            settings.copies,
            settings.back.as_ref().map(|_| settings.back_pages),
        );
        let fronts = pages.iter().filter(|page| page.side == impose::Side::Front).count();
        let furniture = Furniture::new(deck, fronts)?;

        let mut positions = vec![(0, Point::ZERO); deck.cards.len()];
        for (page, number) in
            pages.iter().zip(1..).filter(|(page, _)| page.side == impose::Side::Front)
        {
            for spot in page.spots.iter().filter(|spot| spot.copy == 0) {
                positions[spot.card] = (number, imposition.slots[spot.slot]);
            }
        }
        let sheets = |pages: &[Page]| {
            pages
                .iter()
                .map(|page| sheet(deck, page, &furniture, &copy_marks))
                .collect::<Result<Vec<_>>>()
        };
        Ok(Self {
            sides,
            sheets: sheets(&pages)?,
            backs: sheets(&backs)?,
            positions,
            notes: furniture.notes.clone(),
        })
    }
}

fn sheet(deck: &Deck, page: &Page, furniture: &Furniture, copy_marks: &[Drawing]) -> Result<Sheet> {
    let (imposition, outline) = (&deck.imposition, deck.outline());
    let trim = Rect::from_center_size(imposition.slots[0], outline.size);
    let boxes = (imposition.stock == Stock::Cards)
        .then(|| (trim, trim.inflate(imposition.bleed, imposition.bleed)));
    let mut sheet =
        Sheet { size: imposition.page, printable: imposition.printable, boxes, ..Sheet::default() };
    if page.side == impose::Side::Back {
        sheet.printable = imposition.back_printable();
        sheet.cards =
            page.spots.iter().map(|spot| (deck.cards.len(), imposition.back(spot.slot))).collect();
        sheet.drawing = furniture.on_back();
        return Ok(sheet);
    }
    sheet.drawing = furniture.on_front(page.sheet)?;
    for spot in &page.spots {
        let matrix = imposition.front(spot.slot);
        sheet.cards.push((spot.card, matrix));
        let cut = matrix * outline.path(0.0);
        if let Some(mark) = copy_marks.get(spot.copy) {
            sheet.drawing.add(mark, matrix);
        }
        if deck.settings().cut_contour.is_some() {
            sheet.die.push(cut.clone());
        }
        if imposition.guides == Guides::Outline {
            sheet.drawing.marks.push(Mark::stroke(cut, Colour::BLACK, CUT_LINE));
        }
    }
    Ok(sheet)
}
