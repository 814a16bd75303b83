from common import LANGUAGE, WHOLE, SDKTest, main

LIBRARY = ["-x", LANGUAGE, "library.cu"]
OPTION_SETS = [
    "-O0",
    "-O3 -ffast-math -MP",
    "-O2 -g",
    "-O1 -gline-tables-only -fgpu-rdc",
    "-O2 -std=c++20 -fPIC -fno-exceptions",
    "-O1 -Weverything -fsanitize=undefined -fsanitize-trap=undefined -I.",
]


class Cache(SDKTest):
    def compare(self, here, *args, status=0):
        """A first, a second and a warm run give what an uncached one does."""
        results = []
        for cache in [here / "cache"] * 3 + [""]:
            messages = self.build(
                here,
                "-c",
                "-MD",
                *args,
                "-o",
                "k.o",
                status=status,
                CLANG_OFFLOAD_PREAMBLE_CACHE=str(cache)
            )
            made = [here / name for name in ("k.o", "k.d") if (here / name).exists()]
            results.append((messages, [path.read_bytes() for path in made]))
            for path in made:
                path.unlink()
        for messages, files in results[:-1]:
            self.assertEqual(messages, results[-1][0], args)
            self.assertEqual(
                [a == b for a, b in zip(files, results[-1][1], strict=True)],
                [True] * len(files),
                args,
            )

    def test_objects_diagnostics_and_dependencies_are_those_of_an_uncached_run(self):
        here = self.directory()
        for options in OPTION_SETS:
            with self.subTest(options):
                self.compare(here, "--offload-jobs=2", *options.split(), *LIBRARY)

    def test_so_are_those_of_a_file_with_many_headers(self):
        here = self.directory()
        self.compare(here, "--offload-jobs=2", "-Wall", "-x", LANGUAGE, "standard.cu")

    def test_errors_that_point_into_the_headers_are_the_same(self):
        here = self.directory()
        (here / WHOLE).write_text(
            "\n#include <map>\n#define M_PI 3\nstd::map<int, void> Map;\n"
            "__device__ float f() { return sinf(); }\n"
        )
        self.compare(here, WHOLE, status=1)

    def test_an_error_that_the_headers_hold_back_is_the_same(self):
        here = self.directory()
        (here / WHOLE).write_text(
            "#include <string_view>\n"
            "__attribute__((device, used)) int f(const char *S, int N) {\n"
            "  return std::string_view(S, 4).substr(N).size();\n}\n"
        )
        self.compare(here, WHOLE, "-fgpu-rdc", status=1)

    def test_another_file_hits_in_every_pass(self):
        here = self.directory()
        cache = {"CLANG_OFFLOAD_PREAMBLE_CACHE": str(here / "cache")}
        first = self.build(here, "-v", "-c", *LIBRARY, **cache)
        second = self.build(here, "-v", "-c", "-MD", WHOLE, **cache)
        self.assertEqual(first.count("offload preamble cache: miss"), 3)
        self.assertEqual(second.count("offload preamble cache: hit"), 3)
        self.build(here, "-c", *LIBRARY, **cache)
        third = self.build(here, "-v", "-c", *LIBRARY, **cache)
        self.assertEqual(third.count("cache: hit, up to line 8"), 3)


main()
