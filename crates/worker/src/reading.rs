use rules::{
    GameText, Outcome, ReplayError,
    record::{self, Record, RecordError},
};
use serde::{Deserialize, Serialize};

const LONGEST_NAME: usize = 40;

/// One game of a record, read as one variant. The moves stay text until the game is opened.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Reading {
    /// The game's place in the record. A game that fits several variants has a reading for each.
    pub number: usize,
    pub names: [String; 2],
    /// With the legal moves only.
    pub game: Result<GameText, RecordError>,
    pub outcome: Option<Outcome>,
    pub fault: Option<ReplayError>,
}

pub fn read(text: &str) -> Result<Vec<Reading>, RecordError> {
    Ok((1..).zip(record::read(text)?).flat_map(|(number, record)| readings(number, &record)).collect())
}

fn readings(number: usize, record: &Record) -> Vec<Reading> {
    let replays = match record.replay(None) {
        Err(RecordError::Ambiguous(variants)) => {
            variants.into_iter().map(|variant| record.replay(Some(variant))).collect()
        }
        replay => vec![replay],
    };
    let name = |tag| {
        record.tag(tag).filter(|&name| name != "?").unwrap_or_default().chars().take(LONGEST_NAME).collect()
    };
    let reading = |replay: Result<record::Replay, RecordError>| {
        let outcome = replay.as_ref().ok().and_then(|replay| replay.outcome);
        let fault = replay.as_ref().ok().and_then(|replay| replay.fault.clone());
        let game = replay.map(|replay| GameText::from(&replay.game));
        Reading { number, names: ["White", "Black"].map(name), game, outcome, fault }
    };
    replays.into_iter().map(reading).collect()
}
