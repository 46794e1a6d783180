#!/usr/bin/env python3
"""Packs a built fairmark as a wheel for pip, and prints the wheel's path."""

import argparse
import base64
import hashlib
import re
import struct
import zipfile
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent
SUMMARY = "An autograder and reference checker for introductory Java courses"
UNIX = 3
# pip knows no older one on ARM64.
OLDEST_GLIBC = 17
ELF_PROCESSORS = {62: "x86_64", 183: "aarch64"}
PE_PROCESSORS = {0x8664: "amd64", 0xAA64: "arm64"}
MACH_PROCESSORS = {0x1000007: "x86_64", 0x100000C: "arm64"}
# Where LC_VERSION_MIN_MACOSX and LC_BUILD_VERSION hold the oldest system.
MACH_VERSION_OFFSETS = {0x24: 8, 0x32: 12}


def platform_tag(program: bytes) -> str:
    """Read from the program, which may be built for another system than this one."""
    if program.startswith(b"\x7fELF"):
        processor = ELF_PROCESSORS[struct.unpack_from("<H", program, 18)[0]]
        needed = [int(minor) for minor in re.findall(rb"GLIBC_2\.(\d+)", program)]
        return f"manylinux_2_{max([OLDEST_GLIBC, *needed])}_{processor}"
    if program.startswith(b"MZ"):
        header = struct.unpack_from("<I", program, 60)[0]
        return f"win_{PE_PROCESSORS[struct.unpack_from('<H', program, header + 4)[0]]}"
    if program.startswith(b"\xcf\xfa\xed\xfe"):
        processor = MACH_PROCESSORS[struct.unpack_from("<I", program, 4)[0]]
        major, minor = oldest_macos(program)
        # From macOS 11 on, pip takes no minor version but 0.
        return f"macosx_{major}_{minor if major < 11 else 0}_{processor}"
    raise SystemExit("this is not a program for Linux, Windows or macOS")


def oldest_macos(program: bytes) -> tuple[int, int]:
    place = 32
    for _ in range(struct.unpack_from("<I", program, 16)[0]):
        command, size = struct.unpack_from("<II", program, place)
        if command in MACH_VERSION_OFFSETS:
            _, minor, major = struct.unpack_from("<BBH", program, place + MACH_VERSION_OFFSETS[command])
            return major, minor
        place += size
    raise SystemExit("the program does not say which macOS it needs")


def record_line(name: str, content: bytes) -> str:
    digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest())
    return f"{name},sha256={digest.rstrip(b'=').decode()},{len(content)}\n"


def build(binary: Path, folder: Path) -> Path:
    version = re.findall(r'(?m)^version = "(.*)"', (CHECKOUT / "Cargo.toml").read_text())[0]
    program = binary.read_bytes()
    tag = f"py3-none-{platform_tag(program)}"
    info = f"fairmark-{version}.dist-info"
    script = f"fairmark-{version}.data/scripts/fairmark{binary.suffix}"
    metadata = [
        "Metadata-Version: 2.1",
        "Name: fairmark",
        f"Version: {version}",
        f"Summary: {SUMMARY}",
        "License: MIT",
        "Requires-External: JDK (>=17)",
    ]
    layout = ["Wheel-Version: 1.0", "Generator: fairmark", "Root-Is-Purelib: false"]
    files = {
        script: program,
        f"{info}/METADATA": "\n".join([*metadata, ""]).encode(),
        f"{info}/WHEEL": "\n".join([*layout, f"Tag: {tag}", ""]).encode(),
        f"{info}/LICENSE": (CHECKOUT / "LICENSE").read_bytes(),
    }
    record = "".join(record_line(name, content) for name, content in files.items())
    files[f"{info}/RECORD"] = f"{record}{info}/RECORD,,\n".encode()

    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"fairmark-{version}-{tag}.whl"
    with zipfile.ZipFile(path, "w") as wheel:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name)
            entry.create_system = UNIX
            entry.external_attr = (0o100755 if name == script else 0o100644) << 16
            wheel.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return path


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=Path)
    parser.add_argument("folder", type=Path)
    arguments = parser.parse_args()
    print(build(arguments.binary.resolve(), arguments.folder))
