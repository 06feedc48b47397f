"""A C program that calls one kernel, made from the kernel's prototype.

Each pointer gets its own buffer of small whole numbers, a third of them zero, so that
conditions go both ways and floating-point results are exact. A buffer named `index`
holds values below `n`. The program prints a hash of every buffer and of the result.
Given an argument, it then prints the nanoseconds of the fastest of many calls.
"""

import re
from pathlib import Path

from ..core.errors import ForkError
from ..core.process import Command, capture
from .report import Wrong

_TEMPLATE = """#include <stdint.h>
#include <stdio.h>
#include <time.h>
enum { SIZE = 65536, N = %(n)s };
%(prototype)s;
static uint64_t state = 1, hash;
static int draw(void) {
  state = state * 6364136223846793005u + 1442695040888963407u;
  return (state >> 33) %% 3 ? (int16_t)(state >> 48) : 0;
}
static void mix(const void *data, size_t size) {
  for (size_t i = 0; i < size; i++)
    hash = (hash ^ ((const unsigned char *)data)[i]) * 1099511628211u + 1;
}
static double now(void) {
  struct timespec t;
  clock_gettime(CLOCK_MONOTONIC, &t);
  return t.tv_sec * 1e9 + t.tv_nsec;
}
int main(int argc, char **argv) {
%(fill)s
  %(checked_call)s
%(mix)s
  printf("%%lx\\n", (unsigned long)hash);
  if (argc == 1)
    return 0;
  double best = 1e30;
  for (double end = now() + 1e7; now() < end;) {
    int calls = best < 1e4 ? 16 : 1;
    double start = now();
    for (int i = 0; i < calls; i++)
      %(call)s;
    double took = (now() - start) / calls;
    best = took < best ? took : best;
  }
  printf("%%f\\n", best);
}
"""


def prototype(kernel: Path) -> str:
    """The kernel's one external function, or the `// C:` line of an MLIR file."""
    pattern = r"^(?:// C: )?((?!static)\w+ \w+\([^)]*\))"
    if not (found := re.search(pattern, kernel.read_text(), re.M)):
        raise ForkError(f"{kernel} has no function that the benchmark can call")
    return " ".join(found[1].split())


def function(prototype: str) -> str:
    return prototype.partition("(")[0].split()[-1]


def write(prototype: str, n: int, folder: Path) -> Path:
    fill, mix, arguments = [], [], []
    for i, parameter in enumerate(prototype[:-1].partition("(")[2].split(",")):
        *words, name = re.findall(r"\w+", parameter)
        kind = next(word for word in words if word != "const")
        if "*" not in parameter:
            arguments.append("N" if name == "n" else "3")
            continue
        value = "draw() / 512" if kind == "float" else "draw()"
        value = "(draw() & 0x7fff) % N" if name == "index" else value
        # Buffers at different offsets in a page do not alias in the cache.
        fill.append(f"  static _Alignas(4096) {kind} all{i}[SIZE + 4096];")
        fill.append(f"  {kind} *p{i} = all{i} + {i} * 832 / sizeof({kind});")
        fill.append(f"  for (int i = 0; i < SIZE; i++) p{i}[i] = {value};")
        mix.append(f"  mix(all{i}, sizeof all{i});")
        arguments.append(f"p{i}")
    call, result = (
        f"{function(prototype)}({', '.join(arguments)})",
        prototype.split()[0],
    )
    keep = "%s;" if result == "void" else f"{result} r = %s; mix(&r, sizeof r);"
    parts = {"fill": "\n".join(fill), "mix": "\n".join(mix), "call": call}
    parts |= {"prototype": prototype, "checked_call": keep % call, "n": str(n)}
    file = folder / "main.c"
    file.write_text(_TEMPLATE % parts)
    return file


def checked_run(command: Command, expected: str) -> list[str]:
    """Runs a driver, and returns what it printed after the expected hash."""
    done = capture(command, check=False)
    words = done.stdout.decode().split()
    if done.returncode or words[:1] != [expected.strip()]:
        raise Wrong
    return words[1:]
