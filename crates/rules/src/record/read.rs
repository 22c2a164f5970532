//! Cuts a text into games, and each game down to its tags and main line.

use std::mem;

use super::{
    MAX_BYTES, MAX_NESTING, MAX_TURNS, Record, RecordError,
    numbering::Numbering,
    words::{self, Word},
};
use crate::Side;

pub fn read(text: &str) -> Result<Vec<Record>, RecordError> {
    if text.len() > MAX_BYTES {
        return Err(RecordError::TooLarge);
    }
    let text = text.trim_end_matches('\0');
    if text.contains('\0') {
        return Err(RecordError::NotText);
    }
    let mut reader = Reader::default();
    for line in text.lines().flat_map(|line| line.split('\r')) {
        reader.line += 1;
        reader.read_line(line)?;
    }
    if let Some(line) = reader.open_comment {
        return Err(RecordError::Unmatched { line, bracket: '{' });
    }
    if let Some(&line) = reader.open_variations.first() {
        return Err(RecordError::Unmatched { line, bracket: '(' });
    }
    reader.finish_game();
    if reader.finished.is_empty() { Err(RecordError::Empty) } else { Ok(reader.finished) }
}

#[derive(Default)]
struct Reader {
    finished: Vec<Record>,
    game: Record,
    line: usize,
    /// The lines on which the brackets still open were opened.
    open_comment: Option<usize>,
    open_variations: Vec<usize>,
    numbering: Option<Numbering>,
}

impl Reader {
    fn read_line(&mut self, mut rest: &str) -> Result<(), RecordError> {
        if self.open_comment.is_none() && rest.trim_start().starts_with(['%', '#']) {
            return Ok(());
        }
        if self.open_comment.is_none() && is_position(rest) {
            self.add_tag("FEN", rest.to_owned());
            return Ok(());
        }
        let mut words = Vec::new();
        while !rest.is_empty() {
            if self.open_comment.is_some() {
                let Some((_, after)) = rest.split_once('}') else { break };
                self.open_comment = None;
                rest = after;
                continue;
            }
            let in_main_line = self.open_variations.is_empty();
            // In the main line, ")" ends a typed move number.
            let is_mark =
                |letter| matches!(letter, '{' | '(' | '[' | ';') || (letter == ')' && !in_main_line);
            let (text, marked) = rest.split_at(rest.find(is_mark).unwrap_or(rest.len()));
            if in_main_line {
                words::split(text, &mut words);
            }
            rest = marked.get(1..).unwrap_or_default();
            match marked.chars().next() {
                Some('{') => self.open_comment = Some(self.line),
                Some('(') if self.open_variations.len() == MAX_NESTING => {
                    return Err(RecordError::TooDeep { line: self.line });
                }
                Some('(') => self.open_variations.push(self.line),
                Some(')') => drop(self.open_variations.pop()),
                Some('[') => {
                    self.take_words(mem::take(&mut words))?;
                    rest = self.read_tag(rest)?;
                }
                // A typed list may put ";" between moves. In PGN it begins a comment.
                Some(';') if self.game.tags.is_empty() && only_moves(rest) => {}
                _ => break,
            }
        }
        self.take_words(words)
    }

