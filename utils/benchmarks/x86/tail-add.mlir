// Tail: an elementwise sum, as the masked vectoriser of linalg emits it.
// C: void tail_add(float *out, float *a, float *b, long n)
!buffer = memref<65536xf32>
func.func @tail_add(%out: !buffer, %a: !buffer, %b: !buffer, %n: index) {
  %c0 = arith.constant 0 : index
  %c8 = arith.constant 8 : index
  %zero = arith.constant dense<0.0> : vector<8xf32>
  scf.for %i = %c0 to %n step %c8 {
    %left = affine.min affine_map<(i)[n] -> (n - i, 8)>(%i)[%n]
    %on = vector.create_mask %left : vector<8xi1>
    %x = vector.maskedload %a[%i], %on, %zero : !buffer, vector<8xi1>, vector<8xf32> into vector<8xf32>
    %y = vector.maskedload %b[%i], %on, %zero : !buffer, vector<8xi1>, vector<8xf32> into vector<8xf32>
    %sum = arith.addf %x, %y : vector<8xf32>
    vector.maskedstore %out[%i], %on, %sum : !buffer, vector<8xi1>, vector<8xf32>
  }
  return
}
