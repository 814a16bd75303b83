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
