//! Builds the tables backwards from the captures, in steps short enough to fit between other work.

use std::collections::VecDeque;

use rules::{BySide, Move, Points, Position, Setup, Side, Variant};

use super::{THREE, Tables, Value};

const SPREAD_PER_STEP: usize = 2000;

pub struct Builder {
    tables: Tables,
    /// 0 while solving 3 v 3, which captures in the endings of seven pieces lead into; then 1.
    stage: usize,
    seeded_anchors: usize,
    /// Decided positions, mover first, whose predecessors are still to be seen. Nearest to a capture first.
    decided: VecDeque<(Points, Points)>,
}

impl Builder {
    pub fn new(variant: Variant) -> Builder {
        Builder { tables: Tables::drawn(variant), stage: 0, seeded_anchors: 0, decided: VecDeque::new() }
    }

    pub fn tables(&self) -> Option<&Tables> {
        (self.stage == self.tables.indexes.len()).then_some(&self.tables)
    }

    /// Does a few milliseconds of work. False once the tables are complete.
    pub fn step(&mut self) -> bool {
        let Some(index) = self.tables.indexes.get(self.stage) else { return false };
        if let Some(&anchor) = index.anchors().get(self.seeded_anchors) {
            for (other, _) in index.others(anchor).collect::<Vec<_>>() {
                self.seed(anchor, other);
                if other.len() > THREE {
                    self.seed(other, anchor);
                }
            }
            self.seeded_anchors += 1;
        } else if self.decided.is_empty() {
            self.stage += 1;
            self.seeded_anchors = 0;
        } else {
            for _ in 0..SPREAD_PER_STEP {
                let Some((mover, other)) = self.decided.pop_front() else { break };
                self.spread(mover, other);
            }
        }
        true
    }

    fn position(&self, mover: Points, other: Points) -> Position {
        let pieces = BySide([mover, other]);
        let hand = BySide([0, 0]);
        let setup = Setup { variant: self.tables.variant, pieces, hand, mover: Side::First };
        setup.validate().expect("three or four pieces a side")
    }

    fn decide(&mut self, mover: Points, other: Points, value: Value) {
        let (table, number) = self.tables.slot(mover, other);
        self.tables.values[table][number] = value.pack();
        if value == Value::Loss(0) {
            self.decided.push_front((mover, other));
        } else {
            self.decided.push_back((mover, other));
        }
    }

    /// The opponent's value after the move.
    fn value_after(&self, position: &Position, turn: Move) -> Value {
        let next = position.after(turn);
        if next.strength(Side::Second) < THREE {
            return Value::Loss(0);
        }
        self.tables.stored(next.pieces(Side::Second), next.pieces(Side::First))
    }

    /// Decides a position that is blocked, or that its captures alone settle.
    fn seed(&mut self, mover: Points, other: Points) {
        let position = self.position(mover, other);
        let threatens = !(position.board().closing_points(mover) & position.free()).is_empty();
        if position.outcome().is_some() {
            self.decide(mover, other, Value::Loss(0));
        } else if threatens {
            let mut wins = false;
            position.each_move(|turn| {
                wins = wins
                    || turn.capture().is_some()
                        && matches!(self.value_after(&position, turn), Value::Loss(_));
            });
            if wins {
                self.decide(mover, other, Value::Win(1));
            } else if self.loses_within(&position, 0) {
                self.decide(mover, other, Value::Loss(1));
            }
        }
    }

    /// Whether every move leaves the opponent a win, its quiet ones within `turns`.
    fn loses_within(&self, position: &Position, turns: u8) -> bool {
        let step_loses = |step: Move| {
            let wins_in = |turn| {
                if let Value::Win(needed) = self.value_after(position, turn) { Some(needed) } else { None }
            };
            if position.must_capture(step) {
                position.takeable().into_iter().all(|taken| wins_in(step.taking(taken)).is_some())
            } else {
                wins_in(step).is_some_and(|needed| needed <= turns)
            }
        };
        // A move that holds is most often a block, so those come first.
        let blocks = position.board().closing_points(position.pieces(Side::Second));
        [blocks, position.free() - blocks].into_iter().all(|targets| {
            let mut origins = position.pieces(Side::First).into_iter().map(Some);
            origins.all(|from| {
                (position.destinations(from) & targets).into_iter().all(|to| step_loses(Move::new(from, to)))
            })
        })
    }

    fn spread(&mut self, mover: Points, other: Points) {
        let value = self.tables.stored(mover, other);
        let (Value::Win(turns) | Value::Loss(turns)) = value else { return };
        if self.tables.variant.move_limit.is_some_and(|limit| turns >= limit.turns) {
            return;
        }
        // A quiet move can be played backwards. A piece in a mill came there with a capture.
        let backwards = self.position(other, mover);
        for arrived in other - backwards.board().mills(other) {
            for origin in backwards.destinations(Some(arrived)) {
                let earlier = (other - arrived) | origin;
                if self.tables.stored(earlier, mover) != Value::Draw {
                    continue;
                }
                if matches!(value, Value::Loss(_)) {
                    self.decide(earlier, mover, Value::Win(turns + 1));
                } else if self.loses_within(&self.position(earlier, mover), turns) {
                    self.decide(earlier, mover, Value::Loss(turns + 1));
                }
            }
        }
    }
}
