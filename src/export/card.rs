//! The front of a card, and what its two sides have in common.

use kurbo::{Circle, ParamCurve, ParamCurveArclen, Shape};

use super::text::Pen;
use crate::colour::{Colour, PALETTE};
use crate::deck::{Card, Deck};
use crate::diag::Result;
use crate::draw::{Drawing, Figure, Mark};
use crate::geom::{BezPath, Outline, Point, Rect, TOLERANCE};
use crate::impose::Stock;
use crate::spec::Ink;

/// The width of a printed cut line, in mm.
pub const CUT_LINE: f64 = 0.15;
const PILE_COLOURS: [Colour; 2] = [Colour::hex(0x2a6fd6), Colour::hex(0xe8710a)];
/// One side of a card, in the card's mm. Its ground fills `bounds`, and `window` is what shows.
#[derive(Clone)]
pub struct Side {
    pub drawing: Drawing,
    pub window: BezPath,
    pub bounds: Rect,
}

/// How far a side reaches.
#[derive(Clone, Copy)]
pub enum Reach {
    /// This far past the cut.
    Bleed(f64),
    /// To the corners of a rectangle.
    Canvas(Rect),
}

impl Reach {
    /// For the PDF. A page that holds one card is filled to its corners.
    pub fn in_print(deck: &Deck, bleed: f64) -> Self {
        match deck.imposition.stock {
            Stock::Cards => Self::Canvas(deck.outline().bounds().inflate(bleed, bleed)),
            Stock::Sheets | Stock::Labels => Self::Bleed(bleed),
        }
    }

    pub(super) fn blank(self, outline: &Outline, ground: Colour) -> Side {
        let window = match self {
            Self::Bleed(bleed) => outline.path(bleed),
            Self::Canvas(canvas) => canvas.to_path(TOLERANCE),
        };
        let bounds = match self {
            Self::Bleed(bleed)
                if outline.corner > 0.0 && outline.shape != crate::spec::Shape::Hexagon =>
            {
                outline.bounds().inflate(bleed, bleed)
            }
            _ => window.bounding_box(),
        };
        Side {
            drawing: Drawing {
                ground: vec![Mark::fill(bounds.inflate(1.0, 1.0), ground)],
                ..Drawing::default()
            },
            window,
            bounds,
        }
    }
}

/// The symbols of `card`.
pub fn figures(deck: &Deck, card: &Card) -> Vec<Figure> {
    let figure = |at: &crate::deck::Placement| {
        let symbol = &deck.symbols[at.symbol];
        Figure {
            artwork: deck.artworks[at.symbol][at.face].clone(),
            matrix: at.matrix,
            symbol: Some((symbol.id, symbol.name.clone())),
        }
    };
    card.placements.iter().map(figure).collect()
}

pub fn front(deck: &Deck, card: &Card, reach: Reach) -> Side {
    let (settings, outline) = (deck.settings(), deck.outline());
    let paper = settings.card_ground();
    let of_pile = |pile: u8| {
        if settings.ink == Ink::Colour {
            PILE_COLOURS[usize::from(pile == 2)]
        } else {
            Colour([70; 3])
        }
    };
    let border =
        settings.border.or(card.pile.map(of_pile)).map(|colour| deck.settings().inked(colour));
    let mut side = reach.blank(&outline, border.unwrap_or(paper));
    if let Some(border) = border {
        let width = settings.border_width.mm();
        side.drawing.ground.push(Mark::fill(outline.path(-width), paper));
        // Dots tell the piles apart without colour too.
        if card.pile == Some(2) {
            let dots = spaced_along(&outline.path(-width / 2.0), 2.2 * width)
                .flat_map(|at| Circle::new(at, 0.3 * width).to_path(0.01));
            side.drawing.ground.push(Mark::fill(
                dots.collect::<BezPath>(),
                if border.distance(Colour::WHITE) < 90 { Colour::BLACK } else { Colour::WHITE },
            ));
        }
    }
    side.drawing.figures = figures(deck, card);
    with_proof(deck, side)
}

/// Points around a closed path, as near to `step` apart as goes evenly.
fn spaced_along(path: &BezPath, step: f64) -> impl Iterator<Item = Point> + use<> {
    let segments: Vec<_> = path.segments().map(|segment| (segment, segment.arclen(0.01))).collect();
    let length: f64 = segments.iter().map(|(_, length)| length).sum();
    let count = (length / step).round().max(1.0);
    (0..count as u32).filter_map(move |index| {
        let mut left = length * f64::from(index) / count;
        let (segment, _) = segments.iter().find(|(_, length)| {
            left < *length || {
                left -= length;
                false
            }
        })?;
        Some(segment.eval(segment.inv_arclen(left, 0.01)))
    })
}

/// Adds the cut, bleed and safe lines if they are asked for.
pub(super) fn with_proof(deck: &Deck, mut side: Side) -> Side {
    if deck.settings().proof {
        let line = |grow, colour| Mark::stroke(deck.outline().path(grow), Colour::hex(colour), 0.3);
        side.drawing.marks.extend([
            line(deck.imposition.bleed - 0.15, 0x0088ff),
            line(0.0, 0xff0044),
            line(-deck.safe, 0x00a04a).dashed(1.5),
        ]);
    }
    side
}

/// The number of a copy, counted from 0, in the safe margin at the foot of a card.
pub fn copy_mark(deck: &Deck, copy: usize) -> Result<Drawing> {
    let height = (deck.safe - 0.7).min(2.6);
    let centre = Point::new(
        deck.outline().centre().x,
        deck.outline().size.height - deck.safe + 0.15 + height / 2.0,
    );
    let colour = if deck.settings().ink == Ink::Colour {
        PALETTE[copy % PALETTE.len()]
    } else {
        Colour::BLACK
    };
    let badge =
        Rect::from_center_size(centre, (1.7 * height, height)).to_rounded_rect(height / 2.0);
    let number = Pen::new(&deck.fonts, deck.settings(), 1.0)
        .bold()
        .coloured(Colour::WHITE)
        .label(&(copy + 1).to_string())?;
    Ok(Drawing {
        ground: vec![Mark::fill(badge, colour)],
        figures: vec![
            number.filling(Rect::from_center_size(centre, (1.25 * height, 0.68 * height))),
        ],
        marks: Vec::new(),
    })
}
