//! Runs the program, talks to a studio as its page does, and makes small files to give it.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Cursor, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Output, Stdio};

use serde_json::{Value, json};

pub type Files = BTreeMap<String, Vec<u8>>;

pub const WORDS: &str = "sun\nmoon\nstar\ncloud\nrain\nsnow\nwind";

fn program(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_onematch"));
    command.current_dir(folder).env("LC_ALL", "en_GB.UTF-8").env("SOURCE_DATE_EPOCH", "0");
    command
}

pub fn run(folder: &Path, words: &str) -> Output {
    program(folder).args(words.split(' ')).output().unwrap()
}

/// Runs the program, which must succeed, and returns the file `output` that it wrote.
pub fn made(folder: &Path, words: &str, output: &str) -> Vec<u8> {
    let result = run(folder, &format!("{words} -o {output}"));
    assert!(result.status.success(), "{}", String::from_utf8_lossy(&result.stderr));
    std::fs::read(folder.join(output)).unwrap()
}

/// A PNG file of stripes, which differ for each `number`.
pub fn picture(number: u32) -> Vec<u8> {
    let image = image::RgbImage::from_fn(500, 400, |x, y| {
        let shade = ((x + number * y / 3) / (30 + 9 * number) % 2 * 120 + y / 4) as u8;
        image::Rgb([0, 1, 2].map(|bit| if (number + 1) >> bit & 1 == 1 { shade } else { 40 }))
    });
    let mut file = Cursor::new(Vec::new());
    image.write_to(&mut file, image::ImageFormat::Png).unwrap();
    file.into_inner()
}

/// Seven pictures, whose paths start with `prefix`.
pub fn pictures(prefix: &str) -> Files {
    (0..7).map(|number| (format!("{prefix}p{number}.png"), picture(number))).collect()
}

pub fn files<const N: usize>(files: [(&str, &[u8]); N]) -> Files {
    files.into_iter().map(|(path, bytes)| (path.into(), bytes.into())).collect()
}

pub fn save(folder: &Path, files: &Files) {
    for (path, bytes) in files {
        std::fs::create_dir_all(folder.join(path).parent().unwrap()).unwrap();
        std::fs::write(folder.join(path), bytes).unwrap();
    }
}

pub fn zipped(files: &Files) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        archive.start_file(path, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

pub fn unzipped(bytes: &[u8]) -> Files {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
    let count = archive.len();
    let read = |index| {
        let (mut entry, mut bytes) = (archive.by_index(index).unwrap(), Vec::new());
        entry.read_to_end(&mut bytes).unwrap();
        (entry.name().unwrap().into_owned(), bytes)
    };
    (0..count).map(read).collect()
}

/// A running studio, which is stopped when this is dropped.
pub struct Studio {
    child: Child,
    pub host: String,
    pub token: String,
}

impl Studio {
    pub fn start(folder: &Path) -> Self {
        let mut command = program(folder);
        command.args(["studio", "--no-open"]).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut studio =
            Self { child: command.spawn().unwrap(), host: String::new(), token: String::new() };
        let mut address = String::new();
        BufReader::new(studio.child.stdout.take().unwrap()).read_line(&mut address).unwrap();
        let parts: Vec<_> = address.split('/').collect();
        (studio.host, studio.token) = (parts[2].into(), parts[3].into());
        studio
    }

    /// Sends the lines of `head` and then `body`, and leaves the answer unread.
    pub fn send(&self, head: &[&str], body: &[u8]) -> TcpStream {
        let head = format!("{}\r\nConnection: close\r\n\r\n", head.join("\r\n"));
        let mut stream = TcpStream::connect(&self.host).unwrap();
        stream.write_all(&[head.as_bytes(), body].concat()).unwrap();
        stream
    }

    pub fn post(&self, request: &Value, file: &[u8]) -> TcpStream {
        let body = [format!("{request}\n").as_bytes(), file].concat();
        let first = format!("POST /{}/message HTTP/1.1", self.token);
        let (host, length) =
            (format!("Host: {}", self.host), format!("Content-Length: {}", body.len()));
        self.send(&[&first, &host, &length], &body)
    }

    /// The whole answer, and the file that follows it.
    pub fn exchange(&self, request: Value, file: &[u8]) -> (Value, Vec<u8>) {
        let mut reader = BufReader::new(self.post(&request, file));
        let mut lines = reader.by_ref().lines().map(Result::unwrap);
        let line = lines.by_ref().skip_while(|line| !line.is_empty()).nth(1).unwrap();
        let mut file = Vec::new();
        reader.read_to_end(&mut file).unwrap();
        (serde_json::from_str(&line).unwrap(), file)
    }

    /// The answer to a request that must be met.
    pub fn ask(&self, request: Value) -> Value {
        let (mut answer, _) = self.exchange(request, &[]);
        assert!(answer.get("ok").is_some(), "{answer}");
        answer["ok"].take()
    }

    pub fn edit(&self, edit: Value) -> Value {
        self.ask(json!({ "ask": "edit", "edit": edit }))
    }

    pub fn set(&self, settings: Value) -> Value {
        self.edit(json!({ "do": "set", "settings": settings }))
    }

    /// Uploads `files` and makes the edit that takes them. It returns the first refusal, if any.
    pub fn upload(&self, files: &Files, mut edit: Value) -> Value {
        for (path, bytes) in files {
            let (answer, _) =
                self.exchange(json!({ "ask": "upload", "batch": 1, "path": path }), bytes);
            if answer.get("ok").is_none() {
                return answer;
            }
        }
        edit["batch"] = 1.into();
        self.exchange(json!({ "ask": "edit", "edit": edit }), &[]).0
    }

    pub fn add(&self, files: &Files) -> Value {
        self.upload(files, json!({ "do": "add-files" }))
    }

    pub fn preview(&self) -> Value {
        self.ask(json!({ "ask": "preview", "whole": true }))
    }

    /// The names of the user's symbols.
    pub fn names(&self) -> Vec<String> {
        let preview = self.ask(json!({ "ask": "preview", "whole": false }));
        let own =
            preview["symbols"].as_array().unwrap().iter().filter(|tile| tile["state"] != "added");
        own.map(|tile| tile["name"].as_str().unwrap().into()).collect()
    }

    pub fn download(&self, what: &str) -> Vec<u8> {
        let (answer, file) = self.exchange(json!({ "ask": "download", "what": what }), &[]);
        assert!(answer.get("ok").is_some(), "{answer}");
        file
    }
}

impl Drop for Studio {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
