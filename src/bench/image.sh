#!/usr/bin/env bash
# Builds the image with buildah, and times its start against the fat jar's on the same JVM in the same container.
# Arguments go to "buildah build", such as --build-arg RUNTIME_IMAGE=name.
source "$(dirname "$0")/common.sh"

buildah build --tag puzzle-paths-bench "$@" . >"$work/build.log" 2>&1 || fail "$(tail -n 30 "$work/build.log")"
container=$(buildah from --pull-never puzzle-paths-bench)
trap 'buildah rm "$container" >/dev/null; finish' EXIT
mapfile -t entrypoint < <(buildah inspect "$container" | jq --raw-output '.OCIv1.config.Entrypoint[]')
cp target/puzzle-paths.jar "$work/fat.jar"
[ "$(buildah run "$container" -- id -u)" != 0 ] || fail "the image runs as root"

# Prints the JVM's own count of the seconds until it was ready, once it has given a right answer.
seconds_to_start() {
  buildah run --network host --volume "$work:/bench:ro" "$container" -- \
    timeout 15 "$@" --server.address=127.0.0.1 --server.port=18080 >"$work/start.log" 2>&1 &
  until grep --quiet 'process running for' "$work/start.log"; do
    kill -0 $! 2>/dev/null || fail "$(cat "$work/start.log")"
    sleep 0.5
  done
  curl --silent 'http://127.0.0.1:18080/prime-path?from=1033&to=8179' | grep --quiet '"steps":6' || fail "a wrong answer"
  wait $! || true
  sed -nE 's/.*process running for ([0-9.]+).*/\1/p' "$work/start.log"
  : >"$work/start.log"
}

echo "fat-jar image (seconds)"
for _ in 1 2 3; do
  {
    seconds_to_start java -jar /bench/fat.jar
    seconds_to_start "${entrypoint[@]}"
  } | xargs
done | tee "$work/times.txt"
awk '{ a += $1; b += $2 } END { printf "The image starts %.2f times faster.\n", a / b }' "$work/times.txt"
