"""Prints a large input for loop range folding, given a shape and a size."""

# RUN: %PYTHON %s loops 1000 | mlir-opt -scf-for-loop-range-folding | FileCheck %s
# RUN: %PYTHON %s chain 10000 | mlir-opt -scf-for-loop-range-folding | FileCheck %s
# RUN: %PYTHON %s offsets 10000 | mlir-opt -scf-for-loop-range-folding | FileCheck %s
# RUN: %PYTHON %s bound 10000 | mlir-opt -scf-for-loop-range-folding | FileCheck %s
# RUN: %PYTHON %s nest 100 | mlir-opt -scf-for-loop-range-folding | FileCheck %s
# RUN: %PYTHON %s siblings 1000 | mlir-opt -scf-for-loop-range-folding | FileCheck %s
# RUN: %PYTHON %s parallel 300 | mlir-opt -scf-for-loop-range-folding \
# RUN:   | FileCheck %s --check-prefix=PARALLEL

# All the dimensions share one test of whether the loop runs.
# PARALLEL-COUNT-300: arith.cmpi
# PARALLEL-NOT: arith.cmpi
# PARALLEL: scf.parallel
# PARALLEL-NOT: arith.muli

# In every other shape, a load ends up indexed by the variable of the loop around it.
# CHECK: scf.for %[[I:arg[0-9]+]] {{.*[[:space:]]+%[0-9]+}} = memref.load %arg0[%[[I]]]

import sys


def chain(name, start, operands):
    """Adds each of `operands` in turn. The last sum is called %<name>."""
    for number, operand in enumerate(operands):
        print(f"%{name}{number} = arith.addi {start}, {operand} : index")
        start = f"%{name}{number}"
    print(f"%{name} = arith.muli {start}, %c4 : index")


def load(index):
    print(f"memref.load %mem[{index}] : memref<?xf32>")


def loop(offsets, bound="%n"):
    print(f"scf.for %i = %c0 to {bound} step %c1 {{")
    chain("at", "%i", offsets)
    load("%at")
    print("}")


def main(shape, size):
    print("func.func @f(%mem: memref<?xf32>, %b: index, %n: index) {")
    for value in (0, 1, 4):
        print(f"%c{value} = arith.constant {value} : index")
    if shape == "loops":
        for _ in range(size):
            loop(["%b"])
    elif shape == "chain":
        loop(["%b"] * size)
    elif shape == "offsets":
        chain("offset", "%b", ["%n"] * size)
        loop([f"%offset{number}" for number in range(size)])
    elif shape == "siblings":
        chain("offset", "%b", ["%n"] * size)
        for number in range(size):
            loop([f"%offset{number}"])
    elif shape == "parallel":
        names = ", ".join(f"%i{number}" for number in range(size))
        lbs, ubs, steps = (", ".join([value] * size) for value in ("%c0", "%n", "%c1"))
        print(f"scf.parallel ({names}) = ({lbs}) to ({ubs}) step ({steps}) {{")
        for number in range(size):
            chain(f"at{number}_", f"%i{number}", ["%b"])
            load(f"%at{number}_")
        print("}")
    elif shape == "bound":
        chain("end", "%b", ["%n"] * size)
        loop(["%b"], "%end")
    elif shape == "nest":
        for depth in range(size):
            print(f"scf.for %i{depth} = %c0 to %c4 step %c1 {{")
        chain("at", "%b", [f"%i{depth}" for depth in range(size)])
        load("%at")
        print("}" * size)
    else:
        sys.exit(f"unknown shape: {shape}")
    print("return }")


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
