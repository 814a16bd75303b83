# Runs a recipe of docs/packagers.md for another release: recipe.sh ROOT RELEASE HEADING
export STACK=$1
awk "/^### $3/ { found = 1 } found && /^\`\`\`\$/ { exit } inside; found && /^\`\`\`sh/ { inside = 1 }" \
  "$STACK/docs/packagers.md" | sed -E "s/(llvm |clang:|Packages_)22/\1$2/g" | bash -ex
