//===- Reference.h - What a function may do, on chosen inputs ---*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_FOLD_CHECK_IR_REFERENCE_H
#define LLVM_TOOLS_FOLD_CHECK_IR_REFERENCE_H

#include "ir/Interpreter.h"
#include "support/Verdict.h"

namespace llvm::foldcheck {

/// Chooses inputs for a function and runs it as a specification.
class Reference {
public:
  /// \p HardwareVScales is set if the inputs are for machine code, which has
  /// no poison and takes fewer of them.
  Reference(const Function &F, uint64_t Seed,
            ArrayRef<unsigned> HardwareVScales = {});

  /// Calls \p Check on each input for which the function is defined, until one
  /// is not right. The objects of the input are cut down to what the function
  /// needs of them, so that any further access is out of bounds.
  Verdict forEachInput(function_ref<Verdict(Input &, Execution &)> Check);

private:
  void survey();
  std::vector<unsigned> chooseVScales() const;
  Input makeInput(unsigned VScale, std::optional<unsigned> MaskBits, bool Tame);
  Lanes makePointers(const Argument &A, unsigned Count, Input &In, bool Tame);
  Lanes makeMask(unsigned Count);
  Lanes makeNumbers(const Argument &A, unsigned Count, bool Tame);
  void tighten(Input &In, Execution &Allowed);

  const Function &F;
  Interpreter Specification;
  Random R;
  ArrayRef<unsigned> HardwareVScales;

  /// What the function's text suggests for its inputs.
  std::vector<uint64_t> Constants;
  std::vector<unsigned> ElementBytes;
  uint64_t Alignment = 1;
  bool UsesVScale = false;
  /// The chance that a pointer of the next input is null.
  unsigned NullPercent = 0;
};

/// The greatest alignment that \p F asks of an argument.
uint64_t getMaxArgumentAlignment(const Function &F);

/// The verdict on a function whose run \p E met something that has no model.
Verdict unsupportedRun(const Execution &E);

} // namespace llvm::foldcheck

#endif // LLVM_TOOLS_FOLD_CHECK_IR_REFERENCE_H
