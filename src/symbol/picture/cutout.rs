//! Tells clip art from photographs, and cuts clip art out of its plain background.

use image::RgbaImage;

use crate::colour::Colour;
use crate::geom::Mask;
use crate::pixels::colour_of;

/// The share of the border that must have one colour for a background to be plain.
const PLAIN_SHARE: f64 = 0.88;
/// What lies this near to the background's colour, with only background around it, is a speck.
const SPECK: u8 = 64;

/// How far a pixel may be from the background's colour and still be background.
fn tolerance(lossy: bool) -> u8 {
    if lossy { 20 } else { 8 }
}

fn border(image: &RgbaImage) -> impl Iterator<Item = [u8; 4]> {
    let (width, height) = image.dimensions();
    let rows = (0..width).flat_map(move |x| [(x, 0), (x, height - 1)]);
    rows.chain((0..height).flat_map(move |y| [(0, y), (width - 1, y)]))
        .map(|(x, y)| image.get_pixel(x, y).0)
}

/// Whether the picture fills its rectangle. One that does not has a shape of its own.
pub fn is_opaque(image: &RgbaImage) -> bool {
    image.pixels().filter(|pixel| pixel[3] < 128).count() * 200 <= image.pixels().len()
}

/// The median colour of the border, and the share of the border that has it.
pub fn border_colour(image: &RgbaImage, lossy: bool) -> (Colour, f64) {
    let border: Vec<_> = border(image).collect();
    let median = Colour(std::array::from_fn(|channel| {
        let mut values: Vec<_> = border.iter().map(|pixel| pixel[channel]).collect();
        *values.select_nth_unstable(border.len() / 2).1
    }));
    let alike = border.iter().filter(|pixel| {
        pixel[3] >= 128 && colour_of(&pixel[..]).distance(median) <= tolerance(lossy)
    });
    (median, alike.count() as f64 / border.len() as f64)
}

/// The colour of the background, if the picture is clip art on a plain one. A photograph before a
/// clear sky or a dark wall is not, but anything on white is.
pub fn plain_background(image: &RgbaImage, lossy: bool) -> Option<Colour> {
    let (colour, share) = border_colour(image, lossy);
    let is_subject = |pixel: &[u8]| colour_of(pixel).distance(colour) > tolerance(lossy);
    let on_white = colour.distance(Colour::WHITE) <= 12;
    (share >= PLAIN_SHARE && (on_white || is_flat(image, is_subject))).then_some(colour)
}

/// Whether the pixels that `count` lie mostly in areas of one colour.
pub fn is_flat(image: &RgbaImage, counts: impl Fn(&[u8]) -> bool) -> bool {
    let (mut flat, mut all) = (0, 0);
    for pixels in image.as_raw().as_chunks::<4>().0.windows(3).filter(|pixels| counts(&pixels[0])) {
        all += 1;
        flat += usize::from(pixels[0] == pixels[1] && pixels[1] == pixels[2]);
    }
    flat * 100 >= all * 30
}

/// Whether anything is left of the picture without `background`.
pub fn has_subject(image: &RgbaImage, background: Colour, lossy: bool) -> bool {
    image.pixels().any(|pixel| colour_of(&pixel.0).distance(background) > tolerance(lossy))
}

/// Makes transparent the `background` that can be reached from the edge. Enclosed areas of that
/// colour stay.
pub fn remove(image: &mut RgbaImage, background: Colour, lossy: bool) {
    let (width, height) = (image.width() as usize, image.height() as usize);
    let distances: Vec<_> = image
        .pixels()
        .map(|pixel| if pixel[3] < 128 { 0 } else { colour_of(&pixel.0).distance(background) })
        .collect();
    let outside = Mask {
        width,
        height,
        pixels: distances.iter().map(|&distance| distance > tolerance(lossy)).collect(),
    }
    .outside();
    for (index, pixel) in image.pixels_mut().enumerate() {
        let (x, y) = ((index % width) as isize, (index / width) as isize);
        if outside.pixels[index] {
            pixel[3] = 0;
        } else if [(-1, 0), (1, 0), (0, -1), (0, 1)]
            .iter()
            .any(|(dx, dy)| outside.get(x + dx, y + dy))
        {
            // A pixel on the edge is a blend of the background and the strongest colour near it.
            let near = (-2..=2)
                .flat_map(|dy| (-2..=2).map(move |dx| ((x + dx) as usize, (y + dy) as usize)));
            let near = near.filter(|&(x, y)| x < width && y < height).map(|(x, y)| y * width + x);
            let (strongest, around) = near.fold((0, 0), |(most, around), at| {
                (distances[at].max(most), around + usize::from(outside.pixels[at]))
            });
            let speck = lossy && strongest < SPECK && around >= 16;
            let share =
                if speck { 0.0 } else { f64::from(distances[index]) / f64::from(strongest) };
            let Colour([r, g, b]) = background.mix(colour_of(&pixel.0), 1.0 / share.max(0.01));
            pixel.0 = [r, g, b, (f64::from(pixel[3]) * share) as u8];
        }
    }
}
