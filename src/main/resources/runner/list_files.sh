# shellcheck shell=sh
# Runs the command in "$@", and prints the names of the files that it leaves in place of its output.
"$@" >/dev/null
ls
