# shellcheck shell=bash
# Shared by the scripts that start servers: a scratch folder, and an end to every process that they started.
set -euo pipefail

work=$(mktemp -d)
chmod 755 "$work"

finish() {
  jobs -p | xargs -r kill 2>/dev/null || true
  wait
  rm -rf "$work"
}
trap finish EXIT

fail() {
  echo "FAILED: $1" >&2
  exit 1
}

await_url() {
  for _ in $(seq 240); do
    curl --silent --fail --output /dev/null "$1" && return
    sleep 0.25
  done
  fail "$1 did not come up"
}

# Runs nginx with the given file as its http block, writing nothing outside the scratch folder.
start_nginx() {
  cat >"$work/nginx.conf" <<END
daemon off;
user nobody $(id -gn nobody);
pid nginx.pid;
worker_processes auto;
events {}
http {
  access_log off;
  $(for kind in client_body proxy fastcgi uwsgi scgi; do echo "${kind}_temp_path $kind;"; done)
  include $1;
}
END
  PATH="$PATH:/usr/sbin" nginx -p "$work" -e "$work/nginx.log" -c nginx.conf &
}
