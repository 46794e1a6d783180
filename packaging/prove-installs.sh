#!/usr/bin/env bash
# Installs the committed fairmark from git, from a .deb and from a wheel, each into a scratch
# folder. Each must then grade a class alike, outside the checkout, with an empty home and with a
# read-only one. There is one release build; the two packages are made from its binary.
# usage: prove-installs.sh [FOLDER to keep the packages in]
set -euo pipefail
umask 022

checkout=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'chmod -R u+w "$scratch"; rm -rf "$scratch"' EXIT
chmod 755 "$scratch"
packages=$(realpath --canonicalize-missing "${1:-$scratch/packages}")

CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$checkout/target} \
  cargo install --locked --git "file://$checkout" --root "$scratch/cargo" fairmark
built=$scratch/cargo/bin/fairmark

deb=$("$checkout/packaging/build-deb.sh" "$built" "$packages")
# apt shows that the dependencies can be met. dpkg then installs under a root of its own.
apt-get install --simulate "$deb" > /dev/null
mkdir -p "$scratch"/deb/var/lib/dpkg/{info,updates}
touch "$scratch/deb/var/lib/dpkg/status"
PATH=$PATH:/usr/sbin:/sbin dpkg --root "$scratch/deb" --log /dev/null --force-not-root \
  --ignore-depends libc6,libgcc-s1,openjdk-17-jdk-headless --install "$deb"

wheel=$("$checkout/packaging/build-wheel.py" "$built" "$packages")
python3 -m venv "$scratch/pip"
"$scratch/pip/bin/pip" install --quiet --no-index "$wheel"

cp -R "$checkout/fixtures/minesweeper/programs" "$scratch/class"
chmod -R a+rX "$scratch/class"

# Root can write to a read-only folder, so the proof is run as a plain user.
as_user=()
if [ "$(id -u)" -eq 0 ]; then
  as_user=(setpriv --reuid nobody --regid nogroup --clear-groups)
fi

for install in cargo deb/usr pip; do
  for home in empty read-only; do
    work=$scratch/${install%/*}-$home
    mkdir -p "$work"/{home,tmp}
    if [ ${#as_user[@]} -gt 0 ]; then chown -R nobody "$work"; fi
    if [ "$home" = read-only ]; then chmod a-w "$work/home"; fi
    (cd "$work" && "${as_user[@]}" env -i PATH="$PATH" HOME="$work/home" TMPDIR="$work/tmp" \
      "$scratch/$install/bin/fairmark" grade ../class -a minesweeper --out out > log)
    if ! grep --quiet --extended-regexp '^plain,,graded,(1[89]|20)[.,]' "$work/out/grades.csv"; then
      echo "the plain right program lost behavior points: $install, $home home" >&2
      exit 1
    fi
    cmp "$scratch/cargo-empty/out/results.json" "$work/out/results.json"
    echo "ok: ${install%/*}, $home home"
  done
done
