//! Small parts that every page uses.

mod button;
mod card;
mod choice;
mod copy;
mod dialog;
mod form;
mod header;
mod list;
mod loaded;
mod navigation;
mod notice;
mod qr_code;

pub use self::{
    button::{Button, Offer},
    card::{Aside, Card},
    choice::{Choice, Menu, Options},
    copy::CopyButton,
    dialog::{Confirmation, Dialog},
    form::{Field, Form, Typed, submission},
    header::{Header, set_title},
    list::{List, ListItem},
    loaded::{Waiting, loaded},
    navigation::{Anchor, Link, use_address, use_go},
    notice::{Notice, Notices},
    qr_code::QrCode,
};
