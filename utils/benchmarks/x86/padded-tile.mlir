// Scratch buffer: a partial tile is padded in a local buffer, then used whole.
// C: void padded_tile(float *out, float *x, float pad, long n)
!buffer = memref<65536xf32>
func.func @padded_tile(%out: !buffer, %x: !buffer, %pad: f32, %n: index) {
  %c0 = arith.constant 0 : index
  %c8 = arith.constant 8 : index
  %zero = arith.constant dense<0.0> : vector<8xf32>
  %pads = vector.broadcast %pad : f32 to vector<8xf32>
  %tile = memref.alloca() : memref<8xf32>
  scf.for %i = %c0 to %n step %c8 {
    %left = affine.min affine_map<(i)[n] -> (n - i, 8)>(%i)[%n]
    %on = vector.create_mask %left : vector<8xi1>
    vector.store %pads, %tile[%c0] : memref<8xf32>, vector<8xf32>
    %v = vector.maskedload %x[%i], %on, %zero : !buffer, vector<8xi1>, vector<8xf32> into vector<8xf32>
    vector.maskedstore %tile[%c0], %on, %v : memref<8xf32>, vector<8xi1>, vector<8xf32>
    %padded = vector.load %tile[%c0] : memref<8xf32>, vector<8xf32>
    %square = arith.mulf %padded, %padded : vector<8xf32>
    vector.store %square, %out[%i] : !buffer, vector<8xf32>
  }
  return
}
