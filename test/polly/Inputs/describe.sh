# Runs each host, and says which LLVM it has.
set -e
for host; do
  "./$host" -polly | grep 'polly::' > /dev/null
  kinds=
  if readelf -d "$host" | grep 'NEEDED.*libLLVM' > /dev/null; then kinds=" shared"; fi
  if nm --defined-only "$host" | grep ParseCommandLineOptions > /dev/null; then
    kinds="$kinds static"
  fi
  echo "$host:$kinds."
done
