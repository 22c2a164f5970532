//! Moves and positions as text: `d6-d5xa1` and `W......./......../........ b 8,9`.

use std::fmt::{self, Write};

use crate::{Board, BySide, Move, Points, Position, Setup, SetupError, Side, Variant};

/// The board field has this many groups between slashes.
const GROUPS: usize = 3;

impl Board {
    pub fn parse_move(&self, text: &str) -> Option<Move> {
        let (step, taken) =
            text.split_once(['x', 'X']).map_or((text, None), |(step, taken)| (step, Some(taken)));
        let step = match step.split_once('-') {
            Some((from, to)) => Move::new(Some(self.point(from)?), self.point(to)?),
            None => Move::new(None, self.point(step)?),
        };
        taken.map_or(Some(step), |taken| Some(step.taking(self.point(taken)?)))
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
        let &[field, turn, hands] = text.split_whitespace().take(4).collect::<Vec<_>>().as_slice() else {
            return Err(SetupError::Malformed);
        };
        let turn = match turn {
            "w" => Side::First,
            "b" => Side::Second,
            _ => return Err(SetupError::Malformed),
        };
        let (first, second) = hands.split_once(',').ok_or(SetupError::Malformed)?;
        let count = |text: &str| text.parse().map_err(|_| SetupError::Malformed);
        let hand = BySide([count(first)?, count(second)?]);
        Setup { variant, pieces: variant.board().parse_pieces(field)?, hand, turn }.validate()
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
        let turn = if self.turn() == Side::First { 'w' } else { 'b' };
        write!(f, " {turn} {},{}", self.hand(Side::First), self.hand(Side::Second))
    }
}
