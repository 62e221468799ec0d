use super::*;
use crate::assets::Memory;
use crate::assets::fonts::Fonts;
use crate::symbol::Cache;

fn with_workshop<T>(work: impl FnOnce(&Workshop) -> T) -> T {
    let assets = Memory::default();
    work(&Workshop {
        assets: &assets,
        fonts: &Fonts::new(None, &assets).unwrap(),
        cache: &Cache::default(),
        paper: Colour::WHITE,
        grey: false,
    })
}

fn word(text: &str) -> Face {
    with_workshop(|workshop| face(workshop, text, &Wishes::PLAIN, None).unwrap())
}

fn line(text: &str) -> Line {
    with_workshop(|workshop| {
        Type { fonts: workshop.fonts, bold: true, grey: false }.line(text).unwrap()
    })
}

#[test]
fn the_default_face_suits_beginning_readers() {
    let ink = |text| line(text).outlines.bounding_box();
    assert!(
        ink("I").width() > 1.8 * ink("i").width() && ink("l").width() > 1.15 * ink("i").width(),
        "I has serifs, and l a tail"
    );
    assert!((ink("a").width() - ink("d").width()).abs() < 1.0, "a is as round as d");
}

#[test]
fn right_to_left_scripts_are_ordered_and_joined() {
    let tall_part_is_right = |text| {
        let line = line(text);
        line.extremes().into_iter().min_by(|a, b| a.y.total_cmp(&b.y)).unwrap().x > line.width / 2.0
    };
    assert!(tall_part_is_right("לםםם") && !tall_part_is_right("םםםל"));
    assert!(
        line("ببب").width < 0.7 * 3.0 * line("ب").width,
        "joined letters are narrower than single ones"
    );
}

#[test]
fn phrases_wrap_and_sums_do_not() {
    assert_eq!(word("a piece of birthday cake").recipe.lines, ["a piece of", "birthday cake"]);
    assert_eq!(word("ice cream").recipe.lines, ["ice cream"]);
    assert_eq!(word("120 + 340 + 5").recipe.lines.len(), 1);
}

#[test]
fn a_word_is_one_solid_shape_and_one_letter_does_not_dwarf_it() {
    let (letter, long) = (word("a"), word("hippopotamus"));
    assert_eq!(word("I o I").silhouette.rings.len(), 1);
    assert!((1.5..2.8).contains(&(long.bulk.unwrap() / letter.bulk.unwrap())));
}

#[test]
fn a_baseline_lies_under_the_descenders() {
    let underlined = with_workshop(|workshop| {
        face(workshop, "q", &Wishes { baseline: true, ..Wishes::PLAIN }, None).unwrap()
    });
    assert!(underlined.silhouette.bounds().y1 > word("q").silhouette.bounds().y1 + 0.1 * EM);
}

#[test]
fn words_that_print_the_same_are_the_same() {
    assert_eq!(word("cat").identity, word("c\u{200b}at").identity);
    assert_ne!(word("cat 🐈").identity, word("cat 🐕").identity);
}
