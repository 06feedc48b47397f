//===- CCall.h - One call of a C function -----------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_FOLD_CHECK_FAMILIES_CCALL_H
#define LLVM_TOOLS_FOLD_CHECK_FAMILIES_CCALL_H

#include "families/CDriver.h"
#include "gen/CTree.h"
#include "support/Verdict.h"
#include "llvm/ADT/bit.h"
#include "llvm/Support/Error.h"

namespace llvm::foldcheck {

/// The head of a function in the form that CFunction describes.
struct CSignature {
  struct Array {
    StringRef Name;
    CType Ty;
    bool IsConst, IsRestrict;
  };

  StringRef Name;
  unsigned Line;
  std::vector<Array> Arrays;
};

/// Finds each line of \p Source that begins with `void NAME(`.
Expected<std::vector<CSignature>> readSignatures(StringRef Source);

/// The arguments and the memory of a call. An array's contents depend on its
/// name and not on its place, so they stay as they are while a function
/// shrinks.
class CCall {
public:
  /// \p Length is SVE's vector length in bytes, or zero.
  CCall(const CSignature &F, uint64_t Seed, unsigned Length, endianness Order);

  /// Appends to \p Script this call of the functions at the given addresses.
  void write(uint32_t Tested, uint32_t Reference, std::string &Script) const;
  /// Takes the driver's reply from \p Replies, if it is there.
  std::optional<Verdict> judge(StringRef &Replies) const;

private:
  /// The memory of an array, and of those that overlap it.
  struct Object {
    const CSignature::Array *Owner;
    uint32_t Begin, End;
  };

  void addObject(ArrayRef<unsigned> Sharers, uint64_t Seed);
  uint64_t read(StringRef Memory, uint32_t Offset, CType Ty) const;
  uint32_t offsetOf(const CSignature::Array &A) const {
    return Call.Arrays[&A - F.Arrays.data()];
  }
  std::string printPlace(const Object &O, uint32_t Offset) const;
  std::string printElements(StringRef Memory, const Object &O, uint32_t Offset,
                            unsigned Count) const;
  std::string printInput(const DriverReply &Reply) const;
  Verdict compare(StringRef Expected, StringRef Actual) const;

  const CSignature &F;
  endianness Order;
  DriverCall Call = {};
  /// The last one is guarded.
  std::vector<Object> Objects;
  std::string Image;
};

} // namespace llvm::foldcheck

#endif // LLVM_TOOLS_FOLD_CHECK_FAMILIES_CCALL_H
