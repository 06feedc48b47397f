"""What an installed toolchain holds, and where each build keeps those files."""

import re
from collections.abc import Iterable
from pathlib import Path

from ..core.debian import debian_binaries
from ..core.errors import ForkError
from ..core.files import fresh_folder, make_once
from ..core.git import BASE, Git
from ..core.layout import Layout
from ..core.process import capture, ninja, output, step
from ..core.upstream import Upstream
from . import quick, stock

# Maps each path in the prefix to the file to copy, or to the text of a link.
Contents = dict[str, Path | str]

# Whatever of these optimises or generates code does so in libLLVM or in mlir-opt.
PROGRAMS = """
    clang clang-offload-bundler clang-scan-deps dsymutil fold-check llc lld lli llvm-ar
    llvm-as llvm-bcanalyzer llvm-config llvm-cov llvm-cxxfilt llvm-diff llvm-dis
    llvm-dwarfdump llvm-dwp llvm-extract llvm-link llvm-lto2 llvm-mc llvm-mca llvm-nm
    llvm-objcopy llvm-objdump llvm-profdata llvm-profgen llvm-readobj llvm-reduce
    llvm-size llvm-strings llvm-symbolizer llvm-tblgen mlir-cpu-runner mlir-opt
    mlir-tblgen mlir-translate opt sancov
""".split()
ALIASES = {
    "clang++": "clang",
    "clang-cpp": "clang",
    "ld.lld": "lld",
    "llvm-addr2line": "llvm-symbolizer",
    "llvm-ranlib": "llvm-ar",
    "llvm-readelf": "llvm-readobj",
    "llvm-strip": "llvm-objcopy",
}
_LIBRARIES = """LLVM mlir_async_runtime mlir_c_runner_utils mlir_float16_utils
    mlir_runner_utils""".split()
_HEADERS = ("llvm", "llvm-c", "clang", "mlir", "mlir-c")

# What upstream's CMake installs of the full build, beside its programs and libraries.
_COMPONENTS = """builtins clang-headers clang-resource-headers cmake-exports
    llvm-headers mlir-headers runtimes""".split()
# Debian's runtimes. N stands for LLVM's major version.
_RUNTIMES = """libc++-N-dev libc++1-N libc++abi-N-dev libc++abi1-N libomp-N-dev
    libomp5-N libunwind-N""".split()


def of_quick_build(layout: Layout, pin: Upstream, toolchain: Path) -> Contents:
    """The fork's libraries and headers, amid Debian's thin programs and runtimes."""
    debian, resources = stock.prefix(pin), f"lib/clang/{pin.major}"
    triple = _triple(toolchain)
    folders = [resources, "lib/cmake/llvm", *(f"include/{name}" for name in _HEADERS)]
    contents = _files(debian, folders) | _edited_headers(layout)

    runtimes = _debian_runtimes(layout, pin)
    contents |= _files(runtimes, ["include/c++", resources])
    libraries = ("libc++*.a", "libc++*.so*", "libomp.so*", "libunwind.so.*")
    for path in (path for name in libraries for path in runtimes.glob(f"lib/{name}")):
        contents[f"lib/{triple}/{path.name}"] = _entry(path)
    # Debian's shared sanitizers are not in a folder that -frtlib-add-rpath names.
    for path in debian.glob(f"{resources}/lib/linux/*.so"):
        contents[f"lib/{triple}/{path.name}"] = f"../../{path.relative_to(debian)}"

    contents |= _common(layout, pin, toolchain, debian)
    library = f"lib/libclang-cpp.so.{pin.soversion}"
    return contents | {library: toolchain / library}


