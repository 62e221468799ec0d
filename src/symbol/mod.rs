//! Turns pictures and words into faces: artwork with a silhouette. Later stages never ask what a
//! face was made from.

mod cache;
mod look;
mod picture;
pub mod word;

use std::sync::Arc;

pub use cache::Cache;
pub use look::Look;
use picture::Scan;

use crate::assets::Assets;
use crate::assets::entries::Origin;
use crate::assets::fonts::Fonts;
use crate::colour::Colour;
use crate::diag::{Diagnostic, Result};
use crate::draw::Artwork;
use crate::geom::{Rect, Silhouette};
use crate::spec::{Background, Crop};

/// What the user would like done to a face.
#[derive(Clone, Debug)]
pub struct Wishes {
    pub crop: Crop,
    /// Whether the crop is for this very picture. One for all pictures is only for opaque ones.
    pub own_crop: bool,
    pub background: Background,
    /// Whether a photo gets rounded corners.
    pub rounded: bool,
    /// The colour of a word.
    pub colour: Colour,
    /// Whether a word is underlined, to show which way is up.
    pub baseline: bool,
}

impl Wishes {
    /// A picture as it is.
    pub const PLAIN: Self = Self {
        crop: Crop::WHOLE,
        own_crop: true,
        background: Background::Keep,
        rounded: false,
        colour: Colour::BLACK,
        baseline: false,
    };
}

/// All that was decided about a face, so that it can be drawn again without deciding anything.
/// Lengths are in the coordinates of its source.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Recipe {
    /// The digest of a picture's file or of a word's outlines.
    pub digest: String,
    /// The part of a picture that is kept, and the radius of its corners.
    pub crop: Option<(Rect, f64)>,
    /// The colour that is cut away.
    pub background: Option<Colour>,
    /// The colour of the line around a picture that would be hard to see.
    pub rim: Option<Colour>,
    pub lines: Vec<String>,
    pub colour: Option<Colour>,
    pub baseline: bool,
    pub fonts: Vec<String>,
}

/// One face of a symbol, ready to be laid out.
pub struct Face {
    pub origin: Origin,
    pub recipe: Recipe,
    pub silhouette: Silhouette,
    /// Faces with the same identity print the same.
    pub identity: String,
    /// For pictures: what look-alikes are found by.
    pub look: Option<Look>,
    /// For words: the radius of a disc that looks as big.
    pub bulk: Option<f64>,
    pub notes: Vec<Diagnostic>,
    art: Art,
}

enum Art {
    Ready(Arc<Artwork>),
    /// A bitmap, which waits until its printed size is known.
    Scan(Scan),
}

impl Face {
    pub fn is_word(&self) -> bool {
        matches!(self.origin, Origin::Text(_))
    }

    /// How many pixels its source has for each unit of its coordinates, if it is a bitmap.
    pub fn resolution(&self) -> Option<f64> {
        match &self.art {
            Art::Ready(_) => None,
            Art::Scan(scan) => scan.resolution,
        }
    }
}

/// Makes faces for one deck.
pub struct Workshop<'a> {
    pub assets: &'a dyn Assets,
    pub fonts: &'a Fonts,
    pub cache: &'a Cache,
    /// The colour of the cards.
    pub paper: Colour,
    pub grey: bool,
}

impl Workshop<'_> {
    /// Makes a face. It follows `stored` if that is the recipe of this very source.
    pub fn face(
        &self,
        origin: &Origin,
        wishes: &Wishes,
        stored: Option<&Recipe>,
    ) -> Result<Arc<Face>> {
        let make = || match origin {
            Origin::Text(text) => word::face(self, text, wishes, stored),
            _ => picture::face(self, origin, wishes, stored),
        };
        let content = match origin {
            Origin::File(path) => self.assets.known_digest(path),
            Origin::Text(_) => None,
            Origin::Emoji(_) | Origin::Drawing(_) => Some(String::new()),
        };
        let Wishes { crop, own_crop, background, rounded, .. } = wishes;
        let key = content.map(|content| {
            format!(
                "{:?}",
                (
                    content, origin, crop, own_crop, background, rounded, stored, self.paper,
                    self.grey
                )
            )
        });
        self.cache.face(key, make)
    }

    /// The artwork of `face`, with at most `density` pixels for each unit of its coordinates.
    pub fn artwork(&self, face: &Face, density: f64) -> Result<Arc<Artwork>> {
        match &face.art {
            Art::Ready(artwork) => Ok(artwork.clone()),
            Art::Scan(scan) => {
                self.cache.artwork(face, density, |density| scan.artwork(self, face, density))
            }
        }
    }
}
