"""Draws commands for clang: options, inputs, an environment and a signal."""

import random
import shlex
from dataclasses import dataclass, field

LANGUAGES = {
    "c": (".c", ""),
    "c++": (".cpp", ""),
    "cuda": (".cu", "--offload-arch=sm_80 -nogpuinc"),
    "hip": (".hip", "--offload-arch=gfx906 -nogpuinc -nogpulib -no-hip-rt"),
    "openmp": (".c", "-fopenmp=libomp --offload-arch=gfx906 -nogpuinc -nogpulib"),
}
PHASES = ["-c"] * 4 + ["-shared"] * 5 + ["-E", "-S", "-fsyntax-only", "-M"]
SOURCES = ["one", "two", "warns", "sub/one", "a b"] * 3 + ["bad", "lacks", "absent"]
LINK_INPUTS = ["one.a", "lib/two.o", "inputs.ld", "-Llib -lpart", "-Wl,-T,insert.ld"]
OPTIONS = [
    "-O2",
    "-g",
    "-g -gsplit-dwarf",
    "-MD",
    "-Werror",
    "-w",
    "-save-temps",
    "-save-temps=obj",
    "-fstack-usage",
    "-ftime-trace",
    "-ffile-prefix-map=$PWD=.",
    "-fno-integrated-cc1",
    "-mllvm -inline-threshold=9",
    "-fuse-ld=lld",
    "-Bmy-",
    "-Btools",
    "-o out",
    "-o sub/out.o",
    "@flags",
    "--no-such-option",
]
OFFLOAD_OPTIONS = [
    "-fgpu-rdc",
    "--offload-new-driver",
    "--no-offload-new-driver",
    "--offload-host-only",
    "--offload-device-only",
    "--offload-jobs=2",
    "--offload-jobs=5",
    "--offload-jobs=jobserver",
    "-foffload-lto",
]
SECOND_GPU = {"cuda": "--offload-arch=sm_90", "hip": "--offload-arch=gfx1100"}
TOOLKITS = ["whole"] * 5 + ["parts"] * 2 + ["nowhere"]
# A command that only links is given what the compiles were, as builds do.
LINK_ONLY_OPTIONS = [
    "-O2",
    "-g",
    "-fplugin=p.so -mllvm -my-opt=x",
    "-Xclang -load -Xclang p.so -mllvm -my-opt=x",
    "-mllvm -enable-value-profiling",
    "--offload-jobs=2",
    "-fuse-ld=lld",
    "-Bmy-",
]
VARIABLES = [
    ("PATH", ":$PATH"),
    ("PATH", ".:$PATH"),
    ("MAKEFLAGS", "-j4 --jobserver-auth=3,4"),
    ("MAKEFLAGS", "-j4 --jobserver-auth=-2,-2"),
    ("TOOLS_FAIL", "yes"),
    ("CUDA_HOME", "/nowhere"),
    ("ROCM_PATH", "sub"),
    ("CLANG_OFFLOAD_PREAMBLE_CACHE", "one.c"),
]


@dataclass
class Case:
    words: list
    language: str
    variables: dict = field(default_factory=dict)
    # The stand-in tools send this to clang, unless it is "".
    signal: str = ""
    ignores_signal: bool = False
    # Whether the outputs that the command may write are there already.
    has_older_outputs: bool = False

    def has(self, *prefixes):
        return any(word.startswith(prefixes) for word in self.words)

    def __str__(self):
        setting = [f"{name}={value}" for name, value in self.variables.items()]
        facts = [f"SIG{self.signal}"] * bool(self.signal)
        facts += ["ignored"] * self.ignores_signal
        facts += ["older outputs"] * self.has_older_outputs
        return f"{shlex.join([*setting, 'clang', *self.words])}  # {', '.join(facts)}"


def _some(draw, choices, most):
    return draw.sample(choices, draw.randint(0, most))


def _link_only(draw):
    language = draw.choice(["cuda", "hip"])
    parts = [f"-shared --offload-link --cuda-path=whole lib/{language}.o"]
    return language, parts + _some(draw, LINK_INPUTS + LINK_ONLY_OPTIONS, 4)


def _compile(draw):
    language = draw.choice(list(LANGUAGES))
    suffix, target = LANGUAGES[language]
    phase = draw.choice(PHASES)
    inputs = sorted(set(draw.choices(SOURCES, k=draw.choice([1, 1, 2, 3]))))
    inputs = [shlex.quote(name + suffix) for name in inputs]
    options = _some(draw, OPTIONS, 3)
    if phase == "-shared":
        inputs += _some(draw, LINK_INPUTS, 2)
    if phase == "-shared" and language == "openmp":
        options += ["-Llib"]
    if target:
        options += _some(draw, OFFLOAD_OPTIONS, 3)
    if language in SECOND_GPU:
        options += _some(draw, [SECOND_GPU[language]], 1)
        # With a fixed ID the objects can be compared byte for byte.
        options += _some(draw, ["-cuid=fixed"], len(inputs) == 1)
    if language == "cuda":
        options += [f"--cuda-path={draw.choice(TOOLKITS)}"]
    draw.shuffle(inputs)
    return language, [phase, "-fPIC", target, *options, *inputs]


def draw_case(seed):
    draw = random.Random(seed)
    language, parts = (_link_only if draw.random() < 0.1 else _compile)(draw)
    case = Case(shlex.split(" ".join(parts)), language)
    case.variables = dict(_some(draw, VARIABLES, 2))
    case.has_older_outputs = draw.random() < 0.4
    if draw.random() < 0.25:
        case.signal = draw.choice(["HUP", "INT", "TERM"])
        case.ignores_signal = draw.random() < 0.6
        case.words.insert(0, "-Btools")
    return case
