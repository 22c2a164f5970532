//! Sets up any position.

use leptos::prelude::*;
use rules::{BySide, Game, Point, Points, Setup, Side, Variant};
use serde::{Deserialize, Serialize};

use crate::{
    app::{
        board::Drawing,
        browser::storage::Shelf,
        phrases,
        ui::{Aside, Button, Card, Choice, Menu, Options, use_go},
    },
    play::{link::GameLink, saves::Saved, scene::Scene},
};

const KEY: &str = "editor";

/// The variant, each side's points as bits, the hands and the mover.
#[derive(Serialize, Deserialize)]
struct KeptSetup(Variant, [u32; 2], [u8; 2], Side);

impl Saved for KeptSetup {}

/// It outlasts a reload of this tab.
pub fn kept_setup() -> RwSignal<Setup> {
    let restore = |KeptSetup(variant, pieces, hand, mover)| {
        let pieces = BySide(pieces.map(|bits| Points(bits) & variant.board().points()));
        Setup { variant, pieces, hand: BySide(hand.map(|count| count.min(variant.pieces))), mover }
    };
    let setup = RwSignal::new(Shelf::Tab.recall(KEY).map_or(empty_board(Variant::NINE), restore));
    Effect::new(move || {
        let Setup { variant, pieces, hand, mover } = setup.get();
        Shelf::Tab.remember(KEY, &KeptSetup(variant, pieces.0.map(|points| points.0), hand.0, mover));
    });
    setup
}

fn empty_board(variant: Variant) -> Setup {
    Setup { variant, pieces: BySide::default(), hand: BySide([0, 0]), mover: Side::First }
}

#[component]
pub fn Editor(setup: RwSignal<Setup>) -> impl IntoView {
    let variant = Memo::new(move |_| setup.get().variant);
    let games = Options::new(
        Variant::ALL,
        |variant| t!(variant; game_short_name),
        move || variant.get(),
        move |variant| setup.set(empty_board(variant)),
    );
    view! {
        <Card title=t!(set_up_position)>
            <Choice label=t!(game) options=games />
            {move || view! { <Arrangement variant=variant.get() setup /> }}
        </Card>
    }
}

#[component]
fn Arrangement(variant: Variant, setup: RwSignal<Setup>) -> impl IntoView {
    let problem = RwSignal::new(None);
    let go = use_go();
    let edit = move |change: &dyn Fn(&mut Setup)| {
        problem.set(None);
        setup.update(change);
    };
    let cycle = move |point: Point| {
        edit(&|setup| {
            let next = setup
                .owner(point)
                .map_or(Some(Side::First), |side| (side == Side::First).then_some(Side::Second));
            setup.pieces = BySide::from_fn(|side| {
                (setup.pieces[side] - point) | Some(point).filter(|_| next == Some(side))
            });
        });
    };
    let hand = |side: Side| {
        let options = Options::new(
            Vec::from_iter(0..=variant.pieces),
            |count| count.to_string(),
            move || setup.get().hand[side],
            move |count| edit(&|setup| setup.hand[side] = count),
        );
        view! { <Menu label=t!(in_hand_of, side = phrases::side(variant, side)) options /> }
    };
    let movers = Options::new(
        Side::BOTH,
        move |side| phrases::side(variant, side),
        move || setup.get().mover,
        move |mover| edit(&|setup| setup.mover = mover),
    );
    let analyse = move || match setup.get_untracked().validate_in_step() {
        Ok(position) => go.run(GameLink::of(&Game::from_position(position)).path()),
        Err(error) => problem.set(Some(phrases::impossible(variant, error))),
    };
    let scene = Memo::new(move |_| Scene::of_setup(setup.get()));
    let [first, second] = Side::BOTH.map(|side| phrases::side(variant, side));
    view! {
        <Aside text=t!(editor_text, first = first, second = second) />
        <div class="cycling">
            <Drawing variant scene label=t!(board_label) tap=Some(Callback::new(cycle)) controls=None />
        </div>
        <div class="links even">
            {Side::BOTH.into_iter().map(hand).collect_view()} <Menu label=t!(to_move) options=movers />
        </div>
        <p class="problem" role="alert">
            {move || problem.get()}
        </p>
        <div class="links even">
            <Button label=t!(clear_board) press=move || edit(&|setup| *setup = empty_board(variant)) />
            <Button label=t!(analyse) class="primary" press=analyse />
        </div>
    }
}
