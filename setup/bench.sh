#!/usr/bin/env bash
# `./simpan bench`: runs the benchmarks in src/test/java/dev/simpan/bench, which print their figures.
set -euo pipefail

root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
cd "$root"
# shellcheck source=setup/install.sh
source setup/install.sh

chosen=()
for part in "${@:-speed}"; do
  case $part in
    speed | crowd | rush | history | course | exam | queue | kills) chosen+=("${part^}Benchmark") ;;
    all) chosen+=("*Benchmark") ;;
    *)
      echo "Usage: simpan bench [speed] [crowd] [rush] [history] [course] [exam] [queue] [kills] [all]"
      echo "Measure a server of its own, on loopback. The default is speed. See docs/performance.md."
      [[ $part == --help || $part == -h ]] && exit 0 || exit 2
      ;;
  esac
done

install_missing java run build serve || exit 2
[[ $(locale charmap 2>/dev/null) == UTF-8 ]] || export LC_ALL=C.UTF-8
echo "Building, then measuring. Keep this host otherwise idle."
mvn --batch-mode --quiet -Dquick -Dit.forks=1 -Dtest=None -Dsurefire.failIfNoSpecifiedTests=false \
  -Dit.test="$(IFS=, && echo "${chosen[*]}")" verify
