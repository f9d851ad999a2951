//! The Rust examples of the released docs. A copy in `rust/` changes only by an upgrade step of the changelog.

/// A module for each example, with a test that runs its `main`.
macro_rules! programs {
    ($($name:ident),*) => {$(
        mod $name {
            include!(concat!("rust/", stringify!($name), ".rs"));

            #[test]
            fn runs() {
                main().unwrap();
            }
        }
    )*};
}

programs!(readme, guide_from_rust, guide_from_files, battles, battle_loop);

mod thirty_years_battles {
    include!("rust/thirty_years_battles.rs");

    #[test]
    fn runs_on_the_scenario_of_its_page() {
        chances(include_str!("../files/0.1.0/manual/charge.toml")).unwrap();
    }
}

// The rest bring their own tests.

mod own_map {
    include!("rust/own_map.rs");
}

mod properties {
    include!("rust/properties.rs");
}

#[expect(dead_code, reason = "its `main` plays 200 games, and its test 16")]
mod search_bot {
    include!("rust/search_bot.rs");
}
