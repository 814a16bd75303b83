# Runs a -### command on the Windows driver, and any other on the first argument.
# It uses only the shell's own commands, because tests set PATH.
for argument; do
  [[ $argument == -### ]] || continue
  shift
  export WINEPATH=${PATH//:/;} WINEDEBUG=-all PATH=/usr/bin:/bin
  exec wine "$WINE_DRIVER" "$@"
done
exec "$@"
