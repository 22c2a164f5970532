//! Iterative deepening at the root. A search can be interrupted and taken up again, so that the
//! browser's worker hears its messages.

mod alpha_beta;
mod judge;
mod ordering;
mod root_moves;
mod transpositions;

use std::time::Duration;

use rules::{Game, Move, Point, Position};
use web_time::Instant;

use self::alpha_beta::{Interrupted, MAX_PLY, Node, Searcher, Window};
pub(crate) use self::{judge::Judge, ordering::History, transpositions::Transpositions};
use crate::{
    Engine, Level, Score, book,
    level::Eye,
    score::{INFINITE, Verdict, is_proven, verdict},
};

const MAX_DEPTH: u8 = 64;
/// More than the longest forced win in a game that is searched to its end.
const EXHAUSTIVE_DEPTH: u8 = 20;
/// These turns are within the book, so varying them gives up no value.
const VARIED_TURNS: u8 = 4;
const LARGEST_WHIM: Score = 16;

/// A search ends at whichever comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub time: Option<Duration>,
    pub depth: Option<u8>,
    pub nodes: Option<u64>,
    /// How many of the best moves get a score of their own. With one, a forced move is not searched.
    pub lines: usize,
}

impl Limits {
    pub const NONE: Limits = Limits { time: None, depth: None, nodes: None, lines: 1 };

    pub fn time(time: Duration) -> Limits {
        Limits { time: Some(time), ..Limits::NONE }
    }

    pub fn depth(depth: u8) -> Limits {
        Limits { depth: Some(depth), ..Limits::NONE }
    }

    pub fn nodes(nodes: u64) -> Limits {
        Limits { nodes: Some(nodes), ..Limits::NONE }
    }

    /// The time for one move with `remaining` on the clock. A share of what is left never runs out.
    pub fn share_of_clock(remaining: Duration) -> Duration {
        Limits::share_with(remaining, Duration::ZERO, None)
    }

    /// The same for a clock that gains an `increment` with each move, or is filled after `moves_to_go`.
    pub fn share_with(remaining: Duration, increment: Duration, moves_to_go: Option<u32>) -> Duration {
        const LONGEST: Duration = Duration::from_secs(2);
        const MOVES_EXPECTED: u32 = 40;
        let moves = moves_to_go.unwrap_or(MOVES_EXPECTED).clamp(1, MOVES_EXPECTED);
        let share = (remaining / moves).saturating_add(increment);
        share.min(remaining / 2).min(LONGEST)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    pub turn: Move,
    pub score: Score,
}

pub struct Search {
    game: Game,
    limits: Limits,
    /// `None` for Master.
    eye: Option<Eye>,
    /// Keeps a lower level's entries apart from Master's in the transposition table.
    salt: u64,
    started: Instant,
    drawing: Vec<u64>,
    /// Best first.
    lines: Vec<Line>,
    /// The best of them as the last whole depth left them.
    ranked: Vec<Line>,
    depth: u8,
    /// The lines already searched to `depth + 1`.
    deepened: usize,
    last_depth: u8,
    /// Whether the last depth gives every move its true value.
    ends_exact: bool,
    /// In the opening, a small random liking for each destination.
    whims: [Score; Point::LIMIT],
    nodes: u64,
}

impl Search {
    pub fn new(engine: &mut Engine, game: &Game, level: Level, limits: Limits) -> Search {
        let started = Instant::now();
        engine.select(game.variant());
        engine.transpositions.begin_search();
        let eye = level.eye();
        let sight = eye.map(|eye| eye.turns(&mut engine.rng));
        let is_master = eye.is_none();
        let knowledge = Some(&engine.knowledge[0]).filter(|_| is_master);
        let moves =
            root_moves::candidates(game, knowledge, limits.lines > 1, engine.uses_book, &mut engine.rng);
        let in_tables = knowledge.and_then(|knowledge| knowledge.tables()?.probe(game.position())).is_some();
        let last_depth = match sight {
            _ if moves.is_empty() => 0,
            _ if in_tables || (moves.len() == 1 && limits.lines == 1) => 1,
            Some(turns) => turns,
            None if game.variant().flying => MAX_DEPTH,
            None => EXHAUSTIVE_DEPTH,
        };
        let varies =
            limits.lines == 1 && game.variant().flying && book::turns_played(game.position()) < VARIED_TURNS;
        Search {
            game: game.clone(),
            limits,
            eye,
            salt: if is_master { 0 } else { engine.rng.u64(..) },
            started,
            drawing: root_moves::drawing_keys(game),
            lines: moves.into_iter().map(|turn| Line { turn, score: 0 }).collect(),
            ranked: Vec::new(),
            depth: 0,
            deepened: 0,
            last_depth: last_depth.min(limits.depth.unwrap_or(MAX_DEPTH).max(1)),
            whims: std::array::from_fn(|_| if varies { engine.rng.i32(0..=LARGEST_WHIM) } else { 0 }),
            ends_exact: is_master
                && limits.depth.is_none()
                && (in_tables || !game.variant().flying)
                && limits.lines > 1,
            nodes: 0,
        }
    }

