#!/bin/sh
# Runs Maven: the installed one if it is recent enough, and otherwise the release pinned in .mvn/maven.properties.
set -eu

root=$(cd "$(dirname "$0")" && pwd)

property() {
  sed -n "s/^$1=//p" "$root/.mvn/maven.properties"
}

fail() {
  echo "mvnw: $1" >&2
  exit 1
}

minimum=$(property minimum)
installed=$(mvn --batch-mode --version 2>/dev/null | sed -n 's/.*Apache Maven \([0-9][0-9.]*\).*/\1/p')
older=$(printf '%s\n' "$minimum" "${installed:-0}" | sort -t . -k 1,1n -k 2,2n -k 3,3n | head -n 1)
if [ "$older" = "$minimum" ]; then
  exec mvn "$@"
fi

sha512=$(property sha512)
home="${MAVEN_USER_HOME:-$HOME/.m2}/wrapper/maven-$(echo "$sha512" | cut -c 1-16)"

if [ ! -x "$home/bin/mvn" ]; then
  mkdir -p "$(dirname "$home")"
  # Unpacking beside the final folder and renaming means that an interrupted run leaves no half of a Maven.
  work=$(mktemp -d "$home.XXXXXX")
  trap 'rm -rf "$work"' EXIT
  "${JAVA_HOME:+$JAVA_HOME/bin/}java" -Djava.net.useSystemProxies=true "$root/.mvn/Download.java" \
    "$work/maven.tar.gz" "$sha512" "$(property url)" "$(property fallback)" ||
    fail "the download failed. Install Maven $minimum or later instead."
  tar -xzf "$work/maven.tar.gz" -C "$work"
  [ -d "$home" ] || mv "$work"/apache-maven-* "$home"
  rm -rf "$work"
fi
exec "$home/bin/mvn" "$@"
