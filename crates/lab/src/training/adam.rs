use super::model::{Model, WIDE_LIMIT};

const MEAN_DECAY: f32 = 0.9;
const SQUARE_DECAY: f32 = 0.995;
/// Also keeps rarely used weights at zero, where they compress well.
const WEIGHT_DECAY: f32 = 0.01;

pub struct Adam {
    mean: Model,
    square: Model,
}

impl Adam {
    pub fn new(model: &Model) -> Adam {
        Adam { mean: model.zeroed(), square: model.zeroed() }
    }

    pub fn step(&mut self, model: &mut Model, gradient: &Model, rate: f32) {
        let update =
            |weights: &mut [f32], gradient: &[f32], mean: &mut [f32], square: &mut [f32], limit: f32| {
                for ((weight, &slope), (mean, square)) in
                    weights.iter_mut().zip(gradient).zip(mean.iter_mut().zip(square))
                {
                    // The tiny terms keep idle weights' averages away from subnormal numbers, which are slow.
                    *mean = MEAN_DECAY * *mean + (1.0 - MEAN_DECAY) * slope + 1e-20;
                    *square = SQUARE_DECAY * *square + (1.0 - SQUARE_DECAY) * slope * slope + 1e-20;
                    let change = *mean / (square.sqrt() + 1e-2) + WEIGHT_DECAY * *weight;
                    *weight = (*weight - rate * change).clamp(-limit, limit);
                }
            };
        let mean = &mut self.mean;
        let square = &mut self.square;
        update(model.wide_mut(), gradient.wide(), mean.wide_mut(), square.wide_mut(), WIDE_LIMIT);
        update(&mut model.narrow, &gradient.narrow, &mut mean.narrow, &mut square.narrow, f32::MAX);
    }
}
