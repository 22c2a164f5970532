//! Builds a tree in the order in which a text gives it.

use std::mem;

use super::{Node, Tree, add_words};
use crate::{Game, MoveError, Outcome, Position};

pub(crate) struct Builder {
    tree: Tree,
    at: Node,
    /// Up to that node.
    pub game: Game,
    /// For each open variation, the move that it stands in for.
    replaced: Vec<Node>,
    /// The comment of a variation that has no move yet.
    lead: Option<String>,
}

impl Builder {
    pub fn new(start: Position) -> Builder {
        let game = Game::from_position(start);
        Builder { tree: Tree::of(&game, None), at: Node::START, game, replaced: Vec::new(), lead: None }
    }

    pub fn play(&mut self, text: &str) -> Result<(), MoveError> {
        self.game.play_text(text)?;
        self.at = self.tree.append(self.at, self.game.moves()[self.game.ply() - 1]);
        self.tree.entries[self.at.0].notes.lead = self.lead.take().unwrap_or_default();
        Ok(())
    }

    pub fn comment(&mut self, text: &str) {
        add_words(self.lead.as_mut().unwrap_or(&mut self.tree.entries[self.at.0].notes.comment), text);
    }

    fn follows_move(&self) -> bool {
        self.at != Node::START && self.lead.is_none()
    }

    pub fn glyph(&mut self, number: u8) {
        if self.follows_move() {
            self.tree.entries[self.at.0].notes.glyphs.push(number);
        }
    }

    /// False if there is no move that the variation could stand in for.
    pub fn open(&mut self) -> bool {
        let is_possible = self.follows_move();
        if is_possible {
            self.replaced.push(self.at);
            self.take_back();
            self.lead = Some(String::new());
        }
        is_possible
    }

    /// False if no variation is open.
    pub fn close(&mut self) -> bool {
        let Some(replaced) = self.replaced.pop() else { return false };
        let Some((fork, turn)) = self.tree.entries[replaced.0].origin else { return false };
        while self.at != fork {
            self.take_back();
        }
        self.game.play(turn).expect("it was played here before");
        self.at = replaced;
        let unused = mem::take(&mut self.lead);
        self.comment(&unused.unwrap_or_default());
        true
    }

    fn take_back(&mut self) {
        self.game.take_back();
        self.at = self.tree.parent(self.at).unwrap_or(Node::START);
    }

    pub fn finish(self, outcome: Option<Outcome>, tags: Vec<(String, String)>) -> Tree {
        let ending = outcome.map(|outcome| (self.tree.end_of(Node::START), outcome));
        Tree { ending, tags, ..self.tree }
    }
}
