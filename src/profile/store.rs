//! Versioned saves, one JSON text for each record.

use super::Reading;
use super::journal::{self, Edit};
use crate::base::{Field, FieldError, Value};
use crate::{map, within};

/// The format this release writes, and the newest it reads.
pub const VERSION: u32 = 2;
/// What the latest import replaced: each record's old text, by name.
pub(super) const BEFORE_IMPORT: &str = "~before-import";

/// A host's storage, holding this game's texts alone.
pub trait Storage {
    fn read(&self, name: &str) -> Option<String>;
    /// Returns false if storage is blocked or full. The text must then be kept as by [`Storage::hold`].
    fn write(&mut self, name: &str, text: &str) -> bool;
    /// Keeps a text in memory only, where `read` finds it until another tab changes what is stored.
    fn hold(&mut self, name: &str, text: &str);
    fn remove(&mut self, name: &str);
    fn names(&self) -> Vec<String>;
}

/// Something saved under a name of its own. Its default stands in when there is no save.
pub trait Stored: Default {
    const NAME: &'static str;
    /// Its reader is in `Part::Records`, which screens wait for unless there is nothing to read.
    const IS_READ_LATE: bool = false;

    /// Reads the data of any released version, and refuses it if any part is bad.
    fn read(data: &Field) -> Result<Self, FieldError>;

    /// The good parts of data that [`Stored::read`] refuses. See [`Reading::Lenient`].
    fn salvage(_data: &Field, _lenient: Reading) -> Option<Self> {
        None
    }

    fn write(&self) -> Value;
}

/// Something the player is told, once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    Unavailable,
    Damaged,
    Newer,
}

/// Nothing is cached: each change reads storage first, so two tabs add to each other's records.
pub struct Store {
    pub(super) storage: Box<dyn Storage>,
    /// Records whose stored text must not be overwritten.
    protected: Vec<String>,
    /// The writes of an open [`Store::atomically`].
    pending: Option<Vec<Edit>>,
    /// A change could be neither finished nor taken back, so nothing more is written until the next start.
    pub(super) is_stuck: bool,
    notices: Vec<Notice>,
    notices_told: usize,
    has_saved: bool,
    /// The text last saved. Finding it still there shows that it may be replaced, without parsing it.
    last_saved: String,
    /// A default has stood in for a record whose reader is not loaded.
    pub(crate) has_unread: bool,
}

impl Store {
    pub fn new(mut storage: Box<dyn Storage>) -> Self {
        let is_stuck = !journal::roll_back(storage.as_mut());
        Self {
            storage,
            protected: Vec::new(),
            pending: None,
            is_stuck,
            notices: Vec::new(),
            notices_told: 0,
            has_saved: false,
            last_saved: String::new(),
            has_unread: false,
        }
    }

    pub fn load<T: Stored>(&mut self) -> T {
        if !T::IS_READ_LATE {
            return self.read();
        }
        within!(Records, self.read()).unwrap_or_else(|| {
            self.has_unread |= !self.text(T::NAME).is_empty();
            T::default()
        })
    }

    fn read<T: Stored>(&mut self) -> T {
        let Some(envelope) = self.open(T::NAME) else { return T::default() };
        let data = Field::new(T::NAME, envelope.get("data"));
        T::read(&data).unwrap_or_else(|_| {
            self.set_aside(T::NAME);
            T::salvage(&data, Reading::Lenient)
                .inspect(|rest| self.save_named(T::NAME, rest.write()))
                .unwrap_or_default()
        })
    }

    pub fn update<T: Stored>(&mut self, change: impl FnOnce(&mut T)) -> T {
        let mut record = self.load();
        change(&mut record);
        self.save_named(T::NAME, record.write());
        record
    }

    /// For what has no default, such as a game in progress. A text that `read` refuses is set aside.
    pub fn load_named<T>(&mut self, name: &str, read: impl FnOnce(&Field) -> Result<T, FieldError>) -> Option<T> {
        let envelope = self.open(name)?;
        let record = read(&Field::new(name, envelope.get("data"))).ok();
        if record.is_none() {
            self.set_aside(name);
        }
        record
    }

    pub fn save_named(&mut self, name: &str, data: Value) {
        self.has_saved = true;
        self.put(name, map! { "version" => VERSION, "data" => data }.to_json());
    }

    pub fn remove(&mut self, name: &str) {
        self.put(name, String::new());
    }

    /// Stores all that `change` saves and removes, or else none of it; then it lives in memory only.
    pub fn atomically(&mut self, change: &mut dyn FnMut(&mut Store)) {
        if self.pending.is_some() {
            return change(self);
        }
        self.pending = Some(Vec::new());
        change(self);
        let edits = self.pending.take().unwrap_or_default();
        if !self.commit(&edits) {
            edits.iter().for_each(|edit| self.storage.hold(&edit.name, &edit.text));
            self.notify(Notice::Unavailable);
        }
    }

