# The unit tests that the patches ship.
import os

import lit.formats

config.name = "unit"
config.test_format = lit.formats.GoogleTest(".", "Tests")
prefix = os.path.dirname(os.path.dirname(lit_config.params["clang"]))
config.test_source_root = config.test_exec_root = os.path.join(prefix, "unittests")
