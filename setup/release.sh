#!/usr/bin/env bash
# `./simpan release`: an archive that runs anywhere, with no Maven and no checkout.
set -euo pipefail

root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
# shellcheck source=setup/install.sh
source "$root/setup/install.sh"
# shellcheck source=setup/build.sh
source "$root/setup/build.sh"

if (($# > 1)) || [[ ${1:-} == -* ]]; then
  echo "Usage: simpan release [FILE]"
  echo "Build a .tar.gz that runs without Maven, on hosts with this processor and C library."
  [[ $* == --help || $* == -h ]] && exit 0 || exit 2
fi
archive=${1:-$root/target/simpan-linux-$(uname -m).tar.gz}

install_missing java build || exit 2
build_if_stale || exit 2
tar --create --gzip --file "$archive" --owner=0 --group=0 --mode=a+rX,go-w \
  --transform 's,^\.,app,' --transform 's,^,simpan/,' -C "$build" . \
  -C "$root" simpan setup/{install.sh,build.sh,packages,java.options} problems docs README{,.ko}.md LICENSE
echo "$archive"
