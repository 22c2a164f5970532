mod entry;
mod export;
mod fields;
mod recovery_code;
mod settings;

pub use self::{
    entry::{Recover, SignIn, SignUp},
    settings::Settings,
};
