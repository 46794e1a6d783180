#!/usr/bin/env bash
# Type-checks fairmark for Windows and macOS on Linux, with a Rust from conda-forge. Needs micromamba.
# Nothing is linked or run, so this says only that the code is portable Rust.
set -euo pipefail

targets=(x86_64-pc-windows-msvc aarch64-apple-darwin)
cd "$(dirname "$0")/.."
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/target}/type-check
toolchain=${TOOLCHAIN:-$CARGO_TARGET_DIR/toolchain}

if [ ! -x "$toolchain/bin/cargo" ]; then
  micromamba create --yes --quiet --prefix "$toolchain" --channel conda-forge rust "${targets[@]/#/rust-std-}"
fi

# The parser's build scripts compile C, which a type check never uses. This stands in for both the
# cross compiler and the archiver, and leaves an empty file wherever an output is named.
stand_in=$CARGO_TARGET_DIR/no-c-compiler
mkdir -p "$CARGO_TARGET_DIR"
cat > "$stand_in" << 'SCRIPT'
#!/bin/sh
for word in "$@"; do
  case $word in
    *.o | *.a) word=${word#-Fo} && touch "${word#-out:}" ;;
  esac
done
SCRIPT
chmod +x "$stand_in"

for target in "${targets[@]}"; do
  env PATH="$toolchain/bin:$PATH" SDKROOT=/ "CC_${target//-/_}=$stand_in" "AR_${target//-/_}=$stand_in" \
    cargo check --locked --target "$target"
  echo "ok: $target"
done
