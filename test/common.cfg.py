# What every suite needs: the clang under test, and upstream's substitutions.
# utils/check passes the parameters.
import os
import re
import shutil
import subprocess
import sys

import lit.llvm

config.clang_path = lit_config.params["clang"]
config.clang_tools_dir = os.path.dirname(config.clang_path)
config.llvm_tools_dir = lit_config.params["tools"]
config.test_exec_root = os.path.join(lit_config.params["scratch"], config.name)
config.excludes = ["Inputs"]
config.python_executable = sys.executable
config.lit_tools_dir = ""
config.environment["CLANG"] = config.clang_path


def ask_clang(option):
    return subprocess.check_output([config.clang_path, option], text=True).strip()


config.host_triple = config.target_triple = ask_clang("-dumpmachine")
config.release = ask_clang("-dumpversion").partition(".")[0]
targets = re.findall(r"(?m)^ +(\S+) +- ", ask_clang("-print-targets"))
for target, back_end in [("x86", "x86"), ("nvptx", "nvptx"), ("r600", "amdgpu")]:
    if target in targets:
        config.available_features.add(f"{back_end}-registered-target")

config.llvm_shlib_dir = os.path.join(os.path.dirname(config.clang_tools_dir), "lib")
config.llvm_plugin_ext = ".so"
if shutil.which("ld.lld", path=f"{config.clang_tools_dir}:{config.llvm_tools_dir}"):
    config.available_features.add("lld")

lit.llvm.initialize(lit_config, config)
lit.llvm.llvm_config.use_default_substitutions()
lit.llvm.llvm_config.use_clang()
lit.llvm.llvm_config.add_tool_substitutions(
    ["clang-linker-wrapper", "clang-nvlink-wrapper", "clang-scan-deps"],
    [config.clang_tools_dir, config.llvm_tools_dir],
)
config.substitutions.append(("%llvm-version-major", config.release))
