use super::{Cell, Value};
use std::fmt;

/// Why outside data was refused; the message names the field.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FieldError(pub String);

impl fmt::Display for FieldError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for FieldError {}

/// A [`Value`] with the name it goes by, so that each refusal can say what was wrong and where.
///
/// ```
/// use linkfive::{base::Field, map};
///
/// let config = map! { "rows" => "many" };
/// let error = Field::new("link", &config).get("rows").integer(1, 32).unwrap_err();
/// assert_eq!(error.0, r#"link.rows must be a whole number from 1 to 32, not "many""#);
/// ```
#[derive(Clone, Debug)]
pub struct Field<'a> {
    pub name: String,
    pub value: &'a Value,
}

impl<'a> Field<'a> {
    pub fn new(name: &str, value: &'a Value) -> Self {
        Self { name: name.into(), value }
    }

    pub fn get(&self, key: &str) -> Field<'a> {
        let name = if self.name.is_empty() { key.into() } else { format!("{}.{key}", self.name) };
        Field { name, value: self.value.get(key) }
    }

    /// The entry `key`, unless it is absent or null.
    pub fn optional(&self, key: &str) -> Option<Field<'a>> {
        Some(self.get(key)).filter(|field| !matches!(field.value, Value::Null))
    }

    /// The error for a value that is not `wanted`, such as "a list".
    pub fn refuse(&self, wanted: &str) -> FieldError {
        let found = match self.value {
            Value::List(items) => format!("a list of {}", items.len()),
            Value::Map(_) => "an object".into(),
            Value::Text(text) if text.len() > 40 => "a longer text".into(),
            Value::Number(number) if *number != (*number as i64) as f64 => "a fraction or NaN".into(),
            other => other.to_json(),
        };
        FieldError(format!("{} must be {wanted}, not {found}", self.name))
    }

    /// Checks that this is an object (or absent) with no key but the `known` ones, which catches misspelt options.
    pub fn only_keys(&self, known: &[&str]) -> Result<(), FieldError> {
        if !matches!(self.value, Value::Map(_) | Value::Null) {
            return Err(self.refuse("an object"));
        }
        match self.value.entries().iter().find(|(key, _)| !known.contains(&key.as_str())) {
            Some((key, _)) => Err(FieldError(format!("{} is unknown; use {}", self.get(key).name, known.join(", ")))),
            None => Ok(()),
        }
    }

    pub fn integer(&self, min: i64, max: i64) -> Result<i64, FieldError> {
        match *self.value {
            Value::Number(number) if number == (number as i64) as f64 && (min..=max).contains(&(number as i64)) => {
                Ok(number as i64)
            }
            _ => Err(self.refuse(&format!("a whole number from {min} to {max}"))),
        }
    }

    pub fn unsigned(&self) -> Result<u32, FieldError> {
        self.integer(0, u32::MAX.into()).map(|number| number as u32)
    }

    pub fn flag(&self) -> Result<bool, FieldError> {
        if let Value::Bool(flag) = self.value { Ok(*flag) } else { Err(self.refuse("true or false")) }
    }

    pub fn text(&self) -> Result<&'a str, FieldError> {
        self.value.as_text().ok_or_else(|| self.refuse("a string"))
    }

    /// The position of this string among `names`.
    pub fn choice(&self, names: &[&str]) -> Result<usize, FieldError> {
        let index = names.iter().position(|name| Some(*name) == self.value.as_text());
        index.ok_or_else(|| self.refuse(&format!("one of {}", names.join(", "))))
    }

    /// The items of a list of at most `limit`.
    pub fn list(&self, limit: usize) -> Result<Vec<Field<'a>>, FieldError> {
        match self.value {
            Value::List(items) if items.len() <= limit => {
                let named = |(index, value)| Field { name: format!("{}[{index}]", self.name), value };
                Ok(items.iter().enumerate().map(named).collect())
            }
            _ => Err(self.refuse(&format!("a list of at most {limit}"))),
        }
    }

    /// A `[row, col]`, on a board or not.
    pub fn any_cell(&self) -> Result<Cell, FieldError> {
        let coordinate = |value| Field::new("", value).integer(i16::MIN.into(), i16::MAX.into()).ok();
        let [row, col] = self.value.items() else { return Err(self.refuse("[row, col]")) };
        let (row, col) = coordinate(row).zip(coordinate(col)).ok_or_else(|| self.refuse("two small whole numbers"))?;
        Ok(Cell::new(row as i16, col as i16))
    }

    /// A `[row, col]` on a board of `rows` by `cols`.
    pub fn cell(&self, rows: usize, cols: usize) -> Result<Cell, FieldError> {
        let cell = self.any_cell()?;
        if cell.is_within(rows, cols) {
            Ok(cell)
        } else {
            Err(FieldError(format!("{} is {cell}, which is off the {rows}×{cols} board", self.name)))
        }
    }
}
