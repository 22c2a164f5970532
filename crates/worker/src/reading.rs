use rules::{
    ReplayError,
    record::{self, Notice, PLAYER_TAGS, Record, RecordError},
    tree::Transcript,
};
use serde::{Deserialize, Serialize};

/// One game of a record, read as one variant. The moves stay text until the game is opened.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Reading {
    /// The game's place in the record. A game that fits several variants has a reading for each.
    pub number: usize,
    pub names: [String; 2],
    pub game: Result<Transcript, RecordError>,
    pub turns: usize,
    pub fault: Option<ReplayError>,
    pub notices: Vec<Notice>,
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
    let name = |tag| record.tag(tag).filter(|&name| name != "?").unwrap_or_default().to_owned();
    let reading = |replay: Result<record::Replay, RecordError>| {
        let game = replay.as_ref().map(|replay| replay.tree.transcript()).map_err(Clone::clone);
        let (turns, fault, notices) =
            replay.map(|it| (it.game.ply(), it.fault, it.notices)).unwrap_or_default();
        Reading { number, names: PLAYER_TAGS.map(name), game, turns, fault, notices }
    };
    replays.into_iter().map(reading).collect()
}

/// All games of a text as one record. One that cannot be read whole, or in one way only, stays as it is.
pub fn rewrite(text: &str) -> String {
    let rewritten = |record: &Record| match record.replay(None) {
        Ok(replay) if replay.fault.is_none() => record::write(&replay.tree),
        _ if record.source().starts_with('[') => format!("{}\n", record.source()),
        // The tag parts it from the game before.
        _ => format!("[Event \"?\"]\n\n{}\n", record.source()),
    };
    Vec::from_iter(record::read(text).iter().flatten().map(rewritten)).join("\n")
}