def of_full_build(layout: Layout, pin: Upstream, folder: Path) -> Contents:
    """Builds the rest of the toolchain, the runtimes with its own clang."""
    ninja(folder, [*PROGRAMS, *_LIBRARIES, "LLVMgold"])
    staging = fresh_folder(folder / "staging")
    targets = [f"install-{name}" for name in _COMPONENTS]
    ninja(folder, targets, env={"DESTDIR": str(staging)})
    cache = (folder / "CMakeCache.txt").read_text(errors="replace")
    (prefix,) = re.findall(r"^CMAKE_INSTALL_PREFIX:\w+=/?(.*)", cache, re.M)
    return _files(staging / prefix, ["include", "lib"]) | _common(layout, pin, folder)


def _common(layout: Layout, pin: Upstream, build: Path, *others: Path) -> Contents:
    """Takes each program and library from the first of the prefixes that has it."""
    libraries = {f"lib{lib}.so": f"lib{lib}.so.{pin.soversion}" for lib in _LIBRARIES}
    built = [f"bin/{name}" for name in PROGRAMS]
    built += [f"lib/{name}" for name in (*libraries.values(), "LLVMgold.so")]
    # llvm-config names the library so.
    libraries[f"libLLVM-{pin.major}.so"] = libraries["libLLVM.so"]

    def find(file: str) -> Path:
        found = (prefix / file for prefix in (build, *others))
        return next(filter(Path.exists, found), build / file)

    own = layout.root / "cmake/package"
    return {
        **{file: find(file) for file in built},
        **{f"bin/{alias}": name for alias, name in ALIASES.items()},
        **{f"lib/{alias}": name for alias, name in libraries.items()},
        f"bin/{_triple(build)}.cfg": own / "host.cfg",
        "lib/cmake/llvm/LLVMExports.cmake": own / "LLVMExports.cmake",
        "share/doc/llvm-folds/LICENSE.TXT": layout.root / "LICENSE.TXT",
    }


def _triple(toolchain: Path) -> str:
    return output([toolchain / "bin/clang", "-print-target-triple"]).strip()


def _files(prefix: Path, folders: Iterable[str]) -> Contents:
    return {
        str(path.relative_to(prefix)): _entry(path)
        for folder in folders
        for path in (prefix / folder).rglob("*")
        # Those name static libraries, which Debian built without the series.
        if path.is_file() and not path.name.startswith("LLVMExports")
    }


def _entry(path: Path) -> Path | str:
    """A link stays one if its target is beside it."""
    if path.is_symlink() and "/" not in (target := str(path.readlink())):
        return target
    return path


def _edited_headers(layout: Layout) -> Contents:
    """The installed headers that the series adds or edits, and TableGen's outputs."""
    contents: Contents = {}
    for path, status in Git(layout.work_tree).changed_since(BASE).items():
        if status != "D" and (found := re.match(r"\w+/(include/.*)", path)):
            contents[found[1]] = layout.work_tree / path
    generated = quick.folder(layout) / "generated"
    for file in generated.glob("*/include/*/**/*.inc"):
        contents[str(Path(*file.relative_to(generated).parts[1:]))] = file
    return contents


def _debian_runtimes(layout: Layout, pin: Upstream) -> Path:
    """Unpacks libc++ and libomp. Installing them would remove any other version."""
    inside = f"usr/lib/llvm-{pin.major}"

    def fill(folder: Path) -> None:
        try:
            with step("Fetching libc++ and libomp"):
                names = [name.replace("N", pin.major) for name in _RUNTIMES]
                debian_binaries(names, folder)
        except ForkError as error:
            cure = "Check the network, run `apt-get update`, and try again."
            raise ForkError(str(error), cure) from None
        lib = folder / inside / "lib"
        for name in ("libc++.so.1.0", "libc++abi.so.1.0"):
            capture(["patchelf", "--set-rpath", "$ORIGIN", lib / name])
        # With a libunwind.so here, -lunwind would miss the library of that name
        # that other programs mean.
        script = "INPUT(libc++.so.1 libc++abi.so.1 libunwind.so.1)\n"
        (lib / "libc++.so").write_text(script)

    return make_once(layout.build / f"runtimes-{pin.version}", fill) / inside
