//! What printpdf cannot write: the bleed box, spot colours, viewer preferences and PDF/X.

use lopdf::{
    Dictionary, Document, Object, ObjectId, Stream, StringFormat, dictionary, text_string,
};
use sha2::{Digest, Sha256};

use super::Options;
use super::content::{ALL_INKS, DIE};
use super::objects::deflate;
use super::page::to_points;
use crate::assets::format::pdf_signature;
use crate::export::sheet::Sheet;
use crate::geom::Rect;
use crate::spec::PdfX;
use crate::units::round_to;

const PRODUCER: &str = concat!("onematch ", env!("CARGO_PKG_VERSION"));

/// The steps here fail only through a fault of ours, whichever crate reports it.
type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// The bytes of `document`, with the `contents` of the shared objects that have these names.
pub fn finish(
    mut document: Document,
    contents: Vec<(String, Vec<u8>)>,
    sheets: &[Sheet],
    options: Options,
) -> Result<Vec<u8>> {
    let settings = options.settings;
    fill_objects(&mut document, contents)?;
    let resources = shared_resources(&mut document, options)?;
    for (id, sheet) in document.page_iter().collect::<Vec<_>>().into_iter().zip(sheets) {
        finish_page(&mut document, id, sheet, &resources)?;
    }

    // The file's identifier comes from its content, so that equal runs give equal bytes.
    let mut hasher = Sha256::new();
    document
        .objects
        .values()
        .filter_map(|object| object.as_stream().ok())
        .for_each(|stream| hasher.update(&stream.content));
    let id = hasher.finalize()[..16].to_vec();
    let title = if settings.title.is_empty() { "Matching game" } else { &settings.title };
    let mut info = dictionary! { "Title" => text_string(title), "Creator" => text_string(PRODUCER), "Producer" => text_string(PRODUCER) };
    add_conformance(&mut document, &mut info, title, &id, options)?;
    let info_id = document.trailer.get(b"Info")?.as_reference()?;
    document.objects.insert(info_id, info.into());
    document.trailer.set("ID", vec![Object::String(id, StringFormat::Hexadecimal); 2]);

    // PDF/X-1a is PDF 1.3, which has no such preference.
    document.version = if settings.pdfx == Some(PdfX::X1a) { "1.3" } else { "1.6" }.into();
    if settings.pdfx != Some(PdfX::X1a) {
        document.catalog_mut()?.set("ViewerPreferences", dictionary! { "PrintScaling" => "None" });
    }
    document.binary_mark = pdf_signature();
    document.reference_table.cross_reference_type = lopdf::xref::XrefType::CrossReferenceTable;
    let mut bytes = Vec::new();
    document.save_to(&mut bytes)?;
    Ok(bytes)
}

fn fill_objects(document: &mut Document, contents: Vec<(String, Vec<u8>)>) -> Result<()> {
    // Every page has the same list of them.
    let page = document.get_dictionary(document.page_iter().next().ok_or("there are no pages")?)?;
    let resources = document.get_dict_in_dict(page, b"Resources")?;
    let objects = document.get_dict_in_dict(resources, b"XObject")?.clone();
    for (name, content) in contents {
        let id = objects.get(name.as_bytes())?.as_reference()?;
        document.get_object_mut(id)?.as_stream_mut()?.set_content(content);
    }
    Ok(())
}

/// A colour with its own plate, which looks like `inks` where there are no plates.
fn separation(name: &str, inks: [i64; 4]) -> Object {
    let list =
        |numbers: &[i64]| numbers.iter().map(|&number| Object::from(number)).collect::<Vec<_>>();
    let tint = dictionary! { "FunctionType" => 2, "Domain" => list(&[0, 1]), "C0" => list(&[0; 4]), "C1" => list(&inks), "N" => 1 };
    vec!["Separation".into(), name.into(), "DeviceCMYK".into(), tint.into()].into()
}

/// The resources that pages need besides their images and forms.
fn shared_resources(document: &mut Document, options: Options) -> Result<Dictionary> {
    let (mut resources, mut colours) = (Dictionary::new(), Dictionary::new());
    if options.settings.registration {
        colours.set(ALL_INKS, document.add_object(separation("All", [1; 4])));
    }
    if let Some(name) = &options.settings.cut_contour {
        colours.set(DIE, document.add_object(separation(name, [0, 1, 0, 0])));
        let layer =
            document.add_object(dictionary! { "Type" => "OCG", "Name" => text_string(name) });
        let layers = || vec![Object::from(layer)];
        let shown =
            dictionary! { "Name" => text_string("Default"), "Order" => layers(), "ON" => layers() };
        document
            .catalog_mut()?
            .set("OCProperties", dictionary! { "OCGs" => layers(), "D" => shown });
        resources.set("Properties", dictionary! { DIE => layer });
        resources.set("ExtGState", dictionary! { DIE => dictionary! { "Type" => "ExtGState", "OP" => true, "op" => true, "OPM" => 1 } });
    }
    if !colours.is_empty() {
        resources.set("ColorSpace", colours);
    }
    Ok(resources)
}

