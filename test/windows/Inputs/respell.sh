# Runs FileCheck, the first argument, on output in which a job's tool looks as it
# does when Windows finds it on PATH. A tool in the test's own tree is left alone.
found="(($RESPELL_IN)/)?"
sed -E "
  \\#^ \"$found($RESPELL_EXCEPT|[^\"/]*[.]exe)\"#! s#^ \"$found([^\"/]*)\"# \"/path/\\3.exe\"#
  s#\"--linker-path=$found(ld|ld[.]lld)\"#\"--linker-path=/path/\\3.exe\"#" | "$@"
