//! What lies between the cards on a sheet: crop and registration marks, rulers and a caption.
//! None of it costs a card.

use std::f64::consts::FRAC_PI_2;

use kurbo::{Circle, Shape};

use super::card::CUT_LINE;
use super::text::{LEADING, Label, Pen};
use crate::colour::Colour;
use crate::deck::Deck;
use crate::diag::{Diagnostic, Result, count};
use crate::draw::{Drawing, Mark, Paint};
use crate::geom::{Affine, BezPath, Point, Rect, Size, polyline};
use crate::impose::{CROP_MARK, FreeSpace, Stock};
use crate::spec::{Guides, Paper};
use crate::units::MM_PER_INCH;

/// What the licence of the built-in emoji asks to be printed with them.
pub const CREDIT: &str = "Emoji: Twemoji © Twitter, Inc. and other contributors, CC BY 4.0";
const CAPTION_SIZE: f64 = 2.0;
const RULER_HEIGHT: f64 = 4.2;

/// What is the same on every sheet of a deck.
pub struct Furniture<'a> {
    pen: Pen<'a>,
    /// Crop and registration marks, which a page of one card has on both sides.
    marks: Vec<Mark>,
    marks_on_back: bool,
    fixed: Drawing,
    /// From the start of the sheet's number to the page.
    number: Option<Affine>,
    sheets: usize,
    pub notes: Vec<Diagnostic>,
}

impl<'a> Furniture<'a> {
    pub fn new(deck: &'a Deck, sheets: usize) -> Result<Self> {
        let (settings, imposition) = (deck.settings(), &deck.imposition);
        let mut free = FreeSpace::new(imposition);
        let pen = Pen::new(&deck.fonts, settings, CAPTION_SIZE);
        let marks_on_back = imposition.stock == Stock::Cards;
        let mut this = Self {
            pen,
            marks: Vec::new(),
            marks_on_back,
            fixed: Drawing::default(),
            number: None,
            sheets,
            notes: Vec::new(),
        };
        if imposition.guides == Guides::Crop {
            let lines: BezPath = free
                .take_crop_marks()
                .into_iter()
                .flat_map(|(from, to)| polyline([from, to]))
                .collect();
            this.marks.push(Mark::stroke(lines, Colour::BLACK, CUT_LINE));
        }
        if settings.registration {
            this.add_registration(&mut free, imposition.printable);
        }
        if imposition.stock != Stock::Cards {
            this.add_caption(deck, &mut free)?;
            let inches = matches!(settings.paper, Paper::Sheet(size) if [8.5, 11.0].contains(&crate::units::round_to(size.min_side() / MM_PER_INCH, 2)));
            this.add_ruler(&mut free, inches, false)?;
            this.add_ruler(&mut free, inches, true)?;
        }
        if deck.needs_credit() && this.number.is_none() {
            let note = Diagnostic::note(
                "these pages have no room for the credit that the built-in emoji need",
            );
            this.notes.push(note.hint(format!(
                "if you pass the deck on, add “{CREDIT}”; --extras rules prints it"
            )));
        }
        Ok(this)
    }

    /// A target in the middle of each side, or as near to it as there is room.
    fn add_registration(&mut self, free: &mut FreeSpace, printable: Rect) {
        let (radius, inner) = (CROP_MARK.1 / 2.0, printable.inset(-CROP_MARK.1 / 2.0));
        let Point { x, y } = inner.center();
        for (middle, along) in [
            ((x, inner.y0), (1.0, 0.0)),
            ((x, inner.y1), (1.0, 0.0)),
            ((inner.x0, y), (0.0, 1.0)),
            ((inner.x1, y), (0.0, 1.0)),
        ] {
            let mut places = (0..20)
                .map(|step| Point::from(middle) + kurbo::Vec2::from(along) * f64::from(step));
            if let Some(at) = places
                .find(|&at| free.take_at(Rect::from_center_size(at, (2.0 * radius, 2.0 * radius))))
            {
                let mut target = Circle::new(at, 0.6 * radius).to_path(0.01);
                target.extend(
                    [(radius, 0.0), (0.0, radius)]
                        .into_iter()
                        .flat_map(|arm| polyline([at - arm, at + arm])),
                );
                self.marks.push(Mark {
                    path: target,
                    paint: Paint::Registration,
                    width: Some(CUT_LINE),
                });
            }
        }
    }

