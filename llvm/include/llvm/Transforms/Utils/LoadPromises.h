//===- LoadPromises.h - What a load says of its value -----------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Metadata, attributes and flags let a plain or a masked read promise something
// of its result. This file says which of those a fold must drop when the read
// comes to yield other values, or to serve other users.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TRANSFORMS_UTILS_LOADPROMISES_H
#define LLVM_TRANSFORMS_UTILS_LOADPROMISES_H

#include "llvm/Analysis/MaskedAccess.h"
#include "llvm/IR/Operator.h"

namespace llvm {

/// Drop whatever makes a lane of \p Load, or of its passthru, poison for having
/// the wrong value. A promise of the result stays if \p Other makes it too.
inline void dropValuePromises(Instruction &Load,
                              const Instruction *Other = nullptr) {
  if (Other && Other->getType() != Load.getType())
    Other = nullptr;
  for (unsigned Kind :
       {LLVMContext::MD_range, LLVMContext::MD_nonnull, LLVMContext::MD_align})
    if (!Other || Load.getMetadata(Kind) != Other->getMetadata(Kind))
      Load.setMetadata(Kind, nullptr);

  auto *Call = dyn_cast<MaskedAccess>(&Load);
  if (!Call)
    return;
  auto *OtherCall = dyn_cast_if_present<MaskedAccess>(Other);
  for (Attribute::AttrKind Kind : {Attribute::Range, Attribute::NoFPClass,
                                   Attribute::NonNull, Attribute::Alignment}) {
    if (!OtherCall || Call->getRetAttr(Kind) != OtherCall->getRetAttr(Kind))
      Call->removeRetAttr(Kind);
    Call->removeParamAttr(Call->getPassThruArgNo(), Kind);
  }

  if (!isa<FPMathOperator>(Call))
    return;
  if (OtherCall)
    Call->andIRFlags(OtherCall);
  else
    Call->copyFastMathFlags(FastMathFlags());
}

/// The result of \p Earlier is about to stand in for that of \p Later. Drop
/// whatever could make it poison where the result of \p Later is not.
inline void weakenLoadForReuse(Instruction &Earlier, const Instruction &Later) {
  // A load that was speculated has the alias metadata of a masked one, which
  // held only for the lanes that were then used.
  Earlier.setAAMetadata(Earlier.getAAMetadata().merge(Later.getAAMetadata()));
  dropValuePromises(Earlier, &Later);
}

/// Drop the promise that no lane of \p Load, or of its passthru, is undef or
/// poison.
inline void allowPoisonLanes(Instruction &Load) {
  Load.setMetadata(LLVMContext::MD_noundef, nullptr);
  if (auto *Call = dyn_cast<MaskedAccess>(&Load)) {
    Call->removeRetAttr(Attribute::NoUndef);
    Call->removeParamAttr(Call->getPassThruArgNo(), Attribute::NoUndef);
  }
}

/// Give \p Load the metadata of the masked read \p Masked, except for promises
/// that do not extend to memory which \p Masked may not have read.
inline void copyMetadataForSpeculatedLoad(LoadInst &Load,
                                          const Instruction &Masked) {
  Load.copyMetadata(Masked);
  dropValuePromises(Load);
  allowPoisonLanes(Load);
  Load.setMetadata(LLVMContext::MD_invariant_load, nullptr);
}

} // namespace llvm

#endif // LLVM_TRANSFORMS_UTILS_LOADPROMISES_H
