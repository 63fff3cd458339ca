//! The player's language. Every word on screen comes from the Fluent files in `locales/`.

mod format;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use eframe::egui::{Context, Id};
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use serde::{Deserialize, Serialize};

pub use self::format::{clock, date, date_and_time, number, percent};

/// The message `key` in the current language: `tr!(ui, "moves", count = 3)`.
///
/// Numbers get thousands separators and can select a plural; pass a tile's value as a string.
macro_rules! tr {
    ($ctx:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {{
        let args = fluent_bundle::FluentArgs::from_iter::<[(&str, fluent_bundle::FluentValue<'_>); _]>(
            [$((stringify!($name), $value.into())),*],
        );
        $crate::text::Language::of($ctx).message($key, &args)
    }};
}
pub(crate) use tr;

macro_rules! locale_files {
    ($folder:literal) => {
        locale_files!($folder: "shell" "accounts" "history" "2048-start" "2048-play" "2048-review" "defender")
    };
    ($folder:literal: $($file:literal)*) => {
        &[$(include_str!(concat!("../../locales/", $folder, "/", $file, ".ftl"))),*]
    };
}

/// A language that the app speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
pub enum Language {
    /// English
    #[default]
    #[serde(rename = "en")]
    #[value(name = "en")]
    English,
    /// Simplified Chinese
    #[serde(rename = "zh-CN")]
    #[value(name = "zh-CN")]
    Chinese,
}

impl Language {
    /// The first of the system's preferred languages that the app speaks.
    pub fn of_system() -> Self {
        sys_locale::get_locales().find_map(|tag| Self::from_tag(&tag)).unwrap_or_default()
    }

    fn from_tag(tag: &str) -> Option<Self> {
        match tag.split(['-', '_', '.']).next()?.to_ascii_lowercase().as_str() {
            "en" => Some(Self::English),
            "zh" => Some(Self::Chinese),
            _ => None,
        }
    }

    /// The language that was last installed.
    pub fn of(ctx: &Context) -> Self {
        ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
    }

    pub(crate) fn install(self, ctx: &Context) {
        ctx.data_mut(|data| data.insert_temp(Id::NULL, self));
    }

    /// The message `key`. A missing key or argument fails a test, and shows as itself to a player.
    pub(crate) fn message(self, key: &str, args: &FluentArgs<'_>) -> String {
        let bundle = self.bundle();
        let Some(pattern) = bundle.get_message(key).and_then(|message| message.value()) else {
            debug_assert!(false, "{self:?} has no message {key}");
            return key.to_owned();
        };
        let mut errors = Vec::new();
        let message = bundle.format_pattern(pattern, Some(args), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{key}: {errors:?}");
        message
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        type Lazy = LazyLock<FluentBundle<FluentResource>>;
        static ENGLISH: Lazy = LazyLock::new(|| Language::English.build_bundle("en"));
        static CHINESE: Lazy = LazyLock::new(|| Language::Chinese.build_bundle("zh-CN"));
        match self {
            Self::English => &ENGLISH,
            Self::Chinese => &CHINESE,
        }
    }

    fn files(self) -> &'static [&'static str] {
        match self {
            Self::English => locale_files!("en"),
            Self::Chinese => locale_files!("zh-CN"),
        }
    }

    fn build_bundle(self, tag: &str) -> FluentBundle<FluentResource> {
        let mut bundle = FluentBundle::new_concurrent(tag.parse().into_iter().collect());
        // The fonts would draw the direction marks that isolating adds.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(value) => Some(number(value.as_string())),
            _ => None,
        }));
        for file in self.files() {
            let resource = FluentResource::try_new((*file).to_owned());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(sound_part, _)| sound_part));
        }
        bundle
    }
}
