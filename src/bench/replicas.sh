#!/usr/bin/env bash
# Restarts two replicas in turn behind nginx under load, while Prometheus scrapes them. It uses the files in deploy/,
# with loopback addresses in place of host names and another job name, as annotated pods would have. It fails on a lost
# request or a dashboard query with no data.
source "$(dirname "$0")/common.sh"

front=http://127.0.0.1:18500
prometheus=http://127.0.0.1:18510
declare -A pid

start_replica() {
  java -Xmx256m -jar target/puzzle-paths.jar --server.address=127.0.0.1 --server.port="1850$1" \
    --management.server.address=127.0.0.1 --management.server.port="1851$1" >>"$work/replica-$1.log" &
  pid[$1]=$!
  await_url "http://127.0.0.1:1851$1/actuator/health/readiness"
}

on_loopback() {
  sed -E 's/replica-([12]):8080/127.0.0.1:1850\1/g; s/replica-([12]):8081/127.0.0.1:1851\1/g
    s/listen 8080/listen 127.0.0.1:18500/; s/15s/2s/; /resolver/d; s/ resolve;/;/
    s/job_name: .*/job_name: any-name/' "$1"
}

start_replica 1
start_replica 2
on_loopback deploy/nginx.conf >"$work/front.conf"
start_nginx front.conf
on_loopback deploy/prometheus/prometheus.yaml >"$work/prometheus.yaml"
cp deploy/prometheus/alerts.yaml "$work"
prometheus --config.file="$work/prometheus.yaml" --storage.tsdb.path="$work/tsdb" \
  --web.listen-address=127.0.0.1:18510 2>"$work/prometheus.log" &
await_url "$front/limits"
await_url "$prometheus/-/ready"

number=0
for path in '/prime-path?from=1033&to=8179' '/prime-path?from=478774134067&to=548609627519&format=text' \
  '/knights-meet?knights=A1,H2,C8&blocked=D4' '/knight-tour?board=12&format=svg' '/catch-cow?from=5&to=17' \
  '/prime-path/random?steps=6&seed=1' '/judge/knights-meet/tests.zip?seed=1'; do
  number=$((number + 1))
  curl --silent --fail --output "$work/reply-$number" "http://127.0.0.1:18501$path"
  echo "$path $work/reply-$number"
done >"$work/replies.txt"

wrk --threads 1 --connections 8 --duration 100s --timeout 20s --script src/bench/replicas.lua "$front" \
  -- "$work/replies.txt" >"$work/wrk.txt" &
load=$!
for replica in 1 2; do
  sleep 10
  kill "${pid[$replica]}"
  wait "${pid[$replica]}" || true
  start_replica "$replica"
done
kill -0 "$load" || fail "the load ended before the restarts did"
wait "$load"
grep ', 0 failed' "$work/wrk.txt" || fail "$(cat "$work/wrk.txt")"

jq --raw-output '.panels[].targets[].expr' deploy/grafana/puzzle-paths.json >"$work/queries.txt"
while read -r query; do
  curl --silent --fail "$prometheus/api/v1/query" --data-urlencode "query=${query//\$__rate_interval/1m}" |
    jq --exit-status 'any(.data.result[]; .value[1] != "NaN")' >/dev/null || fail "no data for $query"
done <"$work/queries.txt"
for query in "$(head -n 1 "$work/queries.txt")" 'sum(instance:puzzle_up)'; do
  curl --silent --fail "$prometheus/api/v1/query" --data-urlencode "query=$query" |
    jq --exit-status '.data.result[0].value[1] == "2"' >/dev/null || fail "$query does not count two replicas"
done
echo "All $(wc -l <"$work/queries.txt") dashboard queries return data."

curl --silent --fail "$prometheus/api/v1/rules" | jq --exit-status '[.data.groups[].rules[].health] | unique == ["ok"]' >/dev/null ||
  fail "an alert rule does not evaluate"
curl --silent http://127.0.0.1:18511/actuator/prometheus | grep -E '^(# [A-Z]+ )?puzzle_' | promtool check metrics
echo "The alert rules evaluate, and the service's own metrics pass promtool."
