"""Other people's code at -O3, fetched from Debian: TSVC, stb, OpenBLAS and Highway."""

import re
from functools import partial
from pathlib import Path

from ..core.files import fresh_folder
from ..real import fetch, gcc
from . import libraries, masked_loops, workload
from .report import Table
from .setting import Setting
from .workload import NATIVE, SVE, Workload

# TSVC's kernels check themselves to 1% after thousands of repetitions. Here they
# are repeated a few times, and every bit of every array is compared.
_TSVC_KERNELS = """#include "tsvc-data.h"
extern int repeats;
int initialise_arrays(const char *);
void init(int **, real_t *, real_t *), benchStart(void);
void measured(real_t (*)(struct args_t *), const char *, void *);
#define initialise_arrays(name) (initialise_arrays(name), benchStart())
#define calc_checksum(name) 0
#define run measured
"""
_TSVC_DRIVER = """#include "harness.h"
#include "tsvc.h"
int repeats = REPEATS;
#define CHECK(array) benchCheck(&array, sizeof array)
void measured(test_function_t kernel, const char *name, void *arguments) {
  real_t result = kernel(&(struct args_t){.arg_info = arguments});
  benchStop();
  CHECK(result), CHECK(a), CHECK(b), CHECK(c), CHECK(d), CHECK(e), CHECK(x);
  CHECK(aa), CHECK(bb), CHECK(cc), CHECK(flat_2d_array);
  benchCheck(xx, sizeof a);
}
"""
_STB_LIBRARIES = ("image", "image_write", "image_resize", "dxt")


def measure(setting: Setting) -> list[Table]:
    tables = []
    for work in (tsvc(setting), stb(setting)):
        for march in (SVE, *NATIVE):
            tables += workload.measure(setting, work, march)
    tables += [_openblas(setting, march) for march in libraries.LEVELS]
    return [*tables, *masked_loops.measure(setting)]


def tsvc(setting: Setting) -> Workload:
    """One unit of all the kernels, of which GCC's test suite has a file each."""
    theirs = gcc.testsuite(setting.layout) / "gcc.dg/vect/tsvc"
    folder = fresh_folder(setting.folder / "tsvc")
    header = (theirs / "tsvc.h").read_text()
    header = re.sub(r"^(#define LEN_|#pragma GCC).*", "", header, flags=re.M)
    (folder / "tsvc.h").write_text(header)
    (folder / "tsvc-data.h").write_text(header.partition("real_t sum1d(")[0])

    kernels, source, driver = [], _TSVC_KERNELS, _TSVC_DRIVER
    for file in sorted(theirs.glob("vect-tsvc-*.c")):
        kernels.append(name := file.stem.removeprefix("vect-tsvc-"))
        text = file.read_text().replace('#include "tsvc.h"', "")
        text = re.sub(r"nl < [^;]*;", "nl < repeats;", text)
        source += re.sub(r"int main \(.*\)", f"int main_{name}(void)", text)
        driver += f"int main_{name}(void);\n"
        driver += f"static void run_{name}(void) {{ main_{name}(); }}\n"
    entries = "".join(f'{{"{name}", run_{name}}}, ' for name in kernels)
    driver += f"const struct Kernel Kernels[] = {{{entries}{{0}}}};\n"
    (folder / "kernels.c").write_text(source)
    (folder / "driver.c").write_text(driver)
    return Workload(
        "TSVC",
        folder / "kernels.c",
        folder / "driver.c",
        kernels,
        ["-fcommon"],
        small=["-DLEN_1D=3200", "-DLEN_2D=64", "-DREPEATS=1"],
        large=["-DLEN_1D=32000", "-DLEN_2D=256", "-DREPEATS=2", "-falign-loops=64"],
    )


def stb(setting: Setting) -> Workload:
    headers = fetch.binary(setting.layout, "libstb-dev") / "usr/include/stb"
    source = setting.folder / "stb.c"
    source.write_text(
        "#include <string.h>\n"
        + "".join(
            f"#define STB_{name.upper()}_IMPLEMENTATION\n#include <stb_{name}.h>\n"
            for name in _STB_LIBRARIES
        )
    )
    driver = setting.layout.root / "utils/benchmarks/harness/stb.c"
    kernels = re.findall(r'\{"([\w-]+)",', driver.read_text())
    small, large = ["-DSIDE=48"], ["-DSIDE=160", "-falign-loops=64"]
    return Workload("stb", source, driver, kernels, [f"-I{headers}"], small, large)


def _openblas(setting: Setting, march: str) -> Table:
    """Its kernels in C and intrinsics, which are compiled but not run."""
    kernels = libraries.openblas(setting, march)

    def compile_one(unit: str, compiler: str) -> Path:
        code = workload.compile_for(setting, compiler, march, kernels[unit])
        return code.replace(code.with_name(f"{unit}-{code.name}"))

    units = [workload.by_compiler(setting, partial(compile_one, u)) for u in kernels]
    return workload.summarise(setting, f"OpenBLAS, {march}", units)
