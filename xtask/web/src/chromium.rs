//! Starts a headless Chromium, and speaks the DevTools protocol to its one tab.

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::Result;

/// Only so that a hang ends. Software rendering on a busy machine is very slow.
const PATIENCE: Duration = Duration::from_secs(300);
const PROGRAM_VARIABLE: &str = "NUT_CHROMIUM";
const PROGRAMS: [&str; 3] = ["chromium", "chromium-browser", "google-chrome"];
/// Chromium speaks on the descriptors 3 and 4, which std cannot set. So this needs a Unix shell.
const REDIRECT: &str = r#"exec "$0" "$@" 3<&0 4>&1 </dev/null >&2"#;
const FLAGS: &[&str] = &[
    "--headless",
    "--remote-debugging-pipe",
    "--no-first-run",
    "--mute-audio",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--disable-dev-shm-usage",
    "--disable-gpu-watchdog",
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
];

pub struct Chromium {
    /// All that the browser has told since this was last cleared.
    pub events: Vec<Value>,
    requests: ChildStdin,
    messages: Receiver<Value>,
    session: Value,
    calls: u64,
    child: Child,
    /// The profile, and the downloads.
    folder: TempDir,
}

impl Chromium {
    pub fn start(flags: &[&str], log: &Path) -> Result<Self> {
        let folder = TempDir::new()?;
        let mut command = Command::new("sh");
        command.args(["-c", REDIRECT]).arg(program()?).args(FLAGS).args(flags);
        command.args(is_root(folder.path()).then_some("--no-sandbox"));
        command.arg(format!("--user-data-dir={}", folder.path().display())).arg("about:blank");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(fs::File::create(log)?);
        let mut child = command.spawn().map_err(|cause| format!("cannot start `sh`: {cause}"))?;

        let pipes = child.stdin.take().zip(child.stdout.take());
        let (requests, output) = pipes.expect("both are piped");
        let (sender, messages) = mpsc::channel();
        thread::spawn(move || {
            let mut messages = BufReader::new(output).split(0);
            messages.try_for_each(|it| sender.send(serde_json::from_slice(&it.ok()?).ok()?).ok())
        });
        let (events, session) = (Vec::new(), Value::Null);
        let mut chromium = Self { events, requests, messages, session, calls: 0, child, folder };
        chromium
            .open_tab()
            .map_err(|cause| format!("Chromium did not start: {cause}; see {log:?}"))?;
        Ok(chromium)
    }

    pub fn downloads(&self) -> PathBuf {
        self.folder.path().join("downloads")
    }

    pub fn call(&mut self, method: &str, params: Value) -> Result<Value> {
        self.calls += 1;
        let mut request = json!({ "id": self.calls, "method": method, "params": params });
        if !self.session.is_null() {
            request["sessionId"] = self.session.clone();
        }
        self.requests.write_all(format!("{request}\0").as_bytes())?;
        loop {
            let message = self.messages.recv_timeout(PATIENCE);
            let mut message = message.map_err(|cause| format!("no answer to {method}: {cause}"))?;
            if message["id"] != self.calls {
                self.events.push(message);
            } else if message["error"].is_null() {
                return Ok(message["result"].take());
            } else {
                return Err(format!("{method} failed: {}", message["error"]).into());
            }
        }
    }

    /// The value of a JavaScript expression, or of its promise.
    pub fn evaluate(&mut self, expression: &str) -> Result<Value> {
        let params =
            json!({ "expression": expression, "awaitPromise": true, "returnByValue": true });
        let mut reply = self.call("Runtime.evaluate", params)?;
        match reply.get("exceptionDetails") {
            Some(thrown) => Err(format!("`{expression}` threw {}", thrown["exception"]).into()),
            None => Ok(reply["result"]["value"].take()),
        }
    }

    fn open_tab(&mut self) -> Result {
        let downloads = json!({ "behavior": "allow", "downloadPath": self.downloads() });
        self.call("Browser.setDownloadBehavior", downloads)?;
        let mut tab = self.call("Target.createTarget", json!({ "url": "about:blank" }))?;
        tab["flatten"] = true.into();
        self.session = self.call("Target.attachToTarget", tab)?["sessionId"].take();
        for method in ["Runtime.enable", "Log.enable", "WebAudio.enable", "Page.bringToFront"] {
            self.call(method, json!({}))?;
        }
        Ok(())
    }
}

impl Drop for Chromium {
    /// Lets it end its own helpers, which would otherwise still be writing to the profile.
    fn drop(&mut self) {
        self.session = Value::Null;
        if self.call("Browser.close", json!({})).is_ok() {
            let _ = wait_for("Chromium to end", || Ok(self.child.try_wait()?));
        }
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

/// Asks again and again until there is an answer.
pub fn wait_for<T>(what: &str, mut ask: impl FnMut() -> Result<Option<T>>) -> Result<T> {
    let start = Instant::now();
    while start.elapsed() < PATIENCE {
        if let Some(answer) = ask()? {
            return Ok(answer);
        }
        thread::sleep(Duration::from_millis(100));
    }
    Err(format!("gave up waiting for {what}").into())
}

fn program() -> Result<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    let mut places =
        PROGRAMS.iter().flat_map(|name| env::split_paths(&path).map(move |it| it.join(name)));
    let program =
        env::var_os(PROGRAM_VARIABLE).map(PathBuf::from).or(places.find(|it| it.is_file()));
    Ok(program.ok_or(format!("Chromium is not on the PATH; name it in {PROGRAM_VARIABLE}"))?)
}

/// Chromium refuses to use its sandbox as root. `own` is a file that this process has made.
fn is_root(own: &Path) -> bool {
    cfg_select! {
        unix => own.metadata().is_ok_and(|it| std::os::unix::fs::MetadataExt::uid(&it) == 0),
        _ => { _ = own; false }
    }
}
