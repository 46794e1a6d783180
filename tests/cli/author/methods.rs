//! Methods that are compared with the solution's.

use predicates::str::contains;

use super::{graded, run};
use crate::support::{check_named, folder, not_passed};

const TOOLS: &str = "import java.util.*;
public class Tools {
    static int max(int[] a) { int best = a[0]; for (int x : a) best = Math.max(best, x); return best; }
    static void sort(int[] a) { Arrays.sort(a); }
    static double half(double x) { return x / 2; }
    static Set<Character> letters(String word) {
        Set<Character> all = new TreeSet<>(); for (char c : word.toCharArray()) all.add(c); return all;
    }
    static void greet(List<String> names) { for (String name : names) System.out.println(\"Hi \" + name); }
    private static int helper(int x) { return x; }
}";

#[test]
fn static_methods_are_called_and_a_failure_is_shrunk() {
    let home = folder(&[("Tools.java", TOOLS)]);
    run(home.path(), "new tools --solution Tools.java").success().stdout(contains("7 checks"));
    run(home.path(), "export tools --out copy").success();
    let student = TOOLS
        .replace("best = a[0]", "best = 0")
        .replace("Arrays.sort(a)", "Arrays.sort(a, 1, a.length)")
        .replace("x / 2", "x * 0.1 * 5")
        .replace("TreeSet", "LinkedHashSet")
        .replace("greet", "hail");
    let [staff, own] =
        ["tools", "copy"].map(|grader| graded(&home.path().join(grader), "Tools.java", &student));
    for result in [&staff, &own] {
        assert_eq!(not_passed(result), ["tools.max", "tools.sort", "tools.greet"]);
    }
    assert_eq!(
        check_named(&staff, "tools.max")["finding"]["snippet"],
        "var result = Tools.max(new int[] {-1});"
    );
    assert!(check_named(&own, "tools.sort")["message"].as_str().unwrap().contains("afterwards a is"));
}

#[test]
fn an_object_is_made_for_each_call_and_exceptions_are_compared() {
    let account = "public class Account {
        int balance;
        Account(int balance) { this.balance = balance; }
        int take(int sum) { if (sum > balance) throw new IllegalStateException(); return balance -= sum; }
    }";
    let manifest = "format = 1\nid = 'bank'\nprogram.file = 'Account.java'\n[[check]]\nid = 'take'\n\
                    constructor = 'Account(int balance)'\nmethod = 'int take(int sum)'\ncalls = [[500, 500]]\ncount = 20";
    let home = folder(&[("grader.toml", manifest), ("solution/Account.java", account)]);
    run(home.path(), "snapshot --accept").success();
    let message = |old, new| {
        let result = graded(home.path(), "Account.java", &account.replace(old, new));
        check_named(&result, "bank.take")["message"].as_str().unwrap().to_owned()
    };
    assert!(message("sum > balance", "sum == 500").contains("crashed with IllegalStateException"));
    assert!(message("IllegalState", "Arithmetic").contains("wrong exception"));
}

#[test]
fn rounding_fails_neither_an_unordered_result_nor_an_array_of_floats() {
    let maths = "public class Maths {
        static double[] roots(int n) { return new double[] {5, 10}; }
        static void third(float[] a) { for (int i = 0; i < a.length; i++) a[i] = a[i] / 3; }
    }";
    let manifest = "format = 1\nid = 'g'\nprogram.file = 'Maths.java'\ncheck = [
        { id = 'roots', method = 'static double[] roots(int n)', compare.any-order = true, count = 1 },
        { id = 'third', method = 'static void third(float[] a)', count = 10 }]";
    let home = folder(&[("grader.toml", manifest), ("solution/Maths.java", maths)]);
    run(home.path(), "snapshot --accept").success();
    let student = |roots, factor| {
        graded(home.path(), "Maths.java", &maths.replace("5, 10", roots).replace("/ 3", factor))
    };
    assert_eq!(not_passed(&student("9.9999999999999, 5", "* (1f / 3)")), [""; 0]);
    assert_eq!(not_passed(&student("9.9, 5", "* 0.33f")), ["g.roots", "g.third"]);
}

#[test]
fn a_property_accepts_any_right_answer_in_the_students_copy_too() {
    let finder = "public class Finder {
        static int peak(int[] a) { int at = 0; for (int i = 0; i < a.length; i++) if (a[i] > a[at]) at = i; return at; }
        static boolean isPeak(int[] a, int at) { for (int x : a) if (x > a[at]) return false; return true; }
    }";
    let manifest = "format = 1\nid = 'g'\nprogram.file = 'Finder.java'\n[[check]]\nid = 'peak'\ncount = 30\n\
                    method = 'static int peak(int[] a)'\nproperty = 'isPeak'\ndraw.a = { int = [0, 2], length = [1, 6] }";
    let home = folder(&[("g/grader.toml", manifest), ("g/solution/Finder.java", finder)]);
    run(home.path(), "snapshot g --accept").success();
    run(home.path(), "export g --out copy").success().stderr(contains("`isPeak`, compiled"));
    let mut oracle =
        zip::ZipArchive::new(std::fs::File::open(home.path().join("copy/oracle.zip")).unwrap()).unwrap();
    let mut class = Vec::new();
    std::io::copy(&mut oracle.by_name("0.class").unwrap(), &mut class).unwrap();
    let class = String::from_utf8_lossy(&class);
    assert!(class.contains("isPeak") && !class.contains("peak"));

    let losses = |grader: &str, old, new| {
        not_passed(&graded(&home.path().join(grader), "Finder.java", &finder.replace(old, new))).len()
    };
    assert_eq!(losses("copy", "a[i] > a[at]", "a[i] >= a[at]"), 0);
    assert_eq!(losses("copy", "return at;", "return a.length;"), 1);
    assert_eq!(losses("g", "i < a.length", "i < a.length - 1"), 1);

    super::edit(&home.path().join("g/solution/Finder.java"), "x > a[at]", "x >= a[at]");
    run(home.path(), "snapshot g --accept").code(2).stderr(contains("rejects the solution's own result"));
}
