//! The document around the game. `docs/web.md` says what a page has to offer.

use web_sys::js_sys::{Array, Uint8Array};
use web_sys::wasm_bindgen::closure::Closure;
use web_sys::wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, Document, Event, HtmlAnchorElement, HtmlCanvasElement, KeyboardEvent, Url};

const CANVAS_ID: &str = "nut-canvas";
const MESSAGE_ID: &str = "nut-message";
const STATE_ATTRIBUTE: &str = "data-state";
/// Reloading, and the developer's tools.
const BROWSER_KEYS: [&str; 2] = ["F5", "F12"];

pub(super) enum State<'a> {
    Starting,
    Running,
    Ended,
    Failed(&'a str),
}

pub(super) fn canvas() -> Option<HtmlCanvasElement> {
    document()?.get_element_by_id(CANVAS_ID)?.dyn_into().ok()
}

pub(super) fn set_title(title: &str) {
    document().inspect(|document| document.set_title(title));
}

/// A failure stays, since later ones only follow from it.
pub(super) fn set_state(state: State<'_>) {
    let Some(message) = document().and_then(|it| it.get_element_by_id(MESSAGE_ID)) else { return };
    if message.get_attribute(STATE_ATTRIBUTE).as_deref() == Some("failed") {
        return;
    }
    let (name, text) = match state {
        State::Starting => ("starting", None),
        State::Running => ("running", Some("")),
        State::Ended => ("ended", Some("The game has ended. Reload the page to play again.")),
        State::Failed(cause) => ("failed", Some(cause)),
    };
    // It fails only for an attribute with a malformed name.
    let _ = message.set_attribute(STATE_ATTRIBUTE, name);
    text.inspect(|text| message.set_text_content(Some(text)));
}

/// winit keeps every key from the browser, so that none scrolls the page. These it must not see.
pub(super) fn keep_browser_keys() {
    on("keydown", |event| {
        let is_kept = |key: &KeyboardEvent| key.meta_key() || BROWSER_KEYS.contains(&&*key.code());
        if event.dyn_ref().is_some_and(is_kept) {
            event.stop_propagation();
        }
    });
}

/// Hears each such event in the document before its target does, for as long as the page lives.
pub(super) fn on(event: &str, listener: impl Fn(Event) + 'static) {
    let Some(document) = document() else { return };
    let listener = Closure::<dyn Fn(Event)>::new(listener).into_js_value();
    let _ =
        document.add_event_listener_with_callback_and_bool(event, listener.unchecked_ref(), true);
}

pub(super) fn download(name: &str, bytes: &[u8]) -> Result<(), JsValue> {
    let file = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes)))?;
    let link: HtmlAnchorElement =
        document().ok_or("there is no page")?.create_element("a")?.unchecked_into();
    link.set_href(&Url::create_object_url_with_blob(&file)?);
    link.set_download(name);
    link.click();
    Ok(())
}

fn document() -> Option<Document> {
    web_sys::window()?.document()
}
