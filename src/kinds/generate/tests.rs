//! Draws stay within their ranges, when they are rolled and when they are simplified.

use proptest::prelude::*;
use serde_json::json;

use super::*;
use crate::kinds::input::Input;
use crate::manifest::toml_file::TomlFile;

fn draws(table: &str) -> Result<Draws> {
    Draws::new(toml::from_str(table)?, 10, &TomlPath::top(TomlFile::new("grader.toml", "format = 1")))
}

fn ints(value: &Json) -> Vec<i64> {
    value.as_array().unwrap().iter().map(|item| item.as_i64().unwrap()).collect()
}

proptest! {
    #![proptest_config(crate::seeded::cases(48))]

    #[test]
    fn values_keep_to_the_manifest(seed: u64, turn in 0..10usize, low in -50..50i64) {
        let draws = draws(&format!(
            "a = {{ int = [{low}, {}], length = 'n', sorted = true, distinct = true }}\n\
             i = {{ int = [0, 'a - 1'] }}\nn = {{ int = [2, 9] }}",
            low + 8
        )).unwrap();
        let rolled = draws.roll(Seed(seed), turn).unwrap();
        for (values, _) in draws.simpler(&Values::new(), &rolled.1).iter().chain([&rolled]) {
            let (a, n) = (ints(&values["a"]), values["n"].as_i64().unwrap());
            prop_assert!((2..=9).contains(&n) && a.len() as i64 == n);
            prop_assert!(a.is_sorted_by(|one, next| one < next) && a[0] >= low && a[a.len() - 1] <= low + 8);
            prop_assert!((0..n).contains(&values["i"].as_i64().unwrap()));
        }
    }

    #[test]
    fn any_range_is_drawn_from_or_refused(seed: u64, turn in 0..10usize, low: i64, high: i64) {
        let rolled = draws(&format!("x = {{ int = [{low}, {high}], length = 3 }}")).unwrap().roll(Seed(seed), turn);
        prop_assert_eq!(rolled.is_ok(), low <= high);
        prop_assert!(rolled.iter().flat_map(|(values, _)| ints(&values["x"])).all(|x| (low..=high).contains(&x)));
    }

    #[test]
    fn a_bound_reads_back(name in "[a-z][a-z_-]{0,5}[a-z]", shift in -99..99i64, junk in "\\PC{0,9}") {
        let bound = Bound::Name(format!("{name}{shift:+}"));
        prop_assert_eq!(bound.parts(), (Some(&*name), shift));
        let bound = Bound::Name(junk.clone());
        prop_assert!(bound.parts().0.is_some_and(|name| junk.contains(name)));
    }
}

#[test]
fn the_first_run_is_the_smallest_and_the_last_the_largest() {
    let draws = draws("n = { int = [1, 500] }\na = { int = [0, 9], length = 'n' }").unwrap();
    assert_eq!([0, 9].map(|turn| ints(&draws.roll(Seed(3), turn).unwrap().0["a"]).len()), [1, 500]);
}

#[test]
fn simplifying_reaches_the_least_failing_input() {
    let draws = draws("n = { int = [1, 20] }\na = { int = [-99, 99], length = 'n' }").unwrap();
    let fails = |(values, _): &(Values, Choices)| ints(&values["a"]).iter().any(|item| *item >= 7);
    let mut held = draws.roll(Seed(1), 9).unwrap();
    while let Some(simpler) = draws.simpler(&Values::new(), &held.1).into_iter().find(fails) {
        held = simpler;
    }
    assert_eq!(held.0["a"], json!([7]));
}

#[test]
fn values_fill_their_placeholders() {
    let table = "g = { int = [1, 1], rows = 2, length = 2 }\nx = { decimal = [2.5, 2.5] }\nw = { letters = 'z', size = 2, length = 2 }";
    let draws = draws(table).unwrap();
    let input =
        Input { args: vec!["{w}".into(), "x={x}".into()], stdin: "{g}\n{1}\n".into(), dialogue: Vec::new() };
    let filled = input.filled(&draws, &draws.roll(Seed(1), 1).unwrap().0);
    assert_eq!(filled.args, ["zz", "zz", "x=2.50"]);
    assert_eq!(filled.stdin, "1 1\n1 1\n{1}\n");
}

#[test]
fn impossible_draws_are_refused() {
    let why = |table| draws(table).and_then(|draws| draws.roll(Seed(1), 1)).unwrap_err().to_string();
    assert!(why("a = { int = [0, 'b'] }\nb = { int = [0, 'a'] }").contains("depend on each other"));
    assert!(why("a = { int = [0, 1], length = 3, distinct = true }").contains("too few values"));
    assert!(why("a = { int = [0, 1], rows = 9999, length = 9999 }").contains("at most"));
    assert!(why("count = { int = [0, 1] }\na = { int = [0, 'cuont'] }").contains("did you mean `count`"));
}
