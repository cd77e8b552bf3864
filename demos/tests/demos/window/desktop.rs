//! An X server of the test's own, with the demo's window on it.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use nut_engine::prelude::*;
use tempfile::TempDir;

use crate::command::demos;

/// Long enough for a software renderer on a busy machine.
const PATIENCE: Duration = Duration::from_secs(90);
const POLL: Duration = Duration::from_millis(40);

/// A process that ends with the test, however that ends.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        // Asked to end, Xvfb removes its socket. Each of these fails only if it is gone already.
        if matches!(self.0.try_wait(), Ok(None)) {
            let _ = Command::new("sh").args(["-c", &format!("kill {}", self.0.id())]).status();
        }
        let _ = self.0.wait();
    }
}

pub struct Desktop {
    /// Before the server, so that it is dropped first.
    game: Process,
    _server: Process,
    folder: TempDir,
    display: String,
    pub window: String,
}

impl Desktop {
    /// Runs a demo on a backend of wgpu. Its window is at the screen's corner.
    pub fn start(demo: &str, backend: &str, arguments: &[&str]) -> Self {
        let folder = TempDir::new().unwrap();
        let mut server = Command::new("Xvfb");
        // Without this it shows no cursor until a program sets one.
        server.args((demo == "controls").then_some("-retro"));
        server.args("-displayfd 1 -noreset -nolisten tcp -screen 0 1400x800x24 -fbdir".split(' '));
        let server = server.arg(folder.path()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut server = Process(server.expect("these tests need Xvfb"));
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next();
        let display = format!(":{}", number.expect("Xvfb opened no display").unwrap());

        let mut game = demos();
        game.arg(demo)
            .args(arguments)
            .stdout(Stdio::piped())
            .env("DISPLAY", &display)
            .env("WGPU_BACKEND", backend);
        game.env("WINIT_X11_SCALE_FACTOR", "1").env("XDG_RUNTIME_DIR", folder.path());
        // For its saves.
        game.env("XDG_DATA_HOME", folder.path());
        // Dead keys compose by the locale.
        game.env("LC_ALL", "C.UTF-8");
        let game = Process(game.spawn().unwrap());

        let mut desktop = Self { game, _server: server, folder, display, window: String::new() };
        desktop.window = desktop.wait_for("the window", |desktop| {
            let found = desktop
                .try_run(&format!("xdotool search --onlyvisible --name ^NutEngine:.{demo}$"));
            Some(found?.trim().to_owned())
        });
        desktop.run(&format!("xdotool windowmove {0} 0 0 windowfocus {0}", desktop.window));
        desktop
    }

    /// Runs an X client, and gives what it prints.
    #[track_caller]
    pub fn run(&self, line: &str) -> String {
        self.try_run(line).unwrap_or_else(|| panic!("`{line}` failed"))
    }

    /// Asks again and again, while the game runs, until there is an answer.
    #[track_caller]
    pub fn wait_for<T>(&mut self, what: &str, mut ask: impl FnMut(&Self) -> Option<T>) -> T {
        poll(what, || {
            assert_eq!(self.game.0.try_wait().unwrap(), None, "the game ended before {what}");
            ask(self)
        })
    }

    #[track_caller]
    pub fn wait_for_exit(&mut self) -> ExitStatus {
        poll("the end of the game", || self.game.0.try_wait().unwrap())
    }

    /// The last line that the game printed before it ended.
    pub fn last_words(&mut self) -> String {
        assert!(self.wait_for_exit().success());
        BufReader::new(self.game.0.stdout.take().unwrap()).lines().last().unwrap().unwrap()
    }

    /// The memory that the game's process holds.
    pub fn resident_bytes(&self) -> u64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.game.0.id())).unwrap();
        let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap();
        line.trim_end_matches("kB").trim().parse::<u64>().unwrap() << 10
    }

    /// Where the server's own picture has this colour.
    pub fn find(&self, color: Color) -> Vec<Vec2> {
        let file = fs::read(self.folder.path().join("Xvfb_screen0")).unwrap();
        let field = |index: usize| u32::from_be_bytes(file.as_chunks().0[index]) as usize;
        let (header, byte_order, stride, colors) = (field(0), field(7), field(12), field(19));
        let decode = if byte_order == 0 { u32::from_le_bytes } else { u32::from_be_bytes };
        let [r, g, b, _] = color.to_bytes();

        let pixels = file[header + colors * 12..].as_chunks().0.iter().enumerate();
        let found =
            pixels.filter(|(_, pixel)| decode(**pixel) << 8 == u32::from_be_bytes([r, g, b, 0]));
        found.map(|(at, _)| vec2((at % (stride / 4)) as f32, (at / (stride / 4)) as f32)).collect()
    }

    fn try_run(&self, line: &str) -> Option<String> {
        let (program, arguments) = line.split_once(' ').unwrap();
        let mut client = Command::new(program);
        let output = client.args(arguments.split(' ')).env("DISPLAY", &self.display).output();
        let output = output.unwrap_or_else(|cause| panic!("these tests need {program}: {cause}"));
        output.status.success().then(|| String::from_utf8(output.stdout).unwrap())
    }
}

#[track_caller]
fn poll<T>(what: &str, mut ask: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + PATIENCE;
    loop {
        if let Some(answer) = ask() {
            return answer;
        }
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        thread::sleep(POLL);
    }
}
