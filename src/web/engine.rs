//! The engine module's one export. The worker pipes strings between it and the game.

use crate::gomoku::engine::Service;
use crate::gomoku::engine::job::Reply;
use crate::gomoku::engine::network::FILE_BYTES;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// `performance` is missing from some hosts' workers, and whole milliseconds are enough.
    #[wasm_bindgen(js_namespace = Date)]
    fn now() -> f64;
}

#[wasm_bindgen]
pub struct Engine(Service);

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    #[allow(clippy::new_without_default, reason = "only JavaScript constructs it")]
    pub fn new() -> Self {
        Self(Service::new(now))
    }

    /// Whether to call `loadNetwork` before starting this request.
    #[wasm_bindgen(js_name = wantsNetwork)]
    pub fn wants_network(&self, request: &str) -> bool {
        self.0.wants_network(request)
    }

    /// The encoded reply that reports a download's progress.
    #[wasm_bindgen(js_name = loadingReply)]
    pub fn loading_reply(&self, percent: u8) -> String {
        Reply { loading: Some(percent.min(100)), ..Reply::default() }.encode()
    }

    /// The length of the weights file. A compressed download does not tell it.
    #[wasm_bindgen(js_name = networkBytes)]
    pub fn network_bytes(&self) -> usize {
        FILE_BYTES
    }

    /// Takes the weights, or no bytes if they could not be had. Returns why they were refused, if they were.
    #[wasm_bindgen(js_name = loadNetwork)]
    pub fn load_network(&mut self, bytes: &[u8]) -> Option<String> {
        self.0.load_network(bytes).err().map(|error| error.to_string())
    }

    /// Starts on an encoded request, dropping any earlier one.
    pub fn start(&mut self, request: &str) {
        self.0.start(request);
    }

    /// Works until there is news or about `milliseconds` have passed, and returns the encoded reply or `''`.
    pub fn step(&mut self, milliseconds: u32) -> String {
        self.0.step(milliseconds)
    }

    pub fn finished(&self) -> bool {
        self.0.finished()
    }
}
