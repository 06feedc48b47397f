//===- MaskedGenerator.h - Random masked accesses ---------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_FOLD_CHECK_GEN_MASKEDGENERATOR_H
#define LLVM_TOOLS_FOLD_CHECK_GEN_MASKEDGENERATOR_H

#include "gen/IRText.h"
#include <optional>

namespace llvm::foldcheck {

struct MaskedTarget {
  /// The chance that a function's vectors are scalable, in percent.
  unsigned ScalablePercent = 0;
  bool HasSVE = false, IsX86 = false, BigEndian = false;
  /// Whether the function will be run as machine code. If so, it returns
  /// nothing and takes only pointers and integers, in registers.
  bool Executed = false;
  /// Whether floating-point vectors follow IEEE 754 and need no run-time
  /// library.
  bool HasFloats = true;
  /// The least vscale that a function may claim.
  unsigned MinVScale = 1;
  /// Whether half of the functions have 32 lanes.
  bool HasLongVectors = false;
};

/// How many arguments an executed function may have.
constexpr unsigned MaxRegisterArguments = 6;

/// Writes a function that loads, stores and computes with one number of lanes.
/// Most folds need two accesses with the same address and mask, so each choice
/// prefers what was used last.
class MaskedGenerator : IRText {
public:
  MaskedGenerator(Random &R, const MaskedTarget &Target)
      : IRText(R), Target(Target) {}

  std::string generate();

private:
  enum AccessKind { Plain, Masked, Scattered, Packed };

  struct Pointer {
    Operand Address;
    /// The alignment that an access may claim beyond its element's.
    unsigned Alignment;
    bool OnStack;
  };

  /// The values that dominate the next instruction.
  struct Scope {
    std::vector<Operand> Values, Masks, Counts, Addresses;
    std::vector<Pointer> Pointers;
  };

  // MaskedGenerator.cpp: statements and control flow.
  void chooseShape();
  void statements(unsigned Count);
  void load();
  void store();
  void scalarAccess();
  void compute();
  void extend();
  void branch();
  void loop();
  Shape accessShape();
  AccessKind accessKind(Shape Ty);
  unsigned alignment(Shape Ty, unsigned Allowed);
  std::pair<std::string, std::string> promises(const Operand &Passthru);
  void produce(const Operand &Value);
  void observe(const Operand &Value);
  void observeUnused(size_t Keep);

  // MaskedIdioms.cpp: what front ends and the vectorizer write.
  void useACLE();
  void accessBySVEOffsets();
  void gatherWithAVX2();
  void convertIf();
  void updateCopy();
  bool hasACLE() const {
    return Target.HasSVE && Main.Scalable && Main.isInteger() &&
           (Main.Lanes == 2 || Main.Lanes == 4 || Main.Lanes == 8);
  }

  // MaskedSIMD.cpp: what SIMD libraries and their users write.
  bool useSIMDIdiom();
  void blendBack();
  void padRow();
  void computeWithLoad();
  void storeClamped();
  void packInBuffer();
  void duplicate();
  void loopOverWholeVectors();
  Operand maskOfBits();
  Operand patternMask();

  // MaskedOperands.cpp: values, masks and addresses.
  Operand input(Shape Ty, StringRef Stem);
  Operand slot(std::optional<Operand> &Buffer, unsigned &Used, Shape Ty,
               StringRef Stem);
  Operand use(const Operand &Value);
  Operand value(Shape Ty);
  Operand freshValue(Shape Ty);
  Operand passthru(Shape Ty);
  Operand mask();
  Operand freshMask();
  Operand constantMask();
  Operand derivedMask();
  Operand countedMask();
  Operand invert(const Operand &Mask);
  Operand reverse(const Operand &Vector);
  Operand count(Shape Ty);
  int nearLaneCount();
  Operand steps(Shape Ty, int First, int Stride);
  Pointer pointer();
  Pointer freshPointer();
  Operand addresses(Shape Ty);
  Operand indices(int Stride);
  Shape maskShape() const { return Main.withBits(1); }

  const MaskedTarget &Target;
  /// The type of most accesses.
  Shape Main;
  unsigned MinVScale = 1, MaxVScale = 0;
  /// The type of the scalars that count lanes.
  Shape Counter;
  /// What this function favours, so that rare sequences are not too rare: the
  /// chances of a new mask or pointer and of a further store, and an access.
  unsigned Novelty = 0, ExtraStores = 0;
  std::optional<AccessKind> Theme;
  Scope Live;
  std::vector<Pointer> PointerArguments;
  /// The results that nothing uses yet.
  std::vector<Operand> Unused;
  /// Where inputs come from and results go, and how many bytes are taken.
  std::optional<Operand> In, Out;
  unsigned InBytes = 0, OutBytes = 0;
};

} // namespace llvm::foldcheck

#endif // LLVM_TOOLS_FOLD_CHECK_GEN_MASKEDGENERATOR_H
