// RUN: mlir-opt %s -convert-vector-to-llvm -finalize-memref-to-llvm \
// RUN:     -convert-arith-to-llvm -convert-func-to-llvm -reconcile-unrealized-casts \
// RUN:   | mlir-translate -mlir-to-llvmir | opt -O2 -S \
// RUN:   | FileCheck %s --implicit-check-not='call {{.*}}@llvm.masked.' --implicit-check-not='= alloca'

// LLVM removes the redundant masked accesses that the lowering leaves. The
// checks list every one that is left.

// CHECK-LABEL: @two_transfers
// CHECK:         call <8 x float> @llvm.masked.load
// CHECK:         call void @llvm.masked.store
func.func @two_transfers(%a: memref<?xf32>, %i: index, %v: vector<8xf32>) {
  %pad = arith.constant 0.0 : f32
  %x = vector.transfer_read %a[%i], %pad : memref<?xf32>, vector<8xf32>
  %sum = arith.addf %x, %v : vector<8xf32>
  vector.transfer_write %sum, %a[%i] : vector<8xf32>, memref<?xf32>
  %y = vector.transfer_read %a[%i], %pad : memref<?xf32>, vector<8xf32>
  %product = arith.mulf %y, %v : vector<8xf32>
  vector.transfer_write %product, %a[%i] : vector<8xf32>, memref<?xf32>
  return
}

// CHECK-LABEL: @reload_scalable
// CHECK:         call void @llvm.masked.store
// CHECK:         select
func.func @reload_scalable(%a: memref<?xi32>, %i: index, %n: index,
                           %v: vector<[4]xi32>, %pad: vector<[4]xi32>)
    -> vector<[4]xi32> {
  %m = vector.create_mask %n : vector<[4]xi1>
  vector.maskedstore %a[%i], %m, %v : memref<?xi32>, vector<[4]xi1>, vector<[4]xi32>
  %r = vector.maskedload %a[%i], %m, %pad
    : memref<?xi32>, vector<[4]xi1>, vector<[4]xi32> into vector<[4]xi32>
  return %r : vector<[4]xi32>
}

// CHECK-LABEL: @pad_tail
// CHECK:         store <8 x i32>
func.func @pad_tail(%a: memref<?xi32>, %i: index, %n: index, %v: vector<8xi32>) {
  %ones = arith.constant dense<true> : vector<8xi1>
  %zero = arith.constant dense<0> : vector<8xi32>
  %m = vector.create_mask %n : vector<8xi1>
  %rest = arith.xori %m, %ones : vector<8xi1>
  vector.maskedstore %a[%i], %m, %v : memref<?xi32>, vector<8xi1>, vector<8xi32>
  vector.maskedstore %a[%i], %rest, %zero : memref<?xi32>, vector<8xi1>, vector<8xi32>
  return
}

// CHECK-LABEL: @stack_buffer
// CHECK:         select
func.func @stack_buffer(%n: index, %old: vector<8xf32>, %new: vector<8xf32>)
    -> vector<8xf32> {
  %c0 = arith.constant 0 : index
  %buffer = memref.alloca() : memref<8xf32>
  %m = vector.create_mask %n : vector<8xi1>
  vector.store %old, %buffer[%c0] : memref<8xf32>, vector<8xf32>
  vector.maskedstore %buffer[%c0], %m, %new : memref<8xf32>, vector<8xi1>, vector<8xf32>
  %r = vector.load %buffer[%c0] : memref<8xf32>, vector<8xf32>
  return %r : vector<8xf32>
}
