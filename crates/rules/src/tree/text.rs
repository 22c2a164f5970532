//! A tree as text: `d6 $1 {a junction} f4 ( d2 b4 ) b4`.

use super::{Builder, Mark, Node, Tree};
use crate::{Game, GameText, GameTextError, MoveError, Outcome, ReplayError};

/// A tree as it is sent and linked to. Nothing checks it until it is opened.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Transcript {
    /// Among its moves may stand glyphs, comments and variations.
    pub game: GameText,
    pub outcome: Option<Outcome>,
    pub tags: Vec<(String, String)>,
}

pub(crate) fn braced(comment: &str) -> Option<String> {
    (!comment.is_empty()).then(|| ["{", comment, "}"].concat())
}

impl Tree {
    pub fn transcript(&self) -> Transcript {
        let mut words = Vec::from_iter(braced(&self.notes(Node::START).comment));
        for mark in self.marks() {
            match mark {
                Mark::Open => words.push("(".to_owned()),
                Mark::Close => words.push(")".to_owned()),
                Mark::Turn { node, turn, .. } => {
                    let notes = self.notes(node);
                    words.extend(braced(&notes.lead));
                    words.push(self.start.board().move_text(turn));
                    words.extend(notes.glyphs.iter().map(|number| format!("${number}")));
                    words.extend(braced(&notes.comment));
                }
            }
        }
        let game = GameText { moves: words.join(" "), ..GameText::from(&Game::from_position(self.start)) };
        Transcript { game, outcome: self.outcome(), tags: self.tags.clone() }
    }
}

impl Transcript {
    pub fn of(game: GameText, outcome: Option<Outcome>) -> Transcript {
        Transcript { game, outcome, tags: Vec::new() }
    }

    pub fn tag(&self, name: &str) -> Option<&str> {
        crate::record::find_tag(&self.tags, name)
    }

    pub fn open(&self) -> Result<Tree, GameTextError> {
        let mut builder = Builder::new(self.game.starting_position()?.setup().validate_in_step()?);
        let mut rest = self.game.moves.trim_start();
        while !rest.is_empty() {
            let comment = rest.strip_prefix('{').and_then(|rest| rest.split_once('}'));
            let (word, after) = comment.or(rest.split_once(char::is_whitespace)).unwrap_or((rest, ""));
            let possible = |is_possible: bool| is_possible.then_some(()).ok_or(MoveError::Unreadable);
            let taken = match word {
                _ if comment.is_some() => {
                    builder.comment(word);
                    Ok(())
                }
                "(" => possible(builder.open()),
                ")" => possible(builder.close()),
                _ if let Some(Ok(number)) = word.strip_prefix('$').map(str::parse) => {
                    builder.glyph(number);
                    Ok(())
                }
                _ => builder.play(word),
            };
            taken.map_err(|reason| ReplayError::new(builder.game.ply(), word, reason))?;
            rest = after.trim_start();
        }
        Ok(builder.finish(self.outcome, self.tags.clone()))
    }
}
