//! What a program sees of randomness, time, input and output.

use std::collections::BTreeSet;

use super::*;
use crate::support::{check, not_passed};

fn digests(jdk: &Path, seed: &str) -> Vec<String> {
    let student = folder(&[("Minesweeper_SS.java", &program("Sources.java"))]);
    let output =
        on(jdk).arg("check").arg(student.path()).args(["--format", "json", "--seed", seed]).output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    let list = text.split("digests ").nth(1).and_then(|rest| rest.split(" end").next()).expect(&text);
    list.split(' ').map(str::to_owned).collect()
}

#[test]
fn every_random_source_and_clock_follows_the_seed_on_every_jdk() {
    let jdks = jdks();
    let (first, other_seed) = (digests(&jdks[0], "1"), digests(&jdks[0], "2"));
    assert_eq!(first.len(), 31);
    assert_eq!(first, digests(jdks.last().unwrap(), "1"));
    for (position, (one, other)) in first.iter().zip(&other_seed).enumerate() {
        assert_ne!(one, other, "source {position} ignores the seed");
    }
}

#[test]
fn a_constant_seed_goes_to_review_and_a_clock_seed_passes() {
    let seeded = |seed: &str| {
        minesweeper(&format!("Random own = new Random({seed});"), "")
            .replace("Math.random()", "own.nextDouble()")
    };
    let constant = checked(fairmark(), &seeded("42"));
    assert_eq!(not_passed(&constant), ["minesweeper.random"]);
    assert_eq!(check_named(&constant, "minesweeper.random")["outcome"], "review");
    assert!(not_passed(&checked(fairmark(), &seeded("System.currentTimeMillis()"))).is_empty());
}

#[test]
fn a_constant_seed_counts_only_if_it_is_drawn_from() {
    let unused = "Random spare = new Random(42);";
    assert!(not_passed(&checked(fairmark(), &minesweeper(unused, ""))).is_empty());
    let behind_a_clock_seed =
        minesweeper("Random spare = new Random(System.nanoTime()), own = new Random(7);", "")
            .replace("Math.random()", "own.nextDouble()");
    assert_eq!(not_passed(&checked(fairmark(), &behind_a_clock_seed)), ["minesweeper.random"]);
}

#[test]
fn ordinary_habits_cost_nothing_on_any_jdk() {
    let habits = r#"
        class Napper extends Thread { public void run() { try { sleep(60_000); } catch (InterruptedException e) { } } }
        long start = System.nanoTime();
        Napper napper = new Napper(); napper.start(); napper.join();
        java.util.concurrent.TimeUnit.MINUTES.sleep(2);
        require(System.nanoTime() - start >= 180e9, "pauses move the clock");
        for (long until = System.currentTimeMillis() + 50; System.currentTimeMillis() < until; ) { }
        require(new Random(start).nextInt() == new Random(start).nextInt(), "one seed gives one sequence");
        require(System.getProperty("left") == null && Locale.getDefault().equals(Locale.US), "a fresh JDK");
        System.setProperty("left", "over"); Locale.setDefault(Locale.GERMANY);
        require(!new File("made").exists(), "a fresh folder");
        Files.createDirectories(Path.of("made/inner")); Files.writeString(Path.of("made/a"), "x");
        Files.copy(Path.of("made/a"), Path.of("made/b")); Files.move(Path.of("made/b"), Path.of("made/inner/c"));
        require(Files.readString(Path.of("made/inner/c")).equals("x") && File.createTempFile("own", null).delete(), "own files");
        new ProcessBuilder("cmd", "/c", "cls").inheritIO().start().waitFor();
        System.console().printf("%s%n", "Welcome");
        System.setOut(new PrintStream(new FileOutputStream(FileDescriptor.out), true));"#;
    let exit = r#"try { Runtime.getRuntime().halt(3); } catch (Throwable caught) { while (yes()) System.out.println("* * *"); }"#;
    for jdk in jdks() {
        let entry = checked(on(&jdk), &minesweeper(&habits.replace('\n', " "), exit));
        assert!(not_passed(&entry).is_empty(), "{entry:#}");
    }
}