    /// The best moves so far, as many as the limits ask for. Several are all of one depth, so that
    /// their scores compare.
    pub fn lines(&self) -> &[Line] {
        let lines = if self.limits.lines > 1 && self.deepened > 0 { &self.ranked } else { &self.lines };
        &lines[..lines.len().min(self.limits.lines)]
    }

    /// The depth that every move has been searched to.
    pub fn depth(&self) -> u8 {
        self.depth
    }

    /// Whether every line's score is known, so that zero is a draw and no estimate.
    pub fn is_exhaustive(&self) -> bool {
        self.ends_exact && self.depth == self.last_depth
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    /// The best move and the play that the transposition table expects after it.
    pub fn main_line(&self, engine: &Engine) -> Vec<Move> {
        let mut game = self.game.clone();
        let mut next = self.lines().first().map(|line| line.turn);
        while let Some(turn) = next.filter(|_| game.ply() - self.game.ply() < usize::from(self.depth.max(1)))
        {
            let entry = game
                .play(turn)
                .ok()
                .and_then(|()| engine.transpositions.get(transpositions::key(game.position(), self.salt)));
            next = entry.and_then(|entry| entry.best);
        }
        game.moves()[self.game.ply()..].to_vec()
    }

    fn is_spent(&self, nodes: u64) -> bool {
        self.limits.nodes.is_some_and(|limit| nodes >= limit)
            || (self.eye.is_some() && nodes >= Eye::MOST_NODES)
            || self.limits.time.is_some_and(|time| self.elapsed() >= time)
    }

    /// Searches until one more depth is complete or `pause` says so. False once the search is over.
    pub fn deepen(&mut self, engine: &mut Engine, pause: &dyn Fn() -> bool) -> bool {
        if self.depth >= self.last_depth {
            return false;
        }
        engine.select(self.game.variant());
        let judge = Judge::new(&engine.knowledge[0], self.eye);
        let mut lines = std::mem::take(&mut self.lines);
        let mut deepened = self.deepened;
        let mut searcher = Searcher {
            judge,
            transpositions: &mut engine.transpositions,
            history: &mut engine.history,
            selective: self.eye.is_none() && self.game.variant().flying,
            salt: self.salt,
            drawing: &self.drawing,
            path: [self.game.position().repetition_key(); MAX_PLY + 1],
            candidates: Vec::with_capacity(1024),
            nodes: self.nodes,
            // The first depth takes microseconds, and without it no move has been looked at.
            must_stop: &|nodes| self.depth > 0 && (self.is_spent(nodes) || pause()),
        };
        while deepened < lines.len() && self.deepen_line(&mut searcher, &mut lines[..=deepened]).is_ok() {
            deepened += 1;
        }
        self.nodes = searcher.nodes;
        self.lines = lines;
        self.deepened = deepened;
        if deepened == self.lines.len() {
            self.depth += 1;
            self.deepened = 0;
            self.ranked = self.lines().to_vec();
            if self.lines().iter().all(|line| self.is_settled(line.score)) {
                self.last_depth = self.depth;
            }
        }
        self.depth < self.last_depth && !self.is_spent(self.nodes)
    }

    /// Whether a proof is so well within the depth that no shorter one is likely to be hidden.
    fn is_settled(&self, score: Score) -> bool {
        matches!(verdict(score), Verdict::WinIn(turns) | Verdict::LossIn(turns) if 2 * turns <= self.depth.into())
    }

    /// Searches the last of `lines` one depth further and sorts it in among the others.
    fn deepen_line(&self, searcher: &mut Searcher, lines: &mut [Line]) -> Result<(), Interrupted> {
        let place = lines.len() - 1;
        let turn = lines[place].turn;
        let depth = i32::from(self.depth);
        let position = self.game.position();
        let root = Node { position, previous: self.game.moves().last().copied(), ply: 0 };
        let alpha = if place < self.limits.lines { -INFINITE } else { lines[self.limits.lines - 1].score };
        let whim = self.whims[turn.to().index()];
        let window = Window { alpha: alpha - whim, beta: INFINITE };

        let mut score = INFINITE;
        if alpha > -INFINITE {
            let reduction = i32::from(searcher.selective && depth >= 3 && place >= 3 && !is_proven(alpha));
            score = searcher.score_move(root, turn, depth - reduction, window.narrowed())? + whim;
        }
        if score > alpha {
            score = searcher.score_move(root, turn, depth, window)? + whim;
            // Going round in a circle only brings a draw nearer, so with an advantage try something else.
            if score > 0 && !is_proven(score) && self.has_occurred(&position.after(turn)) {
                score /= 2;
            }
        }
        if score > alpha {
            lines[place].score = score;
            let rank = lines[..place].iter().take_while(|line| line.score >= score).count();
            lines[rank..].rotate_right(1);
        } else {
            lines[place].score = -INFINITE;
        }
        Ok(())
    }

    fn has_occurred(&self, position: &Position) -> bool {
        self.game.positions().iter().any(|earlier| earlier.repetition_key() == position.repetition_key())
    }
}
