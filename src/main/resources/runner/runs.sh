# shellcheck shell=sh
# Runs the command in "$@" whenever it is asked to. It is the first process of a sandbox, so no signal from inside stops it.
# A program can reach these streams through /proc, so requests and replies carry a key that it does not know.
read -r key input
# The shell's own words, such as "Segmentation fault", are not the program's.
exec 3>&2 2>/dev/null
while read -r line; do
  [ "$line" = "$key" ] || continue
  (
    # Both files are opened anew, so each run is at their start.
    exec 2>&3 3>&- <"$input" 1<>/dev/stdout
    printf '\1' >&2
    exec "$@"
  )
  status=$?
  # A run that leaves a process or a file behind is the last: both go with the sandbox.
  if kill -s 0 -- -1 || [ ! -r . ] || [ ! -w . ]; then
    exit "$status"
  fi
  for name in * .[!.]* ..?*; do
    if [ -e "$name" ] || [ -L "$name" ]; then
      exit "$status"
    fi
  done
  printf '%03d%s' "$status" "$key" >&3
done
