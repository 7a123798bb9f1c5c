//! Gomoku's part of `loadRules()`.

use super::convert::{from_js, to_js};
use crate::base::{Field, Value};
use crate::gomoku::record::{self, MAX_BYTES, Problem, Record, RecordError};
use crate::gomoku::{Board, Config, Rule, forbidden_points};
use crate::map;
use js_sys::{ArrayBuffer, Uint8Array};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn judge(config: &JsValue) -> Result<JsValue, JsError> {
    let game = Config::from_field(&Field::new("config", &from_js("config", config)?))?.game();
    Ok(to_js(&map! { "status" => game.status().name(), "line" => Value::list(game.line().iter().copied()) }))
}

#[wasm_bindgen]
pub fn forbidden(position: &JsValue) -> Result<JsValue, JsError> {
    let board = Board::from_field(&Field::new("position", &from_js("position", position)?))?;
    Ok(to_js(&Value::list(forbidden_points(&board).into_iter().map(|(cell, _)| cell))))
}

#[wasm_bindgen(js_name = readRecord)]
pub fn read_record(file: &JsValue) -> Result<JsValue, JsError> {
    let games = js_sys::Array::new();
    for (index, record) in record::read(&file_bytes(file)?, Some(super::gbk::decode))?.iter().enumerate() {
        games.push(&to_js(&main_line(record, index + 1)?));
    }
    Ok(games.into())
}

/// Checks the length first, so that a huge file is never copied into this module's memory.
fn file_bytes(file: &JsValue) -> Result<Vec<u8>, JsError> {
    let check =
        |length: u32| if length as usize > MAX_BYTES { Err(RecordError::from(Problem::TooLarge)) } else { Ok(()) };
    if let Some(text) = file.dyn_ref::<js_sys::JsString>() {
        check(text.length())?;
        return Ok(String::from(text).into_bytes());
    }
    // Not `instanceof Uint8Array`, which is false for an array from another frame.
    if !ArrayBuffer::is_view(file) && !file.is_instance_of::<ArrayBuffer>() {
        return Err(JsError::new("file must be a Uint8Array or a string"));
    }
    check(file.unchecked_ref::<Uint8Array>().byte_length())?;
    Ok(Uint8Array::new(file).to_vec())
}

fn main_line(record: &Record, number: usize) -> Result<Value, JsError> {
    let refusal = || JsError::new(&format!("game {number} starts from a position that alternating moves cannot reach"));
    let moves = record.as_moves().ok_or_else(refusal)?;
    Ok(map! { "size" => record.size, "rule" => record.rule.map(Rule::name), "moves" => Value::list(moves) })
}
