//===- CTree.h - A C function as a tree -------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_FOLD_CHECK_GEN_CTREE_H
#define LLVM_TOOLS_FOLD_CHECK_GEN_CTREE_H

#include "support/Program.h"
#include "support/Text.h"

namespace llvm::foldcheck {

/// A piece of C: some text, or a sequence of pieces.
class Code {
public:
  Code() = default;
  Code(std::string Text) : Text(std::move(Text)) {}
  Code(StringRef Text) : Text(Text) {}
  Code(const char *Text) : Text(Text) {}
  Code(int Number) : Text(std::to_string(Number)) {}
  Code(std::initializer_list<Code> Parts) : Parts(Parts) {}

  /// Lets shrinking replace \p C by a piece of the same \p Sort within it, or
  /// by the text \p Simplest. Neither may give a program undefined behaviour.
  static Code shrinkable(StringRef Sort, StringRef Simplest, Code C);
  /// A statement, which shrinking may remove.
  static Code statement(Code C) {
    return shrinkable("statement", "", std::move(C));
  }

  void append(Code Part) { Parts.push_back(std::move(Part)); }
  std::string str() const;
  /// The trees that differ from this one by one replacement.
  std::vector<Code> variants() const;

private:
  void collect(StringRef Wanted, std::vector<Code> &Found) const;

  std::string Text, Sort, Simplest;
  std::vector<Code> Parts;
};

/// Whether the identifier \p Name occurs in \p Text.
bool mentions(StringRef Text, StringRef Name);

/// Something that is written out only if its name is mentioned. It may mention
/// those before it.
struct Declaration {
  std::string Name, Text;
};

/// The text of those of \p Declarations that \p User needs, in order.
std::vector<StringRef> neededBy(StringRef User,
                                ArrayRef<Declaration> Declarations);

/// A function `void f(long n, long k, ...)` whose other parameters are arrays.
struct CFunction {
  /// What the caller guarantees. An array has BytesBefore bytes before its
  /// address, and from there ElementsPerN * n elements and BytesAfter bytes.
  static constexpr unsigned MaxArrays = 8, MaxK = 31, BytesBefore = 64,
                            ElementsPerN = 4, BytesAfter = 512;

  std::vector<Declaration> Arrays, Locals;
  Code Body;
  /// What stands before `void`, and around the locals and the body.
  std::string Attributes, Opening, Closing;

  std::string str() const;
  Program program() const;
};

/// An arithmetic type of C.
struct CType {
  StringRef Name;
  enum { Signed, Unsigned, Float } Kind;
  unsigned Bits;

  bool isFloat() const { return Kind == Float; }
  bool operator==(const CType &Other) const { return Name == Other.Name; }

  static CType integer(unsigned Bits, bool IsSigned);
};

inline constexpr CType CTypes[] = {
    {"int8_t", CType::Signed, 8},   {"uint8_t", CType::Unsigned, 8},
    {"int16_t", CType::Signed, 16}, {"uint16_t", CType::Unsigned, 16},
    {"int32_t", CType::Signed, 32}, {"uint32_t", CType::Unsigned, 32},
    {"int64_t", CType::Signed, 64}, {"uint64_t", CType::Unsigned, 64},
    {"float", CType::Float, 32},    {"double", CType::Float, 64}};

} // namespace llvm::foldcheck

#endif // LLVM_TOOLS_FOLD_CHECK_GEN_CTREE_H
