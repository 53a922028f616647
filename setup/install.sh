# shellcheck shell=bash
# Installs the packages that setup/packages lists, or says which to install.

java_command() { echo "${JAVA_HOME:+$JAVA_HOME/bin/}java"; }

has_jdk() {
  local java home
  java=$(command -v "$(java_command)") || return
  home=$(dirname "$(dirname "$(readlink -f "$java")")")
  [[ -x $home/bin/javac ]] && grep -Eq '^JAVA_VERSION="(1[7-9]|[2-9][0-9])' "$home/release"
}

has_postgres() { compgen -G '/usr/lib/postgresql/*/bin/initdb' || command -v initdb; }

# Prints the packages that are missing for any of the given purposes.
missing_packages() {
  local purpose package check
  while read -r purpose package check; do
    if [[ " $* " == *" $purpose "* ]] && ! eval "$check" &>/dev/null </dev/null; then
      echo "$package"
    fi
  done <"${root:?}/setup/packages"
}

# Ubuntu 22.04's default JDK is too old, and newer releases drop 17, so take the oldest that will do.
apt_name() {
  [[ $1 == jdk ]] || { echo "$1"; return; }
  apt-cache search --names-only '^openjdk-(17|2[0-9])-jdk-headless$' | cut -d' ' -f1 | sort | head -n1
}

install_missing() {
  local missing answer package as_root=() names=()
  mapfile -t missing < <(missing_packages "$@")
  ((${#missing[@]})) || return 0

  if [[ $(uname) != Linux ]]; then
    echo "Simpan needs Linux. On Windows, run it in WSL2; README.md shows how." >&2
    return 1
  fi
  echo "Simpan needs these packages: ${missing[*]/#jdk/default-jdk-headless (17 or newer)}" >&2
  if ! command -v apt-get >/dev/null; then
    echo "Those are Debian's names. Install them with your package manager, then run this again." >&2
    return 1
  fi
  if ((EUID)); then
    as_root=(sudo)
    if ! command -v sudo >/dev/null || { [[ ! -t 0 ]] && ! sudo -n true 2>/dev/null; }; then
      echo "Have an administrator run: apt-get install ${missing[*]/#jdk/default-jdk-headless}" >&2
      return 1
    fi
  fi
  if [[ -t 0 ]]; then
    read -rp "Install them with apt-get now? [Y/n] " answer
    [[ ${answer:-y} == [Yy]* ]] || return 1
  fi

  local apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=300)
  # One unreachable source fails the update, though the others may have all that is needed.
  "${apt[@]}" update >&2 || true
  for package in "${missing[@]}"; do names+=("$(apt_name "$package")"); done
  "${apt[@]}" install --yes --no-install-recommends "${names[@]}" >&2 </dev/null || return

  mapfile -t missing < <(missing_packages "$@")
  ((${#missing[@]} == 0)) && return
  echo "Still not usable: ${missing[*]}. For a JDK, point JAVA_HOME at version 17 or newer." >&2
  return 1
}
