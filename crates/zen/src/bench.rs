//! A fixed amount of search, to compare builds and machines. The node count changes only with the search.

use std::time::Duration;

use rules::{Game, Position, Variant};
use web_time::Instant;

use crate::{Engine, Level, Limits, Search};

const SEARCH_DEPTH: u8 = 16;
const PERFT_DEPTH: u32 = 6;
const POSITIONS: [(Variant, &str); 6] = [
    (Variant::TWELVE, "B...W.../.W.B.B.W/...W...B w 8,8"),
    (Variant::TWELVE, "WB.WB.BW/BW.B.WWB/.WB.WB.. w 0,0"),
    (Variant::TWELVE, "W....BB./.W.B..../B...W.B. w 0,0"),
    (Variant::NINE, ".B....../.W.B.W.B/...W.... w 6,6"),
    (Variant::NINE, "WB.W..BW/BW.B.W.B/.WB.WB.. b 0,0"),
    (Variant::NINE, "W.B..B../.W.B.W../..W..B.W w 0,0"),
];

#[derive(Clone, Copy, Debug, Default)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Speed {
    pub nodes: u64,
    pub seconds: f64,
}

impl Speed {
    fn add(&mut self, nodes: u64, time: Duration) {
        self.nodes += nodes;
        self.seconds += time.as_secs_f64();
    }
}

#[derive(Clone, Copy, Debug, Default)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Report {
    pub perft: Speed,
    pub search: Speed,
    pub table_seconds: f64,
}

/// The counts are the same for any new engine with the seed 0.
pub fn run(mut engine: Engine) -> Report {
    let mut report = Report::default();
    for (variant, text) in POSITIONS {
        let game = Game::from_position(Position::parse(variant, text).expect("a valid position"));
        let started = Instant::now();
        engine.tables(variant);
        report.table_seconds += started.elapsed().as_secs_f64();

        let started = Instant::now();
        report.perft.add(game.position().perft(PERFT_DEPTH), started.elapsed());

        let mut search = Search::new(&mut engine, &game, Level::Master, Limits::depth(SEARCH_DEPTH));
        while search.deepen(&mut engine, &|| false) {}
        report.search.add(search.nodes(), search.elapsed());
    }
    report
}
