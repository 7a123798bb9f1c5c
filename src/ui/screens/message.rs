use crate::ui::{Screen, Text, Ui};

/// A screen that only says something.
pub struct Message {
    title: Text,
    body: String,
}

impl Message {
    pub fn new(title: Text, body: String) -> Self {
        Self { title, body }
    }
}

impl Screen for Message {
    fn frame(&mut self, ui: &mut Ui) {
        if ui.alert(ui.tr(self.title), &self.body) {
            ui.pop();
        }
    }
}
