//! Faces from pixels. Their shape is found at a working size, and their artwork is made once the
//! layout has said how large they print.

use image::RgbaImage;
use resvg::tiny_skia::{self, FillRule, PathBuilder};

use super::sketch::{self, Sketch};
use super::{Decoded, Source, WORKING_SIDE, cutout, guarded, nothing_visible};
use crate::colour::Colour;
use crate::diag::Result;
use crate::draw::{Artwork, Content, Mark, Picture};
use crate::geom::{Point, Rect, Silhouette, Size, stretch};
use crate::pixels::{self, Filter};
use crate::spec::{Background, Crop};
use crate::symbol::{Art, Face, Recipe, Wishes, Workshop};

/// The radius of a photo's corners, of its shorter side.
const CORNER: f64 = 0.09;
/// No picture is decoded at more than this many pixels a side.
const LARGEST_SIDE: f64 = 8000.0;

/// What is known of a bitmap whose pixels are not kept.
pub struct Scan {
    pub resolution: Option<f64>,
    /// The longer side of the whole picture, in its own coordinates.
    side: f64,
    /// The working copy's pixels for each unit.
    working_density: f64,
    photograph: bool,
    rim: Option<Mark>,
}

pub(super) fn face(
    source: &Source,
    decoded: &Decoded,
    digest: String,
    wishes: &Wishes,
    stored: Option<&Recipe>,
) -> Result<Face> {
    let workshop = source.workshop;
    let mut recipe = stored.cloned().map_or_else(|| decide(decoded, digest, wishes), Ok)?;
    let (image, bounds) = apply(decoded, &recipe, workshop.grey)?;
    let sketch = Sketch {
        image: pixels::resize(&image, sketch::size_for(bounds, sketch::SIDE), Filter::Mean)?,
        bounds,
    };
    if stored.is_none() {
        recipe.rim = sketch.rim_colour(workshop.paper);
    }
    let tiny = image.width().max(image.height()) <= 64;
    let photograph = !tiny && !cutout::is_flat(&image, |pixel| pixel[3] > 0);
    let (resolution, side, working_density) =
        (decoded.resolution, decoded.bounds.size().max_side(), decoded.density());
    sketch.into_face(workshop, source.origin, recipe, |rim| {
        Art::Scan(Scan { resolution, side, working_density, photograph, rim })
    })
}

/// Decides whether the picture is a photo, clip art on a background, or has a shape of its own.
fn decide(decoded: &Decoded, digest: String, wishes: &Wishes) -> Result<Recipe> {
    let opaque = cutout::is_opaque(&decoded.image);
    let crop = if opaque || wishes.own_crop { wishes.crop } else { Crop::WHOLE };
    let area = crop_area(decoded.bounds, crop);
    let (image, _) = cut(&decoded.image, decoded.bounds, area);
    let border = cutout::border_colour(&image, decoded.lossy).0;
    let has_subject = cutout::has_subject(&image, border, decoded.lossy);
    if opaque && !has_subject && border.distance(Colour::WHITE) <= 4 {
        return Err(nothing_visible());
    }
    let background = match wishes.background {
        _ if !opaque || !has_subject => None,
        Background::Remove => Some(border),
        Background::Auto if !crop.square => cutout::plain_background(&image, decoded.lossy),
        Background::Auto | Background::Keep => None,
    };
    let corner = match (crop.round, wishes.rounded && opaque && background.is_none()) {
        (true, _) => 0.5,
        (false, true) => CORNER,
        (false, false) => 0.0,
    };
    let crop =
        (corner > 0.0 || crop != Crop::WHOLE).then_some((area, corner * area.size().min_side()));
    Ok(Recipe { digest, crop, background, ..Recipe::default() })
}

fn crop_area(whole: Rect, crop: Crop) -> Rect {
    let unit = Rect::new(0.0, 0.0, 1.0, 1.0);
    let area = stretch(unit, whole).transform_rect_bbox(crop.area.unwrap_or(unit));
    if !crop.square {
        return area;
    }
    // Heads are near the top of an upright photo.
    let down = if crop.area.is_none() { 0.25 } else { 0.5 };
    let side = area.size().min_side();
    let origin =
        Point::new(area.x0 + (area.width() - side) / 2.0, area.y0 + (area.height() - side) * down);
    Rect::from_origin_size(origin, Size::new(side, side))
}

