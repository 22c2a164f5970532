//! Tells moves from remarks. A run of moves begins at a number or with a line, and ends at the first word
//! that is no move. What follows is a remark, whatever points it names.

use super::words::{Token, Word};

/// So many moves in a row are no remark.
pub(super) const MANY: usize = 4;

pub(super) struct Run<'t> {
    /// The moves, with the glyphs, comments, variations and players' labels among them.
    pub tokens: &'t [Token],
    /// What follows them, up to the next number.
    pub remark: &'t [Token],
    /// Slips count too.
    pub turns: usize,
    has_slip: bool,
    pub has_label: bool,
}

pub(super) fn is_turn(token: &Token) -> bool {
    matches!(token.word, Word::Turn(_) | Word::Slip)
}

impl<'t> Run<'t> {
    pub fn of(text: &str, passage: &'t [Token]) -> Run<'t> {
        let ends = |&place: &usize| match passage[place].word {
            Word::Label => passage[place].is_small_word(text) || !passage.get(place + 1).is_some_and(is_turn),
            Word::Prose => true,
            _ => false,
        };
        let (tokens, remark) = passage.split_at((0..passage.len()).find(ends).unwrap_or(passage.len()));
        let has = |word: Word| tokens.iter().any(|token| token.word == word);
        let turns = tokens.iter().filter(|token| is_turn(token)).count();
        Run { tokens, remark, turns, has_slip: has(Word::Slip), has_label: has(Word::Label) }
    }

    pub fn has_move(&self) -> bool {
        self.tokens.iter().any(|token| matches!(token.word, Word::Turn(_)))
    }

    pub fn has_lettered_move(&self) -> bool {
        self.tokens.iter().any(Token::is_lettered_move)
    }

    /// Nothing but moves.
    pub fn is_pure(&self) -> bool {
        self.remark.is_empty() && !self.has_slip && !self.has_label
    }

    /// Such as "D2 was the slip": a move that is the subject of at least so many words.
    pub fn is_sentence(&self, text: &str, fewest_words: usize) -> bool {
        self.turns == 1 && self.remark.len() >= fewest_words && self.remark[0].is_small_word(text)
    }

    /// Whether what follows is rather more moves, after a mistyped one.
    pub fn is_broken(&self) -> bool {
        let count = |test: fn(&Token) -> bool| self.remark.iter().filter(|token| test(token)).count();
        count(Token::is_lettered_move) > count(Token::is_prose)
    }
}
