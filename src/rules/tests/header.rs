//! Headers that give each field in unusual ways, and headers that only seem to.

use super::{Verdict, assert_rule, broken, verdict};

fn assert_header_field(frame: &str, given: &[&str], doubtful: &[&str], absent: &[&str]) {
    let frame = format!("/*\n{frame}\n*/\nclass A {{}}");
    let judged =
        |sample: &&str| (verdict("header", &[("A.java", &frame.replace('$', sample))]), sample.to_string());
    let sure: Vec<_> =
        doubtful.iter().map(judged).filter(|(verdict, _)| !matches!(verdict, Verdict::Doubtful(_))).collect();
    assert_rule("header", &frame, given, absent);
    assert!(sure.is_empty(), "{sure:#?}");
}

#[test]
fn a_header_may_take_any_form() {
    let keeping = [
        "// Sam Sample, 11/16/2023, Java 17\n// finds the largest value",
        "// Sam Sample - Finds the largest of 100 values - Nov 16 2023 - JDK 21",
        "/* Written by Sam Sample on 16 November 2023 in Java 17. It finds the largest value. */",
        "/** Finds the largest value.\n @author sam\n @since 2023-11-16\n @version Java SE 8 */\nimport java.util.*;",
        "package a;\n/* Author:\n Sam\n Purpose:\n maximum\n Date:\n 11/16\n Language version:\n 17 */",
        "/*****\n * NAME    : Sam Sample   DATE : 3.4.24 *\n * JAVA    : 17.0.2 *\n * ABOUT   : the biggest number *\n *****/",
        "// Author: Sam Description: finds the largest value Date: 11/16/2023 Version: Java 17",
        "// Zoë\u{a0}Sample,\u{a0} finds the largest, Nov\u{202f}16, Java\u{a0} 17",
        "// 张三\n// 找出数组中的最大值\n// 2023年11月16日\n// JDK1.8",
        "// Sam Sample 11/16/23 Java 17 prints the largest of the values",
        "// Author: Sam Sample. Finds the largest value.\n// 11/16/2023, Java 17",
        "// Finds the largest value (Sample) 11/16/2023 Java 17",
        "// 作者：张三\n// 功能：求最大值\n// 日期：二〇二三年十一月十六日\n// 语言版本：１７",
        "// 张三，找出数组中的最大值，2023.11.16，Java版本21",
        "// Autora: Zoë Muestra\n// Busca el valor más grande\n// 16 de noviembre de 2023\n// Versión de Java: 17",
        "// Verfasser: Muster\n// Zweck: Findet die größte Zahl\n// 16. März 2023\n// Sprachversion: 17",
        "// Образцов\n// Находит наибольшее число\n// 16 ноября 2023 г.\n// Java 17",
        "// 홍길동\n// 가장 큰 값을 찾는다\n// 2023년 11월 16일\n// JDK 17",
        "// سامي نموذج\n// يجد أكبر قيمة في المصفوفة\n// 2023/11/16\n// Java 17",
    ];
    let breaking = [
        "",
        "// TODO",
        "/** Write a description of class A here.\n @author (your name)\n @version (a version number or a date) */",
        "class B {\n// Sam Sample, 11/16/2023, Java 17\n// finds the largest value\n}",
        "/* Author:\n Description:\n Date:\n Java version: */",
    ];
    assert_rule(
        "header",
        "$\nclass A {}\n// Sam Sample, 11/16/2023, Java 17, finds the largest value",
        &keeping,
        &breaking,
    );
}

#[test]
fn a_header_needs_an_author() {
    assert_header_field(
        "$\nFinds the largest of 100 random values.\n11/16/2023\nJava 17",
        &[
            "Sam",
            "sam sample",
            "S. Sample",
            "Sam van der Sample",
            "By Sam",
            "Max Sample",
            "April Sample",
            "Student Five",
            "Sam Sample, Period 3",
            "Author - José Núñez",
            "Sam Sample (sam@example.org)",
            "Sample",
            "[Sam Sample]",
            "Author: <Sam Sample>",
            "Nombre: [Muestra]",
            "(Sample)",
            "Written by Sample",
            "Sam Sample 20231234",
            "Sam Sample Period 3",
            "@author ssample24",
        ],
        &[
            "Name: Max",
            "AP Computer Science A",
            "Autor: <tu nombre>",
            "sam@example.org",
            "Uses loops, arrays, methods",
        ],
        &[
            "",
            "Author:",
            "Author: <your name>",
            "Max In Array",
            "MaxInArray_AB.java",
            "Program name: MaxInArray",
            "Homework 7",
            "Fills an array with numbers and then looks through it for its\nbiggest entry",
            "Java 17 (Temurin)",
            "Date: 11/16/2023",
        ],
    );
}

#[test]
fn a_header_needs_a_description() {
    assert_header_field(
        "Sam Sample\n$\n11/16/2023\nJava 17",
        &[
            "Description: maximum",
            "finds the maximum",
            "Assignment: find the largest value",
            "Largest of 100 random numbers",
        ],
        &[
            "AP Computer Science A, Period 3",
            "Course: Object-Oriented Design",
            "Assignment: Max In Array",
            "Finds The Largest Value",
            "sam@example.org",
        ],
        &["", "Description:", "Description: TODO", "MaxInArray_AB.java", "Max In Array"],
    );
}

#[test]
fn a_header_needs_a_date() {
    assert_header_field(
        "Sam Sample\nFinds the largest of 100 values, 1-1000.\n$\nJava 17.0.12",
        &[
            "11-16-23",
            "2023/11/16",
            "16.11.2023",
            "Nov. 16th, 2023",
            "16th of November",
            "November 2023",
            "16-Nov-23",
            "Date: Fall 2023",
            "11/16",
            "Thu Nov 16 10:00:00 2023",
            "16 de noviembre de 2023",
        ],
        &["Period 3", "16 noviembre"],
        &["", "Date:", "Date: TBD", "You may run it twice"],
    );
}

#[test]
fn a_header_needs_a_language_version() {
    assert_header_field(
        "Sam Sample\nFinds the largest of 100 values.\n11/16/2023\n$",
        &[
            "Java 17",
            "java17",
            "JDK 1.8.0_292",
            "Java version: 21",
            "Language: Java (OpenJDK 17.0.2)",
            "JavaSE-17",
            "Version: 17",
            "Java SE Development Kit 21",
            "Python 3.8",
            "Compiled with javac 11",
        ],
        &["Sprachversion: 11", "Period 7", "MaxInArray.java 17"],
        &["", "Language: Java", "@version 1.0", "Java 11/16/2023", "Version 2", "Intro to Java 101"],
    );
}

#[test]
fn an_incomplete_header_names_what_it_lacks() {
    let finding = broken("header", "\n// Sam Sample\n// finds the largest value\nclass A {}");
    assert_eq!(finding.message(), "the header is incomplete: it gives no date or language version");
    assert_eq!(finding.location.unwrap().line, 2);
}
