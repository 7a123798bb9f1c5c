//! The generator, JSON and field readers.

use crate::support::json;
use linkfive::base::{Cell, Field, JsonError, Random, Value};
use linkfive::map;

pub fn pick<T: Clone>(random: &mut Random, items: &[T]) -> T {
    items[random.below(items.len())].clone()
}

fn any_text(random: &mut Random) -> String {
    let letters = ['a', '"', '\\', '\n', '\0', '/', '连', '😀', ' ', '{', ',', 'u'];
    (0..random.below(6)).map(|_| pick(random, &letters)).collect()
}

pub fn any_value(random: &mut Random, depth: usize) -> Value {
    match random.below(if depth == 0 { 5 } else { 7 }) {
        0 => Value::Null,
        1 => (random.below(2) == 0).into(),
        2 => random.below(40).into(),
        3 => pick(random, &[-1, 255, 256, 65_536, i64::from(u32::MAX), 1 << 32, -(1 << 40)]).into(),
        4 => any_text(random).into(),
        5 => Value::list((0..random.below(4)).map(|_| any_value(random, depth - 1))),
        _ => (0..random.below(4)).fold(map! {}, |map, _| map.with(&any_text(random), any_value(random, depth - 1))),
    }
}

#[test]
fn the_generator_gives_the_reference_pcg32_stream() {
    // PCG-XSH-RR written out, on oorandom's default stream.
    let increment = (1_442_695_040_888_963_407_u64 << 1) | 1;
    let advance = |state: u64| state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(increment);
    let mut state = advance(advance(0).wrapping_add(7));
    let mut random = Random::new(7);
    for _ in 0..100 {
        let expected = ((((state >> 18) ^ state) >> 27) as u32).rotate_right((state >> 59) as u32);
        assert_eq!(random.next_u32(), expected);
        state = advance(state);
    }
}

#[test]
fn json_round_trips() {
    let mut random = Random::new(1);
    for _ in 0..3000 {
        let value = any_value(&mut random, 4);
        assert_eq!(Value::from_json(&value.to_json()), Ok(value));
    }
}

#[test]
fn json_reads_what_other_writers_produce() {
    let text = "\u{feff} {\r\n \"a\" : [ 1 , -2 ] ,\"b\":\"\\u8fde\\ud83d\\ude00\\n\\/\" }\n";
    assert_eq!(json(text), map! { "a" => Value::list([1, -2]), "b" => "连😀\n/" });
}

#[test]
fn broken_json_is_refused_with_its_place() {
    for (text, byte) in [("", 0), ("[1,]", 3), ("[1 2]", 3), ("{\"a\" 1}", 5), ("1.5", 1), ("\"open", 5), ("{} x", 2)] {
        assert_eq!(Value::from_json(text), Err(JsonError(byte)), "{text}");
    }
    assert_eq!(Value::from_json(&"[".repeat(1_000_000)), Err(JsonError(17)));
}

#[test]
fn fields_name_what_is_wrong() {
    let value = map! { "size" => 2.5, "cell" => Cell::new(3, -1), "rule" => "go", "sise" => 1 };
    let field = Field::new("gomoku", &value);
    let errors = [
        field.get("size").integer(5, 22).unwrap_err().0,
        field.get("cell").cell(15, 15).unwrap_err().0,
        field.get("rule").choice(&["renju", "caro"]).unwrap_err().0,
        field.only_keys(&["size", "cell", "rule"]).unwrap_err().0,
    ];
    let expected = [
        "gomoku.size must be a whole number from 5 to 22, not a fraction or NaN",
        "gomoku.cell is [3, -1], which is off the 15×15 board",
        "gomoku.rule must be one of renju, caro, not \"go\"",
        "gomoku.sise is unknown; use size, cell, rule",
    ];
    assert_eq!(errors, expected);
}
