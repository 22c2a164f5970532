//! How many of the mistakes in games between middle levels a review can give a cause for.

use std::collections::BTreeMap;

use anyhow::Result;
use rayon::prelude::*;
use review::{Cause, Finding};
use rules::{Game, Variant};
use solution::Solution;
use zen::Engine;

use crate::{composer::games::between_levels, progress};

fn causes(engine: &mut Engine, game: &Game, solution: Option<&Solution>) -> Result<Vec<Option<Cause>>> {
    let mut probe = solution.map(Solution::probe);
    let nodes = review::nodes_per_position(game.ply());
    let examine = |ply| -> Result<Finding> {
        let game = game.until(ply);
        let mut finding = review::examine(engine, &game, nodes);
        if let Some(values) = probe.as_mut().map(|probe| probe.moves(game.position())).transpose()?.flatten()
        {
            finding.learn(&game, &values, &[]);
        }
        Ok(finding)
    };
    let findings: Vec<_> = (0..=game.ply()).map(examine).collect::<Result<_>>()?;
    let cause = |ply: usize| {
        let judgement = review::judge(&findings[ply], game.moves()[ply], &findings[ply + 1]);
        let fault = judgement.fault().filter(|_| judgement.is_mistake())?;
        Some(review::explain(engine, &game.until(ply + 1), fault.better).cause)
    };
    Ok((0..game.ply()).filter_map(cause).collect())
}

pub fn measure(variant: Variant, games: u64, solution: Option<&Solution>) -> Result<()> {
    let bar = progress::bar("games", games as usize);
    let review = |engine: &mut Engine, seed| {
        bar.inc(1);
        engine.reseed(seed);
        let game = between_levels(variant, engine, seed);
        causes(engine, &game, solution)
    };
    let found: Vec<_> =
        (0..games).into_par_iter().map_init(|| Engine::new(0), review).collect::<Result<_>>()?;
    let mut counts = BTreeMap::new();
    found.iter().flatten().for_each(|cause| *counts.entry(cause).or_insert(0) += 1);
    counts.iter().for_each(|(cause, count)| println!("{count:6} {cause:?}"));
    let mistakes: usize = counts.values().sum();
    println!("{} of {mistakes} mistakes have a cause", mistakes - counts.get(&None).unwrap_or(&0));
    Ok(())
}
