//! Deck files and templates: a [`Spec`] as TOML.

use toml::{Table, Value as Toml};

use super::{Background, Crop, SETTINGS, Source, Spec, Tweak, Value};
use crate::diag::{Error, Result, choices_hint};
use crate::paths::portable;

/// The version of the format that this program writes, and the newest that it reads.
const FORMAT: i64 = 1;

/// The keys that are not settings.
pub const KEYS: [&str; 6] = ["format", "description", "reference", "sources", "picture", "symbol"];

/// A deck file or a template. Its paths are as they were written.
#[derive(Debug, Default)]
pub struct DeckFile {
    pub spec: Spec,
    /// What a template is for.
    pub description: String,
    /// Where a template's measures come from.
    pub reference: Option<String>,
}

/// Reads a deck file, and reports all that is wrong with it.
pub fn parse(text: &str) -> Result<DeckFile> {
    let table: Table = text.parse().map_err(|error: toml::de::Error| {
        let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
        Error::new(format!(
            "line {} is not TOML: {}",
            before.matches('\n').count() + 1,
            error.message()
        ))
        .hint("write a setting as size = \"70mm\", and a Windows path with / or in 'single quotes'")
    })?;
    match table.get("format") {
        None | Some(Toml::Integer(FORMAT)) => {}
        Some(Toml::String(text)) if *text == FORMAT.to_string() => {}
        Some(other) => {
            return Err(Error::new(format!(
                "it has format {other}, and this onematch reads format {FORMAT}"
            ))
            .hint("install a newer onematch"));
        }
    }
    let mut file = DeckFile::default();
    Error::gather(table.iter().map(|(key, value)| file.read(key, value)))?;
    Ok(file)
}

impl DeckFile {
    fn read(&mut self, key: &str, value: &Toml) -> Result<()> {
        let spec = &mut self.spec;
        match key {
            "format" => {}
            "description" => self.description = as_text(key, value)?,
            "reference" => self.reference = Some(as_text(key, value)?),
            "sources" => {
                let items = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
                spec.sources = Error::gather(items.iter().map(source))?;
            }
            "picture" => {
                spec.picture_tweaks =
                    tweaks(key, value)?.map(|(path, tweak)| (path.into(), tweak)).collect()
            }
            "symbol" => spec.symbol_tweaks = tweaks(key, value)?.collect(),
            _ => {
                super::Setting::find(key).ok_or_else(|| super::unknown_setting(key))?;
                spec.set(key, &as_text(key, value)?)?;
            }
        }
        Ok(())
    }
}

/// A value as it would be written after its flag.
fn as_text(key: &str, value: &Toml) -> Result<String> {
    match value {
        Toml::String(text) => Ok(text.clone()),
        Toml::Array(items) => {
            Ok(Error::gather(items.iter().map(|item| as_text(key, item)))?.join(","))
        }
        Toml::Table(_) => {
            Err(Error::new(format!("{key} is a table")).hint(format!("write {key} = \"…\"")))
        }
        other => Ok(other.to_string()),
    }
}

fn source(value: &Toml) -> Result<Source> {
    match (value, value.get("list")) {
        (Toml::String(text), _) => Ok(Source::parse(text.as_ref())),
        (_, Some(Toml::String(text))) => {
            let folder = value.get("folder").and_then(Toml::as_str).unwrap_or(".").into();
            Ok(Source::List { text: text.clone(), folder })
        }
        _ => Err(Error::new(format!("{value} is not a source"))
            .hint("write a path, \"set:NAME\", or { list = \"one, two, three\" }")),
    }
}

