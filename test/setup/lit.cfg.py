# One test that any clang passes, run as the patches' tests are.
import os

here = os.path.dirname(__file__)
lit_config.load_config(config, os.path.join(here, "..", "shipped", "lit.cfg.py"))
config.test_source_root = here
