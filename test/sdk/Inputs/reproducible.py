import random
import shutil

from common import IS_CUDA, LIBRARIES, PARTS, WHOLE, SDKTest, main

DRIVERS = ["--offload-new-driver", "--no-offload-new-driver"]


class Reproducible(SDKTest):
    def test_directory_time_and_job_count_change_no_byte(self):
        builds = [["-c", "-g", driver, WHOLE] for driver in DRIVERS]
        for driver in DRIVERS[:1] if IS_CUDA else DRIVERS:
            builds += [["-g", "-fgpu-rdc", driver, *PARTS, *LIBRARIES]]
        builds += [["-O2", "-c", "-fgpu-rdc", "-foffload-lto", DRIVERS[0], WHOLE]]
        for build in builds:
            outputs = []
            # ptxas is given -v too, and under -g it records its options.
            noisy = ["--offload-jobs=2"] + ["-v"] * (not IS_CUDA)
            for name, extra in [("one", []), ("an/other", noisy)]:
                here = self.directory(name)
                args = [here / arg if (here / arg).exists() else arg for arg in build]
                self.build(
                    here,
                    *args,
                    *extra,
                    f"-ffile-prefix-map={here}=.",
                    "-o",
                    here / "out",
                )
                outputs.append((here / "out").read_bytes())
            self.assertTrue(outputs[0] == outputs[1], build)

    def test_units_that_differ_only_in_a_system_header_keep_their_own_kernels(self):
        here = self.directory()
        for name, value in [("a", 0x1234ABCD), ("b", 0x4321DCBA)]:
            (here / name / "tmp").mkdir(parents=True)
            (here / name / "value.h").write_text(f"#define VALUE {value}u\n")
            (here / name / WHOLE).write_text(
                "#ifdef __HIP__\n#include <hip/hip_runtime.h>\n#endif\n"
                "#include <value.h>\n"
                "static __global__ void kernel(unsigned *Out) { *Out = VALUE; }\n"
                "static int Launched = (kernel<<<1, 1>>>(nullptr), 0);\n"
            )
        uncompressed = ["-Xcuda-fatbinary", "--compress=false"] * IS_CUDA
        compile_flags = ["-c", "-isystem", ".", WHOLE, "-o", "u.o"]
        for mode in ([], ["-fgpu-rdc", DRIVERS[0]]):
            flags = [*mode, "-O1", "-fPIC", *uncompressed]
            for name in "ab":
                mapped = f"-ffile-prefix-map={here / name}=."
                self.build(here / name, *flags, mapped, *compile_flags)
            link = ["--offload-link", "-shared", "a/u.o", "b/u.o", "-o", "out"]
            self.build(here, *flags, *link)
            program = (here / "out").read_bytes()
            self.assertIn(bytes.fromhex("CDAB3412"), program, mode)
            self.assertIn(bytes.fromhex("BADC2143"), program, mode)

    def test_any_legal_path_works(self):
        choose = random.Random(1).choices
        awkward = [
            ",",
            ",,",
            " ",
            "=",
            "é",
            "'",
            "\\",
            "[",
            "$",
            "%",
            ":",
            ";",
            "@",
            "#",
        ]
        modes = [["-c", driver] for driver in DRIVERS]
        modes += [
            ["-fgpu-rdc", DRIVERS[0], *LIBRARIES, *extra]
            for extra in ([], ["-save-temps=obj"])
        ]
        for mode in modes:
            # The preprocessor of clang 23 cannot read back its own line markers
            # for such a name, in any language.
            if "-save-temps=obj" in mode:
                awkward.remove("é")
            folder, stem, output = (
                "".join(["a,", *choose(awkward, k=5)]) for _ in "123"
            )
            # LLVM's temporary files fail in a directory with a % in its name.
            here = self.directory(folder.replace("%", ""))
            source = shutil.copy(here / WHOLE, here / f'{stem}"{WHOLE}')
            self.build(here, *mode, source, "-o", here / f'{output}"')
            self.assertIn(b"_fatbin", (here / f'{output}"').read_bytes())


main()
