// RUN: mlir-opt %s -scf-for-loop-range-folding=emit-remarks -verify-diagnostics -o /dev/null

// Folds that are exact, but would hurt a later pass. A loop without a remark folds.

//===----------------------------------------------------------------------===//
// A lowering may give an index 32 bits
//===----------------------------------------------------------------------===//

func.func @end_too_large() {
  %lb = arith.constant 0 : index
  %ub = arith.constant 4 : index
  %c1 = arith.constant 1 : index
  %k = arith.constant 1073741824 : index
  // expected-remark @below {{loop range not folded: the new range does not fit a 32-bit index}}
  scf.for %i = %lb to %ub step %c1 {
    %0 = arith.muli %i, %k : index
    vector.print %0 : index
  }
  return
}

func.func @end_fits() {
  %lb = arith.constant 0 : index
  %ub = arith.constant 4 : index
  %c1 = arith.constant 1 : index
  %k = arith.constant 268435456 : index
  scf.for %i = %lb to %ub step %c1 {
    %0 = arith.muli %i, %k : index
    vector.print %0 : index
  }
  return
}

func.func @start_too_small() {
  %lb = arith.constant 0 : index
  %ub = arith.constant 4 : index
  %c1 = arith.constant 1 : index
  %k = arith.constant 2147483649 : index
  // expected-remark @below {{loop range not folded: the new range does not fit a 32-bit index}}
  scf.for %i = %lb to %ub step %c1 {
    %0 = arith.subi %i, %k : index
    vector.print %0 : index
  }
  return
}

func.func @distance_too_large() {
  %lb = arith.constant -2 : index
  %ub = arith.constant 1 : index
  %c1 = arith.constant 1 : index
  %k = arith.constant 1073741824 : index
  // expected-remark @below {{loop range not folded: the new range does not fit a 32-bit index}}
  scf.for %i = %lb to %ub step %c1 {
    %0 = arith.muli %i, %k : index
    vector.print %0 : index
  }
  return
}

func.func @never_fitted() {
  %lb = arith.constant 4294967296 : index
  %ub = arith.constant 4294967300 : index
  %c1 = arith.constant 1 : index
  %k = arith.constant 2 : index
  scf.for %i = %lb to %ub step %c1 {
    %0 = arith.muli %i, %k : index
    vector.print %0 : index
  }
  return
}

module attributes {dlti.dl_spec = #dlti.dl_spec<#dlti.dl_entry<index, 64>>} {
  func.func @width_is_stated() {
    %lb = arith.constant 0 : index
    %ub = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    %k = arith.constant 1073741824 : index
    scf.for %i = %lb to %ub step %c1 {
      %0 = arith.muli %i, %k : index
      vector.print %0 : index
    }
    return
  }
}

module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [Shader], []>, #spirv.resource_limits<>>} {
  func.func @spirv() {
    %lb = arith.constant 0 : index
    %ub = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    %k = arith.constant 1073741824 : index
    // expected-remark @below {{loop range not folded: the new bounds may overflow}}
    scf.for %i = %lb to %ub step %c1 {
      %0 = arith.muli %i, %k : index
      vector.print %0 : index
    }
    return
  }

  func.func @spirv_fits() {
    %lb = arith.constant 0 : index
    %ub = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    %k = arith.constant 268435456 : index
    scf.for %i = %lb to %ub step %c1 {
      %0 = arith.muli %i, %k : index
      vector.print %0 : index
    }
    return
  }
}

module attributes {dlti.dl_spec = #dlti.dl_spec<#dlti.dl_entry<index, 64>>, spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [Shader], []>, #spirv.resource_limits<>>} {
  func.func @layout_overrides_spirv() {
    %lb = arith.constant 0 : index
    %ub = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    %k = arith.constant 1073741824 : index
    scf.for %i = %lb to %ub step %c1 {
      %0 = arith.muli %i, %k : index
      vector.print %0 : index
    }
    return
  }
}

module attributes {gpu.container_module, spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [Shader], []>, #spirv.resource_limits<>>} {
  func.func @host() {
    %lb = arith.constant 0 : index
    %ub = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    %k = arith.constant 1073741824 : index
    // expected-remark @below {{loop range not folded: the new range does not fit a 32-bit index}}
    scf.for %i = %lb to %ub step %c1 {
      %0 = arith.muli %i, %k : index
      vector.print %0 : index
    }
    return
  }

  gpu.module @device {
    func.func @kernel() {
      %lb = arith.constant 0 : index
      %ub = arith.constant 4 : index
      %c1 = arith.constant 1 : index
      %k = arith.constant 1073741824 : index
      // expected-remark @below {{loop range not folded: the new bounds may overflow}}
      scf.for %i = %lb to %ub step %c1 {
        %0 = arith.muli %i, %k : index
        vector.print %0 : index
      }
      return
    }
  }
}