#[test]
fn no_static_state_outlives_its_case() {
    let members = r#"
        static boolean z; static byte b; static char c; static short s; static int i; static long l;
        static float f; static double d; static Object o; static int[] a; static int set = 4;
        static final int CONSTANT = 9; static final List<String> LOG = new ArrayList<>();
        static { LOG.add("begun"); }
        enum Bare { ONE }
        static void soil() {
            require(!z && b + c + s + i + l + f + d == 0 && o == null && a == null, "cleared");
            require(set == 4 && CONSTANT == 9 && LOG.equals(List.of("begun")), "initialised once");
            z = true; b = 1; c = 1; s = 1; i = 1; l = 1; f = 1; d = 1; o = ""; a = new int[1]; set++; LOG.add("used");
            switch (Bare.ONE) { case ONE: break; default: require(false, "a switch on an enum"); }
        }"#;
    for (other_class, uses) in [
        ("class Other { static final int ZERO = 0; }", "Other.ZERO"),
        ("class Other { static int uses; }", "Other.uses++"),
        ("interface Other { int[] USES = {0}; }", "Other.USES[0]++"),
        ("enum Other { ONLY; int uses; }", "Other.ONLY.uses++"),
        ("enum Other { ONLY { int n; int use() { return n++; } }; abstract int use(); }", "Other.ONLY.use()"),
    ] {
        let before = format!(r#"soil(); require({uses} == 0, "fresh");"#);
        let source = minesweeper(&before, "");
        let source = format!("{} {members} }} {other_class}", source.trim_end().strip_suffix('}').unwrap());
        for jdk in jdks() {
            let entry = checked(on(&jdk), &source);
            assert!(not_passed(&entry).is_empty(), "{other_class}: {entry:#}");
        }
    }
}

#[test]
fn a_failed_initializer_is_reported_by_its_cause() {
    let source =
        RIGHT.trim_end().strip_suffix('}').unwrap().to_owned() + "static int broken = (new int[0])[0]; }";
    let entry = checked(fairmark(), &source);
    let message = check_named(&entry, "minesweeper.ends")["message"].as_str().unwrap();
    assert!(message.starts_with("the program crashed with ArrayIndexOutOfBoundsException"), "{message}");
}

#[test]
fn printf_gives_what_the_jdk_would() {
    let compare = r#"
        Class<?> quick = Class.forName("fairmark.runtime.QuickFormat");
        var apply = quick.getDeclaredMethod("apply", String.class, Object[].class); apply.setAccessible(true);
        String[] parts = {"%", "%", "%", "d", "s", "c", "n", "-", "0", "3", "12", " ", "x", ".", "$"};
        Object[] values = {-7, 123456L, "ab", 'q', 2.5, null};
        Random dice = new Random(); int quickly = 0;
        for (int i = 0; i < 1500; i++) {
            String format = "";
            for (int k = dice.nextInt(6); k >= 0; k--) format += parts[dice.nextInt(parts.length)];
            Object[] given = {values[dice.nextInt(6)], values[dice.nextInt(6)]};
            Object text = apply.invoke(null, format, given);
            require(text == null || text.equals(String.format(format, given)), format);
            if (text != null && format.contains("%")) quickly++;
        }
        require(quickly > 5, "the quick path is taken");"#;
    assert_eq!(ending(fairmark(), &compare.replace('\n', " ")), "");
}

#[test]
fn our_scanner_gives_what_the_jdks_would() {
    let words = [
        "3",
        "-12",
        "007",
        "2.5",
        ".5",
        "4.",
        "-",
        "1,000",
        "+8",
        "99999999999",
        "1e3",
        "yes",
        "é",
        "",
        " ",
        "\t",
        "NaN",
    ];
    let mut state = 1_usize;
    let mut word = || {
        state = (state * 48_271) % 2_147_483_647;
        // Mostly the plain numbers at the front, so that the quick path lasts a while.
        words[(state % words.len()).min(state / 31 % words.len())]
    };
    let input: String =
        (0..260).map(|line| (0..line % 4).map(|_| word()).collect::<Vec<_>>().join(" ") + "\n").collect();
    assert!(input.split_whitespace().collect::<BTreeSet<_>>().len() > 10);

    let quick = program("Reads.java");
    let real = quick.replace("new Scanner(System.in)", "new Scanner(new java.io.DataInputStream(System.in))");
    let files = folder(&[("real/Reads.java", &real), ("quick/Reads.java", &quick), ("words.txt", &input)]);
    let new = "new reads --solution real/Reads.java --input words.txt --compare tokens --no-added-inputs";
    fairmark().current_dir(files.path()).args(new.split(' ')).assert().success();
    let entry = check(&files.path().join("quick"), files.path().join("reads").to_str().unwrap(), &[]);
    assert!(not_passed(&entry).is_empty(), "{entry:#}");
}
