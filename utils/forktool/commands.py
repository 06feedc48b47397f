"""What each command does. A docstring is its help; returning False exits with 1."""

import shutil
from argparse import Namespace
from pathlib import Path
from tempfile import TemporaryDirectory

from . import bench, real
from .core.errors import ForkError
from .core.git import Git
from .core.layout import Layout, require_testable_path
from .core.process import say, step
from .core.upstream import Upstream
from .store import prerequisites, rebase, series, stamp, sync
from .tasks import demo, export, lint, mutate, testing, verify
from .tasks.regenerate import regenerate
from .toolchain import archive, contents, deb, full, packages, quick, stock
from .toolchain.lit import Results, Runner
from .toolchain.scratch import Scratch


def _set_up(layout: Layout, pin: Upstream, args: Namespace, *groups: str) -> None:
    """Installs the packages and brings the work tree up to date."""
    packages.ensure(pin, packages.CHECKOUT, *groups)
    if packages.QUICK_BUILD in groups:
        stock.prefix(pin)  # Refuses another version before the long steps.
    sync.checkout(layout, args.source)
    if {packages.QUICK_BUILD, packages.FULL_BUILD} & set(groups):
        stamp.write(layout)


def _toolchain(
    layout: Layout, pin: Upstream, args: Namespace, assertions: bool, *groups: str
) -> Path:
    """Sets up and builds the toolchain that --full and --build-dir choose."""
    if args.full:
        _set_up(layout, pin, args, packages.FULL_BUILD, *groups)
        folder = args.build_dir or full.default_folder(layout, assertions)
        required = getattr(args, "assertions", False)
        return full.build(layout, pin, folder, args.cmake, assertions, required)
    if args.build_dir or args.cmake:
        raise ForkError(
            "--build-dir and CMake options are for the build from source", "Add --full."
        )
    _set_up(layout, pin, args, packages.QUICK_BUILD, *groups)
    return quick.build(layout, pin, assertions)


def _runner(layout: Layout, pin: Upstream, args: Namespace, *groups: str) -> Runner:
    """Runs tests on the toolchain with assertions that --full chooses."""
    require_testable_path(layout.build)
    require_testable_path(args.build_dir or layout.build)
    folder = _toolchain(layout, pin, args, True, *groups)
    if args.full:
        return full.runner(layout, folder)
    return quick.runner(layout, pin, "asserts", folder / "bin")


def _contents(
    layout: Layout, pin: Upstream, args: Namespace, assertions: bool = False
) -> contents.Contents:
    """Builds all that an installed toolchain holds."""
    if args.full:
        folder = _toolchain(layout, pin, args, assertions, packages.FULL_PACKAGE)
        return contents.of_full_build(layout, pin, folder)
    folder = _toolchain(layout, pin, args, assertions, packages.QUICK_PACKAGE)
    return contents.of_quick_build(layout, pin, folder)


def _report(results: Results) -> bool:
    for name in results.failed:
        print(f"FAILED: {name}")
    if not (results.passed or results.failed or results.skipped):
        say("fork: error: nothing matches, so nothing was checked")
    print(results)
    return bool(results.passed or results.skipped) and not results.failed


def run_demo(layout: Layout, pin: Upstream, args: Namespace) -> bool:
    """build the toolchain and show each family of folds, stock beside fork"""
    _set_up(layout, pin, args, packages.QUICK_BUILD, packages.EXECUTION)
    toolchain = quick.build(layout, pin, parts=quick.COMPILERS)
    all_right = demo.show(layout.root, stock.prefix(pin), toolchain)
    print(f"\nThe tools are in {toolchain / 'bin'}")
    return all_right


def run_test(layout: Layout, pin: Upstream, args: Namespace) -> bool:
    """build the toolchain with assertions and run the tests"""
    if args.real:
        return _report(_test_real(layout, pin, args))
    if args.package:
        return _report(_test_package(layout, pin, args))
    if args.against:
        raise ForkError(
            "--against is for the suites of real code, or for a package",
            "Add --real or --package.",
        )
    runner = None
    if args.paths and all(map(testing.is_python, args.paths)):
        packages.ensure(pin, packages.CHECKOUT, packages.TEST)
    else:
        runner = _runner(layout, pin, args, packages.TEST)
    paths = [testing.locate(layout, path) for path in args.paths] or [
        *testing.PYTHON_SUITES,
        *testing.default_tests(layout.work_tree, args.all),
    ]
    paths = testing.without_nested(paths)
    results = testing.run(layout, runner, paths, args.filter)
    # The full build lacks most targets, and its system may have no stock LLVM.
    if runner and not (args.paths or args.full):
        setting = real.Setting.make(layout, pin, runner.bin, whole=False)
        results.add(real.run(setting, real.SUITES, args.filter))
    return _report(results)


