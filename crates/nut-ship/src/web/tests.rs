use std::io::{Read, Write};
use std::net::TcpStream;
use std::thread;

use flate2::bufread::DeflateDecoder;
use rawzip::ZipArchive;
use serde_json::json;
use tempfile::TempDir;

use super::*;

fn files<const N: usize>(files: [(&str, &str); N]) -> Files {
    files.into_iter().map(|(name, text)| (name.into(), text.into())).collect()
}

#[test]
fn a_title_stays_text() {
    let page = page("</title><script>Tom & Jerry");
    assert!(page.contains("<title>&lt;/title>&lt;script>Tom &amp; Jerry</title>"), "{page}");
}

#[test]
fn a_folder_is_read_without_its_hidden_files() {
    let folder = TempDir::new().unwrap();
    for name in ["a.txt", "deep/é/b.txt", ".git/config", "deep/.swap"] {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, name).unwrap();
    }
    let expected = files([("a.txt", "a.txt"), ("deep/é/b.txt", "deep/é/b.txt")]);
    assert_eq!(zipping::read_folder(folder.path()).unwrap(), expected);
    assert_eq!(zipping::read_folder(&folder.path().join("absent")).unwrap(), Files::new());
}

#[test]
#[cfg(unix)]
fn a_folder_that_holds_itself_is_refused() {
    let folder = TempDir::new().unwrap();
    std::os::unix::fs::symlink(folder.path(), folder.path().join("again")).unwrap();
    let error = zipping::read_folder(folder.path()).unwrap_err().to_string();
    assert!(error.contains("again") && error.contains("holds it"), "{error}");
}

#[test]
fn a_games_own_archive_is_taken_as_it_is_unless_there_is_a_folder_too() {
    let game = TempDir::new().unwrap();
    let folder = game.path().join("assets");
    fs::write(game.path().join("assets.zip"), "zipped").unwrap();
    assert_eq!(zipping::assets(&folder).unwrap(), b"zipped");
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("a.txt"), "loose").unwrap();
    assert!(zipping::assets(&folder).unwrap_err().to_string().contains("one archive"));
}

#[test]
fn more_than_a_page_can_hold_is_refused_unread() {
    let folder = TempDir::new().unwrap();
    fs::File::create(folder.path().join("film.ogg")).unwrap().set_len((1 << 30) + 1).unwrap();
    let error = zipping::assets(folder.path()).unwrap_err().to_string();
    assert!(error.contains("film.ogg") && error.contains("1 GiB"), "{error}");
}

#[test]
fn the_zip_has_the_page_at_its_root() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("dist/game.zip");
    Site { files: files([("index.html", "hello")]) }.write_zip(&path).unwrap();
    let zip = ZipArchive::from_slice(fs::read(path).unwrap()).unwrap();
    let listed = zip.entries().next().unwrap().unwrap();
    assert_eq!(listed.file_path().as_bytes(), b"index.html");
    let file = zip.get_entry(listed.wayfinder()).unwrap();
    let text = std::io::read_to_string(file.verifying_reader(DeflateDecoder::new(file.data())));
    assert_eq!(text.unwrap(), "hello");
}

#[test]
fn the_server_gives_its_files_and_nothing_else() {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let address = listener.local_addr().unwrap();
    thread::spawn(move || {
        serve_files(&listener, &files([("index.html", "page"), ("a.wasm", "code")]))
    });
    // One that says nothing must not hold up the others.
    let _idle = TcpStream::connect(address).unwrap();
    let get = |path: &str| {
        let (mut stream, mut reply) = (TcpStream::connect(address).unwrap(), String::new());
        stream.write_all(format!("GET {path} HTTP/1.1\r\nHost: here\r\n\r\n").as_bytes()).unwrap();
        stream.read_to_string(&mut reply).unwrap();
        reply
    };
    assert!(get("/?brawler").ends_with("\r\n\r\npage"));
    assert!(get("/a.wasm").contains("application/wasm"));
    assert!(get("/Cargo.toml").starts_with("HTTP/1.1 404"));
}

#[test]
fn cargo_tells_where_the_module_is_and_which_bindgen_it_needs() {
    let messages = [
        json!({ "target": { "name": "wasm_bindgen" }, "package_id": "registry+x#wasm-bindgen@0.2.99" }),
        json!({ "target": { "name": "game" }, "executable": "out/game.wasm" }),
    ];
    let module = Module::from_messages(&messages).unwrap();
    assert_eq!((module.path, &*module.bindgen_version), ("out/game.wasm".into(), "0.2.99"));
    assert!(Module::from_messages(&messages[1..]).is_err());
}
