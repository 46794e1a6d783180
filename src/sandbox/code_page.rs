//! Paths as arguments. On Windows, Java and MinGW get theirs in the system's code page, which loses any other
//! letter, such as those of a Chinese user's folder on an English system. Elsewhere every path passes as it is.

use std::path::{Path, PathBuf};

#[cfg(windows)]
pub use super::system::{fits_code_page, short_name};

#[cfg(not(windows))]
pub fn fits_code_page(_path: &Path) -> bool {
    true
}

#[cfg(not(windows))]
fn short_name(_path: &Path) -> Option<PathBuf> {
    None
}

/// A name of this existing folder that fits the code page, if it has one.
pub fn fitting_name(folder: PathBuf) -> PathBuf {
    if fits_code_page(&folder) { folder } else { short_name(&folder).unwrap_or(folder) }
}

/// The path as an argument for a program that runs in `working_folder`.
pub fn as_argument(path: &Path, working_folder: &Path) -> PathBuf {
    relative_unless(fits_code_page, path, working_folder)
}

/// A disk may keep no short names. But the cache and the temporary files are both in the user's folder, so the
/// way from one to the other does not name it.
fn relative_unless(fits: impl Fn(&Path) -> bool, path: &Path, working_folder: &Path) -> PathBuf {
    let relative = (!fits(path)).then(|| pathdiff::diff_paths(path, working_folder)).flatten();
    relative.unwrap_or_else(|| path.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_path_that_does_not_fit_is_made_relative() {
        let argument = |user: &str| {
            let home = Path::new("/users").join(user);
            let is_ascii = |path: &Path| path.as_os_str().is_ascii();
            relative_unless(is_ascii, &home.join("cache/runtime.jar"), &home.join("temp/work"))
        };
        assert_eq!(argument("sam"), Path::new("/users/sam/cache/runtime.jar"));
        assert_eq!(argument("张三"), Path::new("../../cache/runtime.jar"));
    }
}
