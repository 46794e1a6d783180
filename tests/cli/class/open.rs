//! `fairmark open`: whom it answers, and that it loses nothing. `tests/browser/` drives its pages.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, ChildStdout, Stdio};
use std::thread;

use predicates::str::contains;

use super::*;
use crate::support::{BINARY, checkout};

struct Server {
    process: Child,
    /// Kept open, so that it can go on printing.
    _stdout: BufReader<ChildStdout>,
    host: String,
    token: String,
}

impl Server {
    fn start(desk: &Desk) -> Self {
        let mut command = std::process::Command::new(BINARY);
        command.args(["open", "out", "--no-browser", "--author", "Sample"]).current_dir(desk.path(""));
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        let (mut stdout, mut line) = (BufReader::new(process.stdout.take().unwrap()), String::new());
        stdout.read_line(&mut line).unwrap();
        let address = line.trim_end().split_once("http://").expect("the first line has the address").1;
        let (host, token) = address.trim_end_matches('/').split_once('/').unwrap();
        Self { process, _stdout: stdout, host: host.to_owned(), token: token.to_owned() }
    }

    /// The status and the body. `headers` are whole lines.
    fn send(&self, request: &str, headers: &str, body: &str) -> (u16, String) {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let head =
            format!("{request} HTTP/1.1\r\n{headers}\r\nConnection: close\r\nContent-Length: {}", body.len());
        stream.write_all(format!("{head}\r\n\r\n{body}").as_bytes()).unwrap();
        let (mut stream, mut head) = (BufReader::new(stream), String::new());
        while !head.ends_with("\r\n\r\n") {
            assert!(stream.read_line(&mut head).unwrap() > 0, "{head}");
        }
        let length = head.lines().find_map(|line| line.strip_prefix("content-length: ")?.parse().ok());
        let mut body = String::new();
        stream.take(length.unwrap()).read_to_string(&mut body).unwrap();
        (head[9..12].parse().unwrap(), body)
    }

    fn get(&self, route: &str) -> (u16, String) {
        self.send(&format!("GET /{}/{route}", self.token), &format!("Host: {}", self.host), "")
    }

    fn decide(&self, requests: &Value) -> (u16, String) {
        self.send(
            &format!("POST /{}/decide", self.token),
            &format!("Host: {}", self.host),
            &requests.to_string(),
        )
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

fn adjustment(by: &str) -> Value {
    json!({ "command": "adjust", "student": "s1", "by": by, "reason": "a sample" })
}

fn graded() -> Desk {
    let desk = Desk::usual();
    desk.grade("--gradebook gc.csv").success();
    desk
}

#[test]
fn it_answers_only_its_own_address_and_serves_only_its_own_files() {
    let desk = graded();
    let server = Server::start(&desk);
    let Server { host, token, .. } = &server;
    assert!(host.starts_with("127.0.0.1:") && *token != Server::start(&desk).token);
    let (own, body) = (format!("Host: {host}"), json!([adjustment("-1")]).to_string());
    for (path, headers) in [
        ("/decide".to_owned(), own.clone()),
        (format!("/{}/decide", "0".repeat(token.len())), own.clone()),
        (format!("/{token}/decide"), "Host: other.invalid".to_owned()),
        (format!("/{token}/decide"), format!("{own}\r\nOrigin: http://other.invalid")),
        (format!("/{token}/decide"), format!("{own}\r\nOrigin: null")),
    ] {
        assert_eq!(server.send(&format!("POST {path}"), &headers, &body).0, 403, "{path} {headers}");
    }
    for route in ["decide", "policy.toml", "download?name=../gc.csv"] {
        assert_eq!(server.get(route).0, 404, "{route}");
    }
    assert!(!desk.path("out/overrides.toml").exists());
    assert_eq!(
        server.send(&format!("POST /{token}/decide"), &format!("{own}\r\nOrigin: http://{host}"), &body).0,
        200
    );
    assert!(server.get("download?name=upload/gc.csv").1.contains("s1,95.00"));

    let port = host.rsplit(':').next().unwrap();
    desk.run(&format!("open out --no-browser --port {port}")).code(2).stderr(contains("--port"));
    desk.run("open class --no-browser").code(2).stderr(contains("fairmark grade"));
}

#[test]
fn two_servers_a_grade_beside_them_and_a_kill_lose_no_decision() {
    let desk = graded();
    let servers = [Server::start(&desk), Server::start(&desk)];
    thread::scope(|scope| {
        for server in servers.iter().chain(&servers) {
            scope.spawn(|| {
                (0..10).for_each(|_| assert_eq!(server.decide(&json!([adjustment("-0.25")])).0, 200))
            });
        }
        desk.grade("--no-cache").success();
        desk.run("adjust out s1 --by -1 --reason typed").success();
    });
    drop(servers);
    let (_, page) = Server::start(&desk).get("student?student=s1");
    assert!(page.contains(">9 / 20<"), "{page}");
}

#[test]
fn a_save_that_fails_says_why_and_records_no_part_of_itself() {
    let desk = graded();
    let server = Server::start(&desk);
    let (status, why) = server.decide(&json!([adjustment("-1"), adjustment("lots")]));
    assert!(status == 400 && why.contains("lots") && !desk.path("out/overrides.toml").exists(), "{why}");

    desk.write("out/overrides.toml", "[[adjustment]\n");
    let (status, why) = server.decide(&json!([adjustment("-1")]));
    assert!(status == 400 && why.contains("overrides.toml"), "{why}");
    assert_eq!(desk.read("out/overrides.toml"), "[[adjustment]\n");
    fs::remove_file(desk.path("out/overrides.toml")).unwrap();
    assert_eq!(server.decide(&json!([adjustment("-1")])).0, 200);
}

#[cfg(unix)]
#[test]
fn ctrl_c_leaves_the_reports_up_to_date() {
    let desk = graded();
    let mut server = Server::start(&desk);
    assert_eq!(server.decide(&json!([adjustment("-5")])).0, 200);
    Command::new("sh").args(["-c", &format!("kill -INT {}", server.process.id())]).assert().success();
    assert!(server.process.wait().unwrap().success());
    assert!(desk.read("out/upload/gc.csv").contains("s1,75.00"));
}

#[test]
#[ignore = "needs chromium, and the packages that scripts/test installs"]
fn in_a_browser_a_class_is_marked_from_the_download_to_the_upload() {
    let mut node = Command::new("node");
    node.args(["--test", "--test-concurrency=1"]).current_dir(checkout("tests/browser"));
    node.env("FAIRMARK", BINARY).env_remove("FAIRMARK_SLIPS").assert().success();
}

#[test]
fn a_transcript_is_made_with_the_data_that_the_student_handed_in() {
    let manifest =
        "format = 1\nid = 'g'\nprogram.file = 'echo.py'\n[[case]]\nname = 'one'\noutput = 'wanted'";
    let desk = Desk::with(&[
        ("g/grader.toml", manifest),
        ("class/s1/echo.py", "print(open('words.dat').read().upper())"),
        ("class/s1/words.dat", "handed in"),
    ]);
    desk.run("grade class -a ./g --out out").success();
    let (status, page) = Server::start(&desk).get("transcripts?student=s1&assignment=g&case=one");
    assert_eq!(status, 200);
    assert!(page.contains("HANDED IN"), "{page}");
}
