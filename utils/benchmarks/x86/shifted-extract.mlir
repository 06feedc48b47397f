// Gather: x[i + shift], which the vectoriser did not know to be contiguous.
// C: void shifted_extract(float *out, float *x, long shift, long n)
!buffer = memref<65536xf32>
func.func @shifted_extract(%out: !buffer, %x: !buffer, %shift: index, %n: index) {
  %c0 = arith.constant 0 : index
  %c8 = arith.constant 8 : index
  %zero = arith.constant dense<0.0> : vector<8xf32>
  %lanes = arith.constant dense<[0, 1, 2, 3, 4, 5, 6, 7]> : vector<8xindex>
  scf.for %i = %c0 to %n step %c8 {
    %left = affine.min affine_map<(i)[n] -> (n - i, 8)>(%i)[%n]
    %on = vector.create_mask %left : vector<8xi1>
    %first = arith.addi %i, %shift : index
    %firsts = vector.broadcast %first : index to vector<8xindex>
    %at = arith.addi %firsts, %lanes : vector<8xindex>
    %v = vector.gather %x[%c0][%at], %on, %zero : !buffer, vector<8xindex>, vector<8xi1>, vector<8xf32> into vector<8xf32>
    vector.maskedstore %out[%i], %on, %v : !buffer, vector<8xi1>, vector<8xf32>
  }
  return
}
