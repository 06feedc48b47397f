// Tiled linalg operations lose all the index arithmetic in their innermost loops,
// and compute what the untiled ones do.

// A wrong fold may never end, hence the time limit.
// DEFINE: %{run} = mlir-opt -convert-vector-to-scf -expand-strided-metadata -lower-affine \
// DEFINE:     -convert-scf-to-cf -convert-vector-to-llvm -finalize-memref-to-llvm \
// DEFINE:     -convert-index-to-llvm -convert-arith-to-llvm -convert-func-to-llvm \
// DEFINE:     -convert-cf-to-llvm -reconcile-unrealized-casts \
// DEFINE:   | %PYTHON -c "import subprocess, sys; sys.exit(subprocess.call(sys.argv[1:], timeout=60))" \
// DEFINE:     mlir-cpu-runner -e main -entry-point-result=void -shared-libs=%mlir_c_runner_utils

// RUN: mlir-opt %s -test-transform-dialect-erase-schedule -convert-linalg-to-loops | %{run} > %t.expected
// RUN: count 12 < %t.expected
// RUN: mlir-opt %s -transform-interpreter -test-transform-dialect-erase-schedule \
// RUN:     -convert-linalg-to-loops -fold-memref-alias-ops -scf-for-loop-range-folding=fold-dynamic-tiles -o %t
// RUN: FileCheck %s < %t
// RUN: cat %t | %{run} | diff %t.expected -

// By default, only those of a static size do.
// RUN: mlir-opt %s -transform-interpreter -test-transform-dialect-erase-schedule \
// RUN:     -convert-linalg-to-loops -fold-memref-alias-ops -scf-for-loop-range-folding -o %t
// RUN: FileCheck %s --check-prefix=DEFAULT < %t
// RUN: cat %t | %{run} | diff %t.expected -

// DEFAULT-LABEL: func @matmul_static(
// DEFAULT-NOT:     affine.apply
// DEFAULT-LABEL: func @matmul_dynamic(
// DEFAULT-COUNT-3: affine.min
// DEFAULT-COUNT-3: scf.for %{{.*}} = %c0{{(_[0-9]+)?}} to

// CHECK-LABEL: func @matmul_static(
// CHECK:         scf.for {{.*[{][[:space:]]+%[0-9]+}} = memref.load
// CHECK-NOT:     {{affine\.|arith\.(addi|subi|muli)}}
// CHECK:         return
func.func @matmul_static(%a: memref<7x5xf32>, %b: memref<5x9xf32>, %c: memref<7x9xf32>) {
  linalg.matmul {by_sizes_3} ins(%a, %b : memref<7x5xf32>, memref<5x9xf32>) outs(%c : memref<7x9xf32>)
  return
}

// CHECK-LABEL: func @matmul_dynamic(
// CHECK:         scf.for {{.*[{][[:space:]]+%[0-9]+}} = memref.load
// CHECK-NOT:     {{affine\.|arith\.(addi|subi|muli)}}
// CHECK:         return
func.func @matmul_dynamic(%a: memref<?x?xf32>, %b: memref<?x?xf32>, %c: memref<?x?xf32>) {
  linalg.matmul {by_sizes_3} ins(%a, %b : memref<?x?xf32>, memref<?x?xf32>) outs(%c : memref<?x?xf32>)
  return
}

// CHECK-LABEL: func @matmul_threads(
// CHECK:         scf.for {{.*[{][[:space:]]+%[0-9]+}} = memref.load
// CHECK-NOT:     {{affine\.|arith\.(addi|subi|muli)}}
// CHECK:         return
func.func @matmul_threads(%a: memref<?x?xf32>, %b: memref<?x?xf32>, %c: memref<?x?xf32>) {
  linalg.matmul {by_threads_2} ins(%a, %b : memref<?x?xf32>, memref<?x?xf32>) outs(%c : memref<?x?xf32>)
  return
}

