use leptos::prelude::*;
use rules::{LineEffect, Variant};

use crate::{
    app::{
        frame::LanguageMenu,
        ui::{Dialog, Link},
    },
    wire::Address,
};

/// The rules in force, each as a heading and a sentence or two.
fn rules(variant: Variant) -> Vec<(String, String)> {
    let takes = variant.line == LineEffect::TakesOne;
    let mut rules = vec![(t!(rule_goal), t!(variant; rule_goal_text))];
    rules.push((t!(stage_placing), t!(variant; rule_placing_text, count = variant.pieces)));
    rules.push((t!(stage_sliding), t!(variant; rule_sliding_text)));
    rules.extend(takes.then(|| (t!(rule_mill), t!(variant; rule_mill_text))));
    rules.extend(variant.flying.then(|| (t!(stage_flying), t!(variant; rule_flying_text))));
    rules.extend(variant.barred_mill.then(|| (t!(rule_barred), t!(rule_barred_text))));
    rules.push((t!(rule_draws), t!(variant; rule_draws_text)));
    rules.push((t!(rule_clocks), t!(rule_clocks_text)));
    rules.push((t!(rule_colours), t!(variant; rule_colours_text)));
    rules.push((t!(rule_controls), t!(rule_controls_text)));
    rules
}

#[component]
pub fn RulesSummary(variant: Variant, open: RwSignal<bool>) -> impl IntoView {
    let entry = |(heading, text): (String, String)| {
        view! {
            <dt>{heading}</dt>
            <dd>{text}</dd>
        }
    };
    view! {
        <Dialog open title=t!(rules_of, game = t!(variant; game_name))>
            <dl class="rules" tabindex="0">
                {rules(variant).into_iter().map(entry).collect_view()}
            </dl>
            <footer>
                <Link to=Address::Learn(variant) label=t!(illustrated_rules) class="button" />
                <LanguageMenu />
            </footer>
        </Dialog>
    }
}
