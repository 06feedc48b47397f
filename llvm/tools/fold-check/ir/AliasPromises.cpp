//===- AliasPromises.cpp - What alias metadata rules out ------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ir/AliasPromises.h"
#include "llvm/Analysis/ScopedNoAliasAA.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/Analysis/TypeBasedAliasAnalysis.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;
using namespace llvm::foldcheck;

static bool isInvariant(const Instruction &I) {
  return I.hasMetadata(LLVMContext::MD_invariant_load);
}

InstructionPairs foldcheck::findDisjointAccesses(const Function &F) {
  InstructionPairs Pairs;
  if (none_of(instructions(F), [](const Instruction &I) {
        return I.getAAMetadata() || isInvariant(I);
      }))
    return Pairs;

  // These two analyses look at nothing but the metadata, which they define.
  TypeBasedAAResult ByType;
  ScopedNoAliasAAResult ByScope;
  TargetLibraryInfoImpl Library;
  TargetLibraryInfo TLI(Library);
  AAResults AA(TLI);
  AA.addAAResult(ByType);
  AA.addAAResult(ByScope);

  SmallVector<const Instruction *> Accesses;
  for (const Instruction &I : instructions(F))
    if (I.mayReadOrWriteMemory())
      Accesses.push_back(&I);
  auto Place = [&](const Instruction *I) {
    return MemoryLocation::getBeforeOrAfter(&F, I->getAAMetadata());
  };
  for (const Instruction *A : Accesses)
    for (const Instruction *B : Accesses)
      if (isInvariant(*A) || isInvariant(*B) ||
          AA.isNoAlias(Place(A), Place(B)))
        Pairs.insert({A, B});
  return Pairs;
}
