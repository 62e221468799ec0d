//! What the user is told: notes, warnings and errors, each with a place, a cause and a hint.

use std::fmt;

/// A result whose error can be shown to the user as it is.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// How much a [`Diagnostic`] matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// Something was decided for the user.
    Note,
    /// The deck can be made, but may disappoint in print.
    Warning,
    /// The deck cannot be made.
    Error,
}

/// One thing to tell the user.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub struct Diagnostic {
    pub severity: Severity,
    /// The file, row or flag concerned, such as `list.csv, row 6`.
    pub place: Option<String>,
    pub message: String,
    /// What to do about it.
    pub hint: Option<String>,
    /// The keys of the symbols concerned, so that a page can show it beside them.
    pub subjects: Vec<String>,
}

impl Diagnostic {
    fn new(severity: Severity, message: impl Into<String>) -> Self {
        Self { severity, place: None, message: message.into(), hint: None, subjects: Vec::new() }
    }

    pub fn note(message: impl Into<String>) -> Self {
        Self::new(Severity::Note, message)
    }

    pub fn warning(message: impl Into<String>) -> Self {
        Self::new(Severity::Warning, message)
    }

    pub fn hint(self, hint: impl Into<String>) -> Self {
        Self { hint: Some(hint.into()), ..self }
    }

    pub fn at(self, place: impl fmt::Display) -> Self {
        Self { place: Some(place.to_string()), ..self }
    }

    pub fn about<S: Into<String>>(mut self, subjects: impl IntoIterator<Item = S>) -> Self {
        self.subjects.extend(subjects.into_iter().map(Into::into));
        self
    }

    pub fn with_severity(self, severity: Severity) -> Self {
        Self { severity, ..self }
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.severity {
            Severity::Note => "note: ",
            Severity::Warning => "warning: ",
            Severity::Error => "error: ",
        })?;
        if let Some(place) = &self.place {
            write!(f, "{}: ", printable(place))?;
        }
        f.write_str(&printable(&self.message))?;
        if let Some(hint) = &self.hint {
            write!(f, "\n  hint: {}", printable(hint))?;
        }
        Ok(())
    }
}

/// Why a deck could not be made.
///
/// Its text lists every problem that was found, each with its place, its cause and what to do.
#[derive(Clone, Debug, PartialEq)]
pub struct Error(Vec<Diagnostic>);

impl Error {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self(vec![Diagnostic::new(Severity::Error, message)])
    }

    /// A fault of the program rather than of its input.
    pub(crate) fn internal(cause: impl fmt::Display) -> Self {
        Self::new(format!("onematch failed at its own work: {cause}"))
            .hint("this is a bug; please report it with the command that you ran")
    }

    /// Fails with all of `problems`, if there are any.
    pub(crate) fn check(problems: impl IntoIterator<Item = Diagnostic>) -> Result<()> {
        let problems: Vec<_> = problems.into_iter().collect();
        if problems.is_empty() { Ok(()) } else { Err(Self(problems)) }
    }

    /// Collects the values, or else every error among them.
    pub(crate) fn gather<T>(results: impl IntoIterator<Item = Result<T>>) -> Result<Vec<T>> {
        let (mut values, mut problems) = (Vec::new(), Vec::new());
        for result in results {
            match result {
                Ok(value) => values.push(value),
                Err(error) => problems.extend(error.0),
            }
        }
        Self::check(problems).map(|()| values)
    }

    /// Gives the hint to the problems that have none.
    pub(crate) fn hint(mut self, hint: impl Into<String>) -> Self {
        let hint = hint.into();
        self.0.iter_mut().for_each(|problem| _ = problem.hint.get_or_insert_with(|| hint.clone()));
        self
    }

    /// Gives the place to the problems that have none.
    pub(crate) fn at(mut self, place: impl fmt::Display) -> Self {
        self.0
            .iter_mut()
            .for_each(|problem| _ = problem.place.get_or_insert_with(|| place.to_string()));
        self
    }

    /// Makes each problem a part of a larger one, which has another place.
    pub(crate) fn within(mut self, context: &str) -> Self {
        for problem in &mut self.0 {
            (problem.place, problem.message) = (None, format!("{context}: {}", problem.message));
        }
        self
    }

    pub(crate) fn about(self, subject: &str) -> Self {
        Self(self.0.into_iter().map(|problem| problem.about([subject])).collect())
    }

    pub(crate) fn into_diagnostics(self) -> Vec<Diagnostic> {
        self.0
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines: Vec<_> = self.0.iter().map(Diagnostic::to_string).collect();
        f.write_str(&lines.join("\n"))
    }
}

impl std::error::Error for Error {}

/// Replaces control characters, which a file's name could use to drive a terminal.
pub fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n', "\u{fffd}")
}

/// `1 card`, `1,596 pairs`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(number), if number == 1 { "" } else { "s" })
}

/// A number with commas between its thousands.
pub fn grouped(number: usize) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// `a, b and c`, where `last` is the word before the last item.
pub fn join<T: fmt::Display>(items: impl IntoIterator<Item = T>, last: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.as_slice() {
        [rest @ .., end] if !rest.is_empty() => format!("{} {last} {end}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// The first `most` of `items`, and how many more there are.
pub fn some_of<T: fmt::Display>(items: impl IntoIterator<Item = T>, most: usize) -> String {
    let mut items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    if items.len() > most + 1 {
        let more = format!("{} more", grouped(items.len() - most));
        items.truncate(most);
        items.push(more);
    }
    join(items, "and")
}

/// The one of `names` that `wrong` is most likely a slip for.
pub fn nearest<'a>(wrong: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let wrong = wrong.to_lowercase();
    names
        .into_iter()
        .map(|name| (strsim::jaro_winkler(&wrong, name), name))
        .filter(|(likeness, _)| *likeness > 0.7)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, name)| name)
}

/// A hint for a name that is not among `names`: the nearest, then all of them.
pub fn choices_hint(wrong: &str, names: &[&str]) -> String {
    let all = join(names, "or");
    match nearest(wrong, names.iter().copied()) {
        Some(name) => format!("did you mean {name}? Choose {all}"),
        None => format!("choose {all}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_error_shows_place_cause_and_hint() {
        let error = Error::new("it is empty").at("a\u{1b}[2J.txt").hint("add words");
        assert_eq!(error.to_string(), "error: a\u{fffd}[2J.txt: it is empty\n  hint: add words");
    }

    #[test]
    fn lists_and_counts_read_as_english() {
        assert_eq!(count(1, "card"), "1 card");
        assert_eq!(count(1_034_524, "pair"), "1,034,524 pairs");
        assert_eq!(join(["a", "b", "c"], "or"), "a, b or c");
        assert_eq!(some_of(1..=4, 3), "1, 2, 3 and 4");
        assert_eq!(some_of(1..=5, 3), "1, 2, 3 and 2 more");
    }
}
