//! The two sides of a card.

use std::f64::consts::TAU;

use kurbo::{Circle, ParamCurve, ParamCurveArclen, Shape};
use rand::RngExt;

use super::text::Pen;
use crate::colour::Colour;
use crate::deck::{Card, Deck};
use crate::diag::Result;
use crate::draw::{Drawing, Figure, Mark};
use crate::geom::{Affine, BezPath, Outline, Point, Rect, TOLERANCE, Vec2, polygon};
use crate::impose::Stock;
use crate::rng::{self, Stream};
use crate::spec::{Back, Ink};

/// The width of a printed cut line, in mm.
pub const CUT_LINE: f64 = 0.15;
const PILE_COLOURS: [Colour; 2] = [Colour::hex(0x2a6fd6), Colour::hex(0xe8710a)];
const COPY_COLOURS: [Colour; 6] = [
    Colour::hex(0xc0182c),
    Colour::hex(0x1446b8),
    Colour::hex(0x14702e),
    Colour::hex(0x7a22a8),
    Colour::hex(0xa84a00),
    Colour::BLACK,
];
const PATTERN_GROUND: Colour = Colour::hex(0x24518f);
const PATTERN_COLOURS: [Colour; 4] =
    [Colour::hex(0x5b8fd6), Colour::hex(0xf2c14e), Colour::hex(0x86cfc4), Colour::hex(0xf08f7e)];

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

    fn blank(self, outline: &Outline, ground: Colour) -> Side {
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

/// `colour` as the deck's ink prints it.
pub fn inked(deck: &Deck, colour: Colour) -> Colour {
    if deck.settings().ink == Ink::Grey { colour.grey() } else { colour }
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
    let paper = inked(deck, settings.card_colour);
    let of_pile = |pile: u8| {
        if settings.ink == Ink::Colour {
            PILE_COLOURS[usize::from(pile == 2)]
        } else {
            Colour([70; 3])
        }
    };
    let border = settings.border.or(card.pile.map(of_pile)).map(|colour| inked(deck, colour));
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

/// The back, if the deck has one.
pub fn back(deck: &Deck, reach: Reach) -> Result<Option<Side>> {
    let (settings, outline) = (deck.settings(), deck.outline());
    let ground = inked(
        deck,
        match &settings.back {
            None => return Ok(None),
            Some(Back::Pattern) => PATTERN_GROUND,
            Some(Back::Colour(colour)) => *colour,
            Some(Back::Picture(_)) => settings.card_colour,
        },
    );
    let mut side = reach.blank(&outline, ground);
    if settings.back == Some(Back::Pattern) {
        side.drawing.ground.extend(pattern(deck, side.bounds));
    }
    side.drawing.figures.extend(
        deck.back.iter().map(|picture| Figure::new(picture.artwork.clone(), picture.matrix)),
    );
    if !settings.title.is_empty() {
        let radius = outline.inradius();
        let pen = Pen::new(&deck.fonts, settings, 0.2 * radius).bold();
        let plain = matches!(settings.back, Some(Back::Colour(_)));
        // Over a picture, the title keeps clear of the middle, where faces are.
        let (centre, size) = if deck.back.is_some() {
            ((0.0, 0.48 * radius), (1.05 * radius, 0.3 * radius))
        } else {
            ((0.0, 0.0), (1.3 * radius, 0.7 * radius))
        };
        let area = Rect::from_center_size(outline.centre() + centre, size);
        let title = pen
            .coloured(if plain && ground.is_dark() { Colour::WHITE } else { Colour::BLACK })
            .block(&settings.title, area)?;
        let ink = title
            .iter()
            .map(|line| line.matrix.transform_rect_bbox(line.artwork.bounds))
            .reduce(|all, line| all.union(line));
        if let Some(ink) = ink.filter(|_| !plain) {
            let plaque = Mark::fill(
                ink.inflate(0.09 * radius, 0.07 * radius).to_rounded_rect(0.07 * radius),
                Colour::WHITE,
            );
            let artwork = crate::draw::Artwork {
                bounds: plaque.path.bounding_box(),
                rim: Some(plaque),
                ..Default::default()
            };
            side.drawing.figures.push(Figure::new(artwork, Affine::IDENTITY));
        }
        side.drawing.figures.extend(title);
    }
    Ok(Some(with_proof(deck, side)))
}

/// Confetti. It has no edge and no centre, so drift does not show, and it is busy and dark enough
/// to hide the front.
fn pattern(deck: &Deck, bounds: Rect) -> Vec<Mark> {
    let (step, centre) = (deck.outline().inradius() / 5.5, deck.outline().centre());
    let reach = (bounds.size().max_side() / 2.0 / step / 0.87).ceil() as i32 + 1;
    let mut paths = PATTERN_COLOURS.map(|_| BezPath::new());
    for (column, row) in
        (-reach..=reach).flat_map(|row| (-reach..=reach).map(move |column| (column, row)))
    {
        // Each piece has its own stream, so the pattern is the same however far it reaches.
        let mut rng =
            rng::stream((i64::from(row) << 20 | i64::from(column + 1000)) as u64, Stream::Pattern);
        let jitter = Vec2::from_angle(rng.random_range(0.0..TAU)) * 0.17;
        let at = centre
            + (Vec2::new(f64::from(column) + f64::from(row & 1) / 2.0, f64::from(row) * 0.87)
                + jitter)
                * step;
        let star = |points: u32, inner: f64| {
            polygon((0..2 * points).map(|n| {
                (Vec2::from_angle(TAU * f64::from(n) / f64::from(2 * points))
                    * if n % 2 == 0 { 1.0 } else { inner })
                .to_point()
            }))
        };
        let shape = match rng.random_range(0..4) {
            0 => star(5, 0.48),
            1 => star(3, 0.5),
            2 => Rect::new(-0.9, -0.3, 0.9, 0.3).to_path(0.01),
            _ => Circle::new(Point::ZERO, 0.6).to_path(0.01),
        };
        let place = Affine::translate(at.to_vec2())
            * Affine::rotate(rng.random_range(0.0..TAU))
            * Affine::scale(step * rng.random_range(0.26..0.36));
        if bounds.inflate(step / 2.0, step / 2.0).contains(at) {
            paths[rng.random_range(0..PATTERN_COLOURS.len())].extend(place * shape);
        }
    }
    paths
        .into_iter()
        .zip(PATTERN_COLOURS)
        .map(|(path, colour)| Mark::fill(path, inked(deck, colour)))
        .collect()
}

/// Adds the cut, bleed and safe lines if they are asked for.
fn with_proof(deck: &Deck, mut side: Side) -> Side {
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
        COPY_COLOURS[copy % COPY_COLOURS.len()]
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
