"""A developer's ordinary jobs, with the toolchain in $FORK_PREFIX and no other.

`utils/fork test --package` runs these.
"""

import os
import platform
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

PREFIX = Path(os.environ["FORK_PREFIX"]).resolve()
OWN = Path(__file__).resolve().parent / "own"
REVISION = r"(series\.)?[0-9a-f]{12}(\+modified)?"
VECTORS = "-mavx2" if platform.machine() == "x86_64" else "-march=armv8-a+sve"

MAIN = """#include <stdio.h>
int twice(int);
int main(int argc, char **argv) {
  if (argc > 5)
    puts("many");
  printf("%d\\n", twice(20 + argc));
}
"""
# Of these two, stock LLVM 19 vectorises only the first.
LOOPS = """
int sum(const int *x, int n) {
  int sum = 0;
  for (int i = 0; i < n; i++)
    sum += x[i];
  return sum;
}
int last(const int *x, int n) {
  int last = n;
  for (int i = 0; i < n; i++)
    if (x[i] > 100)
      last = i;
  return last;
}
"""
MLIR = """
func.func private @printMemrefI32(memref<*xi32>)
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  scf.for %i = %c0 to %c3 step %c1 {
    %j = arith.muli %i, %c3 : index
    vector.print %j : index
  }
  %seven = arith.constant 7 : i32
  %cell = memref.alloca() : memref<1xi32>
  memref.store %seven, %cell[%c0] : memref<1xi32>
  %any = memref.cast %cell : memref<1xi32> to memref<*xi32>
  call @printMemrefI32(%any) : (memref<*xi32>) -> ()
  return
}
"""


