//! One line of text, in any script and direction, as outlines.

use std::sync::Arc;

use harfrust::{Buffer, Direction, ShapeOptions, ShaperFont};
use skrifa::DrawMemory;
use skrifa::font::glyph::outline::{DrawOptions, PathSink};
use unicode_bidi::ParagraphBidiInfo;
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

use super::EM;
use crate::assets::fonts::{Font, Fonts, no_font};
use crate::assets::sets;
use crate::diag::{Error, Result};
use crate::draw::Picture;
use crate::geom::{self, Affine, BezPath, Point, Rect};
use crate::symbol::picture;
use crate::units::round_to;

/// Shaped text. It starts at the origin, on its baseline.
#[derive(Default)]
pub struct Line {
    pub outlines: BezPath,
    /// Its emoji.
    pub pictures: Vec<(Affine, Arc<Picture>)>,
    pub width: f64,
    /// The families that it is set in.
    pub fonts: Vec<String>,
}

impl Line {
    /// Adds what `other` holds, moved by `matrix`.
    pub(super) fn add(&mut self, other: Self, matrix: Affine) {
        self.outlines.extend(matrix * other.outlines);
        self.pictures
            .extend(other.pictures.into_iter().map(|(own, picture)| (matrix * own, picture)));
        other.fonts.iter().for_each(|family| self.use_font(family));
    }

    fn use_font(&mut self, family: &String) {
        if !self.fonts.contains(family) {
            self.fonts.push(family.clone());
        }
    }
}

/// A stretch of text that is drawn in one way.
enum Run {
    Letters { text: String, font: Arc<Font>, script: Option<Script> },
    Emoji(&'static str),
}

/// A style of type.
#[derive(Clone, Copy)]
pub struct Type<'a> {
    pub fonts: &'a Fonts,
    pub bold: bool,
    /// Whether emoji are grey.
    pub grey: bool,
}

impl Type<'_> {
    pub fn line(self, text: &str) -> Result<Line> {
        let text = text.replace(|c: char| c.is_whitespace() || c.is_control(), " ");
        let mut line = Line::default();
        if text.is_empty() {
            return Ok(line);
        }
        let (levels, ranges) = ParagraphBidiInfo::new(&text, None).visual_runs(0..text.len());
        for range in ranges {
            let backward = levels[range.start].is_rtl();
            let mut runs = self.runs(&text[range], &text)?;
            if backward {
                runs.reverse();
            }
            for run in runs {
                match run {
                    Run::Letters { text: part, font, .. } => {
                        self.shape(&part, &font, backward, &mut line).ok_or_else(|| {
                            Error::new(format!("the font {} cannot draw “{text}”", font.family))
                                .hint("choose another with --font")
                        })?
                    }
                    Run::Emoji(svg) => {
                        let picture = picture::emoji(svg, self.grey)?;
                        let room =
                            Rect::from_origin_size((line.width + 0.04 * EM, -0.86 * EM), (EM, EM));
                        line.pictures.push((geom::fit(picture.bounds, room), Arc::new(picture)));
                        line.width += 1.08 * EM;
                    }
                }
            }
        }
        Ok(line)
    }

    /// Splits `part` of `whole` where the font or the script changes. One font for all is best.
    fn runs(self, part: &str, whole: &str) -> Result<Vec<Run>> {
        let letters: String =
            whole.graphemes(true).filter(|cluster| sets::emoji(cluster).is_none()).collect();
        let for_all = self.fonts.preferred(&letters);
        let mut runs = Vec::new();
        for cluster in part.graphemes(true) {
            if let Some((svg, _)) = sets::emoji(cluster) {
                runs.push(Run::Emoji(svg));
                continue;
            }
            let own = cluster
                .chars()
                .map(|c| c.script())
                .find(|script| !matches!(script, Script::Common | Script::Inherited));
            match runs.last_mut() {
                Some(Run::Letters { text, font, script })
                    if font.covers(cluster)
                        && (own.is_none()
                            || own == *script
                            || (script.is_none() && for_all.is_some())) =>
                {
                    text.push_str(cluster);
                    *script = script.or(own);
                }
                _ => {
                    let font = for_all
                        .clone()
                        .or_else(|| self.fonts.find(cluster, whole))
                        .ok_or_else(|| no_font(cluster, whole))?;
                    runs.push(Run::Letters { text: cluster.into(), font, script: own });
                }
            }
        }
        Ok(runs)
    }

    fn shape(self, text: &str, font: &Font, backward: bool, line: &mut Line) -> Option<()> {
        let face = if self.bold { &font.bold } else { &font.regular };
        let mut buffer = Buffer::new();
        buffer.push_str(text);
        buffer.set_direction(if backward {
            Direction::RightToLeft
        } else {
            Direction::LeftToRight
        });
        buffer.guess_segment_properties();
        // Entries stay as typed, so no font may turn `->` into an arrow or `3x4` into a product.
        let mut features = font.features.clone();
        if text.chars().all(|c| matches!(c.script(), Script::Latin | Script::Common)) {
            features.extend(
                ["-calt", "-liga"]
                    .iter()
                    .filter_map(|feature| feature.parse::<harfrust::Feature>().ok()),
            );
        }
        harfrust::shape(
            &ShaperFont::new(face),
            &mut buffer,
            ShapeOptions::new().features(&features),
        )
        .ok()?;

        // Narrow spaces hold a sum together.
        let is_sum = self.bold
            && !text.contains(char::is_alphabetic)
            && text.contains(['+', '−', '×', '÷', '=']);
        let scale = EM / f64::from(face.units_per_em());
        for (glyph, position) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
            let origin = (
                line.width + f64::from(position.x_offset) * scale,
                -f64::from(position.y_offset) * scale,
            );
            let mut pen = Pen {
                path: &mut line.outlines,
                matrix: Affine::translate(origin) * Affine::scale_non_uniform(scale, -scale),
            };
            if glyph.glyph_id != 0 {
                face.outline_glyphs()
                    .get(glyph.glyph_id.into())?
                    .draw(&DrawOptions::default(), DrawMemory::Scratch, &mut pen)
                    .ok()?;
            } else if !text[glyph.cluster as usize..].starts_with(' ') {
                return None;
            }
            let narrow = is_sum && text[glyph.cluster as usize..].starts_with(' ');
            line.width += f64::from(position.x_advance) * scale * if narrow { 0.4 } else { 1.0 };
        }
        line.use_font(&font.family);
        Some(())
    }
}

struct Pen<'a> {
    path: &'a mut BezPath,
    matrix: Affine,
}

impl Pen<'_> {
    fn at(&self, x: f32, y: f32) -> Point {
        let point = self.matrix * Point::new(x.into(), y.into());
        Point::new(round_to(point.x, 1), round_to(point.y, 1))
    }
}

impl PathSink for Pen<'_> {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.at(x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.at(x, y));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.quad_to(self.at(x1, y1), self.at(x, y));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.path.curve_to(self.at(x1, y1), self.at(x2, y2), self.at(x, y));
    }

    fn close(&mut self) {
        self.path.close_path();
    }
}
