//! Where cards, backs and marks go on a sheet. This is geometry only.

mod free;
mod lattice;
mod pages;
#[cfg(test)]
mod tests;

pub use free::FreeSpace;
pub use pages::{Page, Side};

use self::lattice::Rules;
use crate::diag::{Error, Result};
use crate::geom::{Affine, Outline, Point, Rect, Size, Vec2};
use crate::spec::{Arrange, Duplex, Grid, Guides, Offset, Paper, Settings, Shape};
use crate::units::Length;

/// How far crop marks stand off from the bleed, and how long they are.
pub const CROP_MARK: (f64, f64) = (1.0, 4.0);
/// How far a back runs past the cut at most, unless the bleed is more.
pub const BACK_OVERRUN: f64 = 3.0;
/// The width of a strip that holds a ruler and a caption.
const STRIP: f64 = 8.0;

/// What the pages are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stock {
    /// Plain sheets, to be cut.
    Sheets,
    /// Sheets that are already cut.
    Labels,
    /// A page for each card.
    Cards,
}

/// The places of the cards on a page. Every page has the same.
#[derive(Clone, Debug)]
pub struct Imposition {
    pub stock: Stock,
    pub outline: Outline,
    pub page: Size,
    /// Where ink may go.
    pub printable: Rect,
    /// The cards' centres, in reading order.
    pub slots: Vec<Point>,
    pub bleed: f64,
    /// How far the backs run past the cut.
    pub back_bleed: f64,
    pub guides: Guides,
    /// Whether the sheet turns over about its vertical axis.
    pub turns_sideways: bool,
    back_offset: Vec2,
}

impl Imposition {
    pub fn new(outline: Outline, settings: &Settings) -> Result<Self> {
        let (bleed, margin) = (settings.bleed.mm(), settings.margin.mm());
        let is_card = settings.paper == Paper::Card;
        let is_cut_for_us = is_card || settings.labels.is_some() || settings.cut_contour.is_some();
        let guides =
            settings.guides.unwrap_or(if is_cut_for_us { Guides::None } else { Guides::Outline });
        let has_marks = guides == Guides::Crop || settings.registration;
        let surround = bleed + if has_marks { CROP_MARK.0 + CROP_MARK.1 } else { 0.0 };
        let (stock, page, slots) = match (settings.paper, settings.labels) {
            (Paper::Card, _) => {
                let page = outline.bounds().inflate(surround, surround).size();
                (Stock::Cards, page, vec![page.to_rect().center()])
            }
            (Paper::Sheet(page), Some(grid)) => {
                (Stock::Labels, page, labels(grid, &outline, page, settings)?)
            }
            (Paper::Sheet(paper), None) => {
                let spacing = settings.spacing.mm().max(2.0 * bleed);
                // A guillotine needs straight rows to follow crop marks.
                let grid_only = settings.arrange == Arrange::Grid || guides == Guides::Crop;
                let rules = Rules {
                    outline,
                    spacing,
                    grid_only,
                    tight: spacing == 0.0 && outline.shape != Shape::Circle,
                };
                let (page, slots) = sheet(&rules, paper, margin + surround)
                    .ok_or_else(|| too_big(&outline, paper, margin, surround))?;
                (Stock::Sheets, page, slots)
            }
        };

        let between = least_distance(&outline, &slots);
        if 2.0 * bleed > between + 1e-6 {
            return Err(Error::new(format!(
                "the labels are {} apart, too close for a bleed of {}",
                Length::from_mm(between),
                settings.bleed
            ))
            .hint(format!("use --bleed {:.2}mm or less", (between * 50.0).floor() / 100.0)));
        }
        let cards = slots
            .iter()
            .map(|&slot| Rect::from_center_size(slot, outline.size).inflate(bleed, bleed));
        let printable = cards
            .fold(page.to_rect().inset(if is_card { 0.0 } else { -margin }), |all, card| {
                all.union(card)
            });
        let long_edge = settings.duplex != Some(Duplex::Short);
        Ok(Self {
            stock,
            outline,
            page,
            printable,
            slots,
            bleed,
            back_bleed: if is_card { bleed } else { (between / 2.0).min(BACK_OVERRUN).max(bleed) },
            guides,
            turns_sideways: is_card || long_edge == (page.height >= page.width),
            back_offset: settings.back_offset.0,
        })
    }

