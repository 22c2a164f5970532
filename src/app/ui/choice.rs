//! One of a few values, as a row of radio buttons or as a menu.

use leptos::prelude::*;

/// The values by their place only, so that the views are compiled once for all types.
pub struct Options {
    labels: Vec<Signal<String>>,
    chosen: Signal<Option<usize>>,
    choose: Callback<usize>,
}

impl Options {
    pub fn new<T: Copy + PartialEq + Send + Sync + 'static>(
        values: impl Into<Vec<T>>,
        label: impl Fn(T) -> String + Copy + Send + Sync + 'static,
        chosen: impl Fn() -> T + Send + Sync + 'static,
        choose: impl Fn(T) + Send + Sync + 'static,
    ) -> Options {
        let values = values.into();
        let searched = values.clone();
        Options {
            labels: values.iter().map(|&value| Signal::derive(move || label(value))).collect(),
            chosen: Signal::derive(move || searched.iter().position(|&value| value == chosen())),
            choose: Callback::new(move |place: usize| values.get(place).map_or((), |&value| choose(value))),
        }
    }

    pub fn of<T: Copy + PartialEq + Send + Sync + 'static, const N: usize>(
        values: [T; N],
        label: fn(T) -> String,
        chosen: RwSignal<T>,
    ) -> Options {
        Options::new(values, label, move || chosen.get(), move |value| chosen.set(value))
    }
}

#[component]
pub fn Choice(label: String, options: Options) -> impl IntoView {
    let Options { labels, chosen, choose } = options;
    let group = crate::app::browser::random_id().to_string();
    let radio = |(place, text): (usize, Signal<String>)| {
        view! {
            <label>
                <input
                    type="radio"
                    name=group.clone()
                    prop:checked=move || chosen.get() == Some(place)
                    on:change=move |_| choose.run(place)
                />
                <span>{text}</span>
            </label>
        }
    };
    let radios = labels.into_iter().enumerate().map(radio).collect_view();
    view! {
        <fieldset class="choice">
            <legend>{label}</legend>
            <div>{radios}</div>
        </fieldset>
    }
}

#[component]
pub fn Menu(label: String, options: Options) -> impl IntoView {
    let Options { labels, chosen, choose } = options;
    let option = |(place, text): (usize, Signal<String>)| {
        view! { <option prop:selected=move || chosen.get() == Some(place)>{text}</option> }
    };
    let on_change =
        move |event| choose.run(event_target::<web_sys::HtmlSelectElement>(&event).selected_index() as usize);
    view! {
        <div class="menu">
            <span aria-hidden="true">{label.clone()}</span>
            <select aria-label=label on:change=on_change>
                {labels.into_iter().enumerate().map(option).collect_view()}
            </select>
        </div>
    }
}
