use super::Record;
use crate::base::{Field, FieldError, Value};
use crate::map;

/// The player's preferences. `None` follows the device.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// A language tag.
    pub lang: Option<String>,
    pub dark: Option<bool>,
    pub reduced_motion: Option<bool>,
    pub muted: bool,
    pub music: bool,
    pub vibration: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { lang: None, dark: None, reduced_motion: None, muted: false, music: false, vibration: true }
    }
}

impl Record for Settings {
    const NAME: &'static str = "settings";

    fn read(data: &Field) -> Result<Self, FieldError> {
        let optional_flag = |key| data.optional(key).map(|field| field.flag()).transpose();
        Ok(Self {
            lang: data.optional("lang").map(|field| field.text()).transpose()?.map(String::from),
            dark: optional_flag("dark")?,
            reduced_motion: optional_flag("reducedMotion")?,
            muted: data.get("muted").flag()?,
            music: data.get("music").flag()?,
            vibration: data.get("vibration").flag()?,
        })
    }

    fn write(&self) -> Value {
        map! {
            "lang" => self.lang.as_deref(),
            "dark" => self.dark,
            "reducedMotion" => self.reduced_motion,
            "muted" => self.muted,
            "music" => self.music,
            "vibration" => self.vibration,
        }
    }
}
