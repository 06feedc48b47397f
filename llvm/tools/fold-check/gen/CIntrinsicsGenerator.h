//===- CIntrinsicsGenerator.h - Random C with intrinsics --------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_FOLD_CHECK_GEN_CINTRINSICSGENERATOR_H
#define LLVM_TOOLS_FOLD_CHECK_GEN_CINTRINSICSGENERATOR_H

#include "gen/CTree.h"
#include "support/Random.h"

namespace llvm::foldcheck {

struct IntrinsicsOptions {
  enum { AVX2, AVX512, SVE } Set;
  /// AVX-512: each level includes those before it.
  enum { Base, VBMI2, FP16 } Level = Base;
  /// AVX-512: whether to use only the intrinsics that become generic IR.
  bool OnlyGeneric = false;
  /// SVE: whether some functions run in streaming mode.
  bool Streaming = false;
  /// Whether the functions are C++ coroutines.
  bool Coroutines = false;
};

/// A function that mixes masked accesses with ordinary code. It expects vectors
/// of at most 64 bytes, and -fno-strict-aliasing.
CFunction generateAVXFunction(Random &R, IntrinsicsOptions Options);
CFunction generateSVEFunction(Random &R, IntrinsicsOptions Options);

/// The helpers that such functions use.
ArrayRef<Declaration> getCIntrinsicsPrelude();

/// Makes the statements and the addresses. A subclass spells the vectors.
///
/// All the arrays, buffers and vectors of a function have one integer type. The
/// variables v and w are vectors, m and p masks, and len a number of bytes that
/// is less than a vector's.
class CIntrinsicsGenerator {
public:
  virtual ~CIntrinsicsGenerator() = default;
  CFunction generate();

protected:
  CIntrinsicsGenerator(Random &R, IntrinsicsOptions Options)
      : R(R), Options(Options) {}

  /// The operands of an access.
  struct Place {
    Code Mask, Address;
    /// Whether four vectors' bytes exist at the address, and not just one's.
    bool IsRoomy;
  };

  virtual std::string vectorType() const = 0;
  virtual std::string maskType() const = 0;
  /// Whether a vector has a size, and so can live across a suspension.
  virtual bool isSized() const = 0;
  virtual std::string splat(StringRef Scalar) const = 0;
  virtual std::string firstLanes(StringRef Count) const = 0;
  virtual Code constantMask() = 0;
  virtual Code compare(Code A, Code B) = 0;
  virtual Code logic(Code A, Code B) = 0;
  virtual Code maskOperation(unsigned Depth) = 0;
  virtual Code vectorOperation(unsigned Depth) = 0;
  virtual Code plainLoad(Code Address) = 0;
  virtual Code plainStore(Code Address, Code Value) = 0;
  /// A contiguous access. The inactive lanes of the load are zero.
  virtual Code maskedLoad(const Place &P) = 0;
  virtual Code maskedStore(const Place &P, Code Value) = 0;
  /// An access that gathers, scatters, packs or converts.
  virtual Code specialLoad(const Place &P, unsigned Depth) = 0;
  virtual Code specialStore(const Place &P, Code Value) = 0;

  Code vector(unsigned Depth);
  Code mask(unsigned Depth);

  Random &R;
  IntrinsicsOptions Options;
  CFunction F;
  /// Set by the subclass: the lanes' type, and the most bytes in a vector.
  CType Element = CTypes[0];
  int VectorBytes = 0;

private:
  void declare();
  Code variable(StringRef Name);
  Code arrayAddress();
  Place place();
  Code length();
  Code store(const Place &P);
  Code newLength(StringRef Index);
  Code assignment(StringRef Index);
  Code memoryCall();
  Code loop(Code Body);
  Code overwrite();
  Code parkInBuffer();
  Code relatedMasks();
  Code statement(unsigned Depth);
  Code block(unsigned Depth, unsigned Count);

  /// Earlier places and masks, which later accesses tend to repeat.
  std::vector<Place> Places;
  std::vector<Code> Masks;
  std::vector<Declaration> Initial;
  int BufferBytes = 0;
  unsigned Buffers = 0, Specials = 0;
  bool HasVariables = true, InLoop = false;
};

} // namespace llvm::foldcheck

#endif // LLVM_TOOLS_FOLD_CHECK_GEN_CINTRINSICSGENERATOR_H
