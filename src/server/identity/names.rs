//! Usernames: any script, unique whatever their case or Unicode form, and never one that passes for Zen.

use icu_properties::{
    CodePointSetData,
    props::{DefaultIgnorableCodePoint, XidContinue},
};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use super::secrets::digest;
use zen::Level;

use crate::wire::{Error, NAME_LENGTH};

/// Words that, like its levels, with "zen" and nothing else, would suggest the computer player or the site.
const BESIDE_ZEN: [&str; 12] =
    ["easy", "medium", "hard", "computer", "engine", "bot", "ai", "play", "official", "real", "the", "zen"];
const MOST_MARKS_IN_A_ROW: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name {
    pub shown: String,
    /// Equal for names that count as the same.
    pub key: String,
}

impl Name {
    pub fn parse(typed: &str) -> Result<Name, Error> {
        let shown: String = typed.trim().nfkc().take(NAME_LENGTH.end() + 1).collect();
        let letters: Vec<char> = shown.chars().collect();
        if !NAME_LENGTH.contains(&letters.len()) {
            return Err(Error::NameLength);
        }
        let of_words = CodePointSetData::new::<XidContinue>();
        let invisible = CodePointSetData::new::<DefaultIgnorableCodePoint>();
        let allowed = |&letter: &char| {
            (of_words.contains(letter) || "-.".contains(letter)) && !invisible.contains(letter)
        };
        let piled =
            letters.windows(MOST_MARKS_IN_A_ROW + 1).any(|run| run.iter().copied().all(is_combining_mark));
        if !letters[0].is_alphanumeric()
            || is_combining_mark(letters[0])
            || piled
            || !letters.iter().all(allowed)
        {
            return Err(Error::NameCharacters);
        }
        // Turkish pairs I with ı and İ with i, so all four are one letter here.
        let folded = caseless::default_case_fold_str(&shown.nfd().collect::<String>());
        Ok(Name { key: folded.replace('ı', "i").replace("i\u{307}", "i").nfkc().collect(), shown })
    }

    /// Bars a name without keeping it. No key begins with the mark that this does.
    pub fn hash_of_key(key: &str) -> String {
        format!("#{}", digest(key))
    }

    /// A name that a new account may have.
    pub fn parse_new(typed: &str) -> Result<Name, Error> {
        let name = Name::parse(typed)?;
        // Letters resemble others in one case and not the other, and digits are padding or stand for letters.
        let spellings = [name.shown.clone(), name.key.clone(), name.key.to_uppercase()];
        let readings = spellings.into_iter().flat_map(|text| {
            [text.replace(char::is_numeric, ""), text.replace('3', "e").replace('4', "a"), text]
        });
        if readings.map(|text| look(&text)).any(|look| passes_for_zen(&look)) {
            Err(Error::NameReserved)
        } else {
            Ok(name)
        }
    }
}

/// The bare letters that a text looks like.
fn look(text: &str) -> String {
    let skeleton = unicode_security::skeleton(text).collect::<String>().to_lowercase().replace('i', "l");
    unicode_security::skeleton(&skeleton)
        .filter(|letter| letter.is_alphabetic() && !is_combining_mark(*letter))
        .collect()
}

fn passes_for_zen(name: &str) -> bool {
    fn only_reserved(rest: &str) -> bool {
        let mut words = BESIDE_ZEN.into_iter().chain(Level::ALL.map(Level::key));
        rest.is_empty() || words.any(|word| rest.strip_prefix(&look(word)).is_some_and(only_reserved))
    }
    let is_a_level = Level::ALL.iter().any(|level| name.contains(&look(&format!("zen{}", level.key()))));
    is_a_level || (name.contains("zen") && only_reserved(name))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_and_unicode_form_make_no_other_name() {
        for same in [
            ["Zoë", "ZOE\u{308}"],
            ["Straße", "STRASSE"],
            ["ışık", "IŞIK"],
            ["İpek", "ipek"],
            ["Ｍｉａ", " mia "],
            ["ΟΔΟΣ", "οδος"],
        ] {
            assert_eq!(Name::parse_new(same[0]).unwrap().key, Name::parse_new(same[1]).unwrap().key);
        }
        assert_ne!(Name::parse("Zoë").unwrap().key, Name::parse("Zoe").unwrap().key);
    }

    #[test]
    fn names_of_any_script_are_welcome() {
        for name in ["李小龙", "Çağrı", "محمد", "नमस्ते", "Ирина_7", "a.b-c", "Zenobia", "frozen", "Zeynep"]
        {
            assert_eq!(Name::parse_new(name).unwrap().shown, name);
        }
    }

    #[test]
    fn no_name_passes_for_zen() {
        for name in [
            "Zen",
            "zEN",
            "Zen_Master",
            "ZenCalm99",
            "Z\u{435}n",
            "ΖΕΝ",
            "Z3n",
            "Zén",
            "z.e.n",
            "Ｚｅｎ",
            "TheRealZen",
            "zen2play",
            "ZenCaIm",
            "ZenMasterX",
        ] {
            assert_eq!(Name::parse_new(name), Err(Error::NameReserved), "{name}");
        }
    }

    #[test]
    fn markup_spaces_and_invisible_characters_are_refused() {
        for name in [
            "<b>x</b>",
            "a b",
            "a\u{200d}b",
            "a\u{202e}b",
            "a\0b",
            "..",
            "\u{3164}\u{3164}",
            "a/b",
            "x\u{301}\u{302}\u{303}\u{304}\u{305}\u{306}",
        ] {
            assert_eq!(Name::parse(name), Err(Error::NameCharacters), "{name:?}");
        }
        assert_eq!(
            [Name::parse("a"), Name::parse(&"a".repeat(25))],
            [Err(Error::NameLength), Err(Error::NameLength)]
        );
    }
}
