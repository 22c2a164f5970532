//! Principal variation search below the root.

use rules::{Move, Position};

use super::{
    judge::Judge,
    ordering::{Candidate, History, Threats, select_best},
    transpositions::{self, Bound, Finding, Transpositions},
};
use crate::{
    Score,
    score::{INFINITE, WIN, is_proven},
};

pub const MAX_PLY: usize = 120;
const NODES_BETWEEN_POLLS: u64 = 256;

/// Up to this depth, an estimate that beats beta by the margin is taken without a search.
const FUTILE_DEPTH: i32 = 4;
const FUTILE_MARGIN: Score = 60;
const FUTILE_MARGIN_PER_DEPTH: Score = 40;
/// From this depth on, moves are ordered and reduced by their estimates.
const JUDGED_DEPTH: i32 = 3;
/// From this depth on, a position with no remembered move is searched one turn less.
const UNGUIDED_DEPTH: i32 = 4;

/// The search was told to stop, and its result so far means nothing.
pub struct Interrupted;

#[derive(Clone, Copy)]
pub struct Window {
    pub alpha: Score,
    pub beta: Score,
}

impl Window {
    /// The same window for the opponent.
    pub fn flipped(self) -> Window {
        Window { alpha: -self.beta, beta: -self.alpha }
    }

    /// Asks only whether a score exceeds alpha.
    pub fn narrowed(self) -> Window {
        Window { alpha: self.alpha, beta: self.alpha + 1 }
    }
}

pub struct Searcher<'a> {
    pub judge: Judge<'a>,
    pub transpositions: &'a mut Transpositions,
    pub history: &'a mut History,
    /// Whether to cut lines short and play captures out, or see exactly the depth asked for.
    pub selective: bool,
    pub salt: u64,
    /// Repetition keys of the game's positions whose next occurrence draws.
    pub drawing: &'a [u64],
    /// Repetition keys from the root down.
    pub path: [u64; MAX_PLY + 1],
    /// The moves of every node on the path, one after another.
    pub candidates: Vec<Candidate>,
    pub nodes: u64,
    pub must_stop: &'a dyn Fn(u64) -> bool,
}

/// A position in the tree.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub position: &'a Position,
    pub previous: Option<Move>,
    pub ply: usize,
}