func.func @run_matmul() {
  %a_size = arith.constant 35 : index
  %a_flat = call @make(%a_size) : (index) -> memref<?xf32>
  %a = memref.reinterpret_cast %a_flat to offset: [0], sizes: [7, 5], strides: [5, 1] : memref<?xf32> to memref<7x5xf32>
  %a_dynamic = memref.cast %a : memref<7x5xf32> to memref<?x?xf32>
  %b_size = arith.constant 45 : index
  %b_flat = call @make(%b_size) : (index) -> memref<?xf32>
  %b = memref.reinterpret_cast %b_flat to offset: [0], sizes: [5, 9], strides: [9, 1] : memref<?xf32> to memref<5x9xf32>
  %b_dynamic = memref.cast %b : memref<5x9xf32> to memref<?x?xf32>
  %c_size = arith.constant 63 : index
  %c_flat = call @make(%c_size) : (index) -> memref<?xf32>
  %c = memref.reinterpret_cast %c_flat to offset: [0], sizes: [7, 9], strides: [9, 1] : memref<?xf32> to memref<7x9xf32>
  %c_dynamic = memref.cast %c : memref<7x9xf32> to memref<?x?xf32>
  call @matmul_static(%a, %b, %c) : (memref<7x5xf32>, memref<5x9xf32>, memref<7x9xf32>) -> ()
  call @print_and_refill(%c_flat) : (memref<?xf32>) -> ()
  call @matmul_dynamic(%a_dynamic, %b_dynamic, %c_dynamic) : (memref<?x?xf32>, memref<?x?xf32>, memref<?x?xf32>) -> ()
  call @print_and_refill(%c_flat) : (memref<?xf32>) -> ()
  call @matmul_threads(%a_dynamic, %b_dynamic, %c_dynamic) : (memref<?x?xf32>, memref<?x?xf32>, memref<?x?xf32>) -> ()
  call @print_and_refill(%c_flat) : (memref<?xf32>) -> ()
  memref.dealloc %a_flat : memref<?xf32>
  memref.dealloc %b_flat : memref<?xf32>
  memref.dealloc %c_flat : memref<?xf32>
  return
}

// CHECK-LABEL: func @batch_matmul_static(
// CHECK:         scf.for {{.*[{][[:space:]]+%[0-9]+}} = memref.load
// CHECK-NOT:     {{affine\.|arith\.(addi|subi|muli)}}
// CHECK:         return
func.func @batch_matmul_static(%a: memref<3x7x5xf32>, %b: memref<3x5x9xf32>, %c: memref<3x7x9xf32>) {
  linalg.batch_matmul {by_sizes_4} ins(%a, %b : memref<3x7x5xf32>, memref<3x5x9xf32>) outs(%c : memref<3x7x9xf32>)
  return
}

// CHECK-LABEL: func @batch_matmul_dynamic(
// CHECK:         scf.for {{.*[{][[:space:]]+%[0-9]+}} = memref.load
// CHECK-NOT:     {{affine\.|arith\.(addi|subi|muli)}}
// CHECK:         return
func.func @batch_matmul_dynamic(%a: memref<?x?x?xf32>, %b: memref<?x?x?xf32>, %c: memref<?x?x?xf32>) {
  linalg.batch_matmul {by_sizes_4} ins(%a, %b : memref<?x?x?xf32>, memref<?x?x?xf32>) outs(%c : memref<?x?x?xf32>)
  return
}

// CHECK-LABEL: func @batch_matmul_threads(
// CHECK:         scf.for {{.*[{][[:space:]]+%[0-9]+}} = memref.load
// CHECK-NOT:     {{affine\.|arith\.(addi|subi|muli)}}
// CHECK:         return
func.func @batch_matmul_threads(%a: memref<?x?x?xf32>, %b: memref<?x?x?xf32>, %c: memref<?x?x?xf32>) {
  linalg.batch_matmul {by_threads_3} ins(%a, %b : memref<?x?x?xf32>, memref<?x?x?xf32>) outs(%c : memref<?x?x?xf32>)
  return
}

