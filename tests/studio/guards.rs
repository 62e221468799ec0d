//! What the studio refuses, and that it goes on working afterwards.

use std::io::{BufRead, BufReader};
use std::net::TcpStream;

use serde_json::json;
use tempfile::tempdir;

use crate::client::*;

fn status(stream: TcpStream) -> u16 {
    let line = BufReader::new(stream).lines().next().unwrap().unwrap();
    line.split(' ').nth(1).unwrap().parse().unwrap()
}

#[test]
fn only_its_own_page_is_answered() {
    let folder = tempdir().unwrap();
    let (studio, other) = (Studio::start(folder.path()), Studio::start(folder.path()));
    let port = studio.host.strip_prefix("127.0.0.1:").unwrap();
    let (own, token) = (studio.host.as_str(), studio.token.as_str());
    for (host, origin, token, expected) in [
        (own, format!("http://{own}"), token, 200),
        (&format!("localhost:{port}"), format!("http://localhost:{port}"), token, 200),
        (&format!("example.test:{port}"), format!("http://example.test:{port}"), token, 403),
        (&other.host, format!("http://{}", other.host), token, 403),
        (own, "http://example.test".into(), token, 403),
        (own, format!("http://{}", other.host), token, 403),
        (own, "null".into(), token, 403),
        (own, format!("http://{own}"), &other.token, 403),
        (own, format!("http://{own}"), "", 403),
    ] {
        let (host, origin) = (format!("Host: {host}"), format!("Origin: {origin}"));
        for first in [format!("GET /{token}/ HTTP/1.1"), format!("POST /{token}/message HTTP/1.1")]
        {
            let answer = studio.send(&[&first, &host, &origin, "Content-Length: 0"], &[]);
            assert_eq!(status(answer), expected, "{first}, {host}, {origin}");
        }
    }
}

#[test]
fn a_port_that_is_taken_is_reported() {
    let folder = tempdir().unwrap();
    let studio = Studio::start(folder.path());
    let port = studio.host.rsplit(':').next().unwrap();
    let second = run(folder.path(), &format!("studio --no-open --port {port}"));
    assert_eq!(second.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&second.stderr).contains("choose another with --port"));
}

#[test]
fn no_path_leads_to_the_disk() {
    let folder = tempdir().unwrap();
    let private = picture(1);
    let on_disk = [("a.png", &private[..]), ("a.txt", WORDS.as_bytes()), ("a.toml", b"seed = 2")];
    save(folder.path(), &files(on_disk));
    let studio = Studio::start(folder.path());
    let assert_unread = |why: &str| {
        let preview = studio.ask(json!({ "ask": "preview", "whole": false }));
        let notes = preview["notes"].to_string();
        assert!(
            notes.contains("no such file") || notes.contains("outside its folder"),
            "{why}: {notes}"
        );
        studio.edit(json!({ "do": "start-again" }));
    };
    let name = folder.path().file_name().unwrap().display();
    for prefix in ["./".into(), format!("../{name}/"), format!("{}/", folder.path().display())] {
        let [png, txt, toml] = ["png", "txt", "toml"].map(|kind| format!("{prefix}a.{kind}"));
        for (setting, path) in [("back", &png), ("font", &png), ("icc", &png), ("template", &toml)]
        {
            studio.set(json!({ setting: path }));
            assert_unread(setting);
        }
        studio.edit(json!({ "do": "list", "text": format!("{WORDS}\n{png}") }));
        assert_unread("a list");
        for source in [&png, &txt, &toml] {
            studio.add(&files([("deck.toml", format!("sources = ['{source}']").as_bytes())]));
            assert_unread("a deck file");
        }
        let svg =
            format!("<svg viewBox='0 0 9 9'><image href='{png}' width='9' height='9'/></svg>");
        studio.add(&files([("link.svg", svg.as_bytes())]));
        assert_unread("a drawing");
        let (answer, _) = studio.exchange(json!({ "ask": "original", "key": png }), &[]);
        assert!(answer["problems"].to_string().contains("no such file"), "{answer}");
    }
    let (first, host) =
        (format!("GET /{}/../a.txt HTTP/1.1", studio.token), format!("Host: {}", studio.host));
    assert_eq!(status(studio.send(&[&first, &host], &[])), 404);
}

#[test]
fn a_bad_upload_changes_nothing_and_blocks_nothing() {
    let folder = tempdir().unwrap();
    let studio = Studio::start(folder.path());
    let climbing = zipped(&files([("../a.png", &picture(0))]));
    for (path, bytes, cause) in [
        ("../a.png", &picture(0)[..], "not the name of a file within"),
        ("a.zip", &climbing, "not the name of a file within"),
        ("a.zip", b"PK\x03\x04 and no more", "cannot be read as a ZIP"),
        ("a.toml", b"size = ", "not TOML"),
        ("a.onematch.json", b"{}", "not manifests"),
        ("a.xlsx", b"PK\x03\x04\0\0\0", "a.xlsx"),
        ("folder/notes.doc", b"notes", "no pictures or lists"),
    ] {
        let answer = studio.add(&files([(path, bytes)]));
        assert!(answer["problems"].to_string().contains(cause), "{path}: {answer}");
    }
    for request in [
        json!("nonsense"),
        json!({ "ask": "edit", "edit": { "do": "set", "settings": { "svg-dir": "a" } } }),
    ] {
        assert!(studio.exchange(request, &[]).0["problems"].is_array());
    }
    let (first, host) =
        (format!("POST /{}/message HTTP/1.1", studio.token), format!("Host: {}", studio.host));
    assert_eq!(status(studio.send(&[&first, &host, "Content-Length: 600000000"], &[])), 413);
    let _stalled = studio.send(&[&first, &host, "Content-Length: 1000"], b"{");
    assert_eq!(studio.ask(json!({ "ask": "project" }))["canUndo"], false);

    let mut mixed = pictures("");
    mixed.insert("broken.png".into(), picture(0)[..200].into());
    studio.add(&mixed);
    let preview = studio.preview();
    assert_eq!(preview["deck"]["total"], 7);
    let broken = &preview["symbols"][0];
    assert_eq!((&broken["name"], &broken["state"]), (&json!("broken"), &json!("unreadable")));
    let note = &preview["notes"][broken["notes"][0].as_u64().unwrap() as usize];
    assert_eq!(note["place"], "broken.png");
}

#[test]
fn a_long_job_blocks_no_other_and_stops_when_it_is_abandoned() {
    let folder = tempdir().unwrap();
    let studio = Studio::start(folder.path());
    studio.set(json!({ "per-card": "12", "fit": "fill", "effort": "best" }));
    let download = studio.post(&json!({ "ask": "download", "what": "pdf" }), &[]);
    let step = || {
        std::thread::sleep(std::time::Duration::from_millis(10));
        studio.ask(json!({ "ask": "progress" }))[1].take()
    };
    assert!((0..20_000).any(|_| step()["doing"] == "Laying out the cards"));

    studio.edit(json!({ "do": "start-again" }));
    studio.edit(json!({ "do": "list", "text": WORDS }));
    assert_eq!(studio.preview()["deck"]["total"], 7);
    assert_eq!(step()["doing"], "Laying out the cards");

    drop(download);
    for step in std::iter::repeat_with(step).take_while(|step| !step.is_null()) {
        assert_eq!(step["doing"], "Laying out the cards");
    }
}
