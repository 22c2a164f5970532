//! Cuts a text into games, and each game into its tags, moves and remarks.

use std::mem;

use super::{
    Gap, Item, ItemKind, MAX_BYTES, MAX_TURNS, Record, RecordError,
    lexer::Lexer,
    line_at,
    numbering::Numbering,
    run::{MANY, Run, is_turn},
    words::{self, Token, Word},
};
use crate::Side;

pub fn read(text: &str) -> Result<Vec<Record<'_>>, RecordError> {
    if text.len() > MAX_BYTES {
        return Err(RecordError::TooLarge);
    }
    let text = text.trim_end_matches('\0');
    if text.contains('\0') {
        return Err(RecordError::NotText);
    }
    let mut lexer = Lexer::new(text);
    let mut reader = Reader { text, ..Reader::default() };
    while let Some(tokens) = lexer.line()? {
        reader.gap = if tokens.is_empty() { Gap::BlankLine } else { reader.gap.max(Gap::Line) };
        reader.read_line(tokens);
    }
    reader.finish_game(text.len());
    let records = Vec::from_iter(reader.finished.into_iter().flat_map(Record::parted));
    let mut surplus = records
        .iter()
        .filter_map(|game| game.items.iter().filter(|item| item.turn().is_some()).nth(MAX_TURNS));
    match surplus.next() {
        Some(item) => Err(RecordError::TooLong { line: line_at(text, item.start) }),
        None if records.is_empty() => Err(RecordError::Empty),
        None => Ok(records),
    }
}

#[derive(Default)]
struct Draft {
    start: usize,
    tags: Vec<(String, String)>,
    items: Vec<Item>,
    score: Option<&'static str>,
    turns: usize,
    numbering: Option<Numbering>,
    is_lettered: bool,
    /// False while its moves may be those that a heading asks about.
    is_firm: bool,
}

#[derive(Default)]
struct Reader<'a> {
    text: &'a str,
    finished: Vec<Record<'a>>,
    game: Draft,
    /// Before the next item.
    gap: Gap,
    /// Where the remark that is open on this line ends so far.
    remark_end: Option<usize>,
    is_variation: bool,
}