func.func @run_batch_matmul() {
  %a_size = arith.constant 105 : index
  %a_flat = call @make(%a_size) : (index) -> memref<?xf32>
  %a = memref.reinterpret_cast %a_flat to offset: [0], sizes: [3, 7, 5], strides: [35, 5, 1] : memref<?xf32> to memref<3x7x5xf32>
  %a_dynamic = memref.cast %a : memref<3x7x5xf32> to memref<?x?x?xf32>
  %b_size = arith.constant 135 : index
  %b_flat = call @make(%b_size) : (index) -> memref<?xf32>
  %b = memref.reinterpret_cast %b_flat to offset: [0], sizes: [3, 5, 9], strides: [45, 9, 1] : memref<?xf32> to memref<3x5x9xf32>
  %b_dynamic = memref.cast %b : memref<3x5x9xf32> to memref<?x?x?xf32>
  %c_size = arith.constant 189 : index
  %c_flat = call @make(%c_size) : (index) -> memref<?xf32>
  %c = memref.reinterpret_cast %c_flat to offset: [0], sizes: [3, 7, 9], strides: [63, 9, 1] : memref<?xf32> to memref<3x7x9xf32>
  %c_dynamic = memref.cast %c : memref<3x7x9xf32> to memref<?x?x?xf32>
  call @batch_matmul_static(%a, %b, %c) : (memref<3x7x5xf32>, memref<3x5x9xf32>, memref<3x7x9xf32>) -> ()
  call @print_and_refill(%c_flat) : (memref<?xf32>) -> ()
  call @batch_matmul_dynamic(%a_dynamic, %b_dynamic, %c_dynamic) : (memref<?x?x?xf32>, memref<?x?x?xf32>, memref<?x?x?xf32>) -> ()
  call @print_and_refill(%c_flat) : (memref<?xf32>) -> ()
  call @batch_matmul_threads(%a_dynamic, %b_dynamic, %c_dynamic) : (memref<?x?x?xf32>, memref<?x?x?xf32>, memref<?x?x?xf32>) -> ()
  call @print_and_refill(%c_flat) : (memref<?xf32>) -> ()
  memref.dealloc %a_flat : memref<?xf32>
  memref.dealloc %b_flat : memref<?xf32>
  memref.dealloc %c_flat : memref<?xf32>
  return
}

// CHECK-LABEL: func @matvec_static(
// CHECK:         scf.for {{.*[{][[:space:]]+%[0-9]+}} = memref.load
// CHECK-NOT:     {{affine\.|arith\.(addi|subi|muli)}}
// CHECK:         return
func.func @matvec_static(%a: memref<7x5xf32>, %b: memref<5xf32>, %c: memref<7xf32>) {
  linalg.matvec {by_sizes_2} ins(%a, %b : memref<7x5xf32>, memref<5xf32>) outs(%c : memref<7xf32>)
  return
}

// CHECK-LABEL: func @matvec_dynamic(
// CHECK:         scf.for {{.*[{][[:space:]]+%[0-9]+}} = memref.load
// CHECK-NOT:     {{affine\.|arith\.(addi|subi|muli)}}
// CHECK:         return
func.func @matvec_dynamic(%a: memref<?x?xf32>, %b: memref<?xf32>, %c: memref<?xf32>) {
  linalg.matvec {by_sizes_2} ins(%a, %b : memref<?x?xf32>, memref<?xf32>) outs(%c : memref<?xf32>)
  return
}

// CHECK-LABEL: func @matvec_threads(
// CHECK:         scf.for {{.*[{][[:space:]]+%[0-9]+}} = memref.load
// CHECK-NOT:     {{affine\.|arith\.(addi|subi|muli)}}
// CHECK:         return
func.func @matvec_threads(%a: memref<?x?xf32>, %b: memref<?xf32>, %c: memref<?xf32>) {
  linalg.matvec {by_threads_1} ins(%a, %b : memref<?x?xf32>, memref<?xf32>) outs(%c : memref<?xf32>)
  return
}

