//! Bilingual text, and how much room it needs.

use std::fmt::{Display, Write};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lang {
    Chinese,
    English,
}

impl Lang {
    pub const ALL: [Lang; 2] = [Lang::Chinese, Lang::English];
    pub const TAGS: [&'static str; 2] = ["zh-CN", "en"];

    /// The language for a browser's tag: Chinese unless the player reads another.
    pub fn for_locale(tag: &str) -> Lang {
        if matches!(tag.as_bytes(), [] | [b'z' | b'Z', b'h' | b'H', ..]) { Lang::Chinese } else { Lang::English }
    }
}

/// A phrase in Chinese and in English. `{0}` to `{9}` stand for values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text(pub &'static str, pub &'static str);

impl Text {
    pub fn get(self, lang: Lang) -> &'static str {
        if lang == Lang::Chinese { self.0 } else { self.1 }
    }

    pub fn fill(self, lang: Lang, values: &[&dyn Display]) -> String {
        let mut filled = String::new();
        let mut letters = self.get(lang).chars();
        while let Some(letter) = letters.next() {
            if letter != '{' {
                filled.push(letter);
            } else if let Some(value) = letters.next().and_then(|digit| values.get(digit.to_digit(10)? as usize)) {
                _ = write!(filled, "{value}");
                letters.next();
            }
        }
        filled
    }
}

fn is_wide(letter: char) -> bool {
    letter >= '\u{2e80}'
}

/// An estimate, on the generous side, since fonts differ by device; painting squeezes a line that overflows.
pub fn text_width(text: &str, size: f32) -> f32 {
    let ems = |letter| match letter {
        ' ' | 'i' | 'j' | 'l' | 'I' | '.' | ',' | ':' | ';' | '!' | '\'' => 0.3,
        'f' | 'r' | 't' | '-' | '(' | ')' => 0.41,
        'm' | 'w' | 'M' | 'W' | '%' => 0.9,
        'A'..='Z' => 0.69,
        _ if is_wide(letter) => 1.0,
        _ => 0.59,
    };
    text.chars().map(ems).sum::<f32>() * size
}

/// Breaks `text` at spaces, between Chinese characters (never before closing punctuation), and at line feeds.
pub fn wrap(text: &str, size: f32, width: f32) -> Vec<String> {
    let mut lines = Vec::new();
    let (mut line, mut word) = (String::new(), String::new());
    let mut previous = ' ';
    for letter in text.chars().chain(['\n']) {
        let closes = matches!(letter, '，' | '。' | '、' | '：' | '；' | '！' | '？' | '）' | '”' | ' ');
        let may_break = !closes && previous != '（' && (previous == ' ' || is_wide(previous) || is_wide(letter));
        if may_break || letter == '\n' || text_width(&word, size) + size > width {
            if !line.is_empty() && text_width(&line, size) + text_width(word.trim_ascii_end(), size) > width {
                lines.push(std::mem::take(&mut line).trim_ascii_end().into());
            }
            line.push_str(&std::mem::take(&mut word));
        }
        if letter == '\n' {
            lines.push(std::mem::take(&mut line));
        } else {
            word.push(letter);
        }
        previous = letter;
    }
    lines
}
