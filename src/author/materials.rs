//! What a TA starts from.

use crate::kinds::input::Input;
use crate::manifest::schema::By;
use crate::model::SourceFile;

#[derive(Default)]
pub struct Materials {
    /// The name of the grader's folder.
    pub name: String,
    pub solution: Vec<SourceFile>,
    pub inputs: Vec<Sample>,
    pub tests: Vec<SourceFile>,
    pub jars: Vec<(String, Vec<u8>)>,
    /// The comparison, if the assignment fixes the wording. Otherwise results are compared.
    pub compare: Option<By>,
}

/// One of the TA's own inputs.
#[derive(Clone, Default)]
pub struct Sample {
    pub name: String,
    pub input: Input,
    /// The path and the text of a file of expected output that lay beside it.
    pub answer: Option<(String, String)>,
    pub is_hidden: bool,
}
