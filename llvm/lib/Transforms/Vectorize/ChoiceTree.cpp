//===- ChoiceTree.cpp - Selects and phis that choose one value ------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ChoiceTree.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/Instructions.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;

User::op_range ChoiceTree::arms(Instruction &Choice) {
  return drop_begin(Choice.operands(), isa<SelectInst>(Choice));
}

bool ChoiceTree::isChoice(const Value *V, const Loop &L) {
  const auto *I = dyn_cast<Instruction>(V);
  return I && L.contains(I) && !I->getType()->isVectorTy() &&
         (isa<SelectInst>(I) ||
          (isa<PHINode>(I) && I->getParent() != L.getHeader()));
}

ChoiceTree::ChoiceTree(Instruction &Root, const Loop &L) {
  assert(isChoice(&Root, L) && "the root must be a choice");
  SmallVector<Instruction *, 4> Path = {&Root};
  while (!Path.empty()) {
    User::op_range Arms = arms(*Path.back());
    Use *Unseen = find_if(Arms, [&](Value *Arm) {
      return isChoice(Arm, L) && !Choices.contains(cast<Instruction>(Arm));
    });
    if (Unseen != Arms.end()) {
      Path.push_back(cast<Instruction>(*Unseen));
      continue;
    }
    for (Value *Arm : Arms)
      if (!isChoice(Arm, L))
        Leaves.insert(Arm);
    Choices.insert(Path.pop_back_val());
  }
}

Value *ChoiceTree::mirror(function_ref<Value *(Value *)> MapLeaf) const {
  SmallDenseMap<Value *, Value *, 8> Mirror;
  for (Value *Leaf : Leaves)
    Mirror[Leaf] = MapLeaf(Leaf);

  Type *Ty = Mirror[Leaves.front()]->getType();
  for (Instruction *Choice : Choices) {
    Instruction *New;
    if (auto *Select = dyn_cast<SelectInst>(Choice)) {
      New = SelectInst::Create(
          Select->getCondition(), Mirror[Select->getTrueValue()],
          Mirror[Select->getFalseValue()], "", Select->getIterator());
    } else {
      auto *Phi = cast<PHINode>(Choice);
      PHINode *NewPhi = PHINode::Create(Ty, Phi->getNumIncomingValues(), "",
                                        Phi->getIterator());
      for (auto [Arm, Pred] : zip_equal(Phi->incoming_values(), Phi->blocks()))
        NewPhi->addIncoming(Mirror[Arm], Pred);
      New = NewPhi;
    }
    New->setDebugLoc(Choice->getDebugLoc());
    Mirror[Choice] = New;
  }
  return Mirror[Choices.back()];
}

void ChoiceTree::erase() {
  [[maybe_unused]] bool Erased =
      RecursivelyDeleteTriviallyDeadInstructions(Choices.back());
  assert(Erased && "the root is still used");
  Choices.clear();
  Leaves.clear();
}
