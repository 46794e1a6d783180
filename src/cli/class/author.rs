//! Who makes a decision.

#[derive(Clone, Default, clap::Args)]
pub struct AuthorFlag {
    /// Whose decisions these are [default: $FAIRMARK_AUTHOR, or else your login name]
    #[arg(long, value_name = "NAME")]
    author: Option<String>,
}

impl AuthorFlag {
    pub fn get(&self) -> String {
        let from_environment =
            ["FAIRMARK_AUTHOR", "USER", "USERNAME", "LOGNAME"].map(|name| std::env::var(name).ok());
        let mut names = [self.author.clone()].into_iter().chain(from_environment).flatten();
        names.find(|name| !name.trim().is_empty()).unwrap_or_else(|| "unknown".to_owned())
    }
}
