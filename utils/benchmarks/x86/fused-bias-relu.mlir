// Tail: two fused elementwise operations that meet in the output tile.
// C: void fused_bias_relu(float *out, float *x, float bias, long n)
!buffer = memref<65536xf32>
func.func @fused_bias_relu(%out: !buffer, %x: !buffer, %bias: f32, %n: index) {
  %c0 = arith.constant 0 : index
  %c8 = arith.constant 8 : index
  %zero = arith.constant dense<0.0> : vector<8xf32>
  %biases = vector.broadcast %bias : f32 to vector<8xf32>
  scf.for %i = %c0 to %n step %c8 {
    %left = affine.min affine_map<(i)[n] -> (n - i, 8)>(%i)[%n]
    %on = vector.create_mask %left : vector<8xi1>
    %v = vector.maskedload %x[%i], %on, %zero : !buffer, vector<8xi1>, vector<8xf32> into vector<8xf32>
    %biased = arith.addf %v, %biases : vector<8xf32>
    vector.maskedstore %out[%i], %on, %biased : !buffer, vector<8xi1>, vector<8xf32>
    %w = vector.maskedload %out[%i], %on, %zero : !buffer, vector<8xi1>, vector<8xf32> into vector<8xf32>
    %positive = arith.cmpf ogt, %w, %zero : vector<8xf32>
    %relu = arith.select %positive, %w, %zero : vector<8xi1>, vector<8xf32>
    vector.maskedstore %out[%i], %on, %relu : !buffer, vector<8xi1>, vector<8xf32>
  }
  return
}