def _test_package(layout: Layout, pin: Upstream, args: Namespace) -> Results:
    if args.paths:
        raise ForkError("--package takes no paths", "Choose its tests with --filter.")
    if args.against:
        packages.ensure(pin, packages.PACKAGE_TEST)
        return testing.run_on_package(layout, args.against, args.filter)
    files = _contents(layout, pin, args, assertions=True)
    with TemporaryDirectory(dir=layout.build) as folder:
        packed = archive.pack(files, pin, Path(folder))
        return testing.run_on_package(layout, packed, args.filter)


def _test_real(layout: Layout, pin: Upstream, args: Namespace) -> Results:
    require_testable_path(layout.build)
    suites = real.choose(args.paths)
    if args.against:
        tools = _bin_folder(args.against, ["opt", "llc"])
        _set_up(layout, pin, args, packages.QUICK_BUILD)
    else:
        tools = _toolchain(layout, pin, args, True, packages.QUICK_BUILD) / "bin"
    setting = real.Setting.make(layout, pin, tools, whole=True, exhaustive=args.all)
    return real.run(setting, suites, args.filter)


def run_build(layout: Layout, pin: Upstream, args: Namespace) -> None:
    """build opt, llc, clang, mlir-opt and fold-check"""
    say(f"==> The tools are in {_toolchain(layout, pin, args, args.assertions)}/bin")


def run_checkout(layout: Layout, pin: Upstream, args: Namespace) -> None:
    """make build/llvm-project: the base, and one commit for each change"""
    packages.ensure(pin, packages.CHECKOUT)
    sync.checkout(layout, args.source, args.set_aside)
    note = ", and unsaved work" if sync.unsaved(layout) else ""
    say(f"==> {layout.work_tree} holds the series{note}")


def run_save(layout: Layout, pin: Upstream, args: Namespace) -> None:
    """write the commits of build/llvm-project back into this repository"""
    sync.save(layout, args.whole)


def run_status(layout: Layout, pin: Upstream, args: Namespace) -> bool:
    """list the series; exit with 1 if the work tree holds anything unsaved"""
    changes = series.parse(series.read_files(layout.root))
    notes = [""] * len(changes)
    if args.against:
        notes = [f": {n}" for n in verify.against(_other(layout, pin, args), changes)]
    for number, (change, note) in enumerate(zip(changes, notes), 1):
        print(f"{number:3} {change.subject}\n      {change.name}{note}")
    unsaved = sync.unsaved(layout)
    for item in unsaved:
        print(f"not saved: {item}")
    if unsaved:
        print("Commit in build/llvm-project, then run: utils/fork save")
    if sync.is_behind(layout):
        print("The work tree lacks this series. Run: utils/fork checkout")
    elif not unsaved:
        print("The work tree matches the series.")
    return not unsaved


def _bin_folder(given: Path, needed: list[str]) -> Path:
    tools = given / "bin" if (given / "bin").is_dir() else given
    if absent := [tool for tool in needed if not (tools / tool).exists()]:
        raise ForkError(
            f"{tools} has no {', '.join(absent)}", "Name a toolchain's bin folder."
        )
    return tools


def _other(layout: Layout, pin: Upstream, args: Namespace) -> Runner:
    """Runs the work tree's tests on the toolchain that --against names."""
    require_testable_path(layout.build)
    tools = _bin_folder(args.against, [tool for tool in full.TOOLS if tool != "lld"])
    _set_up(layout, pin, args, packages.QUICK_BUILD, packages.TEST)
    return quick.runner(layout, pin, "against", tools)


def run_export(layout: Layout, pin: Upstream, args: Namespace) -> None:
    """write the series as numbered patches for `git am -k`"""
    export.require_empty(args.folder)
    _set_up(layout, pin, args, *([packages.QUICK_BUILD] if args.precommit else []))
    git = Git(layout.work_tree)
    changes = chosen = sync.saved_series(layout)
    if args.only:
        chosen = [prerequisites.find(changes, args.only)]
        changes = prerequisites.with_prerequisites(git, changes, chosen[0])
    if args.precommit:
        changes = export.with_precommits(Scratch(layout, pin), changes, chosen)
    export.write(git, changes, args.folder)


