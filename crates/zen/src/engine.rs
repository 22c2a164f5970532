use fastrand::Rng;
use rules::{Game, Move, Variant};

use crate::{
    Level, Limits, Line, Search,
    endgame::Tables,
    knowledge::Knowledge,
    search::{History, Transpositions},
};

/// What lasts from one search to the next.
pub struct Engine {
    /// The variant in use comes first.
    pub(crate) knowledge: Vec<Knowledge>,
    pub(crate) transpositions: Transpositions,
    pub(crate) history: History,
    pub(crate) rng: Rng,
    /// Off only to measure the search by itself.
    pub uses_book: bool,
}

impl Engine {
    /// The seed decides between moves that are equally good.
    pub fn new(seed: u64) -> Engine {
        Engine {
            knowledge: Vec::new(),
            transpositions: Transpositions::new(),
            history: History::new(),
            rng: Rng::with_seed(seed),
            uses_book: true,
        }
    }

    /// From here on it plays as a new engine with this seed would, but keeps its tables.
    pub fn reseed(&mut self, seed: u64) {
        self.rng.seed(seed);
        self.new_game();
    }

    pub fn new_game(&mut self) {
        self.transpositions.clear();
        self.history = History::new();
    }

    pub(crate) fn select(&mut self, variant: Variant) -> &mut Knowledge {
        let place =
            self.knowledge.iter().position(|knowledge| knowledge.variant == variant).unwrap_or_else(|| {
                self.knowledge.push(Knowledge::new(variant));
                self.knowledge.len() - 1
            });
        if place > 0 {
            self.knowledge.swap(0, place);
            self.new_game();
        }
        &mut self.knowledge[0]
    }

    /// Gives it a variant's files from `data`, in a program that does not embed them. False if they do not fit.
    pub fn learn(&mut self, variant: Variant, network: &[u8], book: &[u8]) -> bool {
        let knowledge = self.select(variant);
        knowledge.learn(network, book);
        knowledge.network.is_some()
    }

    /// Does a few milliseconds of work on the variant's endgame tables. False once they are complete.
    /// A search never waits for them.
    pub fn prepare(&mut self, variant: Variant) -> bool {
        self.select(variant).prepare()
    }

    /// Completes the variant's endgame tables, if it has any.
    pub fn tables(&mut self, variant: Variant) -> Option<&Tables> {
        while self.prepare(variant) {}
        self.select(variant).tables()
    }

    /// Searches to the limits without a pause. The best line comes first; there is none once the game is over.
    pub fn think(&mut self, game: &Game, level: Level, limits: Limits) -> Vec<Line> {
        let mut search = Search::new(self, game, level, limits);
        while search.deepen(self, &|| false) {}
        search.lines().to_vec()
    }

    /// Master's play for both sides in an ending that the complete tables cover, for so many turns at most.
    pub fn play_out(&mut self, ending: &Game, most_turns: usize) -> Vec<Move> {
        let mut game = ending.clone();
        while game.ply() - ending.ply() < most_turns
            && let Some(best) = self.think(&game, Level::Master, Limits::depth(1)).first()
        {
            game.play(best.turn).expect("the search plays legal moves");
        }
        game.moves()[ending.ply()..].to_vec()
    }
}
