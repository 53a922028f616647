#!/usr/bin/env bash
# `./simpan test`: the format check, the linters, the type checkers and the tests.
set -euo pipefail

root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
cd "$root"
# shellcheck source=setup/install.sh
source setup/install.sh

case $* in
  '') needs=(java run build serve test) options=() ;;
  --full) needs=(java run build serve test full) options=(-Dfull) ;;
  *)
    echo "Usage: simpan test [--full]"
    echo "Check the format, lint, check the types and run the tests. --full adds the slow ones."
    [[ $* == --help || $* == -h ]] && exit 0 || exit 2
    ;;
esac

install_missing "${needs[@]}" || exit 2
[[ $(locale charmap 2>/dev/null) == UTF-8 ]] || export LC_ALL=C.UTF-8

if ! node --eval 'const [a, b] = process.versions.node.split("."); process.exit(a * 100 + +b < 1818 ? 1 : 0)'; then
  echo "The linters need Node.js 18.18 or newer, and this is $(node --version). Put a newer one first on PATH." >&2
  exit 2
fi

echo "== Shell scripts"
shellcheck --external-sources simpan setup/*.sh .ci/run

echo "== Scripts in pages"
[[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --ignore-scripts
npm run --silent check

echo "== Java and C"
# The launcher builds without the type checker, and Maven would take those classes as up to date.
rm -rf target/{classes,boxed-classes,test-classes,maven-status}
mvn --batch-mode --no-transfer-progress "${options[@]}" spotless:check checkstyle:check verify
