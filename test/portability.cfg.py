# Makes a suite of Driver tests meet what it would on Windows. Load this last.
#   -Dexe=all       each tool is printed as if found on PATH there: /dir/NAME.exe
#   -Dexe=optional  only those that a build of clang need not have beside it
#   -Dwindows       tests that do not support Windows are skipped
#   -Dspaces=DIR    clang, the tests and their files are in DIR, which has a space
#   -Dwine=EXE      each -### command runs on this Windows driver
import os
import re
import shlex

params = lit_config.params
inputs = os.path.join(os.path.dirname(__file__), "windows", "Inputs")


def rewrite(change):
    config.substitutions = [(name, change(text)) for name, text in config.substitutions]


def run_through(script, tool):
    path = re.compile(rf"/.*?/{tool}(?![\w/+-])")
    prefix = f"/bin/bash {shlex.quote(os.path.join(inputs, script))} "
    rewrite(lambda text: path.sub(lambda found: prefix + found[0], text, count=1))


if "exe" in params:
    run_through("respell.sh", "FileCheck")
    places = [config.clang_tools_dir, "/usr/bin", "/bin"]
    kept = "clang(-[0-9]+|-cl|[+]+)?"
    if params["exe"] == "optional":
        kept = "clang[-+a-z0-9]*|llvm-(ar|link|mc|objcopy|offload-binary)"
    config.environment["RESPELL_IN"] = "|".join(map(re.escape, places))
    config.environment["RESPELL_EXCEPT"] = kept

if "wine" in params:
    run_through("wine-driver.sh", re.escape(os.path.basename(config.clang_path)))
    config.environment["WINE_DRIVER"] = params["wine"]
    config.environment["WINEPREFIX"] = os.environ["WINEPREFIX"]

if "windows" in params or "wine" in params:
    config.available_features.add("system-windows")

if "spaces" in params:
    config.test_source_root = os.path.join(params["spaces"], "test")

# lit quotes no path, so no test written for it has to.
places = [
    os.path.dirname(os.path.dirname(os.path.abspath(__file__))),
    os.path.dirname(config.clang_tools_dir),
    config.llvm_tools_dir,
    params["scratch"],
]
if awkward := [place for place in places if re.search(r"[\s'()&;]", place)]:
    # A path that is within quotes already follows one.
    unquoted = "(?<!['\"])(" + "|".join(map(re.escape, sorted(awkward)[::-1])) + ")"
    rewrite(lambda text: re.sub(unquoted, r'"\1"', text))
    outside_quotes = r"""(?=(?:[^"']|"[^"]*"|'[^']*')*$)"""
    for path in ("%s", "%S", "%t", "%/s", "%/S", "%/t", "%{t:real}"):
        pattern = re.escape(path) + r"(?!\w)" + outside_quotes
        config.substitutions.append((pattern, f'"{path}"'))
