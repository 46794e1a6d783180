#!/usr/bin/env python3
"""Packs a built fairmark as a wheel for pip, and prints the wheel's path."""

import argparse
import base64
import hashlib
import re
import subprocess
import sysconfig
import zipfile
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent
SUMMARY = "An autograder and reference checker for introductory Java courses"
UNIX = 3


def platform_tag(program: bytes) -> str:
    """This machine's tag. On Linux it names the oldest glibc that the program runs on."""
    tag = re.sub(r"[-.]", "_", sysconfig.get_platform())
    needed = [int(minor) for minor in re.findall(rb"GLIBC_2\.(\d+)", program)]
    return tag.replace("linux", f"manylinux_2_{max(needed)}") if needed else tag


def record_line(name: str, content: bytes) -> str:
    digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest())
    return f"{name},sha256={digest.rstrip(b'=').decode()},{len(content)}\n"


def build(binary: Path, folder: Path) -> Path:
    version = subprocess.check_output([binary, "--version"], text=True).split()[1]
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
