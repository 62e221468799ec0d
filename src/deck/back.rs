//! Fits a picture to the backs.

use std::path::Path;
use std::sync::Arc;

use super::{Deck, dpi};
use crate::assets::entries::Origin;
use crate::diag::Result;
use crate::draw::Artwork;
use crate::geom::{Affine, Rect, Silhouette, centre_on, scale_of};
use crate::impose::BACK_OVERRUN;
use crate::symbol::{Wishes, Workshop};
use crate::units::MM_PER_INCH;

/// The picture on the backs.
pub struct BackPicture {
    pub artwork: Arc<Artwork>,
    pub matrix: Affine,
    /// How far past the cut it reaches, if it covers the card.
    pub overrun: Option<f64>,
    pub dpi: Option<f64>,
}

impl BackPicture {
    /// A rectangular picture covers the back. One with a shape of its own sits in the middle.
    pub(super) fn new(path: &Path, deck: &Deck, workshop: &Workshop) -> Result<Self> {
        let face =
            workshop.face(&Origin::File(path.into()), &Wishes::PLAIN, None).map_err(|error| {
                error.within(&format!(
                    "--back {} is not a colour or pattern, and cannot be used as a picture",
                    path.display()
                ))
            })?;
        let Silhouette { area, radius, centre, .. } = face.silhouette;
        let (outline, bleed) = (deck.outline(), deck.imposition.bleed);
        let is_rectangle = area > 0.97 * face.silhouette.bounds().area();
        let overrun = is_rectangle.then_some(if bleed > 0.0 { bleed } else { BACK_OVERRUN });
        let matrix = match overrun {
            Some(overrun) => {
                // The silhouette of a pale picture includes its rim, which must not show.
                let bounds = workshop.artwork(&face, 0.0)?.pictures[0].1.bounds;
                let cover = outline.bounds().inflate(overrun, overrun);
                centre_on(
                    bounds,
                    outline.centre(),
                    (cover.width() / bounds.width()).max(cover.height() / bounds.height()),
                )
            }
            None => centre_on(
                Rect::from_points(centre, centre),
                outline.centre(),
                0.75 * outline.inradius() / radius,
            ),
        };
        let artwork = workshop
            .artwork(&face, scale_of(matrix) * f64::from(deck.settings().dpi) / MM_PER_INCH)?;
        Ok(Self { artwork, matrix, overrun, dpi: dpi(&face, matrix) })
    }
}
