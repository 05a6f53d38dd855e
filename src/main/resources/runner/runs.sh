# shellcheck shell=sh
# Runs the command in "$@" whenever it is asked to.
# It is the first process of a sandbox, so a signal from inside reaches it only if it has a handler, as dash has for this one.
trap : INT
# A program can reach these streams through /proc, so requests and replies carry a key that it does not know.
read -r key input
# The shell's own words, such as "Segmentation fault", are not the program's.
exec 3>&2 2>/dev/null
while read -r line; do
  [ "$line" = "$key" ] || continue
  (
    # All three are opened anew, so that no position or flag of theirs lasts beyond the run.
    exec 2>/dev/fd/3 3>&- <"$input" 1<>/dev/stdout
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
  printf '%03d%s' "$status" "$key" >&3 || exit "$status"
done
