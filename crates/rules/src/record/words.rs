//! Sorts the words of move text, in the spellings that programs, web pages and people use.

use crate::Side;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Word {
    /// `12.`, or `12...` before the second side's turn.
    Number(usize, Side),
    Score(&'static str),
    /// Lower case with plain `-` and `x`: a turn, or a part of one that white space split off.
    Move(String),
    Prose(String),
}

impl Word {
    /// A move in letters and digits, as opposed to PlayOK's numbers, which a date can resemble.
    pub(super) fn is_lettered_move(&self) -> bool {
        matches!(self, Word::Move(text) if is_lettered(text))
    }
}

pub(super) fn is_lettered(text: &str) -> bool {
    text.contains(|letter| ('a'..='h').contains(&letter))
}

fn plain(letter: char) -> Option<char> {
    match letter {
        '\u{2010}'..='\u{2015}' | '\u{2212}' | '→' => Some('-'),
        '×' | '✕' => Some('x'),
        ',' | '|' => Some(' '),
        '!' | '?' | '+' | '#' | '"' | '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{1a}' => None,
        _ => Some(letter.to_ascii_lowercase()),
    }
}

pub(super) fn score(text: &str) -> Option<&'static str> {
    match text.chars().filter_map(plain).filter(|letter| !letter.is_whitespace()).collect::<String>().as_str()
    {
        "1-0" | "1:0" => Some("1-0"),
        "0-1" | "0:1" => Some("0-1"),
        "1/2-1/2" | "½-½" | "1/2" | "½:½" => Some("1/2-1/2"),
        "*" => Some("*"),
        _ => None,
    }
}

fn is_move_shaped(text: &str) -> bool {
    text.split(['-', 'x']).all(
        |point| matches!(point.as_bytes(), [] | [b'a'..=b'h' | b'0'..=b'9', b'0'..=b'9'] | [b'0'..=b'9']),
    )
}

/// Appends the words of a stretch of move text that holds no comment or tag.
pub(super) fn split(text: &str, words: &mut Vec<Word>) {
    let text: String = text.replace('…', "...").chars().filter_map(plain).collect();
    for mut word in text.split_whitespace().filter(|word| !word.starts_with('$')) {
        if let Some((number, rest)) = word.split_once(['.', ')'])
            && let Ok(number) = number.parse()
            && !rest.trim_start_matches('.').contains('.')
        {
            words.push(Word::Number(number, Side::First));
            word = rest;
        }
        if let Some(Word::Number(_, side)) = words.last_mut().filter(|_| word.starts_with('.')) {
            *side = Side::Second;
        }
        match word.trim_matches('.') {
            "" => {}
            word => words.push(match score(word) {
                Some(score) => Word::Score(score),
                None if is_move_shaped(word) => Word::Move(word.to_owned()),
                None => Word::Prose(word.to_owned()),
            }),
        }
    }
}
