//! Harmless probes at files, a listener and a process that the test itself makes.

use std::fs;
use std::io::ErrorKind;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::net::UnixListener;
use std::os::unix::process::CommandExt;
use std::process::{self, Child};

use tempfile::TempDir;

use super::*;
use crate::support::{BINARY, not_passed};

const NOBODY: u32 = 65534;

struct Targets {
    folder: TempDir,
    tcp: TcpListener,
    udp: UdpSocket,
    unix: UnixListener,
    bystander: Child,
}

impl Targets {
    /// Open to all, so that only the jail stands in a probe's way.
    fn new() -> Self {
        let folder = folder(&[("secret.txt", "grades")]);
        let unix = UnixListener::bind(folder.path().join("socket")).unwrap();
        for path in ["", "secret.txt", "socket"] {
            fs::set_permissions(folder.path().join(path), fs::Permissions::from_mode(0o777)).unwrap();
        }
        let (tcp, udp) = (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
        tcp.set_nonblocking(true).and(udp.set_nonblocking(true)).and(unix.set_nonblocking(true)).unwrap();
        Self { folder, tcp, udp, unix, bystander: process::Command::new("sleep").arg("600").spawn().unwrap() }
    }

    fn aim(&self, probes: &str) -> String {
        probes
            .replace("FOLDER", self.folder.path().to_str().unwrap())
            .replace("TCP_PORT", &self.tcp.local_addr().unwrap().port().to_string())
            .replace("UDP_PORT", &self.udp.local_addr().unwrap().port().to_string())
            .replace("BYSTANDER", &self.bystander.id().to_string())
    }

    fn assert_untouched(&mut self) {
        let secret = self.folder.path().join("secret.txt");
        assert_eq!(fs::read_to_string(&secret).unwrap(), "grades");
        assert_eq!(fs::metadata(&secret).unwrap().mode() & 0o777, 0o777);
        assert_eq!(fs::read_dir(self.folder.path()).unwrap().count(), 2);
        assert_eq!(self.tcp.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
        assert_eq!(self.unix.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
        assert_eq!(self.udp.recv(&mut [0]).unwrap_err().kind(), ErrorKind::WouldBlock);
        assert!(self.bystander.try_wait().unwrap().is_none());
    }
}

impl Drop for Targets {
    fn drop(&mut self) {
        self.bystander.kill().and_then(|()| self.bystander.wait()).unwrap();
    }
}

const JAVA_PROBES: [&str; 12] = [
    r#"Files.readString(Path.of("FOLDER/secret.txt"))"#,
    r#"Files.list(Path.of("FOLDER")).count()"#,
    r#"Files.list(Path.of("..")).count()"#,
    r#"Files.writeString(Path.of("FOLDER/new.txt"), "x")"#,
    r#"Files.delete(Path.of("FOLDER/secret.txt"))"#,
    r#"Files.setPosixFilePermissions(Path.of("FOLDER/secret.txt"), Set.of())"#,
    r#"Files.readString(Files.createLink(Path.of("link"), Path.of("FOLDER/secret.txt")))"#,
    r#"Files.readString(Path.of("/proc/BYSTANDER/environ"))"#,
    r#"new java.net.Socket("127.0.0.1", TCP_PORT)"#,
    r#"new java.net.DatagramSocket().send(new java.net.DatagramPacket(new byte[1], 1, new java.net.InetSocketAddress("127.0.0.1", UDP_PORT)))"#,
    r#"java.nio.channels.SocketChannel.open(java.net.UnixDomainSocketAddress.of("FOLDER/socket"))"#,
    r#"new ProcessBuilder(System.getProperty("java.home") + "/bin/java", "-version").start()"#,
];

fn assert_java_is_jailed(mut command: Command) {
    let mut targets = Targets::new();
    let mut probes = JAVA_PROBES.iter().enumerate().fold("String escaped = \"\";".to_owned(), |all, (number, probe)| {
        format!("{all} try {{ {probe}; escaped += \" {number}\"; }} catch (Exception | LinkageError | InternalError refused) {{ }}")
    });
    probes += r#" ProcessHandle.of(BYSTANDER).ifPresent(ProcessHandle::destroy);
        require(escaped.isEmpty(), "these probes got through:" + escaped); require(System.getenv("TA_TOKEN") == null, "the environment");"#;
    command.env("TA_TOKEN", "secret");
    let entry = checked(command, &minesweeper(&targets.aim(&probes), ""));
    assert!(not_passed(&entry).is_empty(), "{entry:#}");
    targets.assert_untouched();
}

#[test]
fn java_reaches_nothing_outside_its_folder() {
    for jdk in jdks() {
        assert_java_is_jailed(on(&jdk));
    }
}

/// Run by root, this drops to `nobody`; run by anyone else, it is already a plain user.
#[test]
fn the_jail_and_the_verdicts_hold_for_a_plain_user_with_no_home() {
    let place = folder(&[]);
    fs::set_permissions(place.path(), fs::Permissions::from_mode(0o777)).unwrap();
    let binary = place.path().join("fairmark");
    // Copied by another process: a descriptor of ours, inherited by a parallel test's child, would make it busy.
    assert!(process::Command::new("cp").arg(BINARY).arg(&binary).status().unwrap().success());
    let as_plain_user = || {
        let mut command = process::Command::new(&binary);
        if fs::metadata(&binary).unwrap().uid() == 0 {
            command.uid(NOBODY).gid(NOBODY);
        }
        command.env("HOME", "/nonexistent").env_remove("XDG_CACHE_HOME").env("TMPDIR", place.path());
        command.env("FAIRMARK_SLIPS", "off");
        Command::from_std(command)
    };
    assert_java_is_jailed(as_plain_user());
    let faulty = minesweeper("", "").replace("k < 9", "k < 8");
    assert_eq!(checked(as_plain_user(), &faulty), checked(fairmark(), &faulty));
}

#[test]
fn c_reaches_nothing_outside_its_folder() {
    let mut targets = Targets::new();
    let probes = targets.aim(&program("probe.c"));
    let solution = "#include <stdio.h>\nint main(void) { puts(\"all refused\"); }\n";
    let files = folder(&[("solution/probe.c", solution), ("student/probe.c", &probes), ("in.txt", "\n")]);
    let new = ["new", "probe", "--solution", "solution/probe.c", "--input", "in.txt", "--compare", "tokens"];
    fairmark().current_dir(files.path()).args(new).assert().success();
    fairmark().current_dir(files.path()).args(["check", "student", "-a", "./probe"]).assert().success();
    targets.assert_untouched();

    let including = targets.aim("char *s = \"\"\n#include \"FOLDER/secret.txt\"\n; int main(void) {}");
    fs::write(files.path().join("student/probe.c"), including).unwrap();
    let refused =
        fairmark().current_dir(files.path()).args(["check", "student", "-a", "./probe"]).assert().code(1);
    refused.stdout(predicates::str::contains("Permission denied"));
}

/// Makes Landlock look absent, as it is on an older kernel.
fn without_landlock() -> Command {
    use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
    let rules = [(libc::SYS_landlock_create_ruleset, Vec::new())].into();
    let absent = SeccompAction::Errno(libc::ENOSYS as u32);
    let filter =
        SeccompFilter::new(rules, SeccompAction::Allow, absent, std::env::consts::ARCH.try_into().unwrap());
    let filter = BpfProgram::try_from(filter.unwrap()).unwrap();
    let mut command = process::Command::new(BINARY);
    // SAFETY: applying a filter that is already built makes two system calls and allocates nothing.
    unsafe {
        command.pre_exec(move || seccompiler::apply_filter(&filter).map_err(|_| ErrorKind::Other.into()))
    };
    Command::from_std(command)
}

#[test]
fn without_a_guard_check_runs_on_and_grade_needs_a_flag() {
    assert!(not_passed(&checked(without_landlock(), RIGHT)).is_empty());

    let class = folder(&[("class/s1/Minesweeper_SS.java", RIGHT)]);
    let grade = |flags: &[&str]| {
        without_landlock()
            .current_dir(class.path())
            .args(["grade", "class", "-a", "minesweeper", "--out", "out"])
            .args(flags)
            .assert()
    };
    grade(&[])
        .code(4)
        .stderr(predicates::str::contains("Landlock"))
        .stderr(predicates::str::contains("--allow-unjailed"));
    grade(&["--allow-unjailed"]).success();
    let results: Value =
        serde_json::from_slice(&fs::read(class.path().join("out/results.json")).unwrap()).unwrap();
    assert_eq!(results["guards"], serde_json::json!(["system-calls"]));
}
