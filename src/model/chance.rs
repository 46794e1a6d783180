//! How far a count lies from what chance would give.

/// The exponent of Chernoff's bound: luck strays this far, to either one side, in at most e^-surprise of
/// all attempts. It holds for small counts too.
pub fn surprise(hits: u64, tries: usize, chance: f64) -> f64 {
    let share = hits as f64 / tries as f64;
    let term = |seen: f64, due: f64| if seen > 0.0 { seen * (seen / due).ln() } else { 0.0 };
    tries as f64 * (term(share, chance) + term(1.0 - share, 1.0 - chance))
}

#[cfg(test)]
mod tests {
    use super::surprise;

    #[test]
    fn the_bound_is_exact_for_a_run_of_heads_and_nothing_for_half() {
        assert!(((-surprise(10, 10, 0.5)).exp() - 1.0 / 1024.0).abs() < 1e-12);
        assert_eq!(surprise(5, 10, 0.5), 0.0);
    }
}
