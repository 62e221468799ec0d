//! Captions, labels and paragraphs.

use std::sync::Arc;

use crate::assets::fonts::Fonts;
use crate::colour::Colour;
use crate::diag::Result;
use crate::draw::{Artwork, Drawing, Figure};
use crate::geom::{self, Affine, Point, Rect};
use crate::spec::{Ink, Settings};
use crate::symbol::word::{self, EM, Type};

/// From one line of a paragraph to the next, in ems.
pub const LEADING: f64 = 1.38;

/// Writes text of one size, in mm to the em.
#[derive(Clone, Copy)]
pub struct Pen<'a> {
    style: Type<'a>,
    pub size: f64,
    colour: Colour,
}

/// A line of text that can be put in any number of places.
#[derive(Clone)]
pub struct Label {
    artwork: Arc<Artwork>,
    scale: f64,
    pub width: f64,
}

impl<'a> Pen<'a> {
    pub fn new(fonts: &'a Fonts, settings: &Settings, size: f64) -> Self {
        Self {
            style: Type { fonts, bold: false, grey: settings.ink == Ink::Grey },
            size,
            colour: Colour::BLACK,
        }
    }

    pub fn bold(self) -> Self {
        Self { style: Type { bold: true, ..self.style }, ..self }
    }

    pub fn sized(self, size: f64) -> Self {
        Self { size, ..self }
    }

    pub fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    pub fn label(self, text: &str) -> Result<Label> {
        let (line, scale) = (self.style.line(text)?, self.size / EM);
        Ok(Label {
            width: line.width * scale,
            artwork: Arc::new(line.into_artwork(self.colour)),
            scale,
        })
    }

    /// `text` in lines of up to `width`.
    pub fn lines(self, text: &str, width: f64) -> Result<Vec<Label>> {
        word::fill_lines(self.style, text, width / self.size * EM)?
            .iter()
            .map(|line| self.label(line))
            .collect()
    }

    /// Writes a paragraph below `top_left`, and returns where it ends.
    pub fn paragraph(
        self,
        drawing: &mut Drawing,
        text: &str,
        top_left: Point,
        width: f64,
    ) -> Result<f64> {
        let mut top = top_left.y;
        for line in self.lines(text, width)? {
            drawing.figures.push(line.at((top_left.x, top + self.size)));
            top += self.size * LEADING;
        }
        Ok(top)
    }

    /// `text` in centred lines in the middle of `area`, smaller than this pen's size if need be.
    pub fn block(self, text: &str, area: Rect) -> Result<Vec<Figure>> {
        let mut pen = self;
        loop {
            let lines = pen.lines(text, area.width())?;
            let height = pen.size * (1.0 + 1.2 * (lines.len() as f64 - 1.0));
            if pen.size < 0.3
                || (height <= area.height() && lines.iter().all(|line| line.width <= area.width()))
            {
                let first = area.center().y - height / 2.0 + 0.86 * pen.size;
                let place = |(line, row): (&Label, u32)| {
                    line.centred((area.center().x, first + 1.2 * pen.size * f64::from(row)))
                };
                return Ok(lines.iter().zip(0..).map(place).collect());
            }
            pen.size *= 0.9;
        }
    }
}

impl Label {
    /// With the start of its baseline at `start`.
    pub fn at(&self, start: impl Into<Point>) -> Figure {
        Figure::new(
            self.artwork.clone(),
            Affine::translate(start.into().to_vec2()) * Affine::scale(self.scale),
        )
    }

    /// With the middle of its baseline at `middle`.
    pub fn centred(&self, middle: impl Into<Point>) -> Figure {
        self.at(middle.into() - (self.width / 2.0, 0.0))
    }

    /// With its ink as large as fits in `area`.
    pub fn filling(&self, area: Rect) -> Figure {
        Figure::new(self.artwork.clone(), geom::fit(self.artwork.bounds, area))
    }
}
