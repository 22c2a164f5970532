//! A game under review: its tree, the line and the position on the board, and what is known of each.

mod badges;
mod knowledge;
mod mistakes;

use rules::{
    Game, GameTextError, Move, Side,
    tree::{Node, Tree},
};

use self::knowledge::Knowledge;
pub use self::{
    badges::next_taps,
    knowledge::{Heard, Wanted},
};
use super::link::{GameLink, Place};

pub struct Study {
    tree: Tree,
    /// Rises with every change to the tree.
    pub revision: usize,
    /// The line in the move list, from the start to its end.
    line: Vec<Node>,
    /// How many of its turns the board shows.
    ply: usize,
    /// Whether the link or the player has said what to show.
    is_placed: bool,
    /// How many turns are to be shown, while a line is played out.
    playing_to: Option<usize>,
    /// The mistake that the player is trying to better.
    retried: Option<Node>,
    /// The latest try, if it was new to the tree.
    attempt: Option<Node>,
    /// Whose mistakes are tried again, if only one side's.
    side: Option<Side>,
    /// By node.
    knowledge: Vec<Knowledge>,
    pub nodes_per_position: u32,
    pub shows_values: bool,
}

impl Study {
    pub fn open(link: &GameLink) -> Result<Study, GameTextError> {
        let tree = link.transcript.open()?;
        let line = tree.path(tree.end_of(Node::START));
        let mut study = Study {
            nodes_per_position: review::nodes_per_position(line.len() - 1),
            ply: line.len() - 1,
            line,
            tree,
            revision: 0,
            is_placed: false,
            playing_to: None,
            retried: None,
            attempt: None,
            side: link.side,
            knowledge: Vec::new(),
            shows_values: false,
        };
        match link.place {
            Some(Place::Turn(ply)) => study.show_turn(ply),
            Some(Place::Written(number)) => {
                study.go_to(study.tree.nodes().get(number).copied().unwrap_or(study.node()))
            }
            None => {}
        }
        study.retried = study.line.get(study.ply + 1).copied().filter(|_| link.is_retry);
        Ok(study)
    }

    /// To what the board shows.
    pub fn link(&self) -> GameLink {
        let transcript = self.tree.transcript();
        let is_default = !self.is_placed || (self.is_at_end() && transcript.outcome.is_none());
        let place = if self.is_in_variation() {
            self.tree.nodes().iter().position(|&node| node == self.node()).map(Place::Written)
        } else {
            (!is_default).then_some(Place::Turn(self.ply))
        };
        GameLink { transcript, side: self.side, place, is_retry: self.is_awaiting_try() }
    }

    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    pub fn line(&self) -> &[Node] {
        &self.line
    }

    pub fn main_line(&self) -> Vec<Node> {
        self.tree.path(self.tree.end_of(Node::START))
    }

    pub fn ply(&self) -> usize {
        self.ply
    }

    pub fn node(&self) -> Node {
        self.line[self.ply]
    }

    pub fn shown(&self) -> Game {
        self.tree.game_at(self.node())
    }

    pub fn is_at_end(&self) -> bool {
        self.tree.end_of(self.node()) == self.node()
    }

    pub fn is_in_variation(&self) -> bool {
        self.tree.variation_of(self.node()).is_some()
    }

    /// Of the line in the move list.
    pub fn show_turn(&mut self, ply: usize) {
        self.ply = ply.min(self.line.len() - 1);
        self.is_placed = true;
        self.playing_to = None;
        self.retried = None;
    }

    pub fn go_to(&mut self, node: Node) {
        self.line = self.tree.path(self.tree.end_of(node));
        self.show_turn(self.tree.path(node).len() - 1);
    }

    /// To the move of the game that the listed line leaves out.
    pub fn back_to_game(&mut self) {
        let main = self.main_line();
        let shared = main.iter().zip(&self.line).take_while(|(one, other)| one == other).count();
        self.go_to(main[shared.min(main.len() - 1)]);
    }

    pub fn lists_main_line(&self) -> bool {
        self.line.last() == Some(&self.tree.end_of(Node::START))
    }

    fn edit(&mut self) -> &mut Tree {
        self.revision += 1;
        &mut self.tree
    }

    pub fn play(&mut self, turn: Move) {
        let from = self.node();
        let retried = self.retried;
        let is_new = self.tree.child(from, turn).is_none();
        if let Ok(node) = self.edit().play(from, turn) {
            self.go_to(node);
            self.retried = retried;
            self.attempt = is_new.then_some(node);
        }
    }

    /// Adds the moves to the tree, and shows the first. [`Study::play_on`] shows the others.
    pub fn play_out(&mut self, from: Node, moves: &[Move]) {
        let first = self.tree.path(from).len();
        let tree = self.edit();
        let last = moves.iter().fold(from, |node, &turn| tree.play(node, turn).unwrap_or(node));
        self.go_to(last);
        self.playing_to = Some(self.ply).filter(|&end| end > first);
        self.ply = self.ply.min(first);
    }

    pub fn is_playing_out(&self) -> bool {
        self.playing_to.is_some()
    }

    pub fn play_on(&mut self) {
        self.ply += usize::from(self.is_playing_out());
        self.playing_to = self.playing_to.filter(|&end| end > self.ply);
    }

    pub fn set_comment(&mut self, text: &str) {
        let node = self.node();
        self.is_placed = true;
        self.edit().set_comment(node, text);
    }

    pub fn promote(&mut self) {
        let node = self.node();
        self.edit().promote(node);
        self.go_to(node);
    }

    /// Whether deleting the move on the board loses no more than that move, which is none of a finished game's.
    pub fn can_take_back(&self) -> bool {
        let is_bare = self.is_at_end() && self.tree.notes(self.node()).comment.is_empty();
        self.ply > 0 && is_bare && (self.is_in_variation() || self.tree.outcome().is_none())
    }

    /// Deletes the move on the board, and all that follows it.
    pub fn delete(&mut self) {
        let node = self.node();
        if let Some(parent) = self.tree.parent(node) {
            self.edit().remove(node);
            self.go_to(parent);
        }
    }
}
