#!/usr/bin/env bash
# Packs a built fairmark as a Debian package, and prints the package's path.
# usage: build-deb.sh BINARY FOLDER
set -euo pipefail
umask 022

binary=${1:?usage: build-deb.sh BINARY FOLDER}
out=${2:?usage: build-deb.sh BINARY FOLDER}
checkout=$(cd "$(dirname "$0")/.." && pwd)
version=$("$binary" --version | cut -d ' ' -f 2)
architecture=$(dpkg --print-architecture)
glibc=$(grep --text --only-matching 'GLIBC_2\.[0-9]*' "$binary" | cut -d _ -f 2 | sort --version-sort | tail -n 1)

tree=$(mktemp -d)
trap 'rm -rf "$tree"' EXIT
chmod 755 "$tree"
share=$tree/usr/share

install -D "$binary" "$tree/usr/bin/fairmark"
install -D -m 644 "$checkout/LICENSE" "$share/doc/fairmark/copyright"
"$binary" man --out "$share/man/man1"
gzip -9 --no-name "$share"/man/man1/*.1
"$binary" completions bash | install -D -m 644 /dev/stdin "$share/bash-completion/completions/fairmark"
"$binary" completions zsh | install -D -m 644 /dev/stdin "$share/zsh/vendor-completions/_fairmark"
"$binary" completions fish | install -D -m 644 /dev/stdin "$share/fish/vendor_completions.d/fairmark.fish"

mkdir "$tree/DEBIAN"
cat > "$tree/DEBIAN/control" << CONTROL
Package: fairmark
Version: $version
Architecture: $architecture
Maintainer: ${MAINTAINER:-The fairmark authors}
Installed-Size: $(du --summarize --block-size=1K "$tree/usr" | cut -f 1)
Depends: libc6 (>= $glibc), libgcc-s1, openjdk-17-jdk-headless | openjdk-21-jdk-headless | java17-sdk-headless
Suggests: libarchive-tools, junit4, junit5
Section: education
Priority: optional
Description: autograder and reference checker for introductory Java courses
 Grades a class from a download of its submissions, and lets each student
 check their own work with the same grader.
CONTROL

mkdir -p "$out"
package=$out/fairmark_${version}_$architecture.deb
# Older releases of dpkg read xz, but not zstd.
dpkg-deb --root-owner-group -Zxz --build "$tree" "$package" > /dev/null
echo "$package"
