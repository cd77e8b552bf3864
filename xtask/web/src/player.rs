//! Somebody at a browser, with a game in a frame.

use std::fs;
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use crate::Result;
use crate::chromium::{Chromium, wait_for};
use crate::picture::Picture;

/// In the screen's pixels.
pub const FRAME: [u32; 2] = [640, 360];
const MESSAGE: &str = "frames[0]?.document.getElementById('nut-message')";
const TICK_MILLISECONDS: f64 = 1000.0 / 60.0;
/// The engine's default.
const MOST_TICKS_A_FRAME: f64 = 5.0;

/// A key's `code`, and the number without which Chromium would not scroll for it.
#[derive(Clone, Copy)]
pub struct Key(pub &'static str, pub u8);

pub struct Player {
    pub browser: Chromium,
    pub host: String,
    /// Pixels of the screen to one of CSS.
    pub density: u32,
}

impl Player {
    /// Loads the framing page anew with a game in it, and waits until that runs or has failed.
    pub fn visit(&mut self, game: &str) -> Result {
        self.browser.call("Page.navigate", json!({ "url": self.host }))?;
        self.wait_until("document.querySelector('iframe')?.src === ''")?;
        self.browser.events.clear();
        self.resize(FRAME)?;
        self.browser
            .evaluate(&format!("document.querySelector('iframe').src = {}", json!(game)))?;
        self.wait_until(&format!("['running', 'failed'].includes({MESSAGE}?.dataset.state)"))
    }

    pub fn resize(&mut self, size: [u32; 2]) -> Result {
        let [width, height] = size.map(|side| side / self.density);
        let size = json!({ "width": width, "height": height });
        self.browser
            .evaluate(&format!("void Object.assign(document.querySelector('iframe'), {size})"))
            .map(drop)
    }

    /// Lets the game run for about this many ticks, however slowly it draws.
    pub fn wait(&mut self, ticks: u32) -> Result {
        let mut next_frame = || -> Result<f64> {
            let time = self.browser.evaluate("new Promise(requestAnimationFrame)")?;
            Ok(time.as_f64().ok_or("a frame has no time")? / TICK_MILLISECONDS)
        };
        let (mut left, mut last) = (f64::from(ticks), next_frame()?);
        while left > 0.0 {
            let now = next_frame()?;
            left -= (now - last).min(MOST_TICKS_A_FRAME);
            last = now;
        }
        Ok(())
    }

    /// Holds a key for some ticks, and then waits for as many.
    pub fn press(&mut self, Key(code, number): Key, ticks: u32) -> Result {
        let text = if code == "Space" { " " } else { "" };
        for kind in ["keyDown", "keyUp"] {
            let event = json!({ "type": kind, "code": code, "windowsVirtualKeyCode": number, "text": text });
            self.browser.call("Input.dispatchKeyEvent", event)?;
            self.wait(ticks)?;
        }
        Ok(())
    }

    /// The place is in shares of the frame.
    pub fn click(&mut self, x: f32, y: f32) -> Result {
        let [width, height] = FRAME.map(|side| (side / self.density) as f32);
        for (kind, button) in
            [("mouseMoved", "none"), ("mousePressed", "left"), ("mouseReleased", "left")]
        {
            let event = json!({ "type": kind, "x": x * width, "y": y * height, "button": button, "clickCount": 1 });
            self.browser.call("Input.dispatchMouseEvent", event)?;
            self.wait(1)?;
        }
        Ok(())
    }

    /// Tells the game that its tab is being closed, but leaves its last frame to look at.
    pub fn end_game(&mut self) -> Result {
        self.browser
            .evaluate("frames[0].dispatchEvent(new frames[0].PageTransitionEvent('pagehide'))")?;
        self.wait_until(&format!("{MESSAGE}.dataset.state !== 'running'"))?;
        self.browser.evaluate(&format!("{MESSAGE}.toggleAttribute('hidden')")).map(drop)
    }

    pub fn screenshot(&mut self, file: &Path) -> Result<Picture> {
        let [width, height] = FRAME.map(|side| side / self.density);
        let clip = json!({ "x": 0, "y": 0, "width": width, "height": height, "scale": 1 });
        let reply = self.browser.call("Page.captureScreenshot", json!({ "clip": clip }))?;
        fs::write(file, BASE64_STANDARD.decode(reply["data"].as_str().unwrap_or_default())?)?;
        Picture::open(file)
    }

    /// What the page says over the game.
    pub fn message(&mut self) -> Result<String> {
        Ok(self
            .browser
            .evaluate(&format!("{MESSAGE}.textContent"))?
            .as_str()
            .unwrap_or_default()
            .to_owned())
    }

    /// The rest of the line on the console that starts so.
    pub fn logged(&self, start: &str) -> Result<String> {
        let mut lines = self
            .events("Runtime.consoleAPICalled")
            .filter_map(|it| it["args"][0]["value"].as_str());
        let rest = lines.find_map(|line| line.strip_prefix(start));
        Ok(rest.ok_or(format!("the console never said {start:?}"))?.to_owned())
    }

    /// The errors on the console, and what the graphics API has complained of.
    pub fn complaints(&self) -> Vec<String> {
        let logged = self.events("Runtime.consoleAPICalled").filter(|it| it["type"] == "error");
        let thrown =
            self.events("Runtime.exceptionThrown").map(|it| &it["exceptionDetails"]["exception"]);
        let noted = self.events("Log.entryAdded").map(|it| &it["entry"]);
        let is_bad =
            |it: &&Value| it["level"] == "error" || it["text"].to_string().contains("INVALID_");
        let texts =
            logged.map(|it| &it["args"][0]["value"]).chain(thrown.map(|it| &it["description"]));
        texts.chain(noted.filter(is_bad).map(|it| &it["text"])).map(Value::to_string).collect()
    }

    pub fn is_sounding(&self) -> bool {
        let contexts =
            self.events("WebAudio.contextCreated").chain(self.events("WebAudio.contextChanged"));
        contexts.last().is_some_and(|it| it["context"]["contextState"] == "running")
    }

    pub fn wait_until(&mut self, condition: &str) -> Result {
        wait_for(condition, || Ok((self.browser.evaluate(condition)? == true).then_some(())))
    }

    fn events(&self, method: &str) -> impl Iterator<Item = &Value> {
        self.browser.events.iter().filter(move |it| it["method"] == method).map(|it| &it["params"])
    }
}
