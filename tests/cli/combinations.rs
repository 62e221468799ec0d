//! Random combinations of settings. Each gives a deck that verifies and reprints, or a clear refusal.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::support::*;

const SOURCES: [&str; 7] = [
    "probes",
    "photos",
    "pairs.csv",
    "words.txt",
    "probes words.txt",
    "set:shapes",
    "set:fractions --cards 8",
];

/// Each row is one choice, which is made a quarter of the time.
const CHOICES: [&[&str]; 24] = [
    &[
        "--shape hexagon",
        "--shape square --corner 9mm",
        "--size 63x88mm",
        "--shape rect --corner 0",
    ],
    &["--size 45mm", "--size 110mm", "--size 2.5in"],
    &["--fit exact", "--fit fill", "--fit trim"],
    &["--per-card 3", "--per-card 5", "--cards 5", "--per-card 7"],
    &["--faces piles", "--faces mixed", "--faces second"],
    &["--gap 0", "--gap 6mm", "--safe 0", "--safe 9mm"],
    &["--density 100%", "--density 40%", "--size-ratio 1", "--size-ratio 4", "--rotation 0"],
    &["--card-colour black", "--card-colour lightyellow", "--border crimson"],
    &["--ink black", "--ink grey"],
    &["--crop circle", "--crop square", "--background remove", "--background keep"],
    &["--paper letter", "--paper a5", "--paper card", "--paper 300x120mm"],
    &["--bleed 3mm", "--bleed 0.5mm"],
    &["--spacing 0", "--margin 0", "--margin 20mm", "--arrange grid"],
    &["--guides crop", "--guides none", "--registration"],
    &[
        "--back pattern --title 'Ünï & <b>'",
        "--back teal --title 🐈",
        "--back photos/1.jpg",
        "--back probes/1.svg",
    ],
    &["--duplex short", "--duplex long --back-offset -2mm,1mm"],
    &["--back-pages stack", "--back-pages file", "--back-pages once", "--back-pages before"],
    &["--copies 3", "--only 2"],
    &["--extras key", "--extras rules,box"],
    &["--vector"],
    &["--icc press.icc", "--icc press.icc --pdfx 4", "--icc press.icc --pdfx 1a"],
    &["--cut-contour", "--cut-contour=Die", "--cut-file cut.dxf", "--proof"],
    &[
        "--template print-shop",
        "--template avery-5295",
        "--template print-shop-sra3",
        "--template classroom",
    ],
    &["--svg-dir cards", "--png-dir cards"],
];

#[test]
fn any_settings_give_a_verified_deck_or_a_clear_refusal() {
    let desk = Desk::new();
    desk.probes("probes", 9).write("press.icc", cmyk_profile());
    (0..7).for_each(|seed| _ = desk.write(&format!("photos/{seed}.jpg"), photo(seed, 240, 180)));
    desk.write("words.txt", "sun\n6\n9\na piece of cake\nقطة\n🐘\n");
    desk.write("pairs.csv", (1..=12).map(|n| format!("{n} + 1,= {}\n", n + 1)).collect::<String>());

    // For a longer hunt, set ONEMATCH_ROUNDS.
    let rounds = std::env::var("ONEMATCH_ROUNDS").map_or(60, |rounds| rounds.parse().unwrap());
    let (mut rng, mut made) = (rand::rngs::Xoshiro256PlusPlus::seed_from_u64(1), 0);
    for round in 0..rounds {
        let mut line = format!(
            "make {} --effort quick --dpi 40 --seed {round} -o {round}.pdf",
            SOURCES.choose(&mut rng).unwrap()
        );
        for choice in CHOICES {
            if rng.random_bool(0.25) {
                line = format!("{line} {}", choice.choose(&mut rng).unwrap());
            }
        }
        if desk.run(&line).code != Some(0) {
            desk.refused(&line);
            assert!(!desk.path(&format!("{round}.pdf")).exists(), "{line}");
            continue;
        }
        made += 1;
        desk.ok(&format!("verify {round}.onematch.json"));
        let (manifest, pages) =
            (desk.manifest(&round.to_string()), desk.pages(&format!("{round}.pdf"), 0.7));
        let radius = 0.4
            * manifest["card"]["width_mm"]
                .as_f64()
                .unwrap()
                .min(manifest["card"]["height_mm"].as_f64().unwrap());
        for card in items(&manifest["cards"]) {
            let shades = page_of(card, &pages)
                .disc(centre(card), radius)
                .map(|(.., pixel)| pixel)
                .collect::<std::collections::HashSet<_>>();
            assert!(shades.len() > 2, "{line}: card {} is blank", card["id"]);
        }
        let proof = if line.contains("--proof") { "--proof" } else { "" };
        desk.ok(&format!("make {round}.onematch.json {proof}"));
        if !line.contains("--only") {
            assert!(
                desk.read(&format!("{round}.pdf")) == desk.read(&format!("{round}-reprint.pdf")),
                "{line}: the reprint differs"
            );
        }
    }
    assert!(made * 2 > rounds, "only {made} of {rounds} gave a deck");
}
