"""Runs drawn commands on two clangs, and fails on an undeclared difference."""

import argparse
import collections
import difflib
import os
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import declared
import project
from grammar import draw_case

ROOT = Path(__file__).resolve().parents[3]


def describe(outcome):
    files = [f"file {name}: {state}" for name, state in sorted(outcome.files.items())]
    lines = (outcome.output + outcome.messages).splitlines()
    return [f"status {outcome.status}", *lines, *files]


def compare(seed, template, stock, patched):
    """Returns the report of an undeclared difference, and the rules that applied."""
    case = draw_case(seed)
    # However many jobs there are, the outcome is to be that of a serial run.
    serial = [word for word in case.words if not word.startswith("--offload-jobs=")]
    root = template.with_name(str(os.getpid()))
    outcomes = [
        project.run(template, root, stock, case, serial),
        project.run(template, root, patched, case, case.words),
    ]
    for outcome in outcomes:
        declared.erase_noise(case, outcome)
    used = []
    for patch, rule in declared.RULES.items():
        before = list(map(describe, outcomes))
        if before[0] != before[1]:
            rule(case, *outcomes)
            used += [patch] * (list(map(describe, outcomes)) != before)
    lines = difflib.unified_diff(*map(describe, outcomes), "stock", "patched", n=0)
    report = "\n".join(line.rstrip()[:200] for line in list(lines)[2:40])
    return report and f"seed {seed}: {case}\n{report}\n", outcomes[0].status, used


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("stock", type=Path, help="the prefix of the unpatched clang")
    parser.add_argument("patched", type=Path, help="the prefix of the drop-in")
    parser.add_argument("--first", type=int, required=True, help="the first seed")
    parser.add_argument("--count", type=int, required=True)
    args = parser.parse_args()

    for patch in declared.RULES:
        if "\nBehavior-Change:" not in (ROOT / f"patches/{patch}.patch").read_text():
            sys.exit(f"declared.py excuses {patch}, which has no Behavior-Change")

    with tempfile.TemporaryDirectory() as scratch, ProcessPoolExecutor() as pool:
        template = Path(scratch, "template")
        project.create(template, args.stock / "bin/clang")
        prefixes = args.stock.resolve(), args.patched.resolve()
        seeds = range(args.first, args.first + args.count)
        runs = [pool.submit(compare, seed, template, *prefixes) for seed in seeds]
        reports, statuses, used = zip(*(run.result() for run in runs))
    reports = list(filter(None, reports))
    print(*reports, sep="\n")
    print(f"{args.count} commands, of which {statuses.count(0)} work on stock clang")
    print("declared:", dict(collections.Counter(sum(used, []))))
    print("undeclared:", len(reports))
    sys.exit(bool(reports) or 0 not in statuses)


if __name__ == "__main__":
    main()