    /// Returns whether all the edits were stored. If not, none was.
    pub(super) fn commit(&mut self, edits: &[Edit]) -> bool {
        let is_stored = !self.is_stuck && journal::apply(self.storage.as_mut(), edits);
        self.is_stuck = self.is_stuck || !is_stored && !journal::roll_back(self.storage.as_mut());
        is_stored
    }

    /// The names of the records that start with `prefix`.
    pub fn names(&self, prefix: &str) -> Vec<String> {
        let mut names = self.storage.names();
        names.retain(|name| name.starts_with(prefix) && is_record_name(name));
        names
    }

    /// Counts as a save, for a screen that keeps its progress in its route.
    pub fn note_progress(&mut self) {
        self.has_saved = true;
    }

    /// Whether anything was saved since this was last asked.
    pub fn take_has_saved(&mut self) -> bool {
        std::mem::take(&mut self.has_saved)
    }

    pub fn take_notice(&mut self) -> Option<Notice> {
        let notice = *self.notices.get(self.notices_told)?;
        self.notices_told += 1;
        Some(notice)
    }

    pub fn can_undo_import(&self) -> bool {
        !self.text(BEFORE_IMPORT).is_empty()
    }

    /// Every readable record, as the text of a file.
    pub fn export(&mut self) -> String {
        let mut records = map! {};
        for name in self.names("").iter().filter(|name| !is_secret(name)) {
            if let Some(envelope) = self.open(name) {
                records.set(name, envelope);
            }
        }
        map! { "linkfive" => VERSION, "records" => records }.to_json()
    }

    /// A record's text; empty if there is none.
    pub fn text(&self, name: &str) -> String {
        match self.pending.iter().flatten().find(|edit| edit.name == name) {
            Some(edit) => edit.text.clone(),
            None => self.storage.read(name).unwrap_or_default(),
        }
    }

    /// Whether a record is the last that this tab saved, and no other tab has changed it.
    pub fn is_as_saved(&self, name: &str) -> bool {
        self.text(name) == self.last_saved
    }

    /// An empty `text` removes the record.
    fn put(&mut self, name: &str, text: String) {
        let before = self.text(name);
        if before == text {
            return;
        }
        if before != self.last_saved {
            self.open(name);
        }
        self.last_saved = text.clone();
        let edit = Edit { name: name.into(), text };
        if self.is_protected(name) {
            self.storage.hold(name, &edit.text);
        } else if let Some(pending) = &mut self.pending {
            pending.retain(|earlier| earlier.name != name);
            pending.push(edit);
        } else if self.is_stuck || !edit.apply(self.storage.as_mut()) {
            self.storage.hold(name, &edit.text);
            self.notify(Notice::Unavailable);
        }
    }

    pub(super) fn may_replace(&mut self, name: &str) -> bool {
        self.open(name);
        !self.is_protected(name)
    }

    fn is_protected(&self, name: &str) -> bool {
        self.protected.iter().any(|protected| protected == name)
    }

    /// A record's `{version, data}`, if this release can read it.
    fn open(&mut self, name: &str) -> Option<Value> {
        let text = Some(self.text(name)).filter(|text| !text.is_empty())?;
        let envelope = Value::from_json(&text).unwrap_or_default();
        match version(&envelope, "version").or_else(|| leading_version(&text).filter(|version| *version > VERSION)) {
            Some(..=VERSION) => return Some(envelope),
            Some(_) => self.protect(name, Notice::Newer),
            None => self.set_aside(name),
        }
        None
    }

    /// Moves a damaged record out of the way, where it is kept.
    pub fn set_aside(&mut self, name: &str) {
        let text = self.text(name);
        let is_free = |aside: &String| self.storage.read(aside).is_none_or(|earlier| earlier == text);
        let aside = (1u32..).map(|number| format!("{name}~damaged{number}")).find(is_free).unwrap_or_default();
        if self.storage.write(&aside, &text) {
            self.storage.remove(name);
            self.notify(Notice::Damaged);
        } else {
            self.protect(name, Notice::Damaged);
        }
    }

    fn protect(&mut self, name: &str, notice: Notice) {
        if !self.is_protected(name) {
            self.protected.push(name.into());
        }
        self.notify(notice);
    }

    fn notify(&mut self, notice: Notice) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }
}

pub(super) fn version(value: &Value, key: &str) -> Option<u32> {
    Field::new("", value.get(key)).unsigned().ok().filter(|version| *version > 0)
}

/// The version of a text that starts as ours do but goes on in a way this release cannot parse.
fn leading_version(text: &str) -> Option<u32> {
    let digits = text.strip_prefix("{\"version\":")?.bytes().take_while(u8::is_ascii_digit);
    Some(digits.take(6).fold(0, |number, digit| number * 10 + u32::from(digit - b'0')))
}

/// Texts that were set aside have a `~` in their names, and so are not records.
pub(super) fn is_record_name(name: &str) -> bool {
    (1..=64).contains(&name.len()) && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-".contains(&byte))
}

/// What proves to a server who the player is stays on the device, since an export may be passed round.
fn is_secret(name: &str) -> bool {
    name == "online.guests"
}
