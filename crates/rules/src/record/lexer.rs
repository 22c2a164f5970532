//! Cuts a text into lines of tokens. A comment or a variation that spans lines stays in the one that opens it.

use super::{
    MAX_NESTING, RecordError, line_at,
    words::{self, Joiner, Token, Word, plain},
};

pub(super) struct Lexer<'a> {
    text: &'a str,
    place: usize,
    joiner: Joiner,
    /// In a text with tags, ";" always begins a comment, as in PGN.
    has_tags: bool,
}

type Result<T> = std::result::Result<T, RecordError>;

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Lexer<'a> {
        Lexer { text, place: 0, joiner: Joiner { spaces_slides: false }, has_tags: false }
    }

    fn rest(&self) -> &'a str {
        &self.text[self.place..]
    }

    fn rest_of_line(&self) -> &'a str {
        self.rest().split(['\n', '\r']).next().unwrap_or_default()
    }

    fn unmatched(&self, place: usize, bracket: char) -> RecordError {
        RecordError::Unmatched { line: line_at(self.text, place), bracket }
    }

    /// `None` at the end of the text.
    pub fn line(&mut self) -> Result<Option<Vec<Token>>> {
        if self.rest().is_empty() {
            return Ok(None);
        }
        let line = self.rest_of_line();
        let span = self.place..self.place + line.len();
        let seen = line.trim_matches(|letter: char| letter.is_whitespace() || plain(letter).is_none());
        let whole = match seen.chars().next() {
            Some('%' | '#') => Some(Word::Comment(seen[1..].to_owned())),
            _ => is_position(seen).then(|| Word::Tag("FEN".to_owned(), seen.to_owned())),
        };
        let is_rule = seen.len() > 1 && seen.chars().all(|mark| "-=_*~—–".contains(mark));
        let mut tokens = if whole.is_some() || is_rule {
            self.place = span.end;
            Vec::from_iter(whole.map(|word| Token { word, span }))
        } else {
            self.tokens(0)?
        };
        if tokens.len() > 1 && ["*", "-", "•", ">"].contains(&&self.text[tokens[0].span.clone()]) {
            tokens.remove(0);
        }
        self.place += if self.rest().starts_with("\r\n") { 2 } else { self.rest().len().min(1) };
        Ok(Some(tokens))
    }

    /// Up to the end of the line or, within a variation, to its closing bracket.
    fn tokens(&mut self, depth: usize) -> Result<Vec<Token>> {
        let mut tokens = Vec::new();
        while let Some(letter) = self.rest().chars().next() {
            let start = self.place;
            let mark = plain(letter).unwrap_or(' ');
            if (depth == 0 && matches!(mark, '\n' | '\r')) || (depth > 0 && mark == ')') {
                break;
            }
            if !ends_word(mark, depth) {
                self.place += word_length(self.rest(), depth);
                words::take(self.text, start..self.place, &mut tokens);
                continue;
            }
            self.place += letter.len_utf8();
            let word = match mark {
                '{' => self.comment(start, letter)?,
                '(' => self.variation(start, depth)?,
                '[' => self.bracket(start)?,
                // A typed list may put ";" between moves.
                ';' if self.has_tags || !self.only_moves_follow() => {
                    let comment = self.rest_of_line();
                    self.place += comment.len();
                    Word::Comment(comment.to_owned())
                }
                _ => continue,
            };
            let is_next_game = depth > 0 && matches!(word, Word::Tag(..));
            tokens.push(Token { word, span: start..self.place });
            if is_next_game {
                break;
            }
        }
        self.joiner.join(self.text, &mut tokens);
        Ok(tokens)
    }

    /// One that runs into another comment or into a tag has lost its end.
    fn comment(&mut self, start: usize, opening: char) -> Result<Word> {
        let closing = if opening == '{' { '}' } else { '｝' };
        let is_tag = |line: &str| line.starts_with('[') && line.trim_end().ends_with("\"]");
        let is_whole =
            |inner: &str| !inner.contains(opening) && !inner.split(['\n', '\r']).skip(1).any(is_tag);
        let found = self.rest().split_once(closing).filter(|(inner, _)| is_whole(inner));
        let (inner, _) = found.ok_or_else(|| self.unmatched(start, '{'))?;
        self.place += inner.len() + closing.len_utf8();
        Ok(Word::Comment(inner.to_owned()))
    }

    fn variation(&mut self, start: usize, depth: usize) -> Result<Word> {
        if depth == MAX_NESTING {
            return Err(RecordError::TooDeep { line: line_at(self.text, start) });
        }
        let tokens = self.tokens(depth + 1)?;
        let closing = self.rest().chars().next().filter(|&letter| plain(letter) == Some(')'));
        self.place += closing.ok_or_else(|| self.unmatched(start, '('))?.len_utf8();
        Ok(Word::Variation(tokens))
    }

    /// `Name "value"]` is a tag, and so is `Name value]` with a capital. Anything else is a comment.
    fn bracket(&mut self, start: usize) -> Result<Word> {
        let mut name = String::new();
        let mut value = String::new();
        let mut is_in_name = true;
        let mut is_quoted = false;
        let mut has_quotes = false;
        let inner = self.rest();
        let mut letters = inner.chars();
        loop {
            let next = letters.next().filter(|letter| !matches!(letter, '\n' | '\r'));
            match next.ok_or_else(|| self.unmatched(start, '['))? {
                ']' | '］' if !is_quoted => break,
                '"' | '“' | '”' | '„' if !is_quoted => (is_quoted, has_quotes) = (true, true),
                '"' | '“' | '”' if letters.as_str().trim_start().starts_with(']') => is_quoted = false,
                '\\' if is_quoted => value.extend(letters.next()),
                letter if is_quoted => value.push(letter),
                letter if letter.is_whitespace() && value.is_empty() => is_in_name = name.is_empty(),
                letter if letter.is_whitespace() => value.push(' '),
                letter if is_in_name => name.push(letter),
                letter => value.push(letter),
            }
        }
        self.place += inner.len() - letters.as_str().len();
        let opens_line =
            || self.text[..start].trim_end_matches(' ').chars().next_back().is_none_or(ends_tag_or_line);
        let is_tag =
            has_quotes || (name.starts_with(char::is_alphabetic) && !value.is_empty() && opens_line());
        self.has_tags |= is_tag;
        Ok(if is_tag {
            Word::Tag(name, value)
        } else {
            Word::Comment(self.text[start..self.place].to_owned())
        })
    }

    fn only_moves_follow(&self) -> bool {
        let stretch = self.rest().split([';', '\n', '\r', '{', '(']).next().unwrap_or_default();
        let mut tokens = Vec::new();
        for word in stretch.split(|letter| ends_word(letter, 0)) {
            words::take(word, 0..word.len(), &mut tokens);
        }
        !tokens.iter().any(Token::is_prose)
    }
}