fn tweaks(key: &str, value: &Toml) -> Result<impl Iterator<Item = (String, Tweak)>> {
    let wrong = || {
        Error::new(format!("{key} must hold a table for each {key}"))
            .hint(format!("start each with [{key}.\"…\"]"))
    };
    let read = |(subject, fields): (&String, &Toml)| {
        let mut tweak = Tweak::default();
        for (field, value) in fields.as_table().ok_or_else(wrong)? {
            let text = as_text(field, value)?;
            let valid = match field.as_str() {
                "name" => String::parse(&text).map(|name| tweak.name = Some(name)),
                "crop" => Crop::parse(&text).map(|_| tweak.crop = Some(text)),
                "background" => Background::parse(&text).map(|_| tweak.background = Some(text)),
                "skip" => bool::parse(&text).map(|skip| tweak.skip = skip),
                _ => {
                    return Err(Error::new(format!("{key} “{subject}” has no key “{field}”"))
                        .hint(choices_hint(field, &["name", "crop", "background", "skip"])));
                }
            };
            valid.map_err(|cause| Error::new(format!("{key} “{subject}”, {field}: {cause}")))?;
        }
        Ok((subject.clone(), tweak))
    };
    Ok(Error::gather(value.as_table().ok_or_else(wrong)?.iter().map(read))?.into_iter())
}

/// Writes `spec`, whose paths must already be relative to the file.
pub fn write(spec: &Spec) -> Result<String> {
    let mut text = format!("# {}\nformat = {FORMAT}\n", crate::assets::format::MAKER);
    let sources: Vec<_> = spec
        .sources
        .iter()
        .map(|source| match source {
            Source::Path(path) => Toml::from(portable(path)),
            Source::Set(name) => format!("set:{name}").into(),
            Source::List { text, folder } => {
                let fields = [("list", text.clone()), ("folder", portable(folder))];
                Table::from_iter(fields.map(|(key, value)| (key.to_owned(), value.into()))).into()
            }
        })
        .collect();
    if !sources.is_empty() {
        text += &format!("sources = {}\n", Toml::from(sources));
    }
    for name in SETTINGS.iter().map(super::Setting::name) {
        if let Some(value) = spec.given.get(&name) {
            let plain = value.parse().map(Toml::Integer).or(value.parse().map(Toml::Boolean));
            let plain = plain.ok().filter(|plain| plain.to_string() == *value);
            text += &format!("{name} = {}\n", plain.unwrap_or_else(|| value.as_str().into()));
        }
    }
    let pictures =
        spec.picture_tweaks.iter().map(|(path, tweak)| ("picture", portable(path), tweak));
    let symbols = spec.symbol_tweaks.iter().map(|(name, tweak)| ("symbol", name.clone(), tweak));
    for (key, subject, tweak) in pictures.chain(symbols) {
        let table = std::collections::BTreeMap::from([(
            key,
            std::collections::BTreeMap::from([(subject, tweak)]),
        )]);
        text += &format!("\n{}", toml::to_string(&table).map_err(Error::internal)?);
    }
    Ok(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_written_reads_the_same() {
        let mut spec = Spec::new();
        spec.source("my \"photos\"").source("set:food").list("a\nb");
        for (name, value) in
            [("size", "63x88mm"), ("title", "007"), ("vector", "true"), ("seed", "5")]
        {
            spec.set(name, value).unwrap();
        }
        let tweak = Tweak {
            name: Some("Gran".into()),
            crop: Some("circle 0% 0% 50% 50%".into()),
            ..Tweak::default()
        };
        spec.picture_tweaks.insert("a/b.jpg".into(), tweak);
        spec.symbol_tweaks.insert("pear".into(), Tweak { skip: true, ..Tweak::default() });
        assert_eq!(parse(&write(&spec).unwrap()).unwrap().spec, spec);
    }

    #[test]
    fn every_wrong_key_is_reported_with_the_nearest() {
        let error = parse("bled = \"3mm\"\nsorces = []\ngap = 2\n[picture.\"a\"]\ncorp = 1")
            .unwrap_err()
            .to_string();
        for part in
            ["did you mean bleed?", "did you mean sources?", "needs a unit", "did you mean crop?"]
        {
            assert!(error.contains(part), "{error}");
        }
        assert!(parse("format = 2").unwrap_err().to_string().contains("newer onematch"));
    }
}
