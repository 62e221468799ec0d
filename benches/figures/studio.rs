//! How long the studio takes from a change of a setting to the first cards.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

/// Each gives new layouts.
const CHANGES: [(&str, &str); 7] = [
    ("seed", "2"),
    ("shape", "hexagon"),
    ("size", "75mm"),
    ("shape", "square"),
    ("gap", "3mm"),
    ("shape", "circle"),
    ("seed", "3"),
];

const FIRST_CARDS: &str = r#"{"ask":"preview","whole":false}"#;

/// A running studio, which is stopped when this is dropped.
struct Studio {
    child: Child,
    host: String,
    token: String,
}

impl Studio {
    fn start(program: &Path) -> Self {
        let mut command = Command::new(program);
        command.args(["studio", "--no-open"]).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut studio =
            Self { child: command.spawn().unwrap(), host: String::new(), token: String::new() };
        let mut address = String::new();
        BufReader::new(studio.child.stdout.take().unwrap()).read_line(&mut address).unwrap();
        let parts: Vec<_> = address.split('/').collect();
        (studio.host, studio.token) = (parts[2].into(), parts[3].into());
        studio
    }

    fn ask(&self, request: &str, file: &[u8]) -> String {
        let (host, token, length) = (&self.host, &self.token, request.len() + 1 + file.len());
        let head = format!(
            "POST /{token}/message HTTP/1.1\r\nHost: {host}\r\nContent-Length: {length}\r\n\
             Connection: close\r\n\r\n{request}\n"
        );
        let mut stream = TcpStream::connect(host).unwrap();
        stream.write_all(&[head.as_bytes(), file].concat()).unwrap();
        let mut answer = String::new();
        stream.read_to_string(&mut answer).unwrap();
        assert!(answer.contains("\r\n\r\n{\"ok\":"), "{request} was answered with {answer}");
        answer
    }

    fn upload(&self, folder: &Path) {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            let name = path.file_name().unwrap().to_string_lossy().replace('"', "'");
            let request = format!(r#"{{"ask":"upload","batch":1,"path":"pictures/{name}"}}"#);
            self.ask(&request, &fs::read(&path).unwrap());
        }
        self.ask(r#"{"ask":"edit","edit":{"do":"add-files","batch":1}}"#, &[]);
    }
}

impl Drop for Studio {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

/// The median time from sending a change to having the first cards, for the classic deck or for a
/// folder of pictures that is already in the studio. It leaves out the browser's drawing.
pub fn first_cards(program: &Path, pictures: Option<&Path>) -> Duration {
    let studio = Studio::start(program);
    pictures.into_iter().for_each(|folder| studio.upload(folder));
    studio.ask(FIRST_CARDS, &[]);
    let mut times = CHANGES.map(|(name, value)| {
        let edit = format!(r#"{{"do":"set","settings":{{"{name}":"{value}"}}}}"#);
        let start = Instant::now();
        studio.ask(&format!(r#"{{"ask":"edit","edit":{edit}}}"#), &[]);
        let preview = studio.ask(FIRST_CARDS, &[]);
        let time = start.elapsed();
        assert!(preview.contains(r#""deck":{"#), "there is no deck with {name} = {value}");
        time
    });
    times.sort();
    times[times.len() / 2]
}
