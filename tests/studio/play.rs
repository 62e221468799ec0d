//! The file that `onematch play` writes.

use serde_json::Value;
use tempfile::tempdir;

use crate::client::*;

/// The deck that a page holds.
pub fn game(page: &[u8]) -> Value {
    let (_, rest) = str::from_utf8(page).unwrap().split_once("id=\"game\">").unwrap();
    serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap()
}

#[test]
fn the_classic_deck_is_small_and_credited() {
    let folder = tempdir().unwrap();
    let page = made(folder.path(), "play", "game.html");
    assert!(page.len() < 500_000, "{} bytes", page.len());
    let game = game(&page);
    assert_eq!(game["cards"].as_array().unwrap().len(), 57);
    // The symbols, and the blank card.
    assert_eq!(game["art"].as_object().unwrap().len(), 57 + 1);
    assert!(game["credit"].as_str().unwrap().contains("Twemoji"));
}

#[test]
fn its_cards_are_those_of_make() {
    let folder = tempdir().unwrap();
    let game = game(&made(folder.path(), "play set:shapes --seed 9", "game.html"));
    assert!(game["credit"].is_null());
    made(folder.path(), "make set:shapes --seed 9 --vector", "deck.pdf");
    let manifest = std::fs::read(folder.path().join("deck.onematch.json")).unwrap();
    let manifest: Value = serde_json::from_slice(&manifest).unwrap();
    assert_eq!(game["cards"].as_array().unwrap().len(), 13);
    for (index, card) in manifest["cards"].as_array().unwrap().iter().enumerate() {
        let layers = game["cards"][index]["view"]["layers"].as_array().unwrap();
        let mut played: Vec<_> =
            layers.iter().filter_map(|layer| layer["symbol"].as_u64()).collect();
        let mut printed: Vec<u64> = serde_json::from_value(card["symbols"].clone()).unwrap();
        played.sort_unstable();
        printed.sort_unstable();
        assert_eq!(played, printed);
    }
}

#[test]
fn it_replaces_only_its_own_file_unasked() {
    let folder = tempdir().unwrap();
    save(folder.path(), &files([("words.txt", WORDS.as_bytes()), ("game.html", b"mine")]));
    assert_eq!(run(folder.path(), "play words.txt").status.code(), Some(1));
    assert!(run(folder.path(), "play words.txt --force").status.success());
    // No paper limits a card on a screen.
    let again = run(folder.path(), "play words.txt --quiet --size 280mm");
    assert!(again.status.success() && again.stdout.is_empty() && again.stderr.is_empty());
}

#[test]
fn what_cannot_be_played_is_refused() {
    let folder = tempdir().unwrap();
    save(folder.path(), &files([("one.toml", b"sources = ['set:shapes']\nonly = 3")]));
    for (words, cause) in [
        ("play one.toml", "needs two cards"),
        ("play set:shapes --size 20mm --strict", "hard to make out"),
        ("play -o game.pdf", "must end in .html"),
    ] {
        let result = run(folder.path(), words);
        assert!(String::from_utf8_lossy(&result.stderr).contains(cause), "{words}: {result:?}");
        assert!(!result.status.success() && !folder.path().join("game.html").exists());
    }
}
