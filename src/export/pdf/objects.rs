//! The objects that pages share: images, vector pictures and paths.
//!
//! They go to printpdf as finished streams, because its own image path would shrink them.

use std::io::Write;

use kurbo::Shape;
use lopdf::{Dictionary, Document, Object};
use printpdf::{DictItem, ExternalStream};

use super::content::Content;
use crate::diag::{Error, Result};
use crate::draw::Mark;
use crate::geom::{Rect, stretch};
use crate::pixels;

/// A vector picture is converted at this size, so that its numbers keep their precision.
const VECTOR_SIDE: f64 = 100.0;

fn name(name: &str) -> DictItem {
    DictItem::Name(name.into())
}

fn numbers<const N: usize>(numbers: [f64; N]) -> DictItem {
    DictItem::Array(numbers.map(|number| DictItem::Real(number as f32)).into())
}

pub fn deflate(bytes: &[u8]) -> Result<Vec<u8>> {
    // Large images are most of the time, and gain little from a higher level.
    let level = flate2::Compression::new(if bytes.len() > 500_000 { 2 } else { 6 });
    let mut encoder = flate2::write::ZlibEncoder::new(Vec::new(), level);
    let mut packed =
        encoder.write_all(bytes).and_then(|()| encoder.finish()).map_err(Error::internal)?;
    packed.shrink_to_fit();
    Ok(packed)
}

fn stream(
    content: Vec<u8>,
    entries: impl IntoIterator<Item = (&'static str, DictItem)>,
) -> ExternalStream {
    let entries = entries.into_iter().chain([("Type", name("XObject"))]);
    ExternalStream {
        dict: entries.map(|(key, value)| (key.into(), value)).collect(),
        content,
        compress: false,
    }
}

fn image(
    content: Vec<u8>,
    (width, height): (u32, u32),
    space: &str,
    filter: &str,
) -> ExternalStream {
    let size = [("Width", width), ("Height", height), ("BitsPerComponent", 8)]
        .map(|(key, value)| (key, DictItem::Int(value.into())));
    stream(
        content,
        size.into_iter().chain([
            ("Subtype", name("Image")),
            ("ColorSpace", name(space)),
            ("Filter", name(filter)),
        ]),
    )
}

pub fn cmyk_image(inks: &[u8], size: (u32, u32)) -> Result<ExternalStream> {
    Ok(image(deflate(inks)?, size, "DeviceCMYK", "FlateDecode"))
}

/// An image from RGBA bytes. Only a `photograph` is stored with loss.
pub fn rgb_image(
    rgba: &[u8],
    size: (u32, u32),
    photograph: bool,
    with_alpha: bool,
) -> Result<ExternalStream> {
    let rgb = pixels::without_alpha(rgba);
    let mut colours = match photograph {
        true => image(pixels::jpeg(&rgb, size)?, size, "DeviceRGB", "DCTDecode"),
        false => image(deflate(&rgb)?, size, "DeviceRGB", "FlateDecode"),
    };
    if with_alpha
        && let alpha = pixels::alpha(rgba)
        && alpha.iter().any(|&alpha| alpha < 255)
    {
        colours.dict.insert(
            "SMask".into(),
            DictItem::Stream { stream: image(deflate(&alpha)?, size, "DeviceGray", "FlateDecode") },
        );
    }
    Ok(colours)
}

fn form_of(content: &[u8], bounds: Rect, resources: DictItem) -> Result<ExternalStream> {
    let bounds = numbers([bounds.x0, bounds.y0, bounds.x1, bounds.y1]);
    Ok(stream(
        deflate(content)?,
        [
            ("Subtype", name("Form")),
            ("BBox", bounds),
            ("Filter", name("FlateDecode")),
            ("Resources", resources),
        ],
    ))
}

/// A form of `content`, which draws `marks`.
pub fn form(content: Content, marks: &[Mark]) -> Result<ExternalStream> {
    let reach = |mark: &Mark| mark.path.bounding_box().inset(1.0 + mark.width.unwrap_or(0.0));
    let bounds = marks.iter().map(reach).reduce(|all, one| all.union(one)).unwrap_or_default();
    form_of(&content.encode()?, bounds, DictItem::Dict { map: Default::default() })
}

/// A form that draws the `bounds` of SVG elements in the unit square.
pub fn vector(markup: &str, bounds: Rect) -> Result<ExternalStream> {
    let page = (bounds.size() * (VECTOR_SIDE / bounds.size().max_side())).to_rect();
    let (width, height, matrix) =
        (page.width(), page.height(), crate::export::svg::transform(stretch(bounds, page)));
    let text = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{width}" height="{height}"><g transform="{matrix}">{markup}</g></svg>"#
    );
    let tree = svg2pdf::usvg::Tree::from_str(&text, &svg2pdf::usvg::Options::default())
        .map_err(Error::internal)?;
    let file = svg2pdf::to_pdf(
        &tree,
        svg2pdf::ConversionOptions::default(),
        svg2pdf::PageOptions::default(),
    )
    .map_err(Error::internal)?;

    let document = Document::load_mem(&file).map_err(Error::internal)?;
    let id = document
        .page_iter()
        .next()
        .ok_or_else(|| Error::internal("a converted picture has no page"))?;
    let resources = document
        .get_dictionary(id)
        .and_then(|page| page.get(b"Resources"))
        .map_err(Error::internal)?;
    let mut form = form_of(&document.get_page_content(id), page, inline(resources, &document))?;
    form.dict.insert("Matrix".into(), numbers([1.0 / width, 0.0, 0.0, 1.0 / height, 0.0, 0.0]));
    // Blending within a picture must not see the card beneath it.
    if markup.contains("mix-blend-mode") {
        let group = [("S".into(), name("Transparency")), ("I".into(), DictItem::Bool(true))];
        form.dict.insert("Group".into(), DictItem::Dict { map: group.into() });
    }
    Ok(form)
}

/// `object` with everything that it refers to, so that it can move to another file.
fn inline(object: &Object, document: &Document) -> DictItem {
    let entries = |dictionary: &Dictionary| {
        dictionary
            .iter()
            .map(|(key, value)| {
                (String::from_utf8_lossy(key).into_owned(), inline(value, document))
            })
            .collect()
    };
    match object {
        Object::Reference(id) => {
            document.get_object(*id).map_or(DictItem::Null, |target| inline(target, document))
        }
        Object::Array(items) => {
            DictItem::Array(items.iter().map(|item| inline(item, document)).collect())
        }
        Object::Dictionary(dictionary) => DictItem::Dict { map: entries(dictionary) },
        Object::Stream(stream) => DictItem::Stream {
            stream: ExternalStream {
                dict: entries(&stream.dict),
                content: stream.content.clone(),
                compress: false,
            },
        },
        Object::Null => DictItem::Null,
        Object::Boolean(value) => DictItem::Bool(*value),
        Object::Integer(value) => DictItem::Int(*value),
        Object::Real(value) => DictItem::Real(*value),
        Object::Name(name) => DictItem::Name(name.clone()),
        Object::String(data, _) => DictItem::String { data: data.clone(), literal: false },
    }
}
