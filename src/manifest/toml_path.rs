//! A place in `grader.toml`, for errors that point at its line.

use std::sync::Arc;

use toml::de::DeValue;

use super::toml_file::TomlFile;

#[derive(Clone)]
pub struct TomlPath {
    file: Arc<TomlFile>,
    /// Keys, and positions in arrays.
    path: Vec<String>,
}

impl TomlPath {
    pub fn top(file: TomlFile) -> Self {
        Self { file: Arc::new(file), path: Vec::new() }
    }

    pub fn at(&self, step: impl ToString) -> Self {
        let mut deeper = self.clone();
        deeper.path.push(step.to_string());
        deeper
    }

    pub fn error(&self, message: impl AsRef<str>) -> anyhow::Error {
        self.file.error(self.offset(), message.as_ref())
    }

    /// An error for a name that is not among the `valid` ones.
    pub fn unknown<'a>(
        &self,
        what: &str,
        name: &str,
        valid: impl IntoIterator<Item = &'a str>,
    ) -> anyhow::Error {
        self.file.unknown(self.offset(), what, name, valid)
    }

    /// An error with this message unless the condition holds.
    pub fn require(&self, holds: bool, message: impl AsRef<str>) -> anyhow::Result<()> {
        if holds { Ok(()) } else { Err(self.error(message)) }
    }

    /// Where its value starts, or that of the nearest table around it that the file has.
    fn offset(&self) -> usize {
        let Ok(table) = self.file.table() else { return 0 };
        let root = DeValue::Table(table.into_inner());
        let (mut value, mut offset) = (&root, 0);
        for step in &self.path {
            let inner = match value {
                DeValue::Table(table) => table.get(step.as_str()),
                DeValue::Array(items) => step.parse().ok().and_then(|at: usize| items.get(at)),
                _ => None,
            };
            let Some(inner) = inner else { break };
            (value, offset) = (inner.get_ref(), inner.span().start);
        }
        offset
    }
}
