use leptos::prelude::Effect;

/// An effect whose result is dropped, so that it may leave early with `?`. Boxing it compiles
/// Leptos's machinery once instead of once for each effect.
pub fn effect<T>(mut run: impl FnMut() -> T + 'static) {
    fn start(run: Box<dyn FnMut()>) {
        Effect::new(run);
    }
    start(Box::new(move || drop(run())));
}
