//! The player's language. Every word on screen comes from Fluent files.

mod direction;
mod format;
mod language;

use std::sync::OnceLock;

use egui::{Context, Id};
use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;
#[doc(hidden)]
pub use fluent_bundle::{FluentArgs, FluentValue};

pub(crate) use self::direction::in_drawing_order;
pub use self::format::{clock, date, date_and_time, install_zone, local_time, number, percent};
pub use self::language::Language;

/// The message `key` in the current language: `tr!(ui, "moves", count = 3)`.
///
/// Numbers get thousands separators and can select a plural; pass a tile's value as a string.
#[macro_export]
macro_rules! tr {
    ($ctx:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::message(
            $ctx,
            $key,
            &$crate::text::FluentArgs::from_iter::<[(&str, $crate::text::FluentValue<'_>); _]>(
                [$((stringify!($name), $value.into())),*],
            ),
        )
    };
}

/// The widgets' own words, in each of [`Language::ALL`].
const OWN_FILES: [&str; 2] =
    [include_str!("../../locales/en/widgets.ftl"), include_str!("../../locales/zh-CN/widgets.ftl")];

/// Stands in until the app installs its own.
static WIDGETS_ONLY: Catalog = Catalog::new([&[], &[]]);

/// All messages in all languages. A language is parsed when it is first used.
pub struct Catalog {
    files: [&'static [&'static str]; 2],
    bundles: [OnceLock<FluentBundle<FluentResource>>; 2],
}

/// The messages that the next words come from.
#[derive(Clone, Copy)]
struct Installed(&'static Catalog, Language);

impl Catalog {
    /// The widgets' messages, and those in `files` for each of [`Language::ALL`].
    pub const fn new(files: [&'static [&'static str]; 2]) -> Self {
        Self { files, bundles: [OnceLock::new(), OnceLock::new()] }
    }

    /// Makes [`tr!`](crate::tr) speak `language` from this catalog.
    pub fn install(&'static self, ctx: &Context, language: Language) {
        ctx.data_mut(|data| data.insert_temp(Id::NULL, Installed(self, language)));
    }

    /// The text of every file of `language`.
    pub fn files(&self, language: Language) -> impl Iterator<Item = &'static str> + use<> {
        self.files[language as usize].iter().copied().chain([OWN_FILES[language as usize]])
    }

    fn bundle(&self, language: Language) -> &FluentBundle<FluentResource> {
        self.bundles[language as usize].get_or_init(|| {
            let mut bundle =
                FluentBundle::new_concurrent(language.tag().parse().into_iter().collect());
            // The fonts would draw the direction marks that isolating adds.
            bundle.set_use_isolating(false);
            bundle.set_formatter(Some(|value, _| match value {
                FluentValue::Number(value) => Some(number(value.as_string())),
                _ => None,
            }));
            for file in self.files(language) {
                let resource = FluentResource::try_new(file.to_owned());
                bundle
                    .add_resource_overriding(resource.unwrap_or_else(|(sound_part, _)| sound_part));
            }
            bundle
        })
    }
}

fn installed(ctx: &Context) -> Installed {
    ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or(Installed(&WIDGETS_ONLY, Language::English))
}

/// The language that was last installed.
pub fn language(ctx: &Context) -> Language {
    installed(ctx).1
}

/// The message `key`. A missing key or argument fails a test, and shows as itself to a player.
#[doc(hidden)]
pub fn message(ctx: &Context, key: &str, args: &FluentArgs<'_>) -> String {
    let Installed(catalog, language) = installed(ctx);
    let bundle = catalog.bundle(language);
    let Some(pattern) = bundle.get_message(key).and_then(|message| message.value()) else {
        debug_assert!(false, "{language:?} has no message {key}");
        return key.to_owned();
    };
    let mut errors = Vec::new();
    let message = bundle.format_pattern(pattern, Some(args), &mut errors).into_owned();
    debug_assert!(errors.is_empty(), "{key}: {errors:?}");
    message
}