    /// The matrix from a card's mm to the page, for its front in `slot`.
    pub fn front(&self, slot: usize) -> Affine {
        Affine::translate(self.slots[slot] - self.outline.centre())
    }

    /// The same for its back, which is upright when the card is turned over sideways.
    pub fn back(&self, slot: usize) -> Affine {
        let Point { x, y } = self.slots[slot];
        let (centre, sign) = if self.turns_sideways {
            ((self.page.width - x, y), 1.0)
        } else {
            ((x, self.page.height - y), -1.0)
        };
        Affine::translate(Vec2::from(centre) + self.back_offset)
            * Affine::scale(sign)
            * Affine::translate(-self.outline.centre().to_vec2())
    }

    /// Where ink may go on a page of backs.
    pub fn back_printable(&self) -> Rect {
        let mirrored = Affine::translate(self.page.to_vec2()) * Affine::scale(-1.0);
        self.printable.union(mirrored.transform_rect_bbox(self.printable)) + self.back_offset
    }
}

/// The orientation and slots that hold the most cards. Strips for the rulers and the caption are
/// kept free where that costs no card.
fn sheet(rules: &Rules, paper: Size, edge: f64) -> Option<(Size, Vec<Point>)> {
    let pages = [paper, Size::new(paper.height, paper.width)];
    let strips = [(STRIP, STRIP), (0.0, STRIP), (STRIP, 0.0), (0.0, 0.0)];
    let options = strips.iter().flat_map(|&(right, bottom)| {
        pages.map(|page| {
            let area =
                Rect::new(edge, edge, page.width - edge - right, page.height - edge - bottom);
            Some((rules.merit(area.size())?, page, area))
        })
    });
    // Of equals, the last is kept, so the order is reversed.
    let (_, page, area) =
        options.flatten().rev().max_by_key(|(merit, page, _)| (*merit, *page == paper))?;
    Some((page, rules.slots(area)))
}

fn labels(
    Grid(columns, rows): Grid,
    outline: &Outline,
    page: Size,
    settings: &Settings,
) -> Result<Vec<Point>> {
    let (Some(Offset(origin)), Some(Offset(pitch))) = (settings.label_origin, settings.label_pitch)
    else {
        return Err(Error::new("a label sheet needs its origin and its pitch")
            .hint("give --label-origin and --label-pitch too"));
    };
    let slot = |column, row| {
        outline.centre() + origin + Vec2::new(pitch.x * f64::from(column), pitch.y * f64::from(row))
    };
    let end = slot(columns - 1, rows - 1) + outline.size.to_vec2() / 2.0;
    let overlap = (columns > 1 && pitch.x < outline.size.width)
        || (rows > 1 && pitch.y < outline.size.height);
    if overlap || end.x > page.width + 1e-6 || end.y > page.height + 1e-6 {
        return Err(Error::new(if overlap { "the labels overlap" } else { "the labels run off the paper" })
            .hint("a label sheet fixes --size and --paper; leave them out, or check --label-origin and --label-pitch"));
    }
    Ok((0..rows).flat_map(|row| (0..columns).map(move |column| slot(column, row))).collect())
}

/// The least distance between two cards. Their outlines are convex and symmetric, so it is twice
/// that of the point halfway between them.
fn least_distance(outline: &Outline, slots: &[Point]) -> f64 {
    // The slots repeat, so the first few meet every kind of neighbour.
    let pairs = slots
        .iter()
        .enumerate()
        .take(3)
        .flat_map(|(index, a)| slots[index + 1..].iter().map(move |b| *b - *a));
    pairs
        .map(|step| -2.0 * outline.depth(outline.centre() + step / 2.0))
        .fold(f64::MAX, f64::min)
        .max(0.0)
}

fn too_big(outline: &Outline, paper: Size, margin: f64, surround: f64) -> Error {
    let size = |size: Size| {
        format!(
            "{} × {}",
            crate::units::round_to(size.width, 1),
            Length::from_mm(crate::units::round_to(size.height, 1))
        )
    };
    let extra = if surround > 0.0 {
        format!(" and {} of bleed and marks", Length::from_mm(surround))
    } else {
        String::new()
    };
    Error::new(format!(
        "a card of {} does not fit on paper of {} with a margin of {}{extra}",
        size(outline.size),
        size(paper),
        Length::from_mm(margin)
    ))
    .hint("use a smaller --size or --margin, a larger --paper, or --paper card")
}
