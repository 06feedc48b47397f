// Gather: a table look-up at indices that are known only at run time.
// C: void embedding(float *out, float *table, int32_t *index, long n)
!buffer = memref<65536xf32>
func.func @embedding(%out: !buffer, %table: !buffer, %index: memref<65536xi32>, %n: index) {
  %c0 = arith.constant 0 : index
  %c8 = arith.constant 8 : index
  %zero = arith.constant dense<0.0> : vector<8xf32>
  %none = arith.constant dense<0> : vector<8xi32>
  scf.for %i = %c0 to %n step %c8 {
    %left = affine.min affine_map<(i)[n] -> (n - i, 8)>(%i)[%n]
    %on = vector.create_mask %left : vector<8xi1>
    %at = vector.maskedload %index[%i], %on, %none : memref<65536xi32>, vector<8xi1>, vector<8xi32> into vector<8xi32>
    %v = vector.gather %table[%c0][%at], %on, %zero : !buffer, vector<8xi32>, vector<8xi1>, vector<8xf32> into vector<8xf32>
    vector.maskedstore %out[%i], %on, %v : !buffer, vector<8xi1>, vector<8xf32>
  }
  return
}