def run_regenerate(layout: Layout, pin: Upstream, args: Namespace) -> None:
    """rewrite the CHECK lines of tests in the work tree from the fork's output"""
    _set_up(layout, pin, args)  # A wrong path is refused before the build.
    tests = [layout.work_tree / testing.locate(layout, path) for path in args.paths]
    runner = _runner(layout, pin, args)
    for test in tests:
        regenerate(layout.work_tree, runner.bin, test)


def run_lint(layout: Layout, pin: Upstream, args: Namespace) -> bool:
    """run clang-format and clang-tidy on the fork's lines, flake8 and mypy"""
    _set_up(layout, pin, args, packages.QUICK_BUILD, packages.LINT)
    tools = stock.prefix(pin) / "bin"
    changes = series.parse(series.read_files(layout.root))
    whole = frozenset(path for change in changes for path in change.replaced)
    added = lint.added_lines(layout.work_tree, whole)
    quick.configure(layout, pin)
    checks = {
        "flake8 and mypy": lint.check_python(layout.root),
        "clang-format": lint.check_format(layout, tools, added),
        "clang-tidy": lint.check_tidy(layout, tools, added),
    }
    for name, clean in checks.items():
        print(f"{name}: {'clean' if clean else 'FAILED'}")
    return all(checks.values())


def run_verify(layout: Layout, pin: Upstream, args: Namespace) -> bool:
    """build each prefix of the series, and run each change's tests around it"""
    _set_up(layout, pin, args, packages.QUICK_BUILD, packages.TEST)
    changes = sync.saved_series(layout)
    chosen = [prerequisites.find(changes, name) for name in args.names] or changes
    git, scratch = Git(layout.work_tree), Scratch(layout, pin)
    return _report(verify.each_prefix(git, scratch, changes, chosen, args.alone))


def run_mutate(layout: Layout, pin: Upstream, args: Namespace) -> bool:
    """remove legality conditions one at a time, and see which checks notice"""
    mutations = mutate.load(layout.root / "utils/mutations.toml")
    if unknown := set(args.names) - {mutation.name for mutation in mutations}:
        raise ForkError(
            f"there is no mutation named {', '.join(sorted(unknown))}",
            "The names are in utils/mutations.toml.",
        )
    chosen = [m for m in mutations if m.name in args.names] or mutations
    _set_up(layout, pin, args, packages.QUICK_BUILD, packages.TEST)
    changes = sync.saved_series(layout)
    # The scratch tree is built at -O0, which is too slow for the checker.
    checker = quick.build(layout, pin, assertions=True) / "bin/fold-check"
    return mutate.report(Scratch(layout, pin), checker, changes, mutations, chosen)


def run_rebase(layout: Layout, pin: Upstream, args: Namespace) -> None:
    """carry the series to another release of upstream"""
    if args.source:
        rebase.start(layout, args.source)
    elif args.abort:
        rebase.abort(layout)
    else:
        rebase.resume(layout)


def run_bench(layout: Layout, pin: Upstream, args: Namespace) -> bool:
    """measure the fork beside LLVM 19, LLVM 22 and GCC"""
    _set_up(layout, pin, args, packages.QUICK_BUILD, packages.BENCH)
    quick.build(layout, pin, parts=quick.COMPILERS)
    return bench.run(layout, pin, args.suite or list(bench.SUITES), args.peer)


def run_package(layout: Layout, pin: Upstream, args: Namespace) -> None:
    """pack the toolchain into a relocatable archive and a .deb under build/"""
    files = _contents(layout, pin, args)
    print(archive.pack(files, pin, layout.build))
    if shutil.which("dpkg-shlibdeps"):
        say(f"==> Wrote {deb.pack(files, pin, stamp.revision(layout), layout.build)}")
    else:
        say("==> This system has no dpkg-shlibdeps, so there is no .deb")


def run_install(layout: Layout, pin: Upstream, args: Namespace) -> None:
    """copy the toolchain into a prefix"""
    files = _contents(layout, pin, args)
    with step(f"Installing in {args.prefix}"):
        archive.install(files, args.prefix)
    say(f"==> The tools are in {args.prefix}/bin")