class Job(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.write("a.c", MAIN)
        self.write("b.c", "int twice(int x) { return 2 * x; }\n")

    def write(self, name, text):
        (self.folder / name).write_text(text)

    def sh(self, script, status=0):
        """Returns all that the commands print. $P is the prefix."""
        # Debian's names for these have no suffix, so they would pass unnoticed.
        for tool in re.findall(r"(?:^|[|&] +)((?:clang|llvm-|mlir-)[\w+-]*)", script):
            self.assertTrue((PREFIX / "bin" / tool).is_file(), tool)
        done = subprocess.run(
            ["bash", "-o", "pipefail", "-c", script],
            cwd=self.folder,
            env={"PATH": f"{PREFIX}/bin:/usr/bin:/bin", "P": str(PREFIX)},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            timeout=600,
        )
        self.assertEqual(done.returncode, status, f"{script}\n{done.stdout}")
        return done.stdout

    def assert_loads(self, program, *libraries):
        """The program takes those libraries from the prefix."""
        found = dict(re.findall(r"(\S+?)\.so\S* => (.*) \(", self.sh(f"ldd {program}")))
        for library in libraries:
            path = Path(found[library]).resolve()
            self.assertTrue(path.is_relative_to(PREFIX), path)


class Contents(Job):
    def test_versions_name_one_revision(self):
        said = self.sh("clang --version")
        found = re.search(rf"^llvm-folds clang version \S+ \(({REVISION})\)", said)
        self.assertTrue(found, said)
        for tool in ("opt", "llc", "mlir-opt", "mlir-cpu-runner", "llvm-mca"):
            self.assertIn(f"revision {found[1]}\n", self.sh(f"{tool} --version"))

    def test_nothing_comes_from_another_llvm(self):
        for file in (*PREFIX.glob("bin/*"), *PREFIX.glob("lib/*.so")):
            if file.suffix != ".cfg":
                said = self.sh(f"ldd '{file}'")
                self.assertNotIn("not found", said, file)
                own = re.findall(r"^\t(lib(?:LLVM|clang|MLIR|mlir).*?)\.so", said, re.M)
                self.assert_loads(f"'{file}'", *own)
        for link in filter(Path.is_symlink, PREFIX.rglob("*")):
            self.assertTrue(link.resolve(strict=True).is_relative_to(PREFIX), link)

    def test_only_libllvm_has_an_optimiser_and_a_back_end(self):
        files = [*PREFIX.glob("bin/*"), *PREFIX.glob("lib/*.*")]
        for mark in (b"Combine redundant instructions", b"aarch64-enable-ccmp"):
            holders = {f.resolve().name for f in files if mark in f.read_bytes()}
            self.assertRegex(" ".join(holders), r"^libLLVM\.so[.\d]+$")


class LinkTimeOptimisation(Job):
    def each_way(self):
        for kind in ("-flto", "-flto=thin"):
            for linker in ("", "-fuse-ld=lld"):
                yield f"-O2 {kind} {linker}"

    def assert_inlined(self, program):
        main = self.sh(f"llvm-objdump --disassemble-symbols=main {program}")
        self.assertIn("printf", main)
        self.assertNotIn("twice", main)

    def test_inlines_across_files(self):
        for flags in self.each_way():
            with self.subTest(flags):
                self.assertEqual(self.sh(f"clang {flags} a.c b.c && ./a.out"), "42\n")
                self.assert_inlined("a.out")

    def test_uses_the_forks_folds(self):
        self.write("loops.c", LOOPS)
        for flags in self.each_way():
            with self.subTest(flags):
                # The loops reach the linker as they are.
                bare = f"{VECTORS} -fPIC -g -fno-vectorize -fno-unroll-loops"
                self.sh(f"clang {flags} {bare} -c loops.c")
                remarks = "-Rpass=loop-vectorize"
                said = self.sh(f"clang {flags} {remarks} -shared loops.o")
                lines = re.findall(r"loops\.c:(\d+):.*vectorized loop", said)
                self.assertEqual(set(lines), {"4", "10"}, said)

    def test_cmake(self):
        self.write(
            "CMakeLists.txt",
            """cmake_minimum_required(VERSION 3.20)
            project(ipo C)
            include(CheckIPOSupported)
            check_ipo_supported()
            set(CMAKE_INTERPROCEDURAL_OPTIMIZATION ON)
            add_library(b STATIC b.c)
            add_executable(a a.c)
            target_link_libraries(a b)""",
        )
        for name, flags in (("default", ""), ("lld", "-fuse-ld=lld")):
            with self.subTest(name):
                cmake = f"cmake -GNinja -DCMAKE_BUILD_TYPE=Release -B {name}"
                self.sh(f"CC=clang LDFLAGS={flags} {cmake} && ninja -C {name}")
                self.assertEqual(self.sh(f"{name}/a"), "42\n")
                self.assert_inlined(f"{name}/a")


class Tools(Job):
    def test_archives_of_bitcode(self):
        self.sh("clang -flto -c b.c && llvm-ar rcS libb.a b.o && llvm-ranlib libb.a")
        self.assertIn("twice in b.o", self.sh("llvm-nm --print-armap libb.a"))
        self.assertEqual(self.sh("clang -flto a.c libb.a && ./a.out"), "42\n")

    def test_objects(self):
        self.sh("clang -g -c b.c")
        self.assertRegex(self.sh("llvm-objdump -d b.o"), r"(?s)<twice>:.*\bret")
        self.assertRegex(self.sh("llvm-symbolizer -e b.o 0"), r"twice\n.*b\.c:1")
        self.sh("llvm-strip -g b.o")
        self.assertNotIn(".debug_info", self.sh("llvm-readelf -S b.o"))

    def test_llvm_mca(self):
        target = "aarch64-linux-gnu"
        mca = f"llvm-mca -mtriple={target} -mcpu=neoverse-v1"
        said = self.sh(f"clang --target={target} -O2 -S b.c -o - | {mca}")
        self.assertRegex(said, r"Instructions: +200\n")

    def test_profiles(self):
        self.sh("clang -O2 -fprofile-generate=. a.c b.c && ./a.out")
        self.sh("llvm-profdata merge *.profraw -o a.profdata")
        code = self.sh("clang -O2 -fprofile-use=a.profdata -S -emit-llvm a.c -o -")
        self.assertIn('!{!"function_entry_count", i64 1}', code)

    def test_coverage(self):
        self.sh("clang -fprofile-instr-generate -fcoverage-mapping a.c b.c && ./a.out")
        self.sh("llvm-profdata merge default.profraw -o a.profdata")
        shown = self.sh("llvm-cov show a.out -instr-profile=a.profdata")
        self.assertRegex(shown, r'\| +0\| +puts\("many"\);\n.*\| +1\| +printf')


class Runtimes(Job):
    def test_sanitizers(self):
        self.write(
            "bad.c",
            "#include <stdlib.h>\n"
            "int main(int n, char **v) { return ((char *)malloc(1))[n] << 32 * n; }",
        )
        # Debian's runtime looks only for /usr/bin/llvm-symbolizer-19.
        run = 'ASAN_SYMBOLIZER_PATH="$P/bin/llvm-symbolizer" ./a.out'
        for flags in ("", "-shared-libasan"):
            said = self.sh(f"clang -g -fsanitize=address {flags} bad.c && {run}", 1)
            self.assertRegex(said, r"(?s)heap-buffer-overflow.* in main \S*bad\.c:2")
        strict = "-fsanitize=shift -fno-sanitize-recover=all"
        self.assertIn("shift exponent", self.sh(f"clang {strict} bad.c && ./a.out", 1))

    def test_openmp(self):
        self.write(
            "omp.c",
            """#include <omp.h>
            #include <stdio.h>
            int main(void) {
              int sum = 0;
              #pragma omp parallel num_threads(4) reduction(+ : sum)
              sum += omp_get_thread_num();
              printf("%d\\n", sum);
            }""",
        )
        self.assertEqual(self.sh("clang -fopenmp omp.c && ./a.out"), "6\n")
        self.assert_loads("a.out", "libomp")

    def test_both_cxx_libraries(self):
        self.write(
            "x.cpp",
            """#include <cstdio>
            #include <stdexcept>
            int main() {
              try {
                throw std::runtime_error("thrown");
              } catch (std::exception &error) {
                std::puts(error.what());
              }
            }""",
        )
        self.assertEqual(self.sh("clang++ x.cpp && ./a.out"), "thrown\n")
        header = self.sh("clang++ -stdlib=libc++ -H -c x.cpp").splitlines()[0][2:]
        self.assertTrue(Path(header).resolve().is_relative_to(PREFIX), header)
        for flags in ("-static", "-static-pie", "-static-libstdc++"):
            said = self.sh(f"clang++ -stdlib=libc++ {flags} x.o && ./a.out")
            self.assertEqual(said, "thrown\n")
        for flags in ("", "-fuse-ld=lld -Wl,--as-needed"):
            said = self.sh(f"clang++ -stdlib=libc++ {flags} x.o && ./a.out")
            self.assertEqual(said, "thrown\n")
            self.assert_loads("a.out", "libc++")

    def test_other_programs_do_not_name_the_prefix(self):
        self.assertEqual(self.sh("clang++ -x c a.c b.c"), "")
        self.assertNotIn("PATH", self.sh("llvm-readelf -d a.out"))


class MLIRToProgram(Job):
    PRINTED = r"^0\n3\n6\nUnranked Memref.*\n\[7\]\n"
    LIBRARIES = '"$P/lib/libmlir_runner_utils.so" "$P/lib/libmlir_c_runner_utils.so"'

    def setUp(self):
        super().setUp()
        self.write("a.mlir", MLIR)
        passes = "--convert-scf-to-cf --convert-vector-to-llvm --convert-to-llvm"
        # Only the fork's pass has an option.
        fold = "--scf-for-loop-range-folding=assume-no-index-overflow"
        last = "--reconcile-unrealized-casts"
        self.sh(f"mlir-opt {fold} {passes} {last} a.mlir -o b.mlir")

    def test_just_in_time(self):
        libraries = self.LIBRARIES.replace(" ", ",")
        flags = f"-O3 -entry-point-result=void -shared-libs={libraries}"
        self.assertRegex(self.sh(f"mlir-cpu-runner {flags} b.mlir"), self.PRINTED)

    def test_ahead_of_time(self):
        self.sh("mlir-translate --mlir-to-llvmir b.mlir | sed s/@main/@run/ > b.ll")
        self.write("a.c", "void run(void);\nint main(void) { run(); }\n")
        self.sh(f'clang -O2 a.c b.ll {self.LIBRARIES} -Wl,-rpath,"$P/lib"')
        self.assertRegex(self.sh("./a.out"), self.PRINTED)


class CodeOfOnesOwn(Job):
    def test_cmake_builds_a_plugin_and_a_tool(self):
        self.sh(f'CC=clang CXX=clang++ cmake -GNinja -DCMAKE_PREFIX_PATH="$P" "{OWN}"')
        self.sh("ninja -j1")
        self.assertRegex(self.sh("./version"), f"revision {REVISION}")
        self.write(
            "a.ll",
            """define <2 x i1> @first() { ret <2 x i1> <i1 1, i1 0> }
            define <2 x i1> @second() { ret <2 x i1> <i1 0, i1 1> }""",
        )
        opt = "opt -load-pass-plugin=./Masks.so -passes=masks -disable-output a.ll"
        self.assertEqual(self.sh(opt), "first 1\nsecond 0\n")

    def test_llvm_config_builds_a_tool(self):
        flags = "$(llvm-config --cxxflags --ldflags --libs support)"
        rpath = "-Wl,-rpath,$(llvm-config --libdir)"
        self.sh(f'clang++ "{OWN}/Version.cpp" {flags} {rpath}')
        self.assertRegex(self.sh("./a.out"), f"revision {REVISION}")

    def test_mlirs_headers_are_the_forks(self):
        self.write(
            "a.cpp",
            """#include "mlir/Dialect/SCF/Transforms/LoopRangeFolding.h"
            #include "mlir/Dialect/SCF/Transforms/Passes.h"
            bool remarks = mlir::SCFForLoopRangeFoldingOptions().emitRemarks;""",
        )
        self.sh("clang++ $(llvm-config --cxxflags) -fsyntax-only a.cpp")
