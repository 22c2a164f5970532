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
    fn prose(&self) -> Option<&str> {
        if let Word::Prose(text) = self { Some(text) } else { None }
    }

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

/// `d1g1`, `d1->g1`, `d5:a4` and `d5*a4` as the notation has them.
fn respelled(word: &str) -> String {
    let mut text = word.to_owned();
    if is_lettered(word) && word.contains(['>', ':', '*']) && !word.ends_with(':') {
        text = text.replace("->", "-").replace('>', "-").replace([':', '*'], "x");
    }
    if matches!(text.as_bytes(), [b'a'..=b'h', b'1'..=b'9', b'a'..=b'h', ..]) {
        text.insert(2, '-');
    }
    text
}

fn sort(word: &str) -> Word {
    match (score(word), respelled(word)) {
        (Some(score), _) => Word::Score(score),
        (_, text) if is_move_shaped(&text) => Word::Move(text),
        _ => Word::Prose(word.to_owned()),
    }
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
            "" | "/" => {}
            word if is_lettered(word) => {
                words.extend(word.split('/').filter(|part| !part.is_empty()).map(sort))
            }
            word => words.push(sort(word)),
        }
    }
}

/// Leaves out the prose in a line of moves that is clearly no mistyped move: a label such as
/// `White:` or `Game 1:`, and a closing remark such as `Black resigns`.
pub(super) fn without_remarks(words: Vec<Word>) -> Vec<Word> {
    const LONGEST_SLIP: usize = 3;
    let mut kept: Vec<Word> = Vec::with_capacity(words.len());
    for word in words {
        let follows_prose = kept.last().and_then(Word::prose).is_some();
        match word.prose().and_then(|text| text.strip_suffix(':')).map(str::parse) {
            None => kept.push(word),
            Some(Ok(number)) if !follows_prose => kept.push(Word::Number(number, Side::First)),
            Some(_) => kept.truncate(kept.len() - closing_words(&kept).count()),
        }
    }
    if closing_words(&kept).any(|text| text.len() > LONGEST_SLIP) {
        kept.truncate(kept.len() - closing_words(&kept).count());
    }
    kept
}

/// The prose without digits at the end, last word first.
fn closing_words(words: &[Word]) -> impl Iterator<Item = &str> {
    words.iter().rev().map_while(|word| word.prose().filter(|text| !text.contains(char::is_numeric)))
}
