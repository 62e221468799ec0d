//! PDF files. This is the one module that uses printpdf and lopdf.

mod content;
mod finish;
mod objects;
mod page;

use std::collections::HashMap;
use std::sync::Arc;

use printpdf::{ExternalStream, ExternalXObject, PdfDocument, PdfSaveOptions, XObject, XObjectId};

use self::content::Content;
use super::card::Side;
use super::press::Press;
use super::raster;
use super::sheet::Sheet;
use crate::diag::{Error, Result};
use crate::draw::{self, Artwork, Drawing, Mark, Picture};
use crate::geom::scale_of;
use crate::progress::{self, Progress, Stage};
use crate::spec::Settings;

/// How a file is written.
#[derive(Clone, Copy)]
pub struct Options<'a> {
    pub settings: &'a Settings,
    pub press: Option<&'a Press<'a>>,
    /// Seconds since 1970, for the formats that need a date.
    pub now: i64,
    pub progress: &'a dyn Progress,
}

/// What a shared object holds. Artwork and pictures are known by their address.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Key {
    /// The ground and the pictures of a side, as one image.
    Raster(usize),
    Ground(usize),
    Picture(usize),
    Rim(usize),
    Lettering(usize),
}

impl Key {
    fn picture(picture: &Arc<Picture>) -> Self {
        Self::Picture(Arc::as_ptr(picture).addr())
    }

    fn rim(artwork: &Arc<Artwork>) -> Self {
        Self::Rim(Arc::as_ptr(artwork).addr())
    }

    fn lettering(artwork: &Arc<Artwork>) -> Self {
        Self::Lettering(Arc::as_ptr(artwork).addr())
    }
}

/// What a shared object is made from.
enum Material<'a> {
    Side(&'a Side),
    /// With its mm for each unit.
    Picture(&'a Arc<Picture>, f64),
    Marks(&'a [Mark]),
}

/// The objects that pages share, each stored once, in the order of their first use.
#[derive(Default)]
struct Shared<'a> {
    indices: HashMap<Key, usize>,
    materials: Vec<Material<'a>>,
}

impl<'a> Shared<'a> {
    fn new(sides: &'a [Side], sheets: &'a [Sheet], options: Options) -> Self {
        let mut shared = Self::default();
        for sheet in sheets {
            for &(index, _) in &sheet.cards {
                let (side, drawing) = (&sides[index], &sides[index].drawing);
                let as_pixels = (options.press.is_some() || !options.settings.vector)
                    && drawing.pictures().next().is_some();
                if as_pixels {
                    shared.add(Key::Raster(index), Material::Side(side));
                } else if !page::is_blank(&drawing.ground) {
                    shared.add(Key::Ground(index), Material::Marks(&drawing.ground));
                }
                shared.add_figures(drawing, !as_pixels);
            }
            shared.add_figures(&sheet.drawing, true);
        }
        shared
    }

    fn add(&mut self, key: Key, material: Material<'a>) {
        self.indices.entry(key).or_insert_with(|| {
            self.materials.push(material);
            self.materials.len() - 1
        });
    }

    fn add_figures(&mut self, drawing: &'a Drawing, with_pictures: bool) {
        for figure in &drawing.figures {
            let artwork = &figure.artwork;
            if with_pictures {
                artwork.rim.iter().for_each(|rim| {
                    self.add(Key::rim(artwork), Material::Marks(std::slice::from_ref(rim)))
                });
                figure.pictures().for_each(|(matrix, picture)| {
                    self.add(Key::picture(picture), Material::Picture(picture, scale_of(matrix)))
                });
            }
            artwork.lettering.iter().for_each(|mark| {
                self.add(Key::lettering(artwork), Material::Marks(std::slice::from_ref(mark)))
            });
        }
    }

    fn id(&self, key: Key) -> Option<XObjectId> {
        self.indices.get(&key).copied().map(id)
    }
}

fn id(index: usize) -> XObjectId {
    XObjectId(format!("X{index}"))
}

fn is_photograph(picture: &Picture) -> bool {
    matches!(picture.content, draw::Content::Bitmap { photograph: true, .. })
}

fn build(material: &Material, options: Options) -> Result<ExternalStream> {
    let opaque = |rgba: Vec<u8>, size, photograph| match options.press {
        Some(press) => objects::cmyk_image(&press.separate(&rgba)?, size),
        None => objects::rgb_image(&rgba, size, photograph, false),
    };
    match *material {
        Material::Side(Side { drawing, bounds, .. }) => {
            let size = raster::pixel_size(bounds.size(), options.settings.dpi);
            let ground =
                if page::is_blank(&drawing.ground) { Vec::new() } else { drawing.ground.clone() };
            let rgba = raster::pictures(
                &Drawing { ground, figures: drawing.figures.clone(), marks: Vec::new() },
                *bounds,
                size,
            )?;
            opaque(rgba, size, drawing.pictures().any(|(_, picture)| is_photograph(picture)))
        }
        Material::Picture(picture, scale) if options.press.is_some() => {
            let size = raster::pixel_size(picture.bounds.size() * scale, options.settings.dpi);
            opaque(raster::picture(picture, size)?, size, false)
        }
        Material::Picture(picture, _) => match &picture.content {
            draw::Content::Vector(markup) => objects::vector(markup, picture.bounds),
            draw::Content::Bitmap { pixels, photograph } => {
                objects::rgb_image(pixels, pixels.dimensions(), *photograph, true)
            }
        },
        Material::Marks(marks) => {
            let mut content = Content::new(options.press);
            marks.iter().try_for_each(|mark| content.mark(mark))?;
            objects::form(content, marks)
        }
    }
}

/// A file of `sheets`, whose cards are among `sides`.
pub fn write(sides: &[Side], sheets: &[Sheet], options: Options) -> Result<Vec<u8>> {
    let shared = Shared::new(sides, sheets, options);
    let streams = progress::each(options.progress, Stage::Render, &shared.materials, |material| {
        build(material, options)
    })?;
    let mut document = PdfDocument::new("");
    // printpdf would copy the images, which are most of the memory, so they are put in after it.
    let mut contents = Vec::new();
    for (index, mut stream) in Error::gather(streams)?.into_iter().enumerate() {
        contents.push((id(index).0, std::mem::take(&mut stream.content)));
        let object = ExternalXObject { stream, width: None, height: None, dpi: None };
        document.resources.xobjects.map.insert(id(index), XObject::External(object));
    }
    document.pages = sheets
        .iter()
        .map(|sheet| page::page(sheet, sides, &shared, options.press))
        .collect::<Result<_>>()?;
    // printpdf passes on the operators that it has no name for only when it is not `secure`.
    let built = document.to_lopdf_document(
        &PdfSaveOptions { secure: false, optimize: false, ..PdfSaveOptions::default() },
        &mut Vec::new(),
    );
    finish::finish(built, contents, sheets, options).map_err(Error::internal)
}

/// A file of `sheets` without cards, for a home printer: whatever is meant for a press is left out.
pub fn write_plain(
    sheets: &[Sheet],
    settings: &Settings,
    progress: &dyn Progress,
) -> Result<Vec<u8>> {
    let settings =
        &Settings { pdfx: None, cut_contour: None, registration: false, ..settings.clone() };
    write(&[], sheets, Options { settings, press: None, now: 0, progress })
}
