//! What Windows says of a path's name.

use std::ffi::OsString;
use std::os::windows::ffi::{OsStrExt, OsStringExt};
use std::path::{Path, PathBuf};
use std::ptr;

use windows_sys::Win32::Globalization::{CP_UTF8, GetACP, WC_NO_BEST_FIT_CHARS, WideCharToMultiByte};
use windows_sys::Win32::Storage::FileSystem::GetShortPathNameW;

/// With its closing NUL, in UTF-16 units.
const LONGEST_PATH: u32 = 32_768;

/// Whether the system's code page has every letter of this path.
pub fn fits_code_page(path: &Path) -> bool {
    let (name, mut is_lossy) = (wide(path), 0);
    // SAFETY: `name` ends with a NUL, as a length of -1 says. With a size of 0, only `is_lossy` is written.
    unsafe {
        let (page, flags) = (GetACP(), WC_NO_BEST_FIT_CHARS);
        // This one has every letter, and refuses the question.
        if page != CP_UTF8 {
            WideCharToMultiByte(
                page,
                flags,
                name.as_ptr(),
                -1,
                ptr::null_mut(),
                0,
                ptr::null(),
                &mut is_lossy,
            );
        }
    }
    is_lossy == 0
}

/// An existing path in its old form, such as `C:\Users\2F3B~1`. A disk that keeps none gives the long one.
pub fn short_name(path: &Path) -> Option<PathBuf> {
    let (name, mut short) = (wide(path), vec![0; LONGEST_PATH as usize]);
    // SAFETY: `name` ends with a NUL, and `short` has the size that is named.
    let length = unsafe { GetShortPathNameW(name.as_ptr(), short.as_mut_ptr(), LONGEST_PATH) };
    (1..LONGEST_PATH).contains(&length).then(|| OsString::from_wide(&short[..length as usize]).into())
}

fn wide(path: &Path) -> Vec<u16> {
    path.as_os_str().encode_wide().chain([0]).collect()
}