fn finish_page(
    document: &mut Document,
    id: ObjectId,
    sheet: &Sheet,
    shared: &Dictionary,
) -> Result<()> {
    let page = document.get_dictionary_mut(id)?;
    let whole = sheet.size.to_rect();
    let (trim, bleed) = sheet.boxes.unwrap_or((whole, whole));
    for (key, area) in
        [("MediaBox", whole), ("CropBox", whole), ("BleedBox", bleed), ("TrimBox", trim)]
    {
        let Rect { x0, y0, x1, y1 } = to_points(sheet).transform_rect_bbox(area);
        page.set(
            key,
            [x0, y0, x1, y1].map(|points| Object::Real(round_to(points, 4) as f32)).to_vec(),
        );
    }
    page.remove(b"Annots");
    let (resources, contents) =
        (page.get(b"Resources")?.as_reference()?, page.get(b"Contents")?.as_reference()?);
    let resources = document.get_dictionary_mut(resources)?;
    shared.iter().for_each(|(key, value)| resources.set(key.clone(), value.clone()));
    let contents = document.get_object_mut(contents)?.as_stream_mut()?;
    *contents = Stream::new(dictionary! { "Filter" => "FlateDecode" }, deflate(&contents.content)?);
    Ok(())
}

/// Adds the press's profile as the output intent and, for PDF/X, the keys that identify it.
fn add_conformance(
    document: &mut Document,
    info: &mut Dictionary,
    title: &str,
    id: &[u8],
    options: Options,
) -> Result<()> {
    let Some(press) = options.press else { return Ok(()) };
    let profile = document.add_object(Stream::new(
        dictionary! { "N" => 4, "Filter" => "FlateDecode" },
        deflate(press.profile)?,
    ));
    let intent = dictionary! {
        "Type" => "OutputIntent",
        "S" => "GTS_PDFX",
        "OutputConditionIdentifier" => text_string("Custom"),
        "OutputCondition" => text_string(&press.name),
        "Info" => text_string(&press.name),
        "DestOutputProfile" => profile,
    };
    document.catalog_mut()?.set("OutputIntents", vec![intent.into()]);

    let Some(level) = options.settings.pdfx else { return Ok(()) };
    let now = time::OffsetDateTime::from_unix_timestamp(options.now)?;
    let (month, day, (hour, minute, second)) = (u8::from(now.month()), now.day(), now.to_hms());
    let date = format!("{:04}-{month:02}-{day:02}T{hour:02}:{minute:02}:{second:02}Z", now.year());
    for key in ["CreationDate", "ModDate"] {
        info.set(key, text_string(&format!("D:{}", date.replace(['-', ':', 'T'], ""))));
    }
    info.set("Trapped", "False");
    if level == PdfX::X1a {
        info.set("GTS_PDFXVersion", text_string("PDF/X-1:2001"));
        info.set("GTS_PDFXConformance", text_string("PDF/X-1a:2001"));
    } else {
        info.set("GTS_PDFXVersion", text_string("PDF/X-4"));
        let metadata = document.add_object(Stream::new(
            dictionary! { "Type" => "Metadata", "Subtype" => "XML" },
            xmp(title, &date, id).into(),
        ));
        document.catalog_mut()?.set("Metadata", metadata);
    }
    Ok(())
}

/// The metadata that PDF/X-4 asks for. It must agree with the file's information dictionary.
fn xmp(title: &str, date: &str, id: &[u8]) -> String {
    let title = svg::node::Text::new(title).to_string();
    let hex: String = id.iter().map(|byte| format!("{byte:02x}")).collect();
    let uuid = [0..8, 8..12, 12..16, 16..20, 20..32].map(|range| &hex[range]).join("-");
    format!(
        r#"<?xpacket begin="{}" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:xmp="http://ns.adobe.com/xap/1.0/"
 xmlns:pdf="http://ns.adobe.com/pdf/1.3/" xmlns:xmpMM="http://ns.adobe.com/xap/1.0/mm/" xmlns:pdfxid="http://www.npes.org/pdfx/ns/id/">
<dc:format>application/pdf</dc:format>
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{title}</rdf:li></rdf:Alt></dc:title>
<xmp:CreatorTool>{PRODUCER}</xmp:CreatorTool>
<xmp:CreateDate>{date}</xmp:CreateDate>
<xmp:ModifyDate>{date}</xmp:ModifyDate>
<xmp:MetadataDate>{date}</xmp:MetadataDate>
<pdf:Producer>{PRODUCER}</pdf:Producer>
<pdf:Trapped>False</pdf:Trapped>
<xmpMM:DocumentID>uuid:{uuid}</xmpMM:DocumentID>
<xmpMM:InstanceID>uuid:{uuid}</xmpMM:InstanceID>
<xmpMM:VersionID>1</xmpMM:VersionID>
<xmpMM:RenditionClass>default</xmpMM:RenditionClass>
<pdfxid:GTS_PDFXVersion>PDF/X-4</pdfxid:GTS_PDFXVersion>
</rdf:Description></rdf:RDF></x:xmpmeta>
<?xpacket end="w"?>"#,
        '\u{feff}'
    )
}
