//! Validators, by the Kattis protocol.

use std::fs;

use serde_json::Value;

use super::graded;
use crate::support::{check_named, fairmark, folder, not_passed};

/// The result of a program that prints 5, where the validator is among these files.
fn ruled(compare: &str, files: &[(&str, &str)]) -> Value {
    let manifest = format!(
        "format = 1\nid = 'g'\nprogram.file = 'five.py'\ncompare = {{ {compare} }}\n\
         [[case]]\nname = 'one'\nstdin = '3'\noutput = '4'"
    );
    graded(folder(&[&[("grader.toml", &*manifest)], files].concat()).path(), "five.py", "print(5)")
}

#[test]
fn a_validator_gets_the_input_the_answer_the_output_and_its_flags() {
    let script = "echo $(cat $1) $(cat $2) $(cat) $4 > ${3}teammessage.txt; echo secret > ${3}judgemessage.txt; exit 43";
    let result = ruled("validator = 'v.sh', flags = ['strict']", &[("v.sh", script)]);
    assert_eq!(check_named(&result, "g.one")["message"], "the validator rejects the output: 3 4 5 strict");
    assert!(!result.to_string().contains("secret"));
}

#[test]
fn a_validator_may_be_in_any_language() {
    let accepts = |compare, files| assert_eq!(not_passed(&ruled(compare, files)), [""; 0]);
    accepts("validator = 'v'", &[("v/check.c", "int main(void) { return 42; }")]);
    accepts(
        "validator = 'V.java'",
        &[("V.java", "class V { public static void main(String[] a) { System.exit(42); } }")],
    );
    accepts("validator = 'v'", &[("v/build", "#!/bin/sh\nprintf '#!/bin/sh\\nexit 42' > run")]);
    accepts("validator = 'v.txt', interpreter = ['sh']", &[("v.txt", "exit 42")]);
}

#[test]
fn a_validators_own_failure_is_our_error() {
    for (script, why) in
        [("exit 0", "exited with 0"), ("echo oops >&2; exit 1", "oops"), ("sleep 600", "did not finish")]
    {
        let seconds = if why == "did not finish" { 0.2 } else { 60.0 };
        let result = ruled(&format!("validator = 'v.sh', seconds = {seconds}"), &[("v.sh", script)]);
        assert_eq!((&result["status"], &result["score"]), (&"error".into(), &Value::Null));
        assert!(result["problem"].as_str().unwrap().contains(why), "{result:#}");
    }
}

#[test]
fn a_validator_is_not_asked_again_about_an_output_that_it_accepted() {
    let class = folder(&[
        ("a/five.py", "print(5)"),
        ("b/five.py", "print(2 + 3)"),
        ("c/five.py", "print(6)"),
        ("d/five.py", "print(3 + 3)"),
    ]);
    let place = folder(&[]);
    let (asked, out) = (place.path().join("asked"), place.path().join("out"));
    let script = format!("read n; echo $n >> {}; [ $n = 5 ] && exit 42; exit 43", asked.display());
    let manifest = "format = 1\nid = 'g'\nprogram.file = 'five.py'\ncompare.validator = 'v.sh'\n\
                    [[case]]\nname = 'one'\nstdin = '3'\noutput = '4'";
    let grader = folder(&[("grader.toml", manifest), ("v.sh", &script)]);
    let mut grade = fairmark();
    grade
        .arg("grade")
        .arg(class.path())
        .arg("-a")
        .arg(grader.path())
        .args(["--jobs", "1", "--out"])
        .arg(&out);
    grade.assert().success();
    assert_eq!(fs::read_to_string(asked).unwrap(), "5\n6\n6\n");
    let results: Value = serde_json::from_slice(&fs::read(out.join("results.json")).unwrap()).unwrap();
    let lost = results["submissions"].as_array().unwrap().iter().map(|result| not_passed(result).len());
    assert_eq!(lost.collect::<Vec<_>>(), [0, 0, 1, 1]);
}

#[test]
fn a_validator_gets_the_cases_arguments() {
    let manifest = "format = 1\nid = 'g'\nprogram.file = 'five.py'\ncompare.validator = 'v.sh'\n\
                    [[case]]\nname = 'one'\nargs = ['a b', 'c']\noutput = '4'";
    let script = "cat case.args $1 | tr '\\n' , > ${3}teammessage.txt; exit 43";
    let result = graded(folder(&[("grader.toml", manifest), ("v.sh", script)]).path(), "five.py", "print(5)");
    assert_eq!(check_named(&result, "g.one")["message"], "the validator rejects the output: a b,c,a b,c,");
}

#[test]
fn an_interactive_validator_talks_with_a_program_in_any_language() {
    let manifest = "format = 1\nid = 'g'\nprogram = { file = 'Guess.java', aliases = ['guess.py', 'guess.c'] }\n\
                    compare = { validator = 'v.sh', interactive = true }\n[[case]]\nname = 'one'\nstdin = '3'";
    let script =
        "for turn in 1 2 3 4; do read guess; [ \"$guess\" = $(cat $1) ] && echo 1 && exit 42; echo 0; done
                  echo too many guesses > ${3}teammessage.txt; exit 43";
    let grader = folder(&[("grader.toml", manifest), ("v.sh", script)]);
    super::run(grader.path(), "snapshot --accept").success();
    let java =
        "class Guess { public static void main(String[] a) { var in = new java.util.Scanner(System.in);
                int n = 0; do System.out.println(++n); while (in.nextInt() == 0); } }";
    let c = "#include <stdio.h>\nint main(void) { int n = 0, hit = 0; while (!hit) { printf(\"%d\\n\", ++n); scanf(\"%d\", &hit); } }";
    for (name, text) in [("Guess.java", java), ("guess.c", c)] {
        assert_eq!(not_passed(&graded(grader.path(), name, text)), [""; 0], "{name}");
    }
    let stubborn = graded(grader.path(), "guess.py", "while input('9\\n') == '0': pass");
    assert_eq!(
        check_named(&stubborn, "g.one")["message"],
        "the validator rejects the output: too many guesses"
    );
}
