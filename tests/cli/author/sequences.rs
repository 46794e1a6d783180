//! Sequences of calls on one object.

use predicates::str::contains;

use super::{graded, run};
use crate::support::{check_named, folder, not_passed};

const BAG: &str = "import java.util.*;
public class Bag<T> {
    List<T> items = new ArrayList<>();
    void add(T item) { items.add(item); }
    T remove(int index) { return items.remove(index); }
    T last() { if (items.isEmpty()) throw new NoSuchElementException(); return items.get(size() - 1); }
    int size() { return items.size(); }
}";
const MANIFEST: &str = "format = 1\nid = 'g'\nprogram.file = 'Bag.java'
    class.methods = ['void add(Object item)', 'Object remove(int index)']
    class.observers = ['Object last()', 'int size()']
    class.draw.index = { int = [0, 'size-1'] }
    check = [{ id = 'all', sequence = ['add', 'remove'] }]";

#[test]
fn a_draw_follows_an_observer_and_a_failure_is_shrunk_to_java() {
    let home = folder(&[("grader.toml", MANIFEST), ("solution/Bag.java", BAG)]);
    run(home.path(), "snapshot --accept").success().stderr("");
    let student = |old, new| graded(home.path(), "Bag.java", &BAG.replace(old, new));
    assert_eq!(not_passed(&student("ArrayList", "LinkedList")), [""; 0]);
    assert_eq!(not_passed(&student("items.add(item)", "if (size() < 10) items.add(item)")), ["g.all"]);
    let result =
        student("return items.remove(index)", "return size() == 2 ? items.get(index) : items.remove(index)");
    let snippet = check_named(&result, "g.all")["finding"]["snippet"].as_str().unwrap().to_owned();
    let due = "Bag myBag = new Bag();\nmyBag.add(0);\nmyBag.add(0);\nmyBag.remove(0);\nvar result = myBag.size(); // should be 1";
    assert_eq!(snippet, due);
}

#[test]
fn a_name_that_the_class_lacks_is_refused() {
    for (old, new, advice) in [
        ("'remove']", "'remov']", "did you mean `remove`?"),
        ("size-1", "sise-1", "did you mean `size`?"),
        ("draw.index", "draw.indx", "did you mean `index`?"),
        ("int size()", "int size(int n)", "an observer takes nothing"),
    ] {
        let home = folder(&[("grader.toml", &MANIFEST.replace(old, new))]);
        run(home.path(), "show .").code(2).stderr(contains(advice));
    }
}
