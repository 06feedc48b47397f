//===- MaskedAccessSupport.h - What back ends can take ----------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A fold of a masked access leaves plain accesses, selects and shuffles, and
// keeps in registers what was in memory. All of that is valid IR, but not every
// back end that can compile the access can compile it too.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_ANALYSIS_MASKEDACCESSSUPPORT_H
#define LLVM_ANALYSIS_MASKEDACCESSSUPPORT_H

#include "llvm/Analysis/MaskedAccess.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/Debug.h"
#include "llvm/Support/raw_ostream.h"
#include "llvm/TargetParser/Triple.h"

namespace llvm {

/// Return true if a masked access to a \p Ty in \p F may be replaced by other
/// vector operations. This parses the triple, so ask it last.
inline bool canRewriteMaskedAccess(const Function &F, const VectorType &Ty) {
  Triple TT(F.getParent()->getTargetTriple());
  auto Refuse = [&](StringRef Why) {
    DEBUG_WITH_TYPE("masked-access", dbgs() << "Keeping an access to " << Ty
                                            << " masked: " << Why << '\n');
    return false;
  };

  // HVX emulates a masked load with many instructions, and cannot select every
  // cast of a mask. VE lacks most shuffles and selects.
  if (TT.getArch() == Triple::hexagon || TT.isVE())
    return Refuse("the target lacks what would replace it");

  // MSA does not finish casting some vectors that it has to widen.
  if (TT.isMIPS() && !isPowerOf2_32(Ty.getElementCount().getKnownMinValue()))
    return Refuse("the target cannot cast such a vector");

  // A scalable value that lives longer may need a place in a coroutine's frame,
  // which has a fixed size, or in a stack frame that SEH cannot describe.
  if (isa<ScalableVectorType>(Ty) &&
      (F.isPresplitCoroutine() || TT.isOSWindows()))
    return Refuse("the frame cannot hold a scalable value");

  // Other targets lower half and bfloat only for some operations and sizes.
  return !Ty.getElementType()->is16bitFPTy() || TT.isX86() || TT.isAArch64() ||
         TT.isAMDGCN() || TT.getArch() == Triple::UnknownArch ||
         Refuse("the target has few operations on such lanes");
}

inline bool canRewriteMaskedAccess(const MaskedAccess &Access) {
  auto Allows = [&](const Type *Ty) {
    auto *VecTy = dyn_cast<VectorType>(Ty);
    return !VecTy || canRewriteMaskedAccess(*Access.getFunction(), *VecTy);
  };
  // A plain access would take over the type of a cast of its data.
  auto *Stored = dyn_cast<BitCastInst>(Access.getData());
  if (Access.isWrite() && Stored && !Allows(Stored->getSrcTy()))
    return false;
  if (Access.hasOneUse() && isa<BitCastInst>(Access.user_back()) &&
      !Allows(Access.user_back()->getType()))
    return false;
  return Allows(Access.getVectorType());
}

} // namespace llvm

#endif // LLVM_ANALYSIS_MASKEDACCESSSUPPORT_H
