//! Pictures: read, cropped, cut out of their background, and outlined if they are pale.

mod css;
mod cutout;
mod decode;
mod scan;
mod sketch;
mod svg;
mod svg_cost;
mod svg_size;
#[cfg(test)]
mod tests;
mod vector;

use std::borrow::Cow;
use std::panic::{AssertUnwindSafe, catch_unwind};

pub use decode::Decoded;
pub use scan::Scan;
pub use vector::emoji;

use self::svg::Svg;
use super::{Face, Recipe, Wishes, Workshop};
use crate::assets::entries::Origin;
use crate::assets::format::Format;
use crate::assets::{MAX_FILE_BYTES, digest, sets};
use crate::diag::{Error, Result};
use crate::spec::{Background, Crop};

/// Pictures are examined at up to this many pixels a side, which is also enough to print them on
/// the usual card.
const WORKING_SIDE: u32 = 1000;

/// A picture's bytes, and what it takes to read them.
struct Source<'a> {
    workshop: &'a Workshop<'a>,
    origin: &'a Origin,
    bytes: Cow<'static, [u8]>,
}

impl<'a> Source<'a> {
    fn read(workshop: &'a Workshop, origin: &'a Origin) -> Result<Self> {
        let built_in = |svg: Option<&'static str>| {
            let gone = || {
                Error::new(format!("there is no built-in picture “{}”", origin.name()))
                    .hint("install a newer onematch")
            };
            svg.map(|svg| Cow::Borrowed(svg.as_bytes())).ok_or_else(gone)
        };
        let bytes = match origin {
            Origin::File(path) => workshop.assets.read(path, MAX_FILE_BYTES)?.into(),
            Origin::Drawing(name) => built_in(sets::drawing(name))?,
            Origin::Emoji(text) | Origin::Text(text) => {
                built_in(sets::emoji(text).map(|(svg, _)| svg))?
            }
        };
        Ok(Self { workshop, origin, bytes })
    }

    /// The drawing in it, if it is an SVG, with its bitmaps at up to `side` pixels.
    fn svg(&self, side: u32) -> Result<Option<Svg>> {
        let links = match self.origin {
            Origin::File(path) => Some((self.workshop.assets, crate::paths::folder_of(path))),
            _ => None,
        };
        (Format::of(&self.bytes) == Some(Format::Svg))
            .then(|| Svg::parse(&self.bytes, links, side))
            .transpose()
    }

    /// Its pixels, at up to `side` a side.
    fn decode(&self, side: u32) -> Result<Decoded> {
        self.svg(side)?.map_or_else(|| decode::bitmap(&self.bytes, side), |svg| svg.decode(side))
    }
}

/// Runs `work` on a file that anyone may have made. A decoder that panics has met a damaged file.
fn guarded<T>(origin: &Origin, work: impl FnOnce() -> Result<T>) -> Result<T> {
    let result = catch_unwind(AssertUnwindSafe(work))
        .unwrap_or_else(|_| Err(decode::damaged("its data make no sense")));
    result.map_err(
        |error| if let Origin::File(path) = origin { error.at(path.display()) } else { error },
    )
}

fn nothing_visible() -> Error {
    Error::new("nothing in it is visible")
        .hint("check it in a picture viewer, and save it again or remove it")
}

pub fn face(
    workshop: &Workshop,
    origin: &Origin,
    wishes: &Wishes,
    stored: Option<&Recipe>,
) -> Result<Face> {
    guarded(origin, || {
        let source = Source::read(workshop, origin)?;
        let svg = source.svg(WORKING_SIDE)?;
        let digest = digest(&source.bytes) + svg.as_ref().map_or("", |svg| &svg.linked);
        let stored = stored.filter(|recipe| recipe.digest == digest);
        let is_ours = !matches!(origin, Origin::File(_));
        let wishes = &Wishes {
            background: if is_ours { Background::Keep } else { wishes.background },
            ..wishes.clone()
        };
        let cropped = stored
            .map_or(wishes.own_crop && wishes.crop != Crop::WHOLE, |recipe| recipe.crop.is_some());
        let notes = svg.as_ref().map(|svg| svg.notes.clone()).unwrap_or_default();
        let face = match svg {
            Some(svg) if svg.stays_vector() && !cropped => {
                vector::face(&source, svg, digest, wishes, stored)
            }
            _ => {
                let decode = || {
                    svg.map_or_else(|| source.decode(WORKING_SIDE), |svg| svg.decode(WORKING_SIDE))
                };
                scan::face(
                    &source,
                    &*workshop.cache.decoded(&digest, decode)?,
                    digest,
                    wishes,
                    stored,
                )
            }
        };
        Ok(Face { notes, ..face? })
    })
}
