//! Makes sure that no two symbols could be taken for each other, and finds more if there are too few.

use std::collections::{HashMap, HashSet};

use rayon::prelude::*;

use super::{Candidate, Symbol};
use crate::assets::entries::Origin;
use crate::assets::sets;
use crate::diag::{Diagnostic, Error, Result, some_of};
use crate::symbol::{Face, Wishes, Workshop, word};

/// The symbols of `candidates`, each once. A face that two different symbols share is refused.
pub fn distinct(candidates: &[Candidate], notes: &mut Vec<Diagnostic>) -> Result<Vec<Symbol>> {
    let mut owners: HashMap<String, (&Candidate, Symbol)> = HashMap::new();
    let (mut symbols, mut clashes) = (Vec::new(), Vec::new());
    for (candidate, symbol) in
        candidates.iter().filter_map(|candidate| Some((candidate, candidate.symbol()?)))
    {
        let shared = symbol.faces.iter().find_map(|face| Some((face, owners.get(&face.identity)?)));
        let Some((face, (earlier, other))) = shared else {
            owners.extend(
                symbol
                    .faces
                    .iter()
                    .map(|face| (face.identity.clone(), (candidate, symbol.clone()))),
            );
            symbols.push(symbol);
            continue;
        };
        let (this, that) = (&candidate.entry, &earlier.entry);
        let first_shared = symbol.faces[0].identity == other.faces[0].identity;
        let all_shared = first_shared
            && symbol.faces.last().map(|face| &face.identity)
                == other.faces.last().map(|face| &face.identity);
        let is_repeat = match (&this.second, &that.second) {
            (None, None) => {
                first_shared
                    && (!face.is_word() || this.first == that.first || candidate.matching.is_none())
            }
            _ => {
                all_shared
                    && (symbol.faces.len() == 2
                        || (this.first == that.first && this.second == that.second))
            }
        };
        let problem = if !is_repeat {
            let message = format!(
                "“{}” is also in {}, so two cards could match twice",
                face.origin.name(),
                that.place
            );
            clashes.extend(
                Error::new(message)
                    .at(&this.place)
                    .hint("remove or change one of the two")
                    .about(&this.key)
                    .about(&that.key)
                    .into_diagnostics(),
            );
            continue;
        } else if matches!(face.origin, Origin::File(_)) && this.first != that.first {
            Diagnostic::warning(format!(
                "it is the same picture as {}, so only that is used",
                that.place
            ))
        } else {
            Diagnostic::note(format!(
                "“{}” is already in {}, so it is used once",
                this.name, that.place
            ))
        };
        notes.push(problem.at(&this.place).about([&this.key]));
    }
    Error::check(clashes).map(|()| symbols)
}

fn resemble(a: &Face, b: &Face) -> bool {
    a.look.as_ref().zip(b.look.as_ref()).is_some_and(|(a, b)| a.resembles(b))
}

/// `count` built-in pictures that are unlike `symbols` and each other, in look and in name.
pub fn top_up(symbols: &[Symbol], count: usize, workshop: &Workshop) -> Result<Vec<Symbol>> {
    let words = |name: &str| {
        let words = name.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() > 2);
        words.map(|word| word.to_lowercase().trim_end_matches('s').to_owned()).collect::<Vec<_>>()
    };
    let names =
        symbols.iter().flat_map(|symbol| [Some(&symbol.name), symbol.matching.as_ref()]).flatten();
    let taken: HashSet<_> =
        names.flat_map(|name| words(sets::emoji(name).map_or(name, |(_, name)| name))).collect();
    // A large deck has used so many words that those that share one are needed too, last.
    let (fresh, kindred): (Vec<_>, Vec<_>) =
        sets::spare().partition(|(_, name)| !words(name).iter().any(|word| taken.contains(word)));
    let mut spares = fresh
        .into_iter()
        .chain(kindred)
        .filter(|(_, name)| symbols.iter().all(|symbol| symbol.name != *name));

    let mut added: Vec<Symbol> = Vec::new();
    while added.len() < count {
        let batch: Vec<_> = spares.by_ref().take(count - added.len()).collect();
        if batch.is_empty() {
            return Err(Error::new(format!(
                "only {} of the {count} built-in pictures that are needed differ enough",
                added.len()
            ))
            .hint("add more symbols, or use a smaller --per-card"));
        }
        let faces: Vec<_> = batch
            .par_iter()
            .map(|(emoji, _)| workshop.face(&Origin::Emoji((*emoji).into()), &Wishes::PLAIN, None))
            .collect();
        for (face, (_, name)) in faces.into_iter().zip(batch) {
            let face = face?;
            if !symbols
                .iter()
                .chain(&added)
                .flat_map(|symbol| &symbol.faces)
                .any(|other| resemble(&face, other))
            {
                added.push(Symbol {
                    id: 0,
                    key: name.into(),
                    name: name.into(),
                    matching: None,
                    added: true,
                    faces: vec![face],
                });
            }
        }
    }
    Ok(added)
}

/// A warning for each group of `symbols` that look alike.
pub fn look_alikes(symbols: &[Symbol]) -> Vec<Diagnostic> {
    let faces: Vec<(usize, &Face)> = symbols
        .iter()
        .enumerate()
        .flat_map(|(index, symbol)| symbol.faces.iter().map(move |face| (index, &**face)))
        .collect();
    let earlier_alike = |&(index, face): &(usize, &Face)| {
        faces
            .iter()
            .take_while(|(other, _)| *other < index)
            .find(|(_, other)| resemble(face, other))
            .map(|(other, _)| (*other, index))
    };
    let mut pairs: Vec<_> = faces.par_iter().filter_map(earlier_alike).collect();
    let words: Vec<_> = faces
        .iter()
        .filter(|(_, face)| face.is_word())
        .map(|(index, face)| (*index, face.origin.name()))
        .collect();
    let texts: Vec<_> = words.iter().map(|(_, text)| text.as_str()).collect();
    pairs.extend(
        word::differ_only_in_size(&texts)
            .into_iter()
            .map(|(a, b)| (words[a].0, words[b].0))
            .filter(|(a, b)| a != b),
    );

    let mut groups: Vec<Vec<usize>> = Vec::new();
    for (earlier, later) in pairs {
        match groups.iter_mut().find(|group| group.contains(&earlier)) {
            Some(group) if group.contains(&later) => {}
            Some(group) => group.push(later),
            None => groups.push(vec![earlier, later]),
        }
    }
    let warning = |group: Vec<usize>| {
        let names = some_of(group.iter().map(|&index| format!("“{}”", symbols[index].name)), 20);
        Diagnostic::warning(format!("{names} look alike, so players may see a second match"))
            .hint("keep one of them, and replace the others")
            .about(group.iter().map(|&index| &symbols[index].key))
    };
    groups.into_iter().map(warning).collect()
}
