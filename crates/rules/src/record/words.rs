//! Sorts the words of move text, in the spellings that programs, web pages and people use.

use std::ops::Range;

use crate::{Side, tree::GLYPHS};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Word {
    /// `12.`, or `12...` before the second side's turn.
    Number(usize, Side),
    Score(&'static str),
    /// In lower case, with plain `-` and `x`.
    Turn(String),
    /// The part of a turn that white space or a bracket split off, such as `xa1`.
    Rest(String),
    /// Nearly a move, such as `dd6`.
    Slip,
    Dash,
    Glyph(u8),
    /// It ends with a colon.
    Label,
    Prose,
    Comment(String),
    Variation(Vec<Token>),
    Tag(String, String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Token {
    pub word: Word,
    pub span: Range<usize>,
}

impl Token {
    /// A move in letters and digits, as opposed to PlayOK's numbers, which a date can resemble.
    pub fn is_lettered_move(&self) -> bool {
        matches!(&self.word, Word::Turn(text) if is_lettered(text))
    }

    pub fn is_prose(&self) -> bool {
        matches!(self.word, Word::Prose | Word::Label)
    }

    pub fn is_small_word(&self, text: &str) -> bool {
        self.is_prose() && text[self.span.clone()].starts_with(char::is_lowercase)
    }
}

pub(super) fn is_lettered(text: &str) -> bool {
    text.contains(|letter| ('a'..='h').contains(&letter))
}

/// The ASCII sign that a typographer's or a wide one stands for. `None` for one that is not seen.
pub(super) fn plain(letter: char) -> Option<char> {
    const WIDE_OFFSET: u32 = '！' as u32 - '!' as u32;
    match letter {
        '\u{2010}'..='\u{2015}' | '\u{2212}' | '→' => Some('-'),
        '×' | '✕' => Some('x'),
        '、' => Some(','),
        '！'..='～' => char::from_u32(letter as u32 - WIDE_OFFSET),
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{1a}' => None,
        _ => Some(letter),
    }
}

fn bare(word: &str) -> String {
    let kept = word.chars().filter_map(plain).filter(|letter| !"+#\"`_".contains(*letter));
    let mut text = String::with_capacity(word.len());
    for letter in kept {
        match letter {
            '…' => text.push_str("..."),
            _ => text.push(letter.to_ascii_lowercase()),
        }
    }
    text
}

pub(super) fn score(text: &str) -> Option<&'static str> {
    exact_score(&bare(text).replace(char::is_whitespace, ""))
}

fn exact_score(text: &str) -> Option<&'static str> {
    match text {
        "1-0" | "1:0" => Some("1-0"),
        "0-1" | "0:1" => Some("0-1"),
        "1/2-1/2" | "½-½" | "1/2" | "½:½" => Some("1/2-1/2"),
        "*" => Some("*"),
        _ => None,
    }
}

fn is_move_shaped(text: &str) -> bool {
    let is_point =
        |point: &str| matches!(point.as_bytes(), [b'a'..=b'h' | b'0'..=b'9', b'0'..=b'9'] | [b'0'..=b'9']);
    let ends = ['-', 'x'];
    let inner = text.strip_prefix(ends).unwrap_or(text);
    inner.strip_suffix(ends).unwrap_or(inner).split(ends).all(is_point)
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
    const LONGEST_SLIP: usize = 12;
    let text = respelled(word);
    let mixes =
        || word.contains(|letter: char| letter.is_ascii_digit()) && word.contains(char::is_alphabetic);
    match word {
        _ if let Some(score) = exact_score(word) => Word::Score(score),
        _ if let Some(Ok(number)) = word.strip_prefix('$').map(str::parse) => Word::Glyph(number),
        "-" | "--" | "->" => Word::Dash,
        "x" => Word::Rest(text),
        _ if is_move_shaped(&text) && text.starts_with(['-', 'x']) => Word::Rest(text),
        _ if is_move_shaped(&text) => Word::Turn(text),
        _ if word.ends_with(':') => Word::Label,
        _ if word.len() <= LONGEST_SLIP && mixes() => Word::Slip,
        _ => Word::Prose,
    }
}

/// A move number at the start of the word, and what follows it.
fn numbered(word: &str, follows_prose: bool) -> Option<(usize, &str)> {
    let (digits, rest) = word.split_once(['.', ')', ':'])?;
    let is_date = rest.trim_matches('.').contains('.');
    let has_colon = word[digits.len()..].starts_with(':');
    let is_label_or_time =
        has_colon && (follows_prose || rest.starts_with(|letter: char| letter.is_ascii_digit()));
    Some((digits.parse().ok().filter(|_| !is_date && !is_label_or_time)?, rest))
}

/// Appends what one stretch without white space holds: at most a number, a word and a glyph.
pub(super) fn take(text: &str, span: Range<usize>, tokens: &mut Vec<Token>) {
    let bare = bare(&text[span.clone()]);
    let mut word = if bare == "*" { "*" } else { bare.trim_matches('*') };
    let follows_prose = tokens.last().is_some_and(Token::is_prose);
    let token = |word| Token { word, span: span.clone() };
    if let Some((number, rest)) = numbered(word, follows_prose) {
        tokens.push(token(Word::Number(number, Side::First)));
        word = rest;
    }
    let stands_for_turn = word.starts_with('.') || matches!(word, "-" | "--");
    if let Some(Token { word: Word::Number(_, side), .. }) = tokens.last_mut().filter(|_| stands_for_turn) {
        *side = Side::Second;
        word = word.trim_start_matches('-');
    }
    let word = word.trim_matches('.');
    let (stem, marks) = word.split_at(word.trim_end_matches(['!', '?']).len());
    tokens.extend((!stem.is_empty()).then(|| token(sort(stem))));
    if !marks.is_empty() && (stem.is_empty() || !tokens.last().is_some_and(Token::is_prose)) {
        let place = GLYPHS.iter().position(|&glyph| glyph == &marks[..marks.len().min(2)]);
        tokens.extend(place.map(|place| token(Word::Glyph(place as u8 + 1))));
    }
}

/// Joins the parts of moves such as `g4 → g7 × a1` and `d5 (xa4)`, and makes prose of any other dash.
pub(super) struct Joiner {
    /// Whether this text has already spelt a slide so.
    pub spaces_slides: bool,
}

impl Joiner {
    pub fn join(&mut self, text: &str, tokens: &mut [Token]) {
        for place in 0..tokens.len() {
            let (before, [token, after @ ..]) = tokens.split_at_mut(place) else { break };
            let last = before.last().map(|token| &token.word);
            let is_unfinished =
                matches!(last, Some(Word::Turn(part) | Word::Rest(part)) if part.ends_with(['-', 'x']));
            match &mut token.word {
                Word::Turn(part) if is_unfinished => token.word = Word::Rest(std::mem::take(part)),
                Word::Dash => {
                    let follows_point = matches!(last, Some(Word::Turn(point)) if point.len() <= 2);
                    let leads_to_point = matches!(after.first(), Some(Token { word: Word::Turn(_), .. }));
                    let opens_remark = after.get(1).is_some_and(|next| next.is_small_word(text));
                    let is_slide = follows_point && leads_to_point && (self.spaces_slides || !opens_remark);
                    self.spaces_slides |= is_slide;
                    token.word = if is_slide { Word::Rest("-".to_owned()) } else { Word::Prose };
                }
                Word::Rest(part)
                    if part == "x" && !matches!(after.first(), Some(Token { word: Word::Turn(_), .. })) =>
                {
                    token.word = Word::Prose;
                }
                Word::Variation(inner) if let Some(capture) = capture(inner) => {
                    token.word = Word::Rest(capture)
                }
                _ => {}
            }
        }
    }
}

fn capture(tokens: &[Token]) -> Option<String> {
    let part = |token: &Token| if let Word::Rest(part) = &token.word { Some(part.clone()) } else { None };
    tokens.iter().map(part).collect::<Option<String>>().filter(|text| text.starts_with('x'))
}
