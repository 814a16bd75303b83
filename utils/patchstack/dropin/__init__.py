"""Building the drop-in clang, here or in a Debian sid tree."""
