//! How references print an array.

/// The values in rows, each right-aligned in a field of the given width.
pub fn rows(values: &[f64], per_row: usize, width: usize) -> String {
    let row = |row: &[f64]| row.iter().map(|value| format!("{value:>width$}")).collect::<String>() + "\n";
    values.chunks(per_row).map(row).collect()
}