fn ends_tag_or_line(letter: char) -> bool {
    matches!(letter, ']' | '\n' | '\r' | '\t') || plain(letter).is_none()
}

/// In the main line, ")" ends a typed move number.
fn ends_word(mark: char, depth: usize) -> bool {
    mark.is_whitespace()
        || matches!(mark, ',' | '|' | '/' | '{' | '(' | '[' | ';')
        || (mark == ')' && depth > 0)
}

/// The first letter belongs to the word in any case.
fn word_length(text: &str, depth: usize) -> usize {
    let ends = |&(place, letter): &(usize, char)| {
        let (before, from) = text.split_at(place);
        let is_in_half =
            from.starts_with("/2") && (before == "1" || (before.starts_with("1/2") && before.ends_with('1')));
        let opens_remark = letter == '—' && from.chars().skip(1).take(2).all(char::is_alphabetic);
        !is_in_half && (opens_remark || plain(letter).is_some_and(|mark| ends_word(mark, depth)))
    };
    text.char_indices().skip(1).find(ends).map_or(text.len(), |(place, _)| place)
}

/// Whether the line begins with a position's board, ours or Sanmill's.
fn is_position(line: &str) -> bool {
    let board = line.split_whitespace().next().unwrap_or_default();
    let is_of = |marks: &str| board.chars().all(|mark| marks.contains(mark));
    board.len() > 2 && board.split('/').count() == 3 && (is_of("WB./") || is_of("O@*X/"))
}
