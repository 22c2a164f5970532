//! The names under which records give a game.

use crate::Variant;

/// Beside each variant's key and title: this site's in German and Turkish, and other programs'.
const OTHER_NAMES: [(Variant, &[&str]); 3] = [
    (Variant::TWELVE, &["Zwölfermühle", "Zwölfer", "On İki Taş", "On İki", "12 Taş", "Morabaraba"]),
    (
        Variant::NINE,
        &["Neunermühle", "Neuner", "Dokuz Taş", "Dokuz", "9 Taş", "Mühle", "Mill", "standard_9mm"],
    ),
    (Variant::THREE, &["Dreiermühle", "Dreier", "Üç Taş", "Üç", "3 Taş"]),
];

/// Without case, spaces and accents, however those are typed.
pub(super) fn folded(name: &str) -> String {
    let unaccented = |letter| match letter {
        'ü' => 'u',
        'ö' => 'o',
        'ç' => 'c',
        'ş' => 's',
        'ı' => 'i',
        _ => letter,
    };
    let letters = name.chars().flat_map(char::to_lowercase).filter(|letter| letter.is_alphanumeric());
    String::from_iter(letters.map(unaccented)).replace("ue", "u").replace("oe", "o")
}

pub(super) fn variant_named(name: &str) -> Option<Variant> {
    let wanted = folded(name);
    let is_named = |(variant, others): &(Variant, &[&str])| {
        let in_digits = format!("{} Men's Morris", variant.pieces);
        [variant.title, variant.key, &in_digits].iter().chain(*others).any(|name| folded(name) == wanted)
    };
    OTHER_NAMES.into_iter().find(is_named).map(|(variant, _)| variant)
}