func.func @run_matvec() {
  %a_size = arith.constant 35 : index
  %a_flat = call @make(%a_size) : (index) -> memref<?xf32>
  %a = memref.reinterpret_cast %a_flat to offset: [0], sizes: [7, 5], strides: [5, 1] : memref<?xf32> to memref<7x5xf32>
  %a_dynamic = memref.cast %a : memref<7x5xf32> to memref<?x?xf32>
  %b_size = arith.constant 5 : index
  %b_flat = call @make(%b_size) : (index) -> memref<?xf32>
  %b = memref.reinterpret_cast %b_flat to offset: [0], sizes: [5], strides: [1] : memref<?xf32> to memref<5xf32>
  %b_dynamic = memref.cast %b : memref<5xf32> to memref<?xf32>
  %c_size = arith.constant 7 : index
  %c_flat = call @make(%c_size) : (index) -> memref<?xf32>
  %c = memref.reinterpret_cast %c_flat to offset: [0], sizes: [7], strides: [1] : memref<?xf32> to memref<7xf32>
  %c_dynamic = memref.cast %c : memref<7xf32> to memref<?xf32>
  call @matvec_static(%a, %b, %c) : (memref<7x5xf32>, memref<5xf32>, memref<7xf32>) -> ()
  call @print_and_refill(%c_flat) : (memref<?xf32>) -> ()
  call @matvec_dynamic(%a_dynamic, %b_dynamic, %c_dynamic) : (memref<?x?xf32>, memref<?xf32>, memref<?xf32>) -> ()
  call @print_and_refill(%c_flat) : (memref<?xf32>) -> ()
  call @matvec_threads(%a_dynamic, %b_dynamic, %c_dynamic) : (memref<?x?xf32>, memref<?xf32>, memref<?xf32>) -> ()
  call @print_and_refill(%c_flat) : (memref<?xf32>) -> ()
  memref.dealloc %a_flat : memref<?xf32>
  memref.dealloc %b_flat : memref<?xf32>
  memref.dealloc %c_flat : memref<?xf32>
  return
}

// CHECK-LABEL: func @add_static(
// CHECK:         scf.for {{.*[{][[:space:]]+%[0-9]+}} = memref.load
// CHECK-NOT:     {{affine\.|arith\.(addi|subi|muli)}}
// CHECK:         return
func.func @add_static(%a: memref<7x9xf32>, %b: memref<7x9xf32>, %c: memref<7x9xf32>) {
  linalg.add {by_sizes_2} ins(%a, %b : memref<7x9xf32>, memref<7x9xf32>) outs(%c : memref<7x9xf32>)
  return
}

// CHECK-LABEL: func @add_dynamic(
// CHECK:         scf.for {{.*[{][[:space:]]+%[0-9]+}} = memref.load
// CHECK-NOT:     {{affine\.|arith\.(addi|subi|muli)}}
// CHECK:         return
func.func @add_dynamic(%a: memref<?x?xf32>, %b: memref<?x?xf32>, %c: memref<?x?xf32>) {
  linalg.add {by_sizes_2} ins(%a, %b : memref<?x?xf32>, memref<?x?xf32>) outs(%c : memref<?x?xf32>)
  return
}

// CHECK-LABEL: func @add_threads(
// CHECK:         scf.for {{.*[{][[:space:]]+%[0-9]+}} = memref.load
// CHECK-NOT:     {{affine\.|arith\.(addi|subi|muli)}}
// CHECK:         return
func.func @add_threads(%a: memref<?x?xf32>, %b: memref<?x?xf32>, %c: memref<?x?xf32>) {
  linalg.add {by_threads_2} ins(%a, %b : memref<?x?xf32>, memref<?x?xf32>) outs(%c : memref<?x?xf32>)
  return
}

