//! The texts of one language, in Fluent, with English for whatever that lacks.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use unic_langid::LanguageIdentifier;

pub const ENGLISH: &str = "en";

/// The offered tag that best serves the first wanted one that it can.
pub fn negotiate<'a>(wanted: &[String], offered: &[&'a str]) -> Option<&'a str> {
    let wanted: Vec<LanguageIdentifier> = wanted.iter().filter_map(|tag| tag.parse().ok()).collect();
    let parsed: Vec<LanguageIdentifier> = offered.iter().map(|tag| tag.parse().unwrap_or_default()).collect();
    let best = *negotiate_languages(&wanted, &parsed, None, NegotiationStrategy::Matching).first()?;
    Some(offered[parsed.iter().position(|each| each == best)?])
}

#[derive(Default)]
pub struct Catalogue {
    bundles: Vec<(String, FluentBundle<FluentResource>)>,
}

impl Catalogue {
    /// A text that does not parse is left out, and the others are kept.
    pub fn add(&mut self, language: &str, source: String) {
        let resource = FluentResource::try_new(source).unwrap_or_else(|(readable, _)| readable);
        if let Some((_, bundle)) = self.bundles.iter_mut().find(|(tag, _)| tag == language) {
            return bundle.add_resource_overriding(resource);
        }
        let mut bundle = FluentBundle::new(vec![language.parse().unwrap_or_default()]);
        // The marks would end up in titles, links and copied text.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(resource);
        self.bundles.push((language.to_owned(), bundle));
    }

    pub fn text(&self, language: &str, key: &str, arguments: &FluentArgs) -> Option<String> {
        [language, ENGLISH].into_iter().find_map(|language| {
            let (_, bundle) = self.bundles.iter().find(|(tag, _)| tag == language)?;
            let pattern = bundle.get_message(key)?.value()?;
            // A choice by game, in a text that is about none, falls to its default.
            Some(bundle.format_pattern(pattern, Some(arguments), &mut Vec::new()).into_owned())
        })
    }
}
