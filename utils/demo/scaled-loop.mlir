// MLIR: a loop over 3, 5 and 7 prints four times its induction variable.
// Expect: 12 20 28
func.func @main() {
  %first = arith.constant 3 : index
  %end = arith.constant 8 : index
  %step = arith.constant 2 : index
  %four = arith.constant 4 : index
  scf.for %i = %first to %end step %step {
    %scaled = arith.muli %i, %four : index
    vector.print %scaled : index
  }
  return
}
