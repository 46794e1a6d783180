//! The version of what an `--out` folder stores.

/// The version of everything in an `--out` folder but `results.json`.
pub(super) const FORMAT: u32 = 1;

/// Refuses what a later fairmark wrote, rather than misread or overwrite it.
pub(super) fn refuse_later_format(format: u32, path: &std::path::Path) -> anyhow::Result<()> {
    if format <= FORMAT {
        return Ok(());
    }
    Err(crate::model::BadInput::error(format!(
        "{} has format {format}, and this fairmark reads only format {FORMAT}. Upgrade fairmark",
        path.display()
    )))
}
