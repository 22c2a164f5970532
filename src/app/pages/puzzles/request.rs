//! What the address asks for.

use leptos_router::params::ParamsMap;
use rules::Variant;

use crate::{
    play::{daily, training::Collection},
    wire::Address,
};

#[derive(Clone, PartialEq)]
pub struct Request {
    pub variant: Variant,
    pub collection: Collection,
    /// With neither an id nor a day, the next puzzle is chosen for the player.
    pub id: Option<String>,
    pub day: Option<i64>,
}

pub fn daily_path(day: i64) -> String {
    format!("{}?day={day}", Address::Puzzles(daily::variant(day)).path())
}

impl Request {
    pub fn read(variant: Variant, query: &ParamsMap) -> Request {
        let theme = query.get_str("theme");
        let day = query
            .get_str("day")
            .and_then(|day| day.parse().ok())
            .filter(|&day| daily::variant(day) == variant);
        let collection = Collection::all(variant).into_iter().find(|each| Some(each.key()) == theme);
        let collection = collection.filter(|_| day.is_none()).unwrap_or(Collection::Mixed);
        Request { variant, collection, id: query.get("id"), day }
    }
}

pub fn path(variant: Variant, collection: Collection, id: Option<&str>) -> String {
    let mut fields =
        Vec::from_iter((collection != Collection::Mixed).then(|| format!("theme={}", collection.key())));
    fields.extend(id.map(|id| format!("id={id}")));
    let mark = if fields.is_empty() { "" } else { "?" };
    [Address::Puzzles(variant).path(), mark.to_owned(), fields.join("&")].concat()
}
