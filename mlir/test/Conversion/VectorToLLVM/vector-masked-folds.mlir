// RUN: mlir-opt %s -convert-vector-to-llvm -convert-arith-to-llvm -finalize-memref-to-llvm \
// RUN:     -convert-func-to-llvm=use-bare-ptr-memref-call-conv -convert-cf-to-llvm -reconcile-unrealized-casts \
// RUN:   | mlir-translate -mlir-to-llvmir | opt -O2 -S \
// RUN:   | FileCheck %s --implicit-check-not='{{call .*@llvm.masked}}' --implicit-check-not='= select <'

// LLVM's folds of masked intrinsics fire on what the vector dialect lowers to.
// No masked access or vector select remains but those below.

// CHECK-LABEL: define {{.*}} @gather_consecutive(
// CHECK: call <4 x float> @llvm.masked.load.v4f32.p0(
func.func @gather_consecutive(%a: memref<64xf32>, %i: index, %m: vector<4xi1>, %else: vector<4xf32>) -> vector<4xf32> {
  %step = arith.constant dense<[0, 1, 2, 3]> : vector<4xi32>
  %r = vector.gather %a[%i][%step], %m, %else : memref<64xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  return %r : vector<4xf32>
}

// CHECK-LABEL: define {{.*}} @scatter_splat_plus_step(
// CHECK: call void @llvm.masked.store.nxv4f32.p0(
func.func @scatter_splat_plus_step(%a: memref<64xf32>, %i: index, %m: vector<[4]xi1>, %v: vector<[4]xf32>) {
  %c0 = arith.constant 0 : index
  %step = vector.step : vector<[4]xindex>
  %first = vector.broadcast %i : index to vector<[4]xindex>
  %idx = arith.addi %first, %step : vector<[4]xindex>
  vector.scatter %a[%c0][%idx], %m, %v : memref<64xf32>, vector<[4]xindex>, vector<[4]xi1>, vector<[4]xf32>
  return
}

// CHECK-LABEL: define {{.*}} @gather_reversed(
// CHECK: [[LOAD:%.*]] = load <4 x float>
// CHECK: shufflevector <4 x float> [[LOAD]], <4 x float> poison, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
func.func @gather_reversed(%a: memref<64xf32>, %i: index, %else: vector<4xf32>) -> vector<4xf32> {
  %step = arith.constant dense<[3, 2, 1, 0]> : vector<4xi32>
  %m = arith.constant dense<true> : vector<4xi1>
  %r = vector.gather %a[%i][%step], %m, %else : memref<64xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  return %r : vector<4xf32>
}

// CHECK-LABEL: define {{.*}} @gather_one_address(
// CHECK: load float
func.func @gather_one_address(%a: memref<64xf32>, %i: index, %else: vector<4xf32>) -> vector<4xf32> {
  %c0 = arith.constant 0 : index
  %idx = vector.broadcast %i : index to vector<4xindex>
  %m = arith.constant dense<true> : vector<4xi1>
  %r = vector.gather %a[%c0][%idx], %m, %else : memref<64xf32>, vector<4xindex>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  return %r : vector<4xf32>
}

// CHECK-LABEL: define {{.*}} @clamped_tail_mask(
// CHECK: store <4 x float>
func.func @clamped_tail_mask(%a: memref<64xf32>, %i: index, %n: index, %v: vector<4xf32>) {
  %c4 = arith.constant 4 : index
  %c64 = arith.constant 64 : index
  %low = arith.maxsi %n, %c4 : index
  %left = arith.minsi %low, %c64 : index
  %m = vector.create_mask %left : vector<4xi1>
  vector.maskedstore %a[%i], %m, %v : memref<64xf32>, vector<4xi1>, vector<4xf32>
  return
}

// CHECK-LABEL: define {{.*}} @expand_into_tail_mask(
// CHECK: call <4 x float> @llvm.masked.load.v4f32.p0(
func.func @expand_into_tail_mask(%a: memref<64xf32>, %i: index, %n: index, %else: vector<4xf32>) -> vector<4xf32> {
  %m = vector.create_mask %n : vector<4xi1>
  %r = vector.expandload %a[%i], %m, %else : memref<64xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  return %r : vector<4xf32>
}

// CHECK-LABEL: define {{.*}} @compress_constant_mask(
// CHECK: store <2 x float>
func.func @compress_constant_mask(%a: memref<64xf32>, %i: index, %v: vector<4xf32>) {
  %m = arith.constant dense<[false, true, false, true]> : vector<4xi1>
  vector.compressstore %a[%i], %m, %v : memref<64xf32>, vector<4xi1>, vector<4xf32>
  return
}

// CHECK-LABEL: define {{.*}} @select_after_load(
// CHECK-SAME: <4 x float> [[ELSE:%[0-9]+]])
// CHECK: call <4 x float> @llvm.masked.load.v4f32.p0({{.*}}, <4 x float> [[ELSE]])
func.func @select_after_load(%a: memref<64xf32>, %i: index, %m: vector<4xi1>, %else: vector<4xf32>) -> vector<4xf32> {
  %zero = arith.constant dense<0.0> : vector<4xf32>
  %l = vector.maskedload %a[%i], %m, %zero : memref<64xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  %r = arith.select %m, %l, %else : vector<4xi1>, vector<4xf32>
  return %r : vector<4xf32>
}
