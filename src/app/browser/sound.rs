//! Quiet tones, made on the spot so that there is nothing to download.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;
use web_sys::AudioContext;

use super::{document::listen, storage::Shelf};
use crate::play::saves::Saved;

const SETTING: &str = "sound";

#[derive(Serialize, Deserialize)]
struct Setting {
    muted: bool,
}

impl Saved for Setting {}

#[derive(Clone, Copy)]
pub enum Sound {
    Step,
    Mill,
    Capture,
    Refusal,
    LowTime,
    YourTurn,
    Win,
    Draw,
    Loss,
}

impl Sound {
    /// Each note's start in seconds, pitch in hertz and length in seconds.
    fn notes(self) -> &'static [(f64, f32, f64)] {
        match self {
            Sound::Step => &[(0.0, 330.0, 0.11)],
            Sound::Mill => &[(0.0, 523.0, 0.2), (0.08, 784.0, 0.3)],
            Sound::Capture => &[(0.0, 392.0, 0.12), (0.08, 262.0, 0.25)],
            Sound::Refusal => &[(0.0, 165.0, 0.14)],
            Sound::LowTime => &[(0.0, 880.0, 0.1), (0.18, 880.0, 0.1)],
            Sound::YourTurn => &[(0.14, 659.0, 0.35)],
            Sound::Win => &[(0.15, 392.0, 0.5), (0.28, 494.0, 0.5), (0.41, 587.0, 0.6), (0.54, 784.0, 1.2)],
            Sound::Draw => &[(0.15, 440.0, 0.5), (0.5, 440.0, 0.9)],
            Sound::Loss => &[(0.15, 392.0, 0.6), (0.45, 311.0, 0.7), (0.75, 262.0, 1.2)],
        }
    }
}

#[derive(Clone, Copy)]
pub struct Speaker {
    pub muted: RwSignal<bool>,
    context: StoredValue<Option<AudioContext>, LocalStorage>,
}

impl Speaker {
    pub fn new() -> Speaker {
        let muted =
            RwSignal::new(Shelf::Device.recall::<Setting>(SETTING).is_some_and(|setting| setting.muted));
        let context = StoredValue::new_local(None);
        // Browsers allow sound only after a gesture.
        for gesture in ["pointerup", "keydown"] {
            listen(&window(), gesture, move |_| {
                if context.read_value().is_none() && !muted.get_untracked() {
                    context.set_value(AudioContext::new().ok());
                }
            });
        }
        Speaker { muted, context }
    }

    pub fn toggle(self) {
        let muted = !self.muted.get_untracked();
        self.muted.set(muted);
        Shelf::Device.remember(SETTING, &Setting { muted });
    }

    pub fn play(self, sound: Sound) {
        if let Some(context) = self.context.read_value().as_ref().filter(|_| !self.muted.get_untracked()) {
            _ = context.resume();
            _ = sound.notes().iter().try_for_each(|&note| play_note(context, note));
        }
    }
}

fn play_note(context: &AudioContext, (delay, pitch, length): (f64, f32, f64)) -> Result<(), JsValue> {
    const LOUDNESS: f32 = 0.12;
    const SILENCE: f32 = 0.0001;
    let start = context.current_time() + delay;
    let oscillator = context.create_oscillator()?;
    let volume = context.create_gain()?;
    oscillator.frequency().set_value(pitch);
    volume.gain().set_value_at_time(SILENCE, start)?;
    volume.gain().exponential_ramp_to_value_at_time(LOUDNESS, start + 0.005)?;
    volume.gain().exponential_ramp_to_value_at_time(SILENCE, start + length)?;
    oscillator.connect_with_audio_node(&volume)?.connect_with_audio_node(&context.destination())?;
    oscillator.start_with_when(start)?;
    oscillator.stop_with_when(start + length)
}
