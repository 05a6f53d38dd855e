#!/usr/bin/env bash
# Runs the Dockerfile's training command here, and its entry point on an emulated processor from 2010, which has no AVX.
# JAVA_HOME must be a JDK 25 or later for x86-64.
source "$(dirname "$0")/common.sh"

java=${JAVA_HOME:?must name a JDK 25 or later}/bin/java
read -ra training < <(sed -n 's/^RUN java //p' Dockerfile)
mapfile -t entrypoint < <(sed -n 's/^ENTRYPOINT //p' Dockerfile | jq --raw-output '.[1:][]')

"$java" -Djarmode=tools -jar target/puzzle-paths.jar extract --destination "$work/app" >/dev/null
cd "$work/app" || exit
"$java" "${training[@]}" >training.log 2>&1 || fail "$(tail training.log)"

# With AOTMode=on, a cache that cannot be used is an error and not a slow start.
timeout 600 qemu-x86_64 -cpu Westmere "$java" -XX:AOTMode=on "${entrypoint[@]}" \
  --server.address=127.0.0.1 --server.port=18530 >run.log 2>&1 &
until curl --silent 'http://127.0.0.1:18530/prime-path?from=1033&to=8179' | grep --quiet '"steps":6'; do
  kill -0 $! 2>/dev/null || fail "$(head -n 20 run.log)"
  sleep 1
done
echo "The class cache works on an older processor."
