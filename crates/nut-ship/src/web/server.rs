//! Just enough HTTP to try a game. It serves from memory, so no request can reach the disk.

use std::collections::BTreeMap;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::thread;
use std::time::Duration;

const MAX_REQUEST_BYTES: u64 = 64 << 10;
/// A browser opens connections ahead of need, and may never use them.
const PATIENCE: Duration = Duration::from_secs(60);

/// Answers requests for these paths, for ever. Public for the engine's own tests in a browser.
#[doc(hidden)]
pub fn serve_files(listener: &TcpListener, files: &BTreeMap<String, Vec<u8>>) {
    thread::scope(|scope| {
        for stream in listener.incoming().flatten() {
            // A browser that hangs up needs no word of it.
            scope.spawn(move || _ = answer(&stream, files));
        }
    });
}

fn answer(mut stream: &TcpStream, files: &BTreeMap<String, Vec<u8>>) -> io::Result<()> {
    stream.set_read_timeout(Some(PATIENCE))?;
    let lines = BufReader::new(stream.take(MAX_REQUEST_BYTES)).lines();
    let head = lines.take_while(|line| !line.as_ref().is_ok_and(String::is_empty));
    let head = head.collect::<io::Result<Vec<_>>>()?;

    let found = head.first().and_then(|line| files.get_key_value(&wanted_file(line)?));
    let (status, kind, body) = match found {
        Some((name, bytes)) => ("200 OK", media_type(name), &bytes[..]),
        None => ("404 Not Found", "text/plain", &b"There is no such file.\n"[..]),
    };
    let head = format!(
        "HTTP/1.1 {status}\r\nContent-Type: {kind}\r\nContent-Length: {}\r\n\
         Cache-Control: no-cache\r\nConnection: close\r\n\r\n",
        body.len()
    );
    stream.write_all(head.as_bytes())?;
    stream.write_all(body)
}

fn wanted_file(request: &str) -> Option<String> {
    let path = request.strip_prefix("GET /")?.split([' ', '?']).next()?;
    let is_folder = path.is_empty() || path.ends_with('/');
    Some(format!("{path}{}", if is_folder { "index.html" } else { "" }))
}

fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript",
        Some("wasm") => "application/wasm",
        _ => "application/octet-stream",
    }
}
