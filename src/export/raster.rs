//! Drawings as pixels.

use std::sync::Arc;

use ::svg::Node;
use ::svg::node::element::Group;
use image::RgbaImage;
use resvg::tiny_skia::{self, FilterQuality, Paint, Pattern, Pixmap, SpreadMode};

use super::card::Side;
use super::svg;
use crate::diag::{Error, Result};
use crate::draw::{Artwork, Content, Drawing, Figure, Picture};
use crate::geom::{Affine, Rect, Size, scale_of, stretch};
use crate::pixels::{self, Filter};
use crate::units::MM_PER_INCH;

/// The pixels that `size` mm take.
pub fn pixel_size(size: Size, dpi: u32) -> (u32, u32) {
    pixels::whole(size * (f64::from(dpi) / MM_PER_INCH))
}

struct Canvas {
    pixmap: Pixmap,
    bounds: Rect,
    /// From mm to pixels.
    matrix: Affine,
}

impl Canvas {
    fn new(bounds: Rect, size: (u32, u32)) -> Result<Self> {
        let matrix = stretch(bounds, Size::new(size.0.into(), size.1.into()).to_rect());
        Ok(Self { pixmap: pixels::new_pixmap(size)?, bounds, matrix })
    }

    fn draw_svg(&mut self, content: Group) -> Result<()> {
        let text = svg::document(self.bounds, content);
        let tree =
            usvg::Tree::from_str(&text, &usvg::Options::default(), &usvg::Resolvers::default())
                .map_err(Error::internal)?;
        let (width, height) = (self.pixmap.width() as f32, self.pixmap.height() as f32);
        let scale = tiny_skia::Transform::from_scale(
            width / tree.size().width(),
            height / tree.size().height(),
        );
        resvg::render(&tree, scale, &mut self.pixmap.as_mut());
        Ok(())
    }

    /// resvg would decode a bitmap again at each use, and aliases when it shrinks one. So bitmaps
    /// are shrunk to their size here, and drawn by resvg's own rasterizer.
    fn draw_bitmap(&mut self, image: &RgbaImage, bounds: Rect, matrix: Affine) -> Result<()> {
        let matrix = self.matrix * matrix;
        let wanted = pixels::whole(bounds.size() * scale_of(matrix));
        let image = if wanted.0 < image.width() {
            pixels::resize(image, wanted, Filter::Sharp)?
        } else {
            image.clone()
        };
        // A clear frame lets the edges fade as smoothly as the inside does.
        let mut framed = RgbaImage::new(image.width() + 2, image.height() + 2);
        for (to, from) in framed
            .chunks_mut(4 * image.width() as usize + 8)
            .skip(1)
            .zip(image.chunks(4 * image.width() as usize))
        {
            to[4..4 + from.len()].copy_from_slice(from);
        }
        let inner = Rect::from_origin_size(
            (1.0, 1.0),
            (f64::from(image.width()), f64::from(image.height())),
        );
        let enlarged = wanted.0 > 2 * image.width();
        let area = if enlarged { inner } else { inner.inflate(1.0, 1.0) };
        let (source, offset) = if enlarged {
            (pixels::to_pixmap(image)?, 1.0)
        } else {
            (pixels::to_pixmap(framed)?, 0.0)
        };
        let shader = Pattern::new(
            source.as_ref(),
            SpreadMode::Pad,
            FilterQuality::Bilinear,
            1.0,
            tiny_skia::Transform::from_translate(offset, offset),
        );
        if let Some(area) = tiny_skia::Rect::from_ltrb(
            area.x0 as f32,
            area.y0 as f32,
            area.x1 as f32,
            area.y1 as f32,
        ) {
            let paint = Paint { shader, anti_alias: enlarged, ..Paint::default() };
            self.pixmap.fill_rect(
                area,
                &paint,
                pixels::transform(matrix * stretch(inner, bounds)),
                None,
            );
        }
        Ok(())
    }

    /// Draws the ground and the figures' pictures, without what lies over them.
    fn draw_pictures(&mut self, drawing: &Drawing) -> Result<()> {
        let mut pending =
            svg::drawing(&Drawing { ground: drawing.ground.clone(), ..Drawing::default() })?;
        let mut waiting = !drawing.ground.is_empty();
        for figure in &drawing.figures {
            let (bitmaps, vectors): (Vec<_>, Vec<_>) = figure
                .artwork
                .pictures
                .iter()
                .cloned()
                .partition(|(_, picture)| is_bitmap(picture));
            if figure.artwork.rim.is_some() || !vectors.is_empty() {
                let drawn = Artwork {
                    pictures: vectors,
                    rim: figure.artwork.rim.clone(),
                    ..Artwork::default()
                };
                pending
                    .append(svg::artwork(&drawn)?.set("transform", svg::transform(figure.matrix)));
                waiting = true;
            }
            for (matrix, picture) in bitmaps {
                if std::mem::take(&mut waiting) {
                    self.draw_svg(std::mem::replace(&mut pending, Group::new()))?;
                }
                if let Content::Bitmap { pixels, .. } = &picture.content {
                    self.draw_bitmap(pixels, picture.bounds, figure.matrix * matrix)?;
                }
            }
        }
        if waiting { self.draw_svg(pending) } else { Ok(()) }
    }
}

fn is_bitmap(picture: &Picture) -> bool {
    matches!(picture.content, Content::Bitmap { .. })
}

/// The ground and the pictures of `drawing` on white, as RGBA bytes.
pub fn pictures(drawing: &Drawing, bounds: Rect, size: (u32, u32)) -> Result<Vec<u8>> {
    let mut canvas = Canvas::new(bounds, size)?;
    canvas.pixmap.fill(tiny_skia::Color::WHITE);
    canvas.draw_pictures(drawing)?;
    Ok(canvas.pixmap.take())
}

/// One picture on white, as RGBA bytes.
pub fn picture(picture: &Arc<Picture>, size: (u32, u32)) -> Result<Vec<u8>> {
    let artwork =
        Artwork { pictures: vec![(Affine::IDENTITY, picture.clone())], ..Artwork::default() };
    pictures(
        &Drawing { figures: vec![Figure::new(artwork, Affine::IDENTITY)], ..Drawing::default() },
        picture.bounds,
        size,
    )
}

/// The PNG file for one side of a card. Unless it is `opaque`, it is clear outside the card.
pub fn side(side: &Side, size: (u32, u32), dpi: u32, opaque: bool) -> Result<Vec<u8>> {
    let mut canvas = Canvas::new(side.bounds, size)?;
    canvas.draw_pictures(&side.drawing)?;
    canvas.draw_svg(svg::drawing(&Drawing {
        marks: side.drawing.overlay().collect(),
        ..Drawing::default()
    })?)?;
    if opaque {
        return pixels::png(&pixels::without_alpha(canvas.pixmap.data()), size, Some(dpi));
    }
    let mut window = Canvas::new(side.bounds, size)?;
    let shape = crate::draw::Mark::fill(&side.window, crate::colour::Colour::BLACK);
    window.draw_svg(Group::new().add(svg::mark(&shape)))?;
    canvas.pixmap.apply_mask(&tiny_skia::Mask::from_pixmap(
        window.pixmap.as_ref(),
        tiny_skia::MaskType::Alpha,
    ));
    pixels::png(&pixels::from_pixmap(canvas.pixmap)?, size, Some(dpi))
}
