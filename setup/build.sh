# shellcheck shell=bash
# Builds the application when its sources have changed. Each build is kept under the hash of its
# sources, so a new build never changes the files of a server that is running.

source_hash() {
  (cd "${root:?}" && find pom.xml .mvn migrations sandbox src/main -type f -print0 | LC_ALL=C sort -z |
    xargs -0 sha256sum | sha256sum | cut -c1-16)
}

built_jar() { echo "$build/quarkus-run.jar"; }

# Maven, with one line for each step that it begins, and all that it says of a failure.
maven() {
  local log=$root/target/build.log
  (cd "$root" && mvn --batch-mode --no-transfer-progress "$@") </dev/null 2>&1 | tee "$log" |
    sed -nuE 's/^\[INFO\] --- ([^:]+):[^:]+:([^ ]+) .*/  \1 \2/p' && return
  sed '/^\[INFO\]/d' "$log"
  return 1
}

build_if_stale() {
  build=$root/target/builds/$(source_hash)
  [[ -d $build ]] && return
  if ! mkdir -p "$root/target/builds" 2>/dev/null || [[ ! -w $root/target ]]; then
    echo "Simpan must be built, but $root is not writable for $(id -un)." >&2
    return 1
  fi
  (
    flock 9
    [[ -d $build ]] && exit
    echo "Building Simpan. The first build downloads its libraries and takes a few minutes."
    # Maven leaves the output of deleted sources behind.
    rm -rf "$root"/target/{classes,boxed-classes,maven-status,quarkus-app} "$build.partial"
    maven -Dquick -Dmaven.test.skip package || exit
    find "$root/target/builds" -mindepth 1 -maxdepth 1 -type d -mtime +30 -exec rm -rf {} +
    cp -a "$root/target/quarkus-app" "$build.partial" && mv "$build.partial" "$build"
  ) >&2 9>"$root/target/builds/lock"
}
