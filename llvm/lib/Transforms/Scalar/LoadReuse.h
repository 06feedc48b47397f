//===- LoadReuse.h - Reuse of one load's result for another -----*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TRANSFORMS_SCALAR_LOADREUSE_H
#define LLVM_LIB_TRANSFORMS_SCALAR_LOADREUSE_H

#include "llvm/Analysis/MaskedAccess.h"
#include "llvm/IR/Operator.h"

namespace llvm {

/// The result of \p Earlier is about to stand in for that of \p Later; each is
/// a plain or a masked read. Drop whatever could make it poison where the
/// result of \p Later is not.
inline void weakenLoadForReuse(Instruction &Earlier, const Instruction &Later) {
  // A load that was speculated has the alias metadata of a masked one, which
  // held only for the lanes that were then used.
  Earlier.setAAMetadata(Earlier.getAAMetadata().merge(Later.getAAMetadata()));

  bool SameType = Earlier.getType() == Later.getType();
  for (unsigned Kind :
       {LLVMContext::MD_range, LLVMContext::MD_nonnull, LLVMContext::MD_align})
    if (!SameType || Earlier.getMetadata(Kind) != Later.getMetadata(Kind))
      Earlier.setMetadata(Kind, nullptr);

  auto *Call = dyn_cast<MaskedAccess>(&Earlier);
  if (!Call)
    return;
  auto *LaterCall = SameType ? dyn_cast<MaskedAccess>(&Later) : nullptr;
  for (Attribute::AttrKind Kind : {Attribute::Range, Attribute::NoFPClass,
                                   Attribute::NonNull, Attribute::Alignment}) {
    if (!LaterCall || Call->getRetAttr(Kind) != LaterCall->getRetAttr(Kind))
      Call->removeRetAttr(Kind);
    Call->removeParamAttr(Call->getPassThruArgNo(), Kind);
  }

  if (!isa<FPMathOperator>(Call))
    return;
  if (LaterCall)
    Call->andIRFlags(LaterCall);
  else
    Call->copyFastMathFlags(FastMathFlags());
}

} // namespace llvm

#endif // LLVM_LIB_TRANSFORMS_SCALAR_LOADREUSE_H
