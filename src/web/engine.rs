//! The engine module's one export. The worker pipes strings between it and the game.

use crate::gomoku::engine::Service;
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
    #[expect(clippy::new_without_default, reason = "only JavaScript constructs it")]
    pub fn new() -> Self {
        Self(Service::new(now))
    }

    /// Starts on an encoded request, dropping any earlier one.
    pub fn start(&mut self, request: &str) {
        self.0.start(request);
    }

    /// Works for about `milliseconds`, and returns the latest encoded reply, or `''` if there is no news.
    pub fn step(&mut self, milliseconds: u32) -> String {
        self.0.step(milliseconds)
    }

    pub fn finished(&self) -> bool {
        self.0.finished()
    }
}
