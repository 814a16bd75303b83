"""Every code generation and target option in Options.td, with sample values."""

import json
import re
import subprocess

_GROUPS = {"f_Group", "f_clang_Group", "m_Group", "O_Group", "DebugInfo_Group"}
_OTHER_NAMES = re.compile(r"[fm].*|coverage|pg?|pthread")
# These choose another language, kind of offloading or kind of output.
_OTHER_WORK = re.compile(
    r".*(cuda|gpu|hip|offload|openmp|openacc|sycl|cl-).*"
    r"|f(syntax-only|driver-only|module-(header|output).*|ilelist)"
    r"|f(proc-stat-report|time-trace).*"
)

# The values that Options.td does not list. Any other option is tried with '1'.
_SAMPLES = {
    "O": "0 1 2 3 s z g",
    "falign-functions=": "32",
    "falign-loops=": "32",
    "fbasic-block-sections=": "all none",
    "fbinutils-version=": "2.40",
    "fc++-abi=": "itanium",
    "fdebug-default-version=": "4 5",
    "fdenormal-fp-math=": "ieee preserve-sign",
    "fexec-charset=": "UTF-8",
    "fexperimental-sanitize-metadata=": "all",
    "ffile-prefix-map=": "/a=/b",
    "ffp-model=": "precise strict fast aggressive",
    "finput-charset=": "UTF-8",
    "fpatchable-function-entry=": "5 5,2",
    "fsanitize-coverage=": "trace-pc trace-pc-guard inline-8bit-counters",
    "fsanitize=": "address undefined thread memory leak hwaddress fuzzer-no-link "
    "safe-stack shadow-call-stack kcfi realtime type numerical dataflow scudo",
    "fsave-optimization-record=": "yaml",
    "ftrap-function=": "on_trap",
    "ftrapv-handler=": "on_overflow",
    "gz=": "zlib",
    "mabi=": "sysv ms aapcs",
    "malign-branch-boundary=": "32",
    "malign-branch=": "jcc",
    "march=": "x86-64 x86-64-v3 native armv8-a armv9-a",
    "masm=": "att intel",
    "mbranch-protection=": "standard bti pac-ret",
    "mcmodel=": "tiny small kernel medium large",
    "mcpu=": "neoverse-v2",
    "mfpmath=": "sse",
    "mfpu=": "neon",
    "mharden-sls=": "all",
    "mprefer-vector-width=": "256",
    "mrecip=": "all",
    "mstack-alignment=": "32",
    "mstack-protector-guard-reg=": "fs gs",
    "mstack-protector-guard-symbol=": "guard",
    "mstack-protector-guard=": "tls global",
    "msve-vector-bits=": "256",
    "mtls-dialect=": "gnu gnu2 desc trad",
    "mtls-size=": "24",
    "mtune=": "generic",
}
# These do nothing, or are errors, without another option.
_COMBINATIONS = [
    "-fsanitize=undefined -fsanitize-trap=undefined",
    "-fsanitize=cfi -flto -fvisibility=hidden",
    "-flto -fwhole-program-vtables",
    "-flto -fvirtual-function-elimination -fvisibility=hidden",
    "-flto -ffat-lto-objects",
    "-fprofile-instr-generate -fcoverage-mapping",
    "-fprofile-instr-generate -fcoverage-mapping -fcoverage-mcdc",
    "-fprofile-generate -fprofile-update=atomic",
    "-fprofile-generate -fprofile-continuous",
    "-fprofile-generate -ftemporal-profile",
    "--coverage -fprofile-update=atomic -fprofile-filter-files=a -fprofile-dir=b",
    "-fxray-instrument -fxray-instruction-threshold=1",
    "-pg -mfentry",
    "-g -gsplit-dwarf",
    "-g -gz",
    "-g -fdebug-types-section",
    "-fstack-protector-all -mstack-protector-guard=sysreg "
    "-mstack-protector-guard-reg=sp_el0 -mstack-protector-guard-offset=0",
    "-march=armv8.3-a -fptrauth-calls -fptrauth-returns",
]


def _spellings(option):
    name, kind = option["Name"], option["Kind"]["def"]
    word = option["Prefixes"][0] + name
    if kind == "KIND_FLAG":
        return [[word]]
    listed = (option["Values"] or "1").replace(",", " ")
    values = _SAMPLES.get(name, listed).split()
    return [[word, v] if kind == "KIND_SEPARATE" else [word + v] for v in values]


def from_table(table, llvm_prefix):
    """Each choice is a list of words."""
    command = [f"{llvm_prefix}/bin/llvm-tblgen", "-dump-json", table]
    records = json.loads(
        subprocess.check_output([*command, f"-I{llvm_prefix}/include"])
    )

    def groups(record):
        name = record["Group"] and record["Group"]["def"]
        return {name} | groups(records[name]) if name else set()

    found = [combination.split() for combination in _COMBINATIONS]
    for option in map(records.get, records["!instanceof"]["Option"]):
        name = option["Name"]
        if (
            any(visible["def"] == "DefaultVis" for visible in option["Visibility"])
            and (groups(option) & _GROUPS or _OTHER_NAMES.fullmatch(name))
            and not _OTHER_WORK.fullmatch(name)
        ):
            found += _spellings(option)
    return found