gpu.module @with_target [#spirv.target_env<#spirv.vce<v1.0, [Shader], []>, #spirv.resource_limits<>>] {
  func.func @kernel() {
    %lb = arith.constant 0 : index
    %ub = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    %k = arith.constant 1073741824 : index
    // expected-remark @below {{loop range not folded: the new bounds may overflow}}
    scf.for %i = %lb to %ub step %c1 {
      %0 = arith.muli %i, %k : index
      vector.print %0 : index
    }
    return
  }
}

//===----------------------------------------------------------------------===//
// Tiles
//===----------------------------------------------------------------------===//

func.func @dynamic_tile(%mem: memref<?xf32>, %x: f32, %b: index, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %ub = affine.min affine_map<(d0) -> (8, d0)>(%n)
  // expected-remark @below {{loop range not folded: the loop is a tile of dynamic size}}
  scf.for %i = %c0 to %ub step %c1 {
    %at = arith.addi %b, %i : index
    memref.store %x, %mem[%at] : memref<?xf32>
  }
  return
}

func.func @dynamic_parallel_tile(%mem: memref<?xf32>, %x: f32, %b: index, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %ub = affine.min affine_map<(d0) -> (256, d0)>(%n)
  // expected-remark @below {{loop range not folded: the loop is a tile of dynamic size}}
  scf.parallel (%i) = (%c0) to (%ub) step (%c1) {
    %at = arith.addi %b, %i : index
    memref.store %x, %mem[%at] : memref<?xf32>
  }
  return
}

func.func @long_tile(%mem: memref<?xf32>, %x: f32, %b: index, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %ub = affine.min affine_map<(d0) -> (257, d0)>(%n)
  scf.for %i = %c0 to %ub step %c1 {
    %at = arith.addi %b, %i : index
    memref.store %x, %mem[%at] : memref<?xf32>
  }
  return
}

func.func @constant_offset(%mem: memref<?xf32>, %x: f32, %b: index, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %ub = affine.min affine_map<(d0) -> (8, d0)>(%n)
  scf.for %i = %c0 to %ub step %c1 {
    %at = arith.addi %c1, %i : index
    memref.store %x, %mem[%at] : memref<?xf32>
  }
  return
}

func.func @tile_that_runs(%mem: memref<?xf32>, %x: f32, %b: index, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %some = arith.maxsi %n, %c1 : index
  %ub = affine.min affine_map<(d0) -> (8, d0)>(%some)
  // expected-remark @below {{loop range not folded: the loop is a tile of dynamic size}}
  scf.for %i = %c0 to %ub step %c1 {
    %at = arith.addi %b, %i : index
    memref.store %x, %mem[%at] : memref<?xf32>
  }
  return
}

func.func @eight_tiles(%mem: memref<?xf32>, %x: f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %n = arith.constant 60 : index
  // expected-remark @below {{loop range not folded}}
  scf.for %t = %c0 to %n step %c8 {
    %ub = affine.min affine_map<(d0) -> (8, 60 - d0)>(%t)
    scf.for %i = %c0 to %ub step %c1 {
      %at = arith.addi %t, %i : index
      memref.store %x, %mem[%at] : memref<?xf32>
    }
  }
  return
}

func.func @nine_tiles(%mem: memref<?xf32>, %x: f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %n = arith.constant 68 : index
  // expected-remark @below {{loop range not folded}}
  scf.for %t = %c0 to %n step %c8 {
    %ub = affine.min affine_map<(d0) -> (8, 68 - d0)>(%t)
    // expected-remark @below {{loop range not folded: the loop is a tile of dynamic size}}
    scf.for %i = %c0 to %ub step %c1 {
      %at = arith.addi %t, %i : index
      memref.store %x, %mem[%at] : memref<?xf32>
    }
  }
  return
}

func.func @outer_loop_of_a_tile(%mem: memref<?xf32>, %x: f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %n = arith.constant 68 : index
  // expected-remark @below {{loop range not folded}}
  scf.for %t = %c0 to %n step %c8 {
    %ub = affine.min affine_map<(d0) -> (8, 68 - d0)>(%t)
    scf.for %i = %c0 to %ub step %c1 {
      %at = arith.addi %t, %i : index
      // expected-remark @below {{loop range not folded: there is no linear arithmetic}}
      scf.for %j = %c0 to %c8 step %c1 {
        memref.store %x, %mem[%at] : memref<?xf32>
      }
    }
  }
  return
}

func.func @middle_loop_of_a_tile(%mem: memref<?xf32>, %x: f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %n = arith.constant 68 : index
  // expected-remark @below {{loop range not folded}}
  scf.for %t = %c0 to %n step %c8 {
    %ub = affine.min affine_map<(d0) -> (8, 68 - d0)>(%t)
    // expected-remark @below {{loop range not folded: there is no linear arithmetic}}
    scf.for %k = %c0 to %c8 step %c1 {
      // expected-remark @below {{loop range not folded: the loop is a tile of dynamic size}}
      scf.for %i = %c0 to %ub step %c1 {
        %at = arith.addi %t, %i : index
        // expected-remark @below {{loop range not folded: there is no linear arithmetic}}
        scf.for %j = %c0 to %c8 step %c1 {
          memref.store %x, %mem[%at] : memref<?xf32>
        }
      }
    }
  }
  return
}

