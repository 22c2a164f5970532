//! From one of Zen's searches to a finding.

use rules::{Game, Move, Position, Value};
use zen::{Engine, Level, Limits, Score, Search};

use crate::{Choice, Finding, Known, Traps};

/// How many of a position's best moves a review scores.
pub const LINES: usize = 3;

/// A game's nodes are shared among its positions, within bounds for each.
pub fn nodes_per_position(turns: usize) -> u32 {
    const WHOLE_GAME: u32 = 8_000_000;
    (WHOLE_GAME / (turns as u32 + 1)).clamp(60_000, 400_000)
}

/// As a review does, without a pause.
pub fn examine(engine: &mut Engine, game: &Game, nodes: u32) -> Finding {
    Finding::of_ending(game).unwrap_or_else(|| {
        while !engine.start_afresh(game.position()) {}
        let mut search =
            Search::new(engine, game, Level::Master, Limits { lines: LINES, ..Limits::nodes(nodes.into()) });
        while search.deepen(engine, &|| false) {}
        Finding::of_search(engine, &search, game).with_every_move(engine, &search, game)
    })
}

impl Finding {
    /// The game must not be over.
    pub fn of_search(engine: &Engine, search: &Search, game: &Game) -> Finding {
        let choice = |line: &zen::Line| {
            let known =
                proven(game, line.score).or(search.is_exhaustive().then_some(Known::sure(Value::Draw)));
            let is_doubtful = zen::is_proven(line.score) && proven(game, line.score).is_none();
            Choice {
                turn: line.turn,
                score: Some(line.score),
                known: known.filter(|_| !is_doubtful),
                traps: None,
            }
        };
        let choices = Vec::from_iter(search.lines().iter().map(choice));
        let chances = zen::chances(search.lines()[0].score);
        Finding { known: choices[0].known, choices, main_line: search.main_line(engine), chances }
    }

    /// Adds the other moves, with what the rules, the book and the tables say of each.
    #[must_use]
    pub fn with_every_move(mut self, engine: &Engine, search: &Search, game: &Game) -> Finding {
        let is_lost = search
            .lines()
            .last()
            .and_then(|line| proven(game, line.score))
            .filter(|it| it.value == Value::Loss);
        for turn in game.legal_moves() {
            if self.choice(turn).is_none() {
                self.choices.push(Choice { turn, score: None, known: is_lost, traps: None });
            }
        }
        for choice in &mut self.choices {
            choice.known = choice.known.or_else(|| looked_up(engine, game, choice.turn));
            choice.traps = traps(engine, &game.position().after(choice.turn));
        }
        self.settle();
        self
    }
}

/// The search sees repetitions, but the tables that it may have reached do not.
fn proven(game: &Game, score: Score) -> Option<Known> {
    let moves = zen::turns_to_end(score).map(|turns| turns.div_ceil(2));
    let is_doubtful = game.variant().flying && game.is_near_repetition() && moves != Some(1);
    let value = if score > 0 { Value::Win } else { Value::Loss };
    (zen::is_proven(score) && !is_doubtful).then_some(Known { moves, ..Known::sure(value) })
}

fn looked_up(engine: &Engine, game: &Game, turn: Move) -> Option<Known> {
    let next = game.position().after(turn);
    if game.would_draw_by_repetition(turn) {
        return Some(Known::sure(Value::Draw));
    }
    match engine.certain_score(&next, 1) {
        Some(0) => Some(Known::sure(Value::Draw)),
        Some(score) => proven(game, -score),
        None => Known::solved(game, !engine.book_value(&next)?),
    }
}

/// `None` unless the value of every reply is known.
fn traps(engine: &Engine, position: &Position) -> Option<Traps> {
    let replies = position.legal_moves();
    let loses = |&reply: &Move| {
        let next = position.after(reply);
        let wins = engine.certain_score(&next, 0).map(|score| score > 0);
        wins.or_else(|| Some(engine.book_value(&next)? == Value::Win)).map(usize::from)
    };
    Some(Traps { losing: replies.iter().map(loses).sum::<Option<usize>>()?, replies: replies.len() })
}
