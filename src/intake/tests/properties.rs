//! Seeded property tests of receipts, entry names and archives.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use super::downloads::receipt;
use super::{MAZE, seven_zip, tar_gz, zip};
use crate::intake::attempt_name::AttemptName;
use crate::intake::lms::{canvas, moodle};
use crate::intake::receipt::Receipt;
use crate::intake::{Pick, fuzzing, pasted};
use crate::model::SourceFile;

const FILE: &str = "[A-Z][a-z_ ]{0,6}[a-z0-9]\\.(java|tar\\.gz|txt)";
const MARKUP: &str = "(<p>|</p>|<br>|<pre>|</td>|&lt;|&#x|class A ?|public |import a;|[{}\"'“’\\\\é]|/\\*|\\*/|//|\n|\n\n|\t|Files:|：| ){0,40}";

proptest! {
    #![proptest_config(crate::seeded::cases(200))]

    #[test]
    fn a_receipt_gives_back_what_it_was_made_from(
        name in "[A-Za-z张(]{1,6}( [a-z)]{1,6})?",
        username in "[a-z0-9_.@-]{1,10}",
        entry in "<p>[a-z :]{0,9}</p>(\n{1,2}<p>[a-z :]{0,9}</p>){0,3}",
        comments in "((Files:|Comments:|\tFilename: x|[a-z]{0,5})\n){0,6}",
        files in vec((FILE, FILE), 0..4),
    ) {
        let pairs: Vec<_> = files.iter().map(|(original, stored)| (original.as_str(), stored.as_str())).collect();
        let read = Receipt::parse(&receipt(&format!("{name} ({username})"), &entry, &comments, &pairs));
        prop_assert_eq!((read.name, read.username, read.entry.trim()), (name, Some(username), entry.as_str()));
        let read_files: Vec<_> = read.files.into_iter().map(|file| (file.uploaded_as, file.stored_as)).collect();
        prop_assert_eq!(read_files, files);
    }

    #[test]
    fn a_blackboard_name_gives_back_its_parts(
        owner in "[A-Za-z0-9 _.()]{1,12}_[a-z0-9_.@-]{1,10}",
        word in "attempt|尝试|intento",
        file in proptest::option::of(FILE),
    ) {
        let name = format!("{owner}_{word}_2025-03-04-20-12-54{}", file.as_ref().map_or(".txt".to_owned(), |file| format!("_{file}")));
        let time = jiff::civil::datetime(2025, 3, 4, 20, 12, 54, 0);
        prop_assert_eq!(AttemptName::parse(&name), Some(AttemptName { owner: &owner, time, file: file.as_deref() }));
    }

    #[test]
    fn a_canvas_name_gives_back_its_parts(
        name in "[b-k样]{1,8}(_[0-9]{1,2})?", late: bool, user in 1000..99_999_u32, id in 1000..9_999_999_u64, file in FILE,
    ) {
        let entry = format!("{name}{}_{user}_{id}_{file}", if late { "_LATE" } else { "" });
        let expected = canvas::CanvasEntryName { name, user: user.to_string(), late, file, file_id: Some(id) };
        prop_assert_eq!(canvas::CanvasEntryName::parse(&entry), Some(expected));
    }

    #[test]
    fn a_moodle_name_gives_back_its_parts(name in "[A-Za-z0-9 '样]{1,12}", participant in "[0-9]{1,7}", file in FILE) {
        let entry = format!("{name}_{participant}_assignsubmission_file_{file}");
        let expected = moodle::MoodleEntryName { name: &name, participant: &participant, is_text_entry: false, file: &file };
        prop_assert_eq!(moodle::MoodleEntryName::parse(&entry), Some(expected));
    }

    #[test]
    fn escaped_code_comes_back_from_a_text_entry(lines in vec(" {0,4}[a-z<>&;=]{1,9}", 1..6)) {
        let java = format!("class A {{\n{}\n}}\n", lines.join("\n"));
        let paragraph = |line| format!("<p>{}</p>", html_escape::encode_text(line).replace(' ', "&nbsp;"));
        prop_assert_eq!(&pasted::files(&java.lines().map(paragraph).collect::<String>())[0].text, &java);
    }

    #[test]
    fn no_text_panics_a_parser(markup in MARKUP, names in "(_|_|LATE|anon|a|é|12|\\.|\\.txt|text\\.html|_x_2025-03-04-20-12-54|_assignsubmission_file|\n){0,24}") {
        _ = fuzzing::receipt(markup.as_bytes());
        let file = |path: &str| SourceFile { path: path.to_owned(), name: path.to_owned(), ..SourceFile::default() };
        let students = fuzzing::download(&names.lines().map(file).collect::<Vec<_>>()).map(|download| download.students);
        students.iter().flatten().for_each(|student| drop(student.read(Pick::Latest, |_| false)));
    }

    #[test]
    fn no_damage_to_an_archive_panics_its_reader(kind in 0..3_usize, damage in vec(any::<(Index, u8)>(), 1..4)) {
        static WHOLE: std::sync::LazyLock<[Vec<u8>; 3]> =
            std::sync::LazyLock::new(|| [zip, tar_gz, seven_zip].map(|pack| pack(&[("a/Maze.java", MAZE), ("b.txt", b"b")])));
        let mut bytes = WHOLE[kind].clone();
        for (place, byte) in damage {
            *place.get_mut(&mut bytes) = byte;
        }
        _ = fuzzing::archive(&bytes);
    }
}
