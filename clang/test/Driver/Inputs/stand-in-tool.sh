#!/bin/sh
# Stands in for ptxas, nvlink, fatbinary or a linker: prints its command line
# and writes its output. If a file TOOL.sh is beside it, that runs first.
#
# To install it: sh stand-in-tool.sh --install DIR NAME...
if [ "$1" = --install ]; then
  directory=$2
  shift 2
  mkdir -p "$directory"
  for name; do
    cp "$0" "$directory/$name" && chmod +x "$directory/$name" || exit
  done
  exit
fi

echo "ran $0 $*" >&2
if [ -e "$0.sh" ]; then . "$0.sh"; fi
while [ $# -gt 0 ]; do
  case $1 in
  -o | --output-file | --create) echo "made by ${0##*/}" > "$2" ;;
  esac
  shift
done
