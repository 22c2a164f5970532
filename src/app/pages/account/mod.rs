mod entry;
mod settings;

pub use entry::{Recover, SignIn, SignUp};
pub use settings::Settings;

use crate::{api::PASSWORD_LENGTH, app::ui::Field};

fn current_password(label: String) -> Field {
    Field { label, autocomplete: "current-password", hint: None }
}

fn new_password(label: String) -> Field {
    Field {
        label,
        autocomplete: "new-password",
        hint: Some(t!(password_hint, fewest = PASSWORD_LENGTH.start())),
    }
}
