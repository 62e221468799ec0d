//! The pictures in a folder.

use std::path::{Path, PathBuf};

use super::Assets;
use super::format::{self, Format};
use crate::diag::{Diagnostic, Error, Result, some_of};

/// Files that systems leave in folders.
const CLUTTER: [&str; 5] = ["thumbs.db", "ehthumbs.db", "desktop.ini", "__macosx", "icon\r"];

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// Whether a file is hidden, or clutter, or ours, and so not worth a word.
fn is_ignored(assets: &dyn Assets, path: &Path) -> bool {
    let name = name_of(path).to_lowercase();
    name.starts_with('.')
        || CLUTTER.contains(&name.as_str())
        || name.ends_with(".onematch.json")
        || assets.peek(path).is_ok_and(|head| format::is_our_output(&head))
}

/// The pictures directly in `folder`, in natural order. What is skipped is added to `notes`,
/// unless it `is_source` in its own right.
///
/// A file that should be a picture counts as one, so that it is reported if it is damaged.
pub fn pictures(
    assets: &dyn Assets,
    folder: &Path,
    is_source: impl Fn(&Path) -> bool,
    notes: &mut Vec<Diagnostic>,
) -> Result<Vec<PathBuf>> {
    let mut paths = assets.list(folder)?;
    paths.sort_by(|a, b| {
        natord::compare_ignore_case(&name_of(a), &name_of(b)).then_with(|| a.cmp(b))
    });
    let (mut pictures, mut others, mut folders) = (Vec::new(), Vec::new(), Vec::new());
    for path in paths.into_iter().filter(|path| !is_ignored(assets, path)) {
        if assets.is_folder(&path) {
            if !is_source(&path)
                && !assets
                    .list(&path)
                    .is_ok_and(|inside| inside.iter().all(|path| is_ignored(assets, path)))
            {
                folders.push(name_of(&path));
            }
            continue;
        }
        match assets.peek(&path).ok().and_then(|head| Format::of(&head)) {
            _ if format::named_like_a_picture(&path) => pictures.push(path),
            Some(Format::Pdf) => {
                let skipped = Diagnostic::note("skipped, because PDF files cannot be read")
                    .at(path.display());
                notes.push(skipped.hint(format::conversion_hint(Format::Pdf)));
            }
            Some(_) if !format::is_camera_raw(&path) => pictures.push(path),
            _ if is_source(&path) => {}
            _ => others.push(name_of(&path)),
        }
    }
    if pictures.is_empty() {
        let hint = match (folders.first(), others.first()) {
            (Some(inner), _) => format!(
                "subfolders are not searched; name one, such as {}",
                folder.join(inner).display()
            ),
            (_, Some(other)) => format!(
                "add {} files, or name a list itself, such as {}",
                format::READABLE,
                folder.join(other).display()
            ),
            _ => format!("put {} files in it", format::READABLE),
        };
        return Err(Error::new("there are no pictures in this folder")
            .at(folder.display())
            .hint(hint));
    }
    if !others.is_empty() {
        notes.push(
            Diagnostic::note(format!(
                "skipped what is not a picture that can be read: {}",
                some_of(others, 8)
            ))
            .at(folder.display()),
        );
    }
    if !folders.is_empty() {
        let skipped = Diagnostic::note(format!("skipped the subfolders: {}", some_of(folders, 8)));
        notes.push(
            skipped
                .at(folder.display())
                .hint("to use a subfolder too, name it as a further source"),
        );
    }
    Ok(pictures)
}