impl Searcher<'_> {
    /// The mover's score for a move, searched `depth` turns further.
    #[inline]
    pub fn score_move(
        &mut self,
        node: Node,
        turn: Move,
        depth: i32,
        window: Window,
    ) -> Result<Score, Interrupted> {
        let child = Node { position: &node.position.after(turn), previous: Some(turn), ply: node.ply + 1 };
        let first = self.candidates.len();
        let score = self.search(child, depth, window.flipped());
        self.candidates.truncate(first);
        Ok(-score?)
    }

    /// A cycle gains nothing for either side, so it counts as a draw even where the rules go on.
    fn repeats(&mut self, Node { position, previous, ply }: Node) -> bool {
        let key = position.repetition_key();
        self.path[ply] = key;
        previous.is_some_and(|turn| turn.from().is_some() && turn.capture().is_none())
            && (self.path[..ply].iter().rev().skip(3).step_by(2).any(|&earlier| earlier == key)
                || self.drawing.contains(&key))
    }

    fn search(&mut self, node: Node, mut depth: i32, mut window: Window) -> Result<Score, Interrupted> {
        let Node { position, ply, .. } = node;
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_BETWEEN_POLLS) && (self.must_stop)(self.nodes) {
            return Err(Interrupted);
        }
        if self.repeats(node) {
            return Ok(0);
        }
        if let Some(score) = self.judge.certain(position, ply) {
            return Ok(score);
        }
        let key = transpositions::key(position, self.salt);
        if depth <= 0 || ply == MAX_PLY {
            return self.play_out_captures(node, self.judge.estimate(position, key), window);
        }
        window.beta = window.beta.min(WIN - ply as Score);
        if window.alpha >= window.beta {
            return Ok(window.alpha);
        }

        let on_main_line = window.beta > window.alpha + 1;
        let entry = self.transpositions.get(key);
        if let Some(entry) = entry.filter(|entry| !on_main_line && i32::from(entry.depth) >= depth) {
            let score = entry.score(ply);
            if entry.bound == Bound::Exact || (entry.bound == Bound::Lower) == (score >= window.beta) {
                return Ok(score);
            }
        }
        let estimate =
            entry.map_or_else(|| self.judge.estimate(position, key), |entry| entry.estimate.into());
        let may_prune = self.selective && !on_main_line && !is_proven(window.beta);
        if may_prune
            && depth <= FUTILE_DEPTH
            && estimate - FUTILE_MARGIN - FUTILE_MARGIN_PER_DEPTH * depth >= window.beta
        {
            return Ok((estimate + window.beta) / 2);
        }
        let remembered = entry.and_then(|entry| entry.best).filter(|&turn| position.check(turn).is_ok());
        if self.selective && remembered.is_none() && depth >= UNGUIDED_DEPTH {
            depth -= 1;
        }

        let (score, best) = self.search_moves(node, depth, window, remembered)?;
        let bound = match best {
            None => Bound::Upper,
            Some(_) if score >= window.beta => Bound::Lower,
            Some(_) => Bound::Exact,
        };
        self.transpositions.put(key, ply, Finding { score, estimate, best, depth, bound });
        Ok(score)
    }

    /// The best score, and its move if that beat alpha.
    fn search_moves(
        &mut self,
        node: Node,
        depth: i32,
        mut window: Window,
        remembered: Option<Move>,
    ) -> Result<(Score, Option<Move>), Interrupted> {
        let mut best_score = -INFINITE;
        let mut best = None;
        // The remembered move usually refutes by itself, which saves listing the others.
        if let Some(turn) = remembered {
            best_score = self.score_move(node, turn, depth - 1, window)?;
            if best_score >= window.beta {
                return Ok((best_score, remembered));
            }
            best = remembered.filter(|_| best_score > window.alpha);
            window.alpha = window.alpha.max(best_score);
        }

        let first = self.candidates.len();
        let judged = self.selective && depth >= JUDGED_DEPTH;
        self.list_moves(node, remembered, judged);
        for place in first..self.candidates.len() {
            let Candidate { turn, promise } = select_best(&mut self.candidates[place..]);
            let tried = (place - first) as i32 + i32::from(remembered.is_some());
            let mut score = INFINITE;
            if tried > 0 {
                let reduction = if judged { reduction(depth, tried, window.alpha - promise) } else { 0 };
                score = self.score_move(node, turn, depth - 1 - reduction, window.narrowed())?;
                if score > window.alpha && reduction > 0 {
                    score = self.score_move(node, turn, depth - 1, window.narrowed())?;
                }
            }
            if tried == 0 || (score > window.alpha && score < window.beta) {
                score = self.score_move(node, turn, depth - 1, window)?;
            }
            best_score = best_score.max(score);
            if score > window.alpha {
                window.alpha = score;
                best = Some(turn);
            }
            if score >= window.beta {
                self.learn_from_refutation(node, depth, first..place);
                break;
            }
        }
        Ok((best_score, best))
    }

    /// With `judged`, a move's promise is its estimated score, which is worth its cost far from the leaves.
    fn list_moves(&mut self, Node { position, previous, .. }: Node, except: Option<Move>, judged: bool) {
        let threats = Threats::of(position);
        position.each_move(|turn| {
            if Some(turn) != except {
                let promise = if judged {
                    let next = position.after(turn);
                    self.nodes += 1;
                    -self.judge.certain(&next, 0).unwrap_or_else(|| self.judge.estimate(&next, 0))
                } else {
                    threats.promise(position, self.history, previous, turn)
                };
                self.candidates.push(Candidate { turn, promise });
            }
        });
    }

    /// The candidate after `failed` refuted the opponent's line.
    fn learn_from_refutation(&mut self, node: Node, depth: i32, failed: std::ops::Range<usize>) {
        let mover = node.position.mover();
        let bonus = (depth * 96).min(768);
        self.history.reward(mover, node.previous, self.candidates[failed.end].turn, bonus);
        for candidate in &self.candidates[failed] {
            self.history.reward(mover, node.previous, candidate.turn, -bonus);
        }
    }

    fn play_out_captures(
        &mut self,
        node: Node,
        estimate: Score,
        mut window: Window,
    ) -> Result<Score, Interrupted> {
        let position = node.position;
        let closable = position.board().closing_points(position.pieces(position.mover())) & position.free();
        if !self.selective || estimate >= window.beta || closable.is_empty() || node.ply == MAX_PLY {
            return Ok(estimate);
        }
        let first = self.candidates.len();
        let threats = Threats::of(position);
        position.each_origin(|from, _, capturing| {
            for to in capturing {
                let turns = position.takeable().into_iter().map(|taken| Move::new(from, to).taking(taken));
                self.candidates.extend(
                    turns.map(|turn| Candidate { turn, promise: threats.capture_promise(position, turn) }),
                );
            }
        });
        let mut best_score = estimate;
        for place in first..self.candidates.len() {
            window.alpha = window.alpha.max(best_score);
            let turn = select_best(&mut self.candidates[place..]).turn;
            best_score = best_score.max(self.score_move(node, turn, 0, window)?);
            if best_score >= window.beta {
                break;
            }
        }
        Ok(best_score)
    }
}

/// How many turns less to search a move that comes late and whose estimate falls `shortfall` below alpha.
/// The sum is in hundredths of a turn.
fn reduction(depth: i32, tried: i32, shortfall: Score) -> i32 {
    let lateness = (depth.ilog2() * (tried as u32 + 1).ilog2()) as i32 * 50;
    ((lateness + shortfall.clamp(-60, 300)) / 100).clamp(0, depth - 1)
}
