//! Puts a sheet's cards and drawing on a page. Inside, the units are mm from the top left.

use kurbo::Shape;
use printpdf::{CurTransMat, Mm, Op, PdfPage, XObjectTransform};

use super::content::{Content, DIE};
use super::{Key, Shared};
use crate::colour::Colour;
use crate::diag::Result;
use crate::draw::{Drawing, Mark};
use crate::export::card::Side;
use crate::export::press::Press;
use crate::export::sheet::Sheet;
use crate::geom::{Affine, Rect, TOLERANCE};
use crate::units::MM_PER_POINT;

/// Whether a ground is bare paper.
pub fn is_blank(ground: &[Mark]) -> bool {
    ground.iter().all(|mark| mark.paint.colour() == Colour::WHITE)
}

/// From a sheet's mm to its page's points.
pub fn to_points(sheet: &Sheet) -> Affine {
    Affine::scale_non_uniform(1.0 / MM_PER_POINT, -1.0 / MM_PER_POINT)
        * Affine::translate((0.0, -sheet.size.height))
}

/// From the unit square, in which images and vector pictures lie with y up, to `bounds`.
fn onto(bounds: Rect) -> Affine {
    Affine::new([bounds.width(), 0.0, 0.0, -bounds.height(), bounds.x0, bounds.y1])
}

struct Painter<'a> {
    content: Content<'a>,
    shared: &'a Shared<'a>,
}

impl Painter<'_> {
    /// Runs `paint` under `matrix`, and undoes what it did to the graphics state.
    fn under(&mut self, matrix: Affine, paint: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        let matrix = CurTransMat::Raw(matrix.as_coeffs().map(|number| number as f32));
        self.content.ops.extend([Op::SaveGraphicsState, Op::SetTransformationMatrix { matrix }]);
        paint(self).map(|()| self.content.ops.push(Op::RestoreGraphicsState))
    }

    /// Draws the shared object for `key`, if there is one.
    fn place(&mut self, key: Key, matrix: Affine) -> Result<()> {
        let Some(id) = self.shared.id(key) else { return Ok(()) };
        self.under(matrix, |painter| {
            painter.content.ops.push(Op::UseXobject { id, transform: XObjectTransform::default() });
            Ok(())
        })
    }

    fn figures_and_marks(&mut self, drawing: &Drawing, with_pictures: bool) -> Result<()> {
        for figure in &drawing.figures {
            if with_pictures {
                self.place(Key::rim(&figure.artwork), figure.matrix)?;
                figure.pictures().try_for_each(|(matrix, picture)| {
                    self.place(Key::picture(picture), matrix * onto(picture.bounds))
                })?;
            }
            self.place(Key::lettering(&figure.artwork), figure.matrix)?;
        }
        drawing.marks.iter().try_for_each(|mark| self.content.mark(mark))
    }

    fn card(&mut self, index: usize, side: &Side) -> Result<()> {
        self.content.path(&side.window, &["W", "n"]);
        self.place(Key::Raster(index), onto(side.bounds))?;
        self.place(Key::Ground(index), Affine::IDENTITY)?;
        self.figures_and_marks(&side.drawing, self.shared.id(Key::Raster(index)).is_none())
    }

    fn die(&mut self, sheet: &Sheet) {
        self.content.names("BDC", &["OC", DIE]);
        self.content.names("gs", &[DIE]);
        self.content.spot_stroke(DIE);
        self.content.numbers("w", [0.25 * MM_PER_POINT]);
        sheet.die.iter().for_each(|path| self.content.path(path, &["S"]));
        self.content.numbers("EMC", []);
    }
}

pub fn page(
    sheet: &Sheet,
    sides: &[Side],
    shared: &Shared,
    press: Option<&Press>,
) -> Result<PdfPage> {
    let mut painter = Painter { content: Content::new(press), shared };
    painter.under(to_points(sheet), |painter| {
        painter.content.path(&sheet.printable.to_path(TOLERANCE), &["W", "n"]);
        for &(index, matrix) in &sheet.cards {
            painter.under(matrix, |painter| painter.card(index, &sides[index]))?;
        }
        sheet.drawing.ground.iter().try_for_each(|mark| painter.content.mark(mark))?;
        painter.figures_and_marks(&sheet.drawing, true)
    })?;
    if !sheet.die.is_empty() {
        painter.under(to_points(sheet), |painter| {
            painter.die(sheet);
            Ok(())
        })?;
    }
    Ok(PdfPage::new(Mm(sheet.size.width as f32), Mm(sheet.size.height as f32), painter.content.ops))
}
