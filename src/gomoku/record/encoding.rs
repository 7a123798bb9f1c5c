//! Bytes to text. Files lie about their encoding, so the bytes decide.

use std::char::REPLACEMENT_CHARACTER;

/// Decodes a run of GBK characters. A table for that would double the download, but most hosts have one to lend.
pub type GbkDecoder = fn(&[u8]) -> Option<String>;

/// Decodes UTF-8 or UTF-16, with or without a byte order mark, and failing those GBK or Latin-1.
pub fn decode(bytes: &[u8], gbk: Option<GbkDecoder>) -> String {
    let text = match bytes {
        [0xff, 0xfe, ..] => decode_utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] => decode_utf16(bytes, u16::from_be_bytes),
        _ => decode_unmarked(bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes), gbk),
    };
    // Joined files have marks in the middle, DOS ends a file with Ctrl-Z, and web pages add zero-width spaces.
    text.chars().filter(|letter| !matches!(letter, '\u{feff}' | '\u{200b}' | '\u{1a}' | '\0')).collect()
}

fn decode_unmarked(bytes: &[u8], gbk: Option<GbkDecoder>) -> String {
    // Records are mostly ASCII, which in UTF-16 has a zero in every other byte.
    let zeros = |start| bytes.iter().skip(start).step_by(2).filter(|byte| **byte == 0).count();
    let (even, odd) = (zeros(0), zeros(1));
    if even.abs_diff(odd) * 8 > bytes.len() {
        return decode_utf16(bytes, if odd > even { u16::from_le_bytes } else { u16::from_be_bytes });
    }
    std::str::from_utf8(bytes).map_or_else(|_| decode_legacy(bytes, gbk), String::from)
}

fn decode_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
    char::decode_utf16(units).map(|letter| letter.unwrap_or(REPLACEMENT_CHARACTER)).collect()
}

fn decode_legacy(mut bytes: &[u8], gbk: Option<GbkDecoder>) -> String {
    // Chinese puts high bytes side by side; accented Latin letters mostly stand alone.
    let runs = || bytes.split(u8::is_ascii);
    let is_chinese = runs().filter(|run| run.len() > 1).count() >= runs().filter(|run| run.len() == 1).count();
    let mut text = String::new();
    while let [byte, rest @ ..] = bytes {
        let mut length = 0;
        while starts_with_gbk(&bytes[length..], is_chinese) {
            length += 2;
        }
        if length == 0 {
            text.push(char::from(*byte));
            bytes = rest;
            continue;
        }
        let (run, rest) = bytes.split_at(length);
        match gbk.and_then(|decode| decode(run)) {
            Some(decoded) => text.push_str(&decoded),
            None => text.extend(std::iter::repeat_n(REPLACEMENT_CHARACTER, length / 2)),
        }
        bytes = rest;
    }
    text
}

/// A GBK character's second byte can equal `\` or `]`, which must not be taken for SGF's.
fn starts_with_gbk(bytes: &[u8], is_chinese: bool) -> bool {
    match bytes {
        [0x81..=0xfe, b']', rest @ ..] => !follows_sgf_value(rest),
        [0x81..=0xfe, b'\\', ..] => true,
        [0x81..=0xfe, 0x40..=0x7e | 0x80..=0xfe, ..] => is_chinese,
        _ => false,
    }
}

/// Whether SGF could go on like this after a value, as it does in Latin-1's `PB[José]PW[Li]`.
fn follows_sgf_value(bytes: &[u8]) -> bool {
    let rest = bytes.trim_ascii_start();
    let name_length = rest.iter().take_while(|byte| byte.is_ascii_uppercase()).count();
    match rest {
        [b';' | b'(' | b')', next @ ..] => {
            matches!(next.trim_ascii_start(), [] | [b';' | b'(' | b')' | b'A'..=b'Z', ..])
        }
        _ => rest.get(name_length) == Some(&b'['),
    }
}
