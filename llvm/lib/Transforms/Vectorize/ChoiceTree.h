//===- ChoiceTree.h - Selects and phis that choose one value ----*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TRANSFORMS_VECTORIZE_CHOICETREE_H
#define LLVM_LIB_TRANSFORMS_VECTORIZE_CHOICETREE_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/User.h"

namespace llvm {

class Instruction;
class Loop;
class Value;

/// The selects and phis by which one iteration of a loop chooses among some
/// values, the leaves.
class ChoiceTree {
public:
  ChoiceTree(Instruction &Root, const Loop &L);

  /// Return true if \p V is a select in \p L, or a phi below its header.
  static bool isChoice(const Value *V, const Loop &L);

  /// The values among which \p Choice chooses.
  static User::op_range arms(Instruction &Choice);

  ArrayRef<Instruction *> choices() const { return Choices.getArrayRef(); }
  ArrayRef<Value *> leaves() const { return Leaves.getArrayRef(); }

  /// Build a tree beside this one that makes the same choices among other
  /// leaves, and return its root. A new leaf must dominate the old one's uses
  /// in the tree.
  Value *mirror(function_ref<Value *(Value *)> MapLeaf) const;

  /// Delete the tree, whose root must have no uses.
  void erase();

private:
  /// Each follows its operands.
  SmallSetVector<Instruction *, 4> Choices;
  SmallSetVector<Value *, 4> Leaves;
};

} // namespace llvm

#endif // LLVM_LIB_TRANSFORMS_VECTORIZE_CHOICETREE_H
