//! The scripts in `page/`, as Rust calls them. Each is documented where it is written.

use js_sys::Array;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// One of each of the objects below.
    #[derive(Clone)]
    #[wasm_bindgen(typescript_type = "import('./main.js').Host")]
    pub type Host;
    #[wasm_bindgen(method, getter)]
    pub fn store(this: &Host) -> Store;
    #[wasm_bindgen(method, getter)]
    pub fn workers(this: &Host) -> Workers;
    #[wasm_bindgen(method, getter)]
    pub fn speakers(this: &Host) -> Speakers;
    #[wasm_bindgen(method, getter)]
    pub fn files(this: &Host) -> PlayersFiles;
    #[wasm_bindgen(method, getter)]
    pub fn mirror(this: &Host) -> Mirror;
    #[wasm_bindgen(method, getter)]
    pub fn navigation(this: &Host) -> Navigation;
    #[wasm_bindgen(method, getter)]
    pub fn tab(this: &Host) -> Tab;

    /// `IndexedDB`.
    #[derive(Clone)]
    pub type Store;
    #[wasm_bindgen(method)]
    pub async fn commit(this: &Store, changes: Array) -> JsValue;

    /// The Web Workers.
    pub type Workers;
    #[wasm_bindgen(method)]
    pub fn start(this: &Workers, job: Vec<u8>, needs_model: bool, ahead: usize) -> Ticket;

    /// A job that a worker has been given.
    pub type Ticket;
    #[wasm_bindgen(method)]
    pub fn take(this: &Ticket) -> Option<Vec<u8>>;
    #[wasm_bindgen(method, getter, js_name = hasEnded)]
    pub fn has_ended(this: &Ticket) -> bool;
    #[wasm_bindgen(method)]
    pub fn cancel(this: &Ticket);

    /// Web Audio.
    pub type Speakers;
    #[wasm_bindgen(method)]
    pub fn wake(this: &Speakers);

    /// File dialogs, drops and downloads.
    #[derive(Clone)]
    pub type PlayersFiles;
    #[wasm_bindgen(method, catch)]
    pub async fn pick(this: &PlayersFiles, limit: f64) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch, js_name = readDropped)]
    pub async fn read_dropped(this: &PlayersFiles, limit: f64) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method)]
    pub fn download(this: &PlayersFiles, name: &str, bytes: &[u8]);

    /// The elements that screen readers see.
    pub type Mirror;
    #[wasm_bindgen(method)]
    pub fn show(this: &Mirror, json: &str, focus: &str);

    /// The browser's history.
    pub type Navigation;
    #[wasm_bindgen(method, js_name = showDepth)]
    pub fn show_depth(this: &Navigation, depth: usize);

    /// The tab around the canvas.
    #[derive(Clone)]
    pub type Tab;
    #[wasm_bindgen(method, getter)]
    pub fn address(this: &Tab) -> String;
    #[wasm_bindgen(method, getter)]
    pub fn languages(this: &Tab) -> String;
    #[wasm_bindgen(method, getter, js_name = hasFullScreen)]
    pub fn has_full_screen(this: &Tab) -> bool;
    #[wasm_bindgen(method, getter, js_name = hasTouchScreen)]
    pub fn has_touch_screen(this: &Tab) -> bool;
    #[wasm_bindgen(method, js_name = afterFrame)]
    pub async fn after_frame(this: &Tab);
    #[wasm_bindgen(method, js_name = matchApp)]
    pub fn match_app(this: &Tab, language: &str, background: &str);
    #[wasm_bindgen(method, js_name = setTypingSecret)]
    pub fn set_typing_secret(this: &Tab, is_secret: bool);
    #[wasm_bindgen(method, js_name = setFullScreen)]
    pub fn set_full_screen(this: &Tab, is_wanted: bool);
    #[wasm_bindgen(method, js_name = readClipboard)]
    pub async fn read_clipboard(this: &Tab) -> JsValue;
    #[wasm_bindgen(method, js_name = loadChineseFont)]
    pub async fn load_chinese_font(this: &Tab) -> JsValue;
    #[wasm_bindgen(method, js_name = persistStorage)]
    pub async fn persist_storage(this: &Tab) -> JsValue;
    #[wasm_bindgen(method)]
    pub fn crashed(this: &Tab, report: &str);
}

/// The bytes in `value`, if it is a `Uint8Array`.
pub fn bytes_of(value: &JsValue) -> Option<Vec<u8>> {
    value.dyn_ref().map(js_sys::Uint8Array::to_vec)
}
