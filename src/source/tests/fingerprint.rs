//! Which programs count as the same.

use super::work;
use crate::source::fingerprint;

const ORIGINAL: &str = "public class Sum {
    static int count = 10;
    static int total(int[] a) { int s = 0; for (int i = 0; i < a.length; i++) s += a[i]; return s; }
    public static void main(String[] args) {
        int[] a = new int[count];
        for (int i = 0; i < count; i++) a[i] = i;
        System.out.println(Sum.total(a));
    }
}";

fn digest(text: &str, starter: &str) -> Option<String> {
    fingerprint(&work(&[("A.java", text)]), &[("A.java".to_owned(), starter.to_owned())])
}

#[test]
fn comments_names_and_spacing_make_no_difference() {
    let disguised = "import java.util.*; /** Mine. */ public class Adder { static int n=10;
        // adds
        static int add(int[] xs){int t=0;for(int k=0;k<xs.length;k++)t+=xs[k];return t;}
        public static void main(String[] words){int[] data=new int[n];
        for(int j=0;j<n;j++)data[j]=j;System.out.println(Adder.add(data));}}";
    assert!(digest(ORIGINAL, "").is_some());
    assert_eq!(digest(ORIGINAL, ""), digest(disguised, ""));
}

#[test]
fn any_other_change_does() {
    for (old, new) in
        [("= 10", "= 11"), ("println", "print"), ("a[i] = i", "a[i] = count"), ("s += ", "s -= ")]
    {
        assert_ne!(digest(ORIGINAL, ""), digest(&ORIGINAL.replace(old, new), ""), "{new}");
    }
}

#[test]
fn starter_code_is_set_aside() {
    assert_eq!(digest(ORIGINAL, ORIGINAL), None);
    let given = "int size() { return 0; }";
    let kept = ORIGINAL.replacen('{', &format!("{{ {given}"), 1);
    assert_eq!(digest(&kept, &format!("class A {{ {given} }}")), digest(ORIGINAL, ""));
}
