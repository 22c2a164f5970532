//! Trains the evaluation on self-play positions that the solver labels.

mod adam;
mod mining;
mod model;
mod self_play;

use std::{fs, path::Path};

use anyhow::{Context, Result};
use fastrand::Rng;
use rayon::prelude::*;
use rules::Variant;
use zen::eval::{Features, Weights};

pub use self::self_play::make_samples;
use self::{adam::Adam, model::Model, self_play::Sample};
use crate::progress;

const BATCH: usize = 4096;
/// Fixed, so that the sums do not depend on the number of cores.
const SHARDS: usize = 4;
const PEAK_RATE: f32 = 3e-3;
/// Held out from training, to report the loss on.
const CHECK_SAMPLES: usize = 200_000;

pub fn read_weights(path: &Path) -> Result<Weights> {
    let bytes = fs::read(path).with_context(|| format!("reading {}", path.display()))?;
    Weights::from_bytes(&bytes).context("the file is no network")
}

fn read_samples(paths: &[impl AsRef<Path>]) -> Result<Vec<Sample>> {
    let mut samples = Vec::new();
    for path in paths.iter().map(AsRef::as_ref) {
        let bytes = fs::read(path).with_context(|| format!("reading {}", path.display()))?;
        samples.extend(bytes.chunks_exact(size_of::<Sample>()).map(bytemuck::pod_read_unaligned::<Sample>));
    }
    anyhow::ensure!(samples.len() > 2 * CHECK_SAMPLES, "too few samples");
    Ok(samples)
}

/// Shows the network `count` samples, each under a random symmetry.
pub fn train(
    variant: Variant,
    paths: &[impl AsRef<Path>],
    start: Option<Weights>,
    count: usize,
) -> Result<Weights> {
    let mut rng = Rng::with_seed(1);
    let mut samples = read_samples(paths)?;
    let check = samples.split_off(samples.len() - CHECK_SAMPLES);
    rng.shuffle(&mut samples);

    let features = Features::new(variant);
    let symmetries = rules::symmetry::Symmetries::of(variant.board());
    let mut model =
        start.map_or_else(|| Model::random(&features, &mut rng), |weights| Model::from_weights(&weights));
    let mut adam = Adam::new(&model);
    let steps = count / BATCH;
    let bar = progress::bar("training", steps);
    for (step, batch) in bar.wrap_iter(samples.chunks_exact(BATCH).cycle().take(steps).enumerate()) {
        let done = step as f32 / steps as f32;
        // The second half trains against the rounding that the file will apply.
        let rounded = (done > 0.5).then(|| Model::from_weights(&model.to_weights()));
        let taught = rounded.as_ref().unwrap_or(&model);
        let shards = Vec::from_iter(batch.chunks(BATCH / SHARDS).map(|shard| (shard, rng.fork())));
        let learn = |(shard, mut rng): (&[Sample], Rng)| {
            let mut gradient = taught.zeroed();
            for sample in shard {
                let symmetry = &symmetries.0[rng.usize(..symmetries.0.len())];
                taught.learn(&sample.input(&features, symmetry), sample.target(), &mut gradient);
            }
            gradient
        };
        let gradients: Vec<Model> = shards.into_par_iter().map(learn).collect();
        let gradient = gradients.into_iter().reduce(Model::plus).expect("a batch has shards");
        adam.step(&mut model, &gradient, PEAK_RATE * (done * 50.0).min(1.0 - done));
    }

    let weights = model.to_weights();
    let model = Model::from_weights(&weights);
    let error = |sample: &Sample| {
        (model.expected_score(&sample.input(&features, &symmetries.0[0])) - sample.target()).powi(2)
    };
    println!(
        "mean squared error on held-out games: {:.5}",
        check.iter().map(error).sum::<f32>() / check.len() as f32
    );
    Ok(weights)
}
