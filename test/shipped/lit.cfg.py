# The tests that the patches ship. They get nothing that upstream's lack.
import os

import lit.formats

tests = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
config.name = "shipped"
config.suffixes = [".c", ".cl", ".cpp", ".cu", ".hip", ".test"]
config.test_format = lit.formats.ShTest(execute_external=False)
config.test_source_root = os.path.join(os.path.dirname(tests), "clang", "test")
lit_config.load_config(config, os.path.join(tests, "common.cfg.py"))
lit_config.load_config(config, os.path.join(tests, "portability.cfg.py"))
