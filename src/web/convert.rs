//! [`Value`] to and from JavaScript.

use crate::base::Value;
use js_sys::{Array, Object};
use serde::ser::{Serialize, Serializer};
use wasm_bindgen::prelude::*;

/// Deeper than any option or grid; it also stops an object that contains itself.
const MAX_DEPTH: usize = 8;
/// More values than the largest grid or move list holds.
const MAX_VALUES: usize = 20_000;

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Value::Null => serializer.serialize_unit(),
            Value::Bool(flag) => serializer.serialize_bool(*flag),
            Value::Number(number) => serializer.serialize_f64(*number),
            Value::Text(text) => serializer.serialize_str(text),
            Value::List(items) => serializer.collect_seq(items),
            Value::Map(entries) => serializer.collect_map(entries.iter().map(|(key, value)| (key, value))),
        }
    }
}

pub fn to_js(value: &Value) -> JsValue {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_or(JsValue::NULL)
}

/// Reads the argument called `name`. Serde's reader is not used, because its error messages link float printing.
pub fn from_js(name: &str, value: &JsValue) -> Result<Value, JsError> {
    read(value, 0, &mut { MAX_VALUES }).map_err(|fault| JsError::new(&format!("{name} {fault}")))
}

fn read(value: &JsValue, depth: usize, values_left: &mut usize) -> Result<Value, &'static str> {
    *values_left = values_left.checked_sub(1).ok_or("is too large: it holds more than 20,000 values")?;
    if depth > MAX_DEPTH {
        return Err("is nested more than 8 deep");
    }
    let mut read_child = |child: JsValue| read(&child, depth + 1, values_left);
    if let Some(number) = value.as_f64() {
        Ok(Value::Number(number))
    } else if value.is_null_or_undefined() {
        Ok(Value::Null)
    } else if let Some(flag) = value.as_bool() {
        Ok(Value::Bool(flag))
    } else if let Some(text) = value.as_string() {
        Ok(Value::Text(text))
    } else if Array::is_array(value) {
        let mut items = Vec::new();
        for item in value.unchecked_ref::<Array>().iter() {
            items.push(read_child(item)?);
        }
        Ok(Value::List(items))
    } else if value.is_object() {
        let mut entries = Vec::new();
        for entry in Object::entries(value.unchecked_ref::<Object>()).iter() {
            let entry: Array = entry.unchecked_into();
            let key = entry.get(0).as_string().unwrap_or_default();
            match read_child(entry.get(1))? {
                Value::Null => {}
                child => entries.push((key, child)),
            }
        }
        Ok(Value::Map(entries))
    } else {
        // Described as text, so that the field's own check refuses it by name.
        Ok(Value::Text(format!("<{}>", value.js_typeof().as_string().unwrap_or_default())))
    }
}
