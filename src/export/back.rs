//! The back of the cards: a colour, a pattern or a picture, with the deck's title.

use std::f64::consts::TAU;

use kurbo::{Circle, Shape};
use rand::RngExt;

use super::card::{Reach, Side, with_proof};
use super::text::Pen;
use crate::colour::Colour;
use crate::deck::Deck;
use crate::diag::Result;
use crate::draw::{Artwork, Figure, Mark};
use crate::geom::{Affine, BezPath, Point, Rect, Vec2, polygon};
use crate::rng::{self, Stream};
use crate::spec::Back;

const PATTERN_GROUND: Colour = Colour::hex(0x24518f);
const PATTERN_COLOURS: [Colour; 4] =
    [Colour::hex(0x5b8fd6), Colour::hex(0xf2c14e), Colour::hex(0x86cfc4), Colour::hex(0xf08f7e)];

/// The back, if the deck has one.
pub fn side(deck: &Deck, reach: Reach) -> Result<Option<Side>> {
    let (settings, outline) = (deck.settings(), deck.outline());
    let ground = deck.settings().inked(match &settings.back {
        None => return Ok(None),
        Some(Back::Pattern) => PATTERN_GROUND,
        Some(Back::Colour(colour)) => *colour,
        Some(Back::Picture(_)) => settings.card_colour,
    });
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
            let artwork = Artwork {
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
        .map(|(path, colour)| Mark::fill(path, deck.settings().inked(colour)))
        .collect()
}