    /// Tries a line along the page, a line up it, and then ever narrower blocks between the cards.
    fn add_caption(&mut self, deck: &Deck, free: &mut FreeSpace) -> Result<()> {
        let title = Some(deck.settings().title.as_str())
            .filter(|title| !title.is_empty())
            .unwrap_or("onematch");
        let mut text = format!("{title} · {} · print at 100 %", count(deck.deck_cards, "card"));
        if deck.needs_credit() {
            text = format!("{text} · {CREDIT}");
        }
        let number = self.number_label(self.sheets - 1)?.width + 2.0;
        let step = CAPTION_SIZE * LEADING;
        for (width, upright) in [
            (f64::MAX, false),
            (f64::MAX, true),
            (70.0, false),
            (45.0, false),
            (30.0, false),
            (20.0, false),
        ] {
            let lines = self.pen.lines(&text, width)?;
            let widest = lines.iter().map(|line| line.width).fold(0.0, f64::max);
            // The sheet's number comes before a single line, and above a block.
            let (indent, above) = if lines.len() == 1 { (number, 0.0) } else { (0.0, step) };
            let size = Size::new((indent + widest).max(number), above + step * lines.len() as f64);
            if let Some(place) = take(free, size, upright) {
                let figures = lines.iter().zip(0..).map(|(line, row)| {
                    line.at((indent, above + CAPTION_SIZE + step * f64::from(row)))
                });
                self.fixed
                    .add(&Drawing { figures: figures.collect(), ..Drawing::default() }, place);
                self.number = Some(place * Affine::translate((0.0, CAPTION_SIZE)));
                break;
            }
        }
        Ok(())
    }

    /// The longest ruler that has room.
    fn add_ruler(&mut self, free: &mut FreeSpace, inches: bool, upright: bool) -> Result<()> {
        let (unit, name, parts, lengths) =
            if inches { (MM_PER_INCH, "in", 8, [4, 2, 1]) } else { (10.0, "cm", 10, [10, 5, 2]) };
        for units in lengths {
            let length = unit * f64::from(units);
            let Some(place) = take(free, Size::new(length + 0.2, RULER_HEIGHT), upright) else {
                continue;
            };
            let tick = |step: u32| {
                let height = if step.is_multiple_of(units * parts) {
                    RULER_HEIGHT - 0.2
                } else if step.is_multiple_of(parts) {
                    2.2
                } else if step.is_multiple_of(parts / 2) {
                    1.6
                } else {
                    1.0
                };
                let x = 0.1 + unit * f64::from(step) / f64::from(parts);
                polyline([(x, 0.1), (x, height)])
            };
            let path: BezPath = (0..=units * parts)
                .flat_map(tick)
                .chain(polyline([(0.1, 0.1), (0.1 + length, 0.1)]))
                .collect();
            let label = self.pen.label(&format!("{units} {name}"))?;
            let figures = vec![label.at((length - label.width - 0.7, RULER_HEIGHT - 0.2))];
            self.fixed.add(
                &Drawing {
                    marks: vec![Mark::stroke(path, Colour::BLACK, 0.12)],
                    figures,
                    ..Drawing::default()
                },
                place,
            );
            break;
        }
        Ok(())
    }

    fn number_label(&self, sheet: usize) -> Result<Label> {
        self.pen.bold().label(&format!("{}/{}", sheet + 1, self.sheets))
    }

    pub fn on_front(&self, sheet: usize) -> Result<Drawing> {
        let mut drawing = self.fixed.clone();
        drawing.marks.extend(self.marks.iter().cloned());
        if let Some(place) = self.number {
            drawing.add(
                &Drawing {
                    figures: vec![self.number_label(sheet)?.at(Point::ZERO)],
                    ..Drawing::default()
                },
                place,
            );
        }
        Ok(drawing)
    }

    pub fn on_back(&self) -> Drawing {
        Drawing {
            marks: if self.marks_on_back { self.marks.clone() } else { Vec::new() },
            ..Drawing::default()
        }
    }
}

/// Takes room for something of `size`, turned to read up the page if it is `upright`. The matrix
/// leads from its top left to the page.
fn take(free: &mut FreeSpace, size: Size, upright: bool) -> Option<Affine> {
    if upright {
        let area = free.take(Size::new(size.height, size.width), false)?;
        Some(Affine::translate((area.x0, area.y1)) * Affine::rotate(-FRAC_PI_2))
    } else {
        free.take(size, true).map(|area| Affine::translate(area.origin().to_vec2()))
    }
}
