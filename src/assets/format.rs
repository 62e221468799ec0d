//! Tells a picture's format from its first bytes.

use std::path::Path;

use image::ImageFormat;

use crate::diag::Error;
use crate::paths::extension;

/// What our files name as their maker, so that a folder's listing knows them.
pub const MAKER: &str = "made by onematch";

/// The formats that can be read, for messages.
pub const READABLE: &str = "JPEG, PNG, WebP, GIF, BMP, TIFF, HEIC or SVG";

const EXTENSIONS: [&str; 18] = [
    "jpg", "jpeg", "jpe", "jfif", "png", "webp", "gif", "bmp", "tif", "tiff", "heic", "heif",
    "hif", "svg", "svgz", "avif", "jxl", "psd",
];

/// Camera raw files look like TIFF, but what a TIFF reader finds in them is a thumbnail.
const RAW_EXTENSIONS: [&str; 8] = ["dng", "cr2", "cr3", "nef", "arw", "raf", "orf", "rw2"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Format {
    Jpeg,
    Heic,
    /// Plain or compressed.
    Svg,
    /// PNG, WebP, GIF, BMP or TIFF.
    Other(ImageFormat),
    /// A picture in a format of this name, which cannot be read.
    Foreign(&'static str),
    Pdf,
}

impl Format {
    /// The format of the file that starts with `bytes`.
    pub fn of(bytes: &[u8]) -> Option<Self> {
        let head = &bytes[..bytes.len().min(super::PEEK_BYTES)];
        let has_brand = |brands: &[&[u8; 4]]| {
            head.chunks(4).take(12).any(|word| brands.iter().any(|brand| word == *brand))
        };
        Some(match head {
            [0xff, 0xd8, 0xff, ..] => Self::Jpeg,
            [0x89, b'P', b'N', b'G', ..] => Self::Other(ImageFormat::Png),
            [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => Self::Other(ImageFormat::Gif),
            [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => {
                Self::Other(ImageFormat::WebP)
            }
            [b'B', b'M', _, _, _, _, _, _, _, _, _, _, _, 0, 12..=124, 0, 0, 0, ..] => {
                Self::Other(ImageFormat::Bmp)
            }
            [b'I', b'I', b'*' | b'+', 0, ..] | [b'M', b'M', 0, b'*' | b'+', ..] => {
                Self::Other(ImageFormat::Tiff)
            }
            [_, _, _, _, b'f', b't', b'y', b'p', ..] if has_brand(&[b"avif", b"avis"]) => {
                Self::Foreign("AVIF")
            }
            [_, _, _, _, b'f', b't', b'y', b'p', ..]
                if has_brand(&[b"heic", b"heix", b"mif1", b"msf1"]) =>
            {
                Self::Heic
            }
            [0xff, 0x0a, ..] | [0, 0, 0, 12, b'J', b'X', b'L', ..] => Self::Foreign("JPEG XL"),
            [b'8', b'B', b'P', b'S', ..] => Self::Foreign("Photoshop"),
            [b'%', b'!', b'P', b'S', ..] | [0xc5, 0xd0, 0xd3, 0xc6, ..] => Self::Foreign("EPS"),
            [b'%', b'P', b'D', b'F', b'-', ..] => Self::Pdf,
            [0x1f, 0x8b, ..] => {
                let mut start = Vec::new();
                // The stream is cut off, so it ends in an error, after what there is to read.
                _ = std::io::Read::read_to_end(
                    &mut std::io::Read::take(flate2::read::GzDecoder::new(head), 8192),
                    &mut start,
                );
                return is_svg(&start).then_some(Self::Svg);
            }
            _ => return is_svg(head).then_some(Self::Svg),
        })
    }
}

/// Whether the first element, after any declarations and comments, is `svg`. If they fill
/// all of `head`, it is taken to be.
fn is_svg(head: &[u8]) -> bool {
    // Dropping the zeros and the marks makes UTF-16 readable enough.
    let text: String =
        head.iter().filter(|byte| (1..128).contains(*byte)).map(|&byte| char::from(byte)).collect();
    let starts_with_tag = text.trim_start().starts_with('<');
    let uncommented = text.split("<!--").enumerate().map(|(index, part)| match index {
        0 => part,
        _ => part.split_once("-->").map_or("", |(_, after)| after),
    });
    let text: String = uncommented.collect();
    let first = text.split('<').skip(1).find(|tag| !tag.starts_with(['?', '!']));
    let name = first.and_then(|tag| tag.split(|c: char| c.is_whitespace() || c == '>').next());
    let all_prologue = || head.len() >= super::PEEK_BYTES && !text.to_lowercase().contains("html");
    starts_with_tag
        && (text.contains("<!DOCTYPE svg")
            || name.map_or_else(all_prologue, |name| name.rsplit(':').next() == Some("svg")))
}

/// Whether the file's name says that it is a picture.
pub fn named_like_a_picture(path: &Path) -> bool {
    EXTENSIONS.contains(&extension(path).as_str())
}

pub fn is_camera_raw(path: &Path) -> bool {
    RAW_EXTENSIONS.contains(&extension(path).as_str())
}

/// The comment on the second line of our PDF files. It must have every high bit set.
pub fn pdf_signature() -> Vec<u8> {
    MAKER.bytes().map(|byte| byte | 0x80).collect()
}

/// Whether the file that starts with `head` was written by this program.
pub fn is_our_output(head: &[u8]) -> bool {
    let has = |mark: &[u8]| head.windows(mark.len()).take(400).any(|window| window == mark);
    has(MAKER.as_bytes()) || has(&pdf_signature())
}

/// How to turn a file of a format that cannot be read into one that can.
pub fn conversion_hint(format: Format) -> &'static str {
    match format {
        Format::Pdf => {
            "convert it to SVG or PNG, with Inkscape or with `pdftoppm -png -r 300 in.pdf out`"
        }
        _ => {
            "convert it: open it in a picture viewer and export it as PNG or JPEG, or run `magick in out.png`"
        }
    }
}

/// Why `bytes`, which are in no format that can be read, are refused.
pub fn refusal(bytes: &[u8]) -> Error {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(200)]).to_lowercase();
    match Format::of(bytes) {
        Some(format @ Format::Foreign(name)) => {
            Error::new(format!("{name} files cannot be read")).hint(conversion_hint(format))
        }
        Some(Format::Pdf) if is_our_output(bytes) => Error::new("it is a finished deck")
            .hint("to print from it again, name the .onematch.json file beside it"),
        Some(Format::Pdf) => {
            Error::new("PDF files cannot be read").hint(conversion_hint(Format::Pdf))
        }
        _ if bytes.is_empty() => Error::new("the file is empty").hint("copy or download it again"),
        _ if start.contains("<html") || start.contains("<!doctype html") => {
            Error::new("it is a web page, not a picture")
                .hint("open the page, and save the picture itself")
        }
        _ => Error::new("it is not a picture").hint(format!("save it as {READABLE}")),
    }
}
