use crate::{app::ui::Field, wire::PASSWORD_LENGTH};

pub fn username(hint: Option<String>) -> Field {
    Field { label: t!(username), autocomplete: "username", hint }
}

pub fn current_password(label: String) -> Field {
    Field { label, autocomplete: "current-password", hint: None }
}

pub fn new_password(label: String) -> Field {
    let hint = t!(password_hint, fewest = PASSWORD_LENGTH.start());
    Field { label, autocomplete: "new-password", hint: Some(hint) }
}