impl Reader<'_> {
    fn is_under_way(&self) -> bool {
        self.game.turns > 0 && self.game.score.is_none()
    }

    fn may_be_heading(&self) -> bool {
        self.is_under_way() && !self.game.is_firm
    }

    fn read_line(&mut self, mut tokens: Vec<Token>) {
        // Among lettered moves, a bare number is a move number without its dot, and not one of PlayOK's points.
        if (self.game.is_lettered && self.game.score.is_none()) || tokens.iter().any(Token::is_lettered_move)
        {
            for token in tokens.iter_mut().filter(|token| matches!(token.word, Word::Turn(_) | Word::Prose)) {
                if let Ok(number) = self.text[token.span.clone()].parse() {
                    token.word = Word::Number(number, Side::First);
                }
            }
        }
        self.remark_end = None;
        let goes_on =
            |_: &Token, next: &Token| !matches!(next.word, Word::Number(..) | Word::Score(_) | Word::Tag(..));
        tokens.chunk_by(goes_on).for_each(|passage| self.read_passage(passage));
    }

    fn read_passage(&mut self, passage: &[Token]) {
        let (head, body) = (&passage[0], &passage[1..]);
        let run = Run::of(self.text, body);
        match head.word {
            Word::Tag(ref name, ref value) => self.take_tag(head.span.start, name, value),
            Word::Score(score) if self.is_closing_score(body) => self.game.score = Some(score),
            Word::Number(number, side) if self.is_move_number(number, side, &run) => {
                return self.read_numbered(head, number, side, &run);
            }
            Word::Score(_) | Word::Number(..) => return self.take_remark(passage),
            _ => return self.read_unnumbered(passage),
        }
        self.remark_end = None;
        self.read_unnumbered(body);
    }

    fn is_closing_score(&self, body: &[Token]) -> bool {
        let has_begun = self.game.turns > 0 || (!self.game.tags.is_empty() && body.is_empty());
        !self.is_variation && has_begun && (self.remark_end.is_none() || body.is_empty())
    }

    fn numbering_with(&self, number: usize, side: Side) -> Numbering {
        let turns = self.game.turns;
        self.game
            .numbering
            .unwrap_or(Numbering::beginning_with(number, side, turns))
            .with(number, side, turns)
    }

    fn is_expected(&self, number: usize, side: Side) -> bool {
        let begins_anywhere = self.game.turns > 0 || self.is_variation || self.has_tag("FEN");
        match self.game.numbering {
            None => begins_anywhere || (number, side) == (1, Side::First),
            Some(_) => self.game.score.is_none() && self.numbering_with(number, side).is_sound(),
        }
    }

    fn is_move_number(&self, number: usize, side: Side, run: &Run) -> bool {
        let is_expected = self.is_expected(number, side);
        if self.remark_end.is_some() {
            let follows_sequence = self.game.numbering.is_some() || number == 1;
            is_expected && follows_sequence && run.has_move()
        } else if run.has_move() {
            is_expected || !run.is_sentence(self.text, 1)
        } else {
            is_expected
                && (run.remark.is_empty()
                    || self.is_under_way() && (run.turns > 0 || self.is_short(&run.remark[0])))
        }
    }

    /// No longer than a point with one letter too many.
    fn is_short(&self, token: &Token) -> bool {
        let word = &self.text[token.span.clone()];
        word.len() <= "dd6".len() && word.chars().all(char::is_alphanumeric)
    }

    fn read_numbered(&mut self, head: &Token, number: usize, side: Side, run: &Run) {
        let start = head.span.start;
        let is_first = (number, side) == (1, Side::First) && !self.is_variation;
        if is_first && self.may_be_heading() {
            self.make_heading(start);
        } else if self.game.score.is_some() || (is_first && self.game.turns > 1) {
            self.finish_game(start);
        }
        self.game.is_firm |= self.remark_end.take().is_none() && !run.is_sentence(self.text, 1);
        let is_expected = self.is_expected(number, side);
        let numbering = self.numbering_with(number, side);
        self.game.numbering = Some(numbering);
        self.push(
            start,
            if is_expected { ItemKind::Number(number, side) } else { ItemKind::Misnumbered(number) },
        );
        let open = numbering.open_turns(self.game.turns);
        let meant = if run.is_pure() || run.turns >= MANY { run.turns } else { run.turns.min(open) };
        let lacks_move = run.turns == 0 && run.remark.first().is_some_and(|word| self.is_short(word));
        self.take_run(run, meant, lacks_move || (run.turns < open && run.is_broken()));
    }

    fn read_unnumbered(&mut self, mut passage: &[Token]) {
        // As in "Round: 3", which looked like one of PlayOK's points.
        if self.may_be_heading() && !self.game.is_lettered && passage.iter().any(Token::is_lettered_move) {
            self.make_heading(passage[0].span.start);
        }
        let open =
            self.game.numbering.filter(|_| self.is_under_way()).map(|it| it.open_turns(self.game.turns));
        // As in "Game 1: d6 a1".
        let title = passage.iter().take_while(|token| token.is_prose()).count();
        if open.is_none() && title > 1 && passage[title - 1].word == Word::Label && title < passage.len() {
            self.take_remark(&passage[..title]);
            self.remark_end = None;
            passage = &passage[title..];
        }
        let run = Run::of(self.text, passage);
        let stands_apart = self.gap == Gap::BlankLine || self.game.score.is_some();
        let is_alone = run.remark.is_empty() && (run.has_move() || self.is_under_way());
        let meant = match open {
            _ if run.turns >= MANY && run.has_move() => run.turns,
            _ if !is_alone && !run.has_lettered_move() => 0,
            _ if run.is_sentence(self.text, if stands_apart { 1 } else { 3 }) => 0,
            _ if self.game.score.is_some() && !run.is_pure() => 0,
            None => run.turns,
            Some(open) if stands_apart && (run.turns > open || !run.remark.is_empty()) => 0,
            Some(_) if run.has_label && !run.remark.is_empty() => 0,
            Some(_) if run.is_pure() => run.turns,
            Some(open) => run.turns.min(open),
        };
        if meant > 0 && self.game.score.is_some() {
            self.finish_game(passage[0].span.start);
        }
        self.game.is_firm |= meant > 0 && title <= 1 && run.is_pure() || self.game.turns + meant > 2 * MANY;
        self.take_run(&run, meant, meant > 0 && open.is_none_or(|open| meant < open) && run.is_broken());
    }

    /// Takes so many of its turns as moves. With `is_broken`, the remark's first word was meant as one too.
    fn take_run(&mut self, run: &Run, meant: usize, is_broken: bool) {
        let mut surplus = run.tokens.iter().enumerate().filter(|(_, token)| is_turn(token)).skip(meant);
        let mut end = surplus.next().map_or(run.tokens.len(), |(place, _)| place);
        end -= usize::from(end > 0 && run.tokens[end - 1].word == Word::Label);
        run.tokens[..end].iter().for_each(|token| self.take_token(token));
        self.take_remark(&run.tokens[end..]);
        if let Some(word) = run.remark.first().filter(|_| is_broken && end == run.tokens.len()) {
            self.take_token(&Token { word: Word::Slip, span: word.span.clone() });
        }
        self.take_remark(run.remark);
    }

    fn take_token(&mut self, token: &Token) {
        let start = token.span.start;
        match &token.word {
            Word::Turn(text) => self.take_turn(start, text),
            Word::Slip => self.take_turn(start, &self.text[token.span.clone()].to_lowercase()),
            Word::Rest(part) => match self.last_turn() {
                Some(turn) => turn.push_str(part),
                None => self.push(start, ItemKind::Comment(part.clone())),
            },
            Word::Glyph(number) => self.push(start, ItemKind::Glyph(*number)),
            Word::Comment(text) => self.push(start, ItemKind::Comment(text.clone())),
            Word::Variation(tokens) => self.push(start, self.variation(token, tokens)),
            _ => {}
        }
    }

    fn last_turn(&mut self) -> Option<&mut String> {
        // A capture may stand a glyph, a comment and a number away.
        let near = self.game.items.iter_mut().rev().take(MANY);
        near.filter_map(|item| if let ItemKind::Turn(text) = &mut item.kind { Some(text) } else { None })
            .next()
    }

    fn take_turn(&mut self, start: usize, text: &str) {
        self.game.is_lettered |= words::is_lettered(text);
        if let Some(unfinished) = self.last_turn().filter(|last| last.ends_with(['-', 'x'])) {
            return unfinished.push_str(text);
        }
        self.game.turns += 1;
        self.push(start, ItemKind::Turn(text.to_owned()));
    }

    /// Brackets that do not begin with a move hold a remark.
    fn variation(&self, whole: &Token, tokens: &[Token]) -> ItemKind {
        let game = Draft { is_lettered: self.game.is_lettered, is_firm: true, ..Draft::default() };
        let mut reader = Reader { text: self.text, game, is_variation: true, ..Reader::default() };
        let first = tokens.iter().find(|token| !matches!(token.word, Word::Comment(_) | Word::Number(..)));
        if first.is_some_and(|first| matches!(first.word, Word::Turn(_))) {
            reader.read_line(tokens.to_vec());
        }
        match tokens.last().filter(|_| reader.game.turns > 0) {
            Some(last) => ItemKind::Variation(reader.game.items, last.span.end),
            None => ItemKind::Comment(self.text[whole.span.clone()].replace(['{', '}'], "")),
        }
    }

    fn take_remark(&mut self, tokens: &[Token]) {
        let (Some(first), Some(last)) = (tokens.first(), tokens.last()) else { return };
        let is_open = self.remark_end.is_some();
        let start = self.remark_end.replace(last.span.end).unwrap_or(first.span.start);
        let text = self.text[start..last.span.end].replace(['{', '}'], "");
        match self.game.items.last_mut().map(|item| &mut item.kind) {
            Some(ItemKind::Comment(remark)) if is_open => remark.push_str(&text),
            _ => self.push(start, ItemKind::Comment(text)),
        }
    }

    fn push(&mut self, start: usize, kind: ItemKind) {
        self.game.items.push(Item { kind, start, gap: mem::take(&mut self.gap) });
    }

    /// What was taken for moves so far only asked about some.
    fn make_heading(&mut self, end: usize) {
        let Draft { start, tags, items, .. } = mem::take(&mut self.game);
        self.game = Draft { start, tags, ..Draft::default() };
        let from = items.first().map_or(end, |item| item.start);
        self.push(from, ItemKind::Comment(self.text[from..end].replace(['{', '}'], "")));
    }

    fn has_tag(&self, name: &str) -> bool {
        super::find_tag(&self.game.tags, name).is_some()
    }

    fn take_tag(&mut self, start: usize, name: &str, value: &str) {
        let is_repeated = ["Event", "Variant", "FEN"].contains(&name) && self.has_tag(name);
        if self.may_be_heading() {
            self.make_heading(start);
        } else if self.game.turns > 0 || self.game.score.is_some() || is_repeated {
            self.finish_game(start);
        }
        self.game.tags.push((name.to_owned(), value.to_owned()));
        self.gap = Gap::Space;
    }

    /// The remarks after a game's last blank line are the heading of the next, if there is one.
    fn finish_game(&mut self, mut end: usize) {
        let is_game =
            self.game.turns > 0 || ["Variant", "FEN", "GameType"].iter().any(|name| self.has_tag(name));
        let Draft { start, tags, mut items, score, .. } = mem::take(&mut self.game);
        let remarks = items.iter().rev().take_while(|item| matches!(item.kind, ItemKind::Comment(_))).count();
        let heading = (items.len() - remarks..items.len()).rfind(|&place| items[place].gap == Gap::BlankLine);
        if let Some(place) = heading.filter(|&place| place > 0 && end < self.text.len()) {
            end = items[place].start;
            self.game.items = items.split_off(place);
        }
        self.game.start = end;
        self.finished.extend(is_game.then_some(Record {
            text: self.text,
            span: start..end,
            tags,
            items,
            score,
        }));
    }
}