    /// Reads `Name "value"]` and returns what follows it.
    fn read_tag<'a>(&mut self, text: &'a str) -> Result<&'a str, RecordError> {
        let mut name = String::new();
        let mut value = String::new();
        let mut is_in_name = true;
        let mut quoted = false;
        let mut letters = text.chars();
        loop {
            match letters.next().ok_or(RecordError::Unmatched { line: self.line, bracket: '[' })? {
                ']' if !quoted => break,
                '"' | '“' | '”' | '„' if !quoted => quoted = true,
                '"' | '“' | '”' if letters.as_str().trim_start().starts_with(']') => quoted = false,
                '\\' if quoted => value.extend(letters.next()),
                letter if quoted => value.push(letter),
                // A value without quotes follows the name after white space.
                letter if letter.is_whitespace() && value.is_empty() => is_in_name = name.is_empty(),
                letter if letter.is_whitespace() => value.push(' '),
                letter if is_in_name => name.push(letter),
                letter => value.push(letter),
            }
        }
        self.add_tag(&name, value);
        Ok(letters.as_str())
    }

    fn add_tag(&mut self, name: &str, value: String) {
        let repeats_a_tag = ["Event", "Variant", "FEN"].contains(&name) && self.game.tag(name).is_some();
        if !self.game.moves.is_empty() || self.game.score.is_some() || repeats_a_tag {
            self.finish_game();
        }
        self.game.tags.push((name.to_owned(), value));
    }

    fn take_words(&mut self, words: Vec<Word>) -> Result<(), RecordError> {
        if self.is_remark(&words) {
            return Ok(());
        }
        let has_letters = words.iter().any(Word::is_lettered_move);
        for word in words::without_remarks(words) {
            // Among lettered moves, a bare number is a move number without its dot, and not one of PlayOK's points.
            let is_lettered = has_letters
                || self.game.score.is_none()
                    && self.game.moves.last().is_some_and(|last| words::is_lettered(last));
            match word {
                Word::Number(number, side) => self.take_number(number, side),
                Word::Move(text) | Word::Prose(text) if is_lettered && let Ok(number) = text.parse() => {
                    self.take_number(number, Side::First)
                }
                Word::Score(score) if !self.game.moves.is_empty() || !self.game.tags.is_empty() => {
                    self.game.score = Some(score);
                }
                Word::Score(_) => {}
                Word::Prose(_) if self.game.score.is_some() => {}
                Word::Move(text) | Word::Prose(text) => self.take_move(text)?,
            }
        }
        Ok(())
    }

    /// A title or a note on a line of its own, rather than moves with a slip among them.
    fn is_remark(&self, words: &[Word]) -> bool {
        let prose = words.iter().filter(|word| matches!(word, Word::Prose(_))).count();
        let moves = words.iter().filter(|word| word.is_lettered_move()).count();
        let is_rule = words.iter().all(|word| matches!(word, Word::Move(text) if text.starts_with("--")));
        let under_way = !self.game.moves.is_empty() && self.game.score.is_none();
        let continues_moves = match words {
            [Word::Number(..), Word::Move(_), ..] => true,
            [Word::Number(..), ..] => under_way,
            [Word::Prose(text)] => {
                under_way && text.len() <= "d6-d5xa1".len() && text.contains(char::is_numeric)
            }
            [first, ..] => first.is_lettered_move(),
            [] => false,
        };
        is_rule || (prose > moves && !continues_moves)
    }

    fn take_number(&mut self, number: usize, side: Side) {
        if self.game.score.is_some() || ((number, side) == (1, Side::First) && self.game.moves.len() > 1) {
            self.finish_game();
        }
        let turns = self.game.moves.len();
        if !self
            .numbering
            .get_or_insert(Numbering::beginning_with(number, side, turns))
            .allows(number, side, turns)
        {
            self.game.misnumbered.get_or_insert((turns, number));
        }
    }

    fn take_move(&mut self, text: String) -> Result<(), RecordError> {
        if self.game.score.is_some() {
            self.finish_game();
        }
        let full = self.game.moves.len() == MAX_TURNS;
        match self.game.moves.last_mut() {
            Some(last) if text.starts_with(['x', '-']) || last.ends_with(['x', '-']) => last.push_str(&text),
            _ if full => return Err(RecordError::TooLong { line: self.line }),
            _ => self.game.moves.push(text),
        }
        Ok(())
    }

    fn finish_game(&mut self) {
        self.numbering = None;
        let game = mem::take(&mut self.game);
        if !game.moves.is_empty()
            || ["Variant", "FEN", "GameType"].iter().any(|name| game.tag(name).is_some())
        {
            self.finished.push(game);
        }
    }
}

/// Whether the line begins with a position's board.
fn is_position(line: &str) -> bool {
    let board = line.split_whitespace().next().unwrap_or_default();
    board.split('/').count() == 3 && board.chars().all(|mark| "WB./".contains(mark))
}

fn only_moves(text: &str) -> bool {
    let mut words = Vec::new();
    words::split(text.split(';').next().unwrap_or_default(), &mut words);
    !words.iter().any(|word| matches!(word, Word::Prose(_)))
}
