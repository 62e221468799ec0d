//! Lists of words and of pairs, as people save them.

use crate::diag::{Diagnostic, Result};
use crate::spec::Settings;

/// The endings of the names of lists.
pub const EXTENSIONS: &[&str] = &["txt", "csv", "tsv", "xlsx", "ods"];

/// The size of the largest list.
pub const MAX_BYTES: usize = 10_000_000;

/// The entries of a list, and what the user should know about how they were read.
#[derive(Debug)]
pub struct List {
    pub rows: Vec<Row>,
    pub notes: Vec<Diagnostic>,
}

/// One entry or one pair, trimmed and in NFC.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// The row as the user's editor shows it.
    pub number: usize,
    pub first: String,
    pub second: Option<String>,
}

/// Reads the list in `bytes`.
pub fn read(_name: &str, bytes: &[u8], _settings: &Settings) -> Result<List> {
    let text = super::text::decode(bytes);
    let rows = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    let rows = rows.map(|(number, line)| Row { number, first: line.trim().into(), second: None });
    Ok(List { rows: rows.collect(), notes: Vec::new() })
}
