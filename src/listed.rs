//! Enums whose cases are declared once, each beside its name or key.

/// Declares an enum with `ALL`, its cases in order, and `facts()`, which gives what follows a
/// case's `=>`. No case can be left out of either.
///
/// ```text
/// listed! {
///     enum Suit: &'static str {
///         Hearts => "red",
///         Spades => "black",
///     }
/// }
/// ```
///
/// Here `Suit::ALL` is `[Suit::Hearts, Suit::Spades]`, and `Suit::Hearts.facts()` is `"red"`.
macro_rules! listed {
    ($(#[$about:meta])* $vis:vis enum $name:ident: $facts:ty {
        $($(#[$case_about:meta])* $case:ident => $value:expr,)*
    }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        $vis enum $name {
            $($(#[$case_about])* $case,)*
        }

        impl $name {
            pub(crate) const ALL: [$name; [$($name::$case),*].len()] = [$($name::$case),*];

            fn facts(self) -> $facts {
                match self {
                    $($name::$case => $value,)*
                }
            }
        }
    };
}

pub(crate) use listed;
