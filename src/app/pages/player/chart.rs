use leptos::prelude::*;

const WIDTH: i32 = 300;
const HEIGHT: i32 = 70;

/// The current rating, and a line through the latest ones, game by game.
#[component]
pub fn Chart(ratings: Vec<i32>) -> impl IntoView {
    let current = ratings.last().copied().unwrap_or_default();
    let (lowest, highest) =
        ratings.iter().fold((current, current), |(low, high), &rating| (low.min(rating), high.max(rating)));
    let games = ratings.len() as i32 - 1;
    let corner = |(game, rating): (i32, &i32)| {
        format!("{},{} ", game * WIDTH / games, (highest - rating) * HEIGHT / (highest - lowest).max(1))
    };
    let line = (games > 0).then(|| {
        let points: String = (0..).zip(&ratings).map(corner).collect();
        view! {
            <svg
                class="chart"
                viewBox="-40 -10 346 90"
                role="img"
                aria-label=t!(rating_chart, lowest = lowest, highest = highest)
            >
                <path d=format!("M0 0H{WIDTH}M0 {HEIGHT}H{WIDTH}") />
                <text x="-6" y="0">
                    {highest}
                </text>
                <text x="-6" y=HEIGHT>
                    {(lowest < highest).then_some(lowest)}
                </text>
                <polyline points=points />
            </svg>
        }
    });
    view! {
        <p class="rating">{current}</p>
        {line}
    }
}
