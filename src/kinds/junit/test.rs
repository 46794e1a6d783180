//! One test method, in the class that runs it.

use std::ops::Range;

#[derive(Clone, Debug, PartialEq)]
pub struct Test {
    /// The classes that lead to it, without the package: `StackTest$WhenEmpty`.
    pub class: String,
    pub method: String,
    /// The position of its top-level class's file.
    pub file: usize,
    /// The position of the file that declares the method, which may be inherited, and where it does.
    /// The span is empty for a method from a jar.
    pub declared: (usize, Range<usize>),
    pub is_disabled: bool,
    /// From `@DisplayName` or Gradescope's `@GradedTest`, as are the next two.
    pub title: Option<String>,
    pub points: Option<f64>,
    pub is_hidden: bool,
}

impl Test {
    pub fn new(class: String, method: &str, file: usize) -> Self {
        Self {
            class,
            method: method.to_owned(),
            file,
            declared: (file, 0..0),
            is_disabled: false,
            title: None,
            points: None,
            is_hidden: false,
        }
    }

    /// The test with the values of its annotations, each of which is empty if it has none.
    pub fn annotated(self, title: &str, points: &str, visibility: &str) -> Self {
        let title = title.split_whitespace().collect::<Vec<_>>().join(" ");
        Self {
            title: Some(title).filter(|title| !title.is_empty()),
            points: points.trim_end_matches(['d', 'D', 'f', 'F']).parse().ok(),
            is_hidden: !visibility.is_empty() && !visibility.eq_ignore_ascii_case("visible"),
            ..self
        }
    }

    /// Its name in a manifest: `StackTest.pops`.
    pub fn name(&self) -> String {
        format!("{}.{}", self.class.replace('$', "."), self.method)
    }

    pub fn top_class(&self) -> &str {
        self.class.split('$').next().unwrap_or_default()
    }

    /// Its name less its top-level class.
    pub fn path(&self) -> String {
        self.name().split_off(self.top_class().len() + 1)
    }
}
