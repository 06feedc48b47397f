//===- NewMaskedAccesses.h - Where masks do no harm -------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_ANALYSIS_NEWMASKEDACCESSES_H
#define LLVM_ANALYSIS_NEWMASKEDACCESSES_H

#include "llvm/IR/Function.h"
#include "llvm/IR/Module.h"
#include "llvm/TargetParser/Triple.h"

namespace llvm {

/// Return true if scalar accesses in \p F may be made masked ones for speed.
inline bool mayMaskScalarAccesses(const Function &F) {
  // These sanitizers skip masked accesses, or fail on scalable ones.
  if (F.hasFnAttribute(Attribute::SanitizeHWAddress) ||
      F.hasFnAttribute(Attribute::SanitizeMemory) ||
      F.hasFnAttribute(Attribute::SanitizeNumericalStability) ||
      F.hasFnAttribute(Attribute::SanitizeThread) ||
      F.hasFnAttribute("sanitize-dataflow"))
    return false;

  // SEH cannot describe a frame that holds a scalable vector.
  Triple TT(F.getParent()->getTargetTriple());
  return !TT.isAArch64() || !TT.isOSWindows();
}

} // namespace llvm

#endif // LLVM_ANALYSIS_NEWMASKEDACCESSES_H
