//! Moves and positions as text: `d6-d5xa1` and `W......./......../........ b 8,9`.

use std::fmt::{self, Write};

use crate::{Board, BySide, Move, Points, Position, Setup, SetupError, Side, Variant};

/// The board field has this many groups between slashes.
const GROUPS: usize = 3;
/// A point's name is a letter and a digit.
const NAME_LEN: usize = 2;

impl Board {
    pub fn parse_move(&self, text: &str) -> Option<Move> {
        let (first, rest) = text.split_at_checked(NAME_LEN)?;
        let first = self.point(first)?;
        let (step, rest) = match rest.strip_prefix('-') {
            Some(rest) => {
                let (to, rest) = rest.split_at_checked(NAME_LEN)?;
                (Move::new(Some(first), self.point(to)?), rest)
            }
            None => (Move::new(None, first), rest),
        };
        if rest.is_empty() {
            return Some(step);
        }
        let taken = rest.strip_prefix(['x', 'X'])?;
        Some(step.taking(self.point(taken)?))
    }

    pub fn move_text(&self, turn: Move) -> String {
        let from = turn.from().map(|point| [self.name(point), "-"]).unwrap_or_default();
        let taken = turn.capture().map(|point| ["x", self.name(point)]).unwrap_or_default();
        [from[0], from[1], self.name(turn.to()), taken[0], taken[1]].concat()
    }

    /// The moves with a space between them.
    pub fn moves_text(&self, moves: &[Move]) -> String {
        moves.iter().map(|&turn| self.move_text(turn)).collect::<Vec<_>>().join(" ")
    }

    fn group_len(&self) -> usize {
        self.points().len() as usize / GROUPS
    }

    fn parse_pieces(&self, field: &str) -> Result<BySide<Points>, SetupError> {
        if !field.split('/').map(str::len).eq([self.group_len(); GROUPS]) {
            return Err(SetupError::WrongBoard);
        }
        let mut pieces = BySide::<Points>::default();
        for (point, mark) in self.points().into_iter().zip(field.chars().filter(|&mark| mark != '/')) {
            match mark {
                'W' => pieces[Side::First] |= point,
                'B' => pieces[Side::Second] |= point,
                '.' => {}
                _ => return Err(SetupError::Malformed),
            }
        }
        Ok(pieces)
    }
}

impl Position {
    pub fn parse(variant: Variant, text: &str) -> Result<Position, SetupError> {
        let &[field, side, hands] = text.split_whitespace().take(4).collect::<Vec<_>>().as_slice() else {
            return Err(SetupError::Malformed);
        };
        let mover = match side {
            "w" => Side::First,
            "b" => Side::Second,
            _ => return Err(SetupError::Malformed),
        };
        let (first, second) = hands.split_once(',').ok_or(SetupError::Malformed)?;
        let count = |text: &str| text.parse().map_err(|_| SetupError::Malformed);
        let hand = BySide([count(first)?, count(second)?]);
        Setup { variant, pieces: variant.board().parse_pieces(field)?, hand, mover }.validate()
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for point in self.board().points() {
            if point.index() > 0 && point.index() % self.board().group_len() == 0 {
                f.write_char('/')?;
            }
            f.write_char(match self.owner(point) {
                Some(Side::First) => 'W',
                Some(Side::Second) => 'B',
                None => '.',
            })?;
        }
        let side = if self.mover() == Side::First { 'w' } else { 'b' };
        write!(f, " {side} {},{}", self.hand(Side::First), self.hand(Side::Second))
    }
}