/// The whole pixels of `image` that are nearest to `area`, and what they cover.
fn cut(image: &RgbaImage, bounds: Rect, area: Rect) -> (RgbaImage, Rect) {
    let to_source = sketch::to_source(image, bounds);
    let wanted = to_source.inverse().transform_rect_bbox(area).round();
    let (x, y) =
        ((wanted.x0 as u32).min(image.width() - 1), (wanted.y0 as u32).min(image.height() - 1));
    let width = (wanted.width() as u32).clamp(1, image.width() - x);
    let height = (wanted.height() as u32).clamp(1, image.height() - y);
    let mut part = RgbaImage::new(width, height);
    let rows = image.chunks(4 * image.width() as usize).skip(y as usize);
    for (to, from) in part.chunks_mut(4 * width as usize).zip(rows) {
        to.copy_from_slice(&from[4 * x as usize..][..to.len()]);
    }
    let taken = Rect::new(x.into(), y.into(), (x + width).into(), (y + height).into());
    (part, to_source.transform_rect_bbox(taken))
}

/// The pixels that `recipe` leaves, trimmed to their ink, and what they cover.
fn apply(decoded: &Decoded, recipe: &Recipe, grey: bool) -> Result<(RgbaImage, Rect)> {
    let (area, corner) = recipe.crop.unwrap_or((decoded.bounds, 0.0));
    let (mut image, bounds) = cut(&decoded.image, decoded.bounds, area);
    if let Some(background) = recipe.background {
        cutout::remove(&mut image, background, decoded.lossy);
    }
    round_corners(&mut image, corner * decoded.density());
    for pixel in image.pixels_mut() {
        if pixel[3] == 0 {
            pixel.0 = [255, 255, 255, 0];
        } else if grey {
            let shade = pixels::colour_of(&pixel.0).grey();
            pixel.0[..3].copy_from_slice(&shade.0);
        }
    }
    let ink = sketch::inked(&image).ok_or_else(nothing_visible)?;
    Ok(cut(&image, bounds, sketch::to_source(&image, bounds).transform_rect_bbox(ink)))
}

fn round_corners(image: &mut RgbaImage, radius: f64) {
    let (width, height) = image.dimensions();
    let radius = radius.min(f64::from(width.min(height)) / 2.0);
    let past = |at: u32, length: u32| radius - 0.5 - f64::from(at.min(length - 1 - at));
    for y in (0..height).filter(|&y| past(y, height) > 0.0) {
        for x in (0..width).filter(|&x| past(x, width) > 0.0) {
            let inside = (radius + 0.5 - (past(x, width).powi(2) + past(y, height).powi(2)).sqrt())
                .clamp(0.0, 1.0);
            let alpha = &mut image.get_pixel_mut(x, y)[3];
            *alpha = (f64::from(*alpha) * inside).round() as u8;
        }
    }
}

/// Clears what lies outside `silhouette`: specks that the working copy was too coarse to show.
fn keep_within(image: &mut RgbaImage, bounds: Rect, silhouette: &Silhouette) {
    let mut path = PathBuilder::new();
    for ring in &silhouette.rings {
        path.move_to(ring[0].x as f32, ring[0].y as f32);
        ring.iter().for_each(|point| path.line_to(point.x as f32, point.y as f32));
    }
    if let (Some(path), Some(mut inside)) =
        (path.finish(), tiny_skia::Mask::new(image.width(), image.height()))
    {
        inside.fill_path(
            &path,
            FillRule::Winding,
            true,
            pixels::transform(sketch::to_source(image, bounds).inverse()),
        );
        image
            .pixels_mut()
            .zip(inside.data())
            .filter(|(_, inside)| **inside == 0)
            .for_each(|(pixel, _)| pixel[3] = 0);
    }
}

impl Scan {
    pub fn artwork(&self, workshop: &Workshop, face: &Face, density: f64) -> Result<Artwork> {
        let density =
            density.min(self.resolution.unwrap_or(f64::MAX)).min(LARGEST_SIDE / self.side);
        let decode = |side| Source::read(workshop, &face.origin)?.decode(side);
        let (image, bounds) = guarded(&face.origin, || {
            if density <= self.working_density * 1.02 {
                return apply(
                    &*workshop.cache.decoded(&face.recipe.digest, || decode(WORKING_SIDE))?,
                    &face.recipe,
                    workshop.grey,
                );
            }
            let (mut image, bounds) =
                apply(&decode((density * self.side).ceil() as u32)?, &face.recipe, workshop.grey)?;
            keep_within(&mut image, bounds, &face.silhouette);
            Ok((image, bounds))
        })?;
        let (width, height) = pixels::whole(bounds.size() * density);
        let pixels = if width < image.width() {
            pixels::resize(&image, (width, height), Filter::Sharp)?
        } else {
            image
        };
        let picture =
            Picture { bounds, content: Content::Bitmap { pixels, photograph: self.photograph } };
        Ok(Artwork::of_picture(picture, self.rim.clone()))
    }
}