func.func @runs_once(%mem: memref<?xf32>, %x: f32, %b: index, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  // expected-remark @below {{loop range not folded: the loop runs once}}
  scf.for %i = %c0 to %c1 step %c1 {
    %at = arith.addi %b, %i : index
    memref.store %x, %mem[%at] : memref<?xf32>
  }
  return
}

func.func @runs_once_at_a_constant(%mem: memref<?xf32>, %x: f32, %b: index, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %c1 step %c1 {
    %at = arith.addi %c1, %i : index
    memref.store %x, %mem[%at] : memref<?xf32>
  }
  return
}

// Tiling would step past the greatest index.
module attributes {dlti.dl_spec = #dlti.dl_spec<#dlti.dl_entry<index, 32>>} {
  func.func @no_room_to_tile(%mem: memref<?xf32>, %x: f32, %b: index, %n: index) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    // expected-remark @below {{loop range not folded: the new bounds may overflow}}
    scf.parallel (%i) = (%c0) to (%n) step (%c1) {
      %at = arith.addi %b, %i : index
      memref.store %x, %mem[%at] : memref<?xf32>
    }
    return
  }

  func.func @sequential(%mem: memref<?xf32>, %x: f32, %b: index, %n: index) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    scf.for %i = %c0 to %n step %c1 {
      %at = arith.addi %b, %i : index
      memref.store %x, %mem[%at] : memref<?xf32>
    }
    return
  }
}

//===----------------------------------------------------------------------===//
// Parallel loops
//===----------------------------------------------------------------------===//

func.func @fusible(%mem: memref<?xf32>, %x: f32, %n: index, %m: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  // expected-remark @below {{loop range not folded: the loop may be fused with its neighbor}}
  scf.parallel (%i) = (%c0) to (%n) step (%c1) {
    %at = arith.addi %i, %c1 : index
    memref.store %x, %mem[%at] : memref<?xf32>
  }
  // expected-remark @below {{loop range not folded: the loop may be fused with its neighbor}}
  scf.parallel (%i) = (%c0) to (%n) step (%c1) {
    %at = arith.addi %i, %c1 : index
    memref.store %x, %mem[%at] : memref<?xf32>
  }
  return
}

func.func @other_range(%mem: memref<?xf32>, %x: f32, %n: index, %m: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.parallel (%i) = (%c0) to (%n) step (%c1) {
    %at = arith.addi %i, %c1 : index
    memref.store %x, %mem[%at] : memref<?xf32>
  }
  scf.parallel (%i) = (%c0) to (%m) step (%c1) {
    %at = arith.addi %i, %c1 : index
    memref.store %x, %mem[%at] : memref<?xf32>
  }
  return
}

func.func @effect_between(%mem: memref<?xf32>, %x: f32, %n: index, %m: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.parallel (%i) = (%c0) to (%n) step (%c1) {
    %at = arith.addi %i, %c1 : index
    memref.store %x, %mem[%at] : memref<?xf32>
  }
  vector.print %x : f32
  scf.parallel (%i) = (%c0) to (%n) step (%c1) {
    %at = arith.addi %i, %c1 : index
    memref.store %x, %mem[%at] : memref<?xf32>
  }
  return
}

func.func @variable_scale(%mem: memref<?xf32>, %x: f32, %n: index, %b: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %c8 = arith.constant 8 : index
  // expected-remark @below {{loop range not folded}}
  scf.parallel (%t) = (%c0) to (%c8) step (%c1) {
    vector.print %t : index
    %low = arith.andi %b, %c3 : index
    %k = arith.addi %low, %c1 : index
    // expected-remark @below {{loop range not folded: the new bounds would hide the size of an inner parallel loop}}
    scf.parallel (%i) = (%c0) to (%c8) step (%c1) {
      %at = arith.muli %i, %k : index
      memref.store %x, %mem[%at] : memref<?xf32>
    }
  }
  return
}

func.func @guarded_offset(%mem: memref<?xf32>, %x: f32, %n: index, %b: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %c8 = arith.constant 8 : index
  // expected-remark @below {{loop range not folded}}
  scf.parallel (%t) = (%c0) to (%c8) step (%c1) {
    vector.print %t : index
    %k = arith.muli %b, %b overflow<nsw> : index
    // expected-remark @below {{loop range not folded: the new bounds would hide the size of an inner parallel loop}}
    scf.parallel (%i) = (%c0) to (%n) step (%c1) {
      %at = arith.addi %i, %k : index
      memref.store %x, %mem[%at] : memref<?xf32>
    }
  }
  return
}

func.func @plain_offset(%mem: memref<?xf32>, %x: f32, %n: index, %b: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %c8 = arith.constant 8 : index
  // expected-remark @below {{loop range not folded}}
  scf.parallel (%t) = (%c0) to (%c8) step (%c1) {
    vector.print %t : index
    %k = arith.muli %b, %b : index
    scf.parallel (%i) = (%c0) to (%n) step (%c1) {
      %at = arith.addi %i, %k : index
      memref.store %x, %mem[%at] : memref<?xf32>
    }
  }
  return
}