func.func @run_add() {
  %a_size = arith.constant 63 : index
  %a_flat = call @make(%a_size) : (index) -> memref<?xf32>
  %a = memref.reinterpret_cast %a_flat to offset: [0], sizes: [7, 9], strides: [9, 1] : memref<?xf32> to memref<7x9xf32>
  %a_dynamic = memref.cast %a : memref<7x9xf32> to memref<?x?xf32>
  %b_size = arith.constant 63 : index
  %b_flat = call @make(%b_size) : (index) -> memref<?xf32>
  %b = memref.reinterpret_cast %b_flat to offset: [0], sizes: [7, 9], strides: [9, 1] : memref<?xf32> to memref<7x9xf32>
  %b_dynamic = memref.cast %b : memref<7x9xf32> to memref<?x?xf32>
  %c_size = arith.constant 63 : index
  %c_flat = call @make(%c_size) : (index) -> memref<?xf32>
  %c = memref.reinterpret_cast %c_flat to offset: [0], sizes: [7, 9], strides: [9, 1] : memref<?xf32> to memref<7x9xf32>
  %c_dynamic = memref.cast %c : memref<7x9xf32> to memref<?x?xf32>
  call @add_static(%a, %b, %c) : (memref<7x9xf32>, memref<7x9xf32>, memref<7x9xf32>) -> ()
  call @print_and_refill(%c_flat) : (memref<?xf32>) -> ()
  call @add_dynamic(%a_dynamic, %b_dynamic, %c_dynamic) : (memref<?x?xf32>, memref<?x?xf32>, memref<?x?xf32>) -> ()
  call @print_and_refill(%c_flat) : (memref<?xf32>) -> ()
  call @add_threads(%a_dynamic, %b_dynamic, %c_dynamic) : (memref<?x?xf32>, memref<?x?xf32>, memref<?x?xf32>) -> ()
  call @print_and_refill(%c_flat) : (memref<?xf32>) -> ()
  memref.dealloc %a_flat : memref<?xf32>
  memref.dealloc %b_flat : memref<?xf32>
  memref.dealloc %c_flat : memref<?xf32>
  return
}

func.func @fill(%data: memref<?xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c13 = arith.constant 13 : index
  %size = memref.dim %data, %c0 : memref<?xf32>
  scf.for %i = %c0 to %size step %c1 {
    %small = arith.remui %i, %c13 : index
    %int = arith.index_cast %small : index to i32
    %x = arith.sitofp %int : i32 to f32
    memref.store %x, %data[%i] : memref<?xf32>
  }
  return
}

func.func @make(%size: index) -> memref<?xf32> {
  %data = memref.alloc(%size) : memref<?xf32>
  call @fill(%data) : (memref<?xf32>) -> ()
  return %data : memref<?xf32>
}

func.func @print_and_refill(%data: memref<?xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %size = memref.dim %data, %c0 : memref<?xf32>
  scf.for %i = %c0 to %size step %c1 {
    %x = memref.load %data[%i] : memref<?xf32>
    vector.print %x : f32 punctuation <comma>
  }
  vector.print punctuation <newline>
  call @fill(%data) : (memref<?xf32>) -> ()
  return
}

func.func @main() {
  call @run_matmul() : () -> ()
  call @run_batch_matmul() : () -> ()
  call @run_matvec() : () -> ()
  call @run_add() : () -> ()
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %sizes2 = transform.structured.match attributes {by_sizes_2} in %root : (!transform.any_op) -> !transform.any_op
    %tiled2:3 = transform.structured.tile_using_for %sizes2 tile_sizes [2, 4] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    %sizes3 = transform.structured.match attributes {by_sizes_3} in %root : (!transform.any_op) -> !transform.any_op
    %tiled3:4 = transform.structured.tile_using_for %sizes3 tile_sizes [2, 4, 3] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
    %sizes4 = transform.structured.match attributes {by_sizes_4} in %root : (!transform.any_op) -> !transform.any_op
    %tiled4:5 = transform.structured.tile_using_for %sizes4 tile_sizes [2, 4, 3, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
    %threads1 = transform.structured.match attributes {by_threads_1} in %root : (!transform.any_op) -> !transform.any_op
    %split1:2 = transform.structured.tile_using_forall %threads1 num_threads [3] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    %threads2 = transform.structured.match attributes {by_threads_2} in %root : (!transform.any_op) -> !transform.any_op
    %split2:2 = transform.structured.tile_using_forall %threads2 num_threads [3, 3] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    %threads3 = transform.structured.match attributes {by_threads_3} in %root : (!transform.any_op) -> !transform.any_op
    %split3:2 = transform.structured.tile_using_forall %threads3 num_threads [3, 3, 3] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}
