//! Parts games that follow one another with no tag, number or score between them. Only the rules can tell.

use super::{Gap, Item, ItemKind, Record, replay::play};
use crate::{Game, IllegalMove, MoveError, Variant};

/// So many legal turns from the usual start are no slip in another game.
const CONVINCING: usize = 6;

/// The place of the first item that cannot be played, in the variant that gets furthest, and why.
fn first_fault(items: &[Item]) -> Option<(usize, MoveError)> {
    let fault_in = |variant| {
        let mut game = Game::new(variant);
        let mut turns = items.iter().enumerate().filter_map(|(place, item)| Some((place, item.turn()?)));
        turns.find_map(|(place, text)| Some((place, play(&mut game, text).err()?)))
    };
    let faults: Option<Vec<_>> = Variant::ALL.into_iter().map(fault_in).collect();
    faults?.into_iter().max_by_key(|&(place, _)| place)
}

/// Where the second game begins, if these are several. No number stands at `unnumbered` or after it.
fn second_game(items: &[Item], unnumbered: usize) -> Option<usize> {
    let (fault, reason) = first_fault(items)?;
    let is_over = reason == MoveError::Illegal(IllegalMove::GameOver);
    let places_again = reason == MoveError::Illegal(IllegalMove::HandEmpty) && items[fault].gap > Gap::Space;
    let paragraph = (1..=fault).rfind(|&place| items[place].gap == Gap::BlankLine);
    let convinces = |&start: &usize| {
        let turns = |end: usize| items[start..end].iter().filter_map(Item::turn).count();
        match first_fault(&items[start..]) {
            None => turns(items.len()) > 1,
            Some((later, _)) => start + later > fault && turns(start + later) >= CONVINCING,
        }
    };
    let follows_game =
        |&start: &usize| start >= unnumbered && items[..start].iter().any(|item| item.turn().is_some());
    (is_over || places_again)
        .then_some(fault)
        .into_iter()
        .chain(paragraph)
        .filter(follows_game)
        .find(convinces)
}

impl<'a> Record<'a> {
    pub(super) fn parted(mut self) -> Vec<Record<'a>> {
        let is_number = |item: &Item| matches!(item.kind, ItemKind::Number(..) | ItemKind::Misnumbered(_));
        let unnumbered = self.items.iter().rposition(is_number).map_or(0, |place| place + 1);
        let may_be_several =
            self.tags.is_empty() && self.items[unnumbered..].iter().filter_map(Item::turn).count() > 2;
        let mut starts = Vec::new();
        let mut from = 0;
        while may_be_several
            && let Some(next) = second_game(&self.items[from..], unnumbered.saturating_sub(from))
        {
            from += next;
            starts.push(from);
        }
        let mut games = Vec::new();
        for place in starts.into_iter().rev() {
            let span = self.items[place].start..self.span.end;
            self.span.end = span.start;
            let items = self.items.split_off(place);
            games.push(Record { text: self.text, span, tags: Vec::new(), items, score: self.score.take() });
        }
        games.push(self);
        games.reverse();
        games
    }
}
