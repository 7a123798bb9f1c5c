//! Borrows the browser's table of Chinese characters, which is too large to download.

use js_sys::{Array, Function, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;

/// `new TextDecoder('gbk').decode(bytes)`, looked up at run time because WeChat has no `TextDecoder`.
pub fn decode(bytes: &[u8]) -> Option<String> {
    let function = |owner: &JsValue, name: &str| Reflect::get(owner, &name.into()).ok()?.dyn_into::<Function>().ok();
    let decoder = Reflect::construct(&function(&js_sys::global(), "TextDecoder")?, &Array::of1(&"gbk".into())).ok()?;
    function(&decoder, "decode")?.call1(&decoder, &Uint8Array::from(bytes)).ok()?.as_string()
}
