//===- CTree.cpp - A C function as a tree ---------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "gen/CTree.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::foldcheck;

Code Code::shrinkable(StringRef Sort, StringRef Simplest, Code C) {
  Code Result;
  Result.Sort = Sort;
  Result.Simplest = Simplest;
  Result.append(std::move(C));
  return Result;
}

std::string Code::str() const {
  std::string Result = Text;
  for (const Code &Part : Parts)
    Result += Part.str();
  return Result;
}

/// Finds the outermost pieces of the sort \p Wanted within this one.
void Code::collect(StringRef Wanted, std::vector<Code> &Found) const {
  for (const Code &Part : Parts) {
    if (Part.Sort == Wanted)
      Found.push_back(Part);
    else
      Part.collect(Wanted, Found);
  }
}

std::vector<Code> Code::variants() const {
  std::vector<Code> Variants;
  if (!Sort.empty()) {
    Variants.emplace_back(Simplest);
    collect(Sort, Variants);
  }
  for (auto [Index, Part] : enumerate(Parts))
    for (Code &Smaller : Part.variants())
      Variants.emplace_back(*this).Parts[Index] = std::move(Smaller);
  return Variants;
}

bool foldcheck::mentions(StringRef Text, StringRef Name) {
  auto IsWord = [&](size_t At) {
    return At < Text.size() && (isAlnum(Text[At]) || Text[At] == '_');
  };
  for (size_t At = Text.find(Name); At != StringRef::npos;
       At = Text.find(Name, At + 1))
    if (!IsWord(At - 1) && !IsWord(At + Name.size()))
      return true;
  return false;
}

std::vector<StringRef> foldcheck::neededBy(StringRef User,
                                           ArrayRef<Declaration> Declarations) {
  std::vector<StringRef> Needed;
  for (const Declaration &D : reverse(Declarations))
    if (mentions(User, D.Name) ||
        any_of(Needed, [&](StringRef Text) { return mentions(Text, D.Name); }))
      Needed.insert(Needed.begin(), D.Text);
  return Needed;
}

std::string CFunction::str() const {
  std::string Text = Body.str();
  Text = Opening + join(neededBy(Text, Locals), "") + Text + Closing;
  std::string Result = Attributes + "void f(long n, long k";
  std::vector<StringRef> Parameters = neededBy(Text, Arrays);
  if (Parameters.empty())
    Parameters.push_back(Arrays[0].Text);
  for (StringRef Array : Parameters)
    Result += ", " + Array.str();
  Result += ") {\n";
  unsigned Depth = 1;
  for (StringRef Line : split(StringRef(Text).rtrim(), '\n')) {
    Depth -= Line.starts_with("}");
    Result.append(2 * Depth, ' ') += Line.str() + "\n";
    Depth += Line.ends_with("{");
  }
  return Result + "}\n";
}

Program CFunction::program() const {
  auto Shrink = [Original = *this] {
    std::vector<Program> Variants;
    CFunction Variant = Original;
    for (Code &Smaller : Original.Body.variants()) {
      Variant.Body = std::move(Smaller);
      Variants.push_back(Variant.program());
    }
    auto Size = [](const Program &P) {
      return std::make_pair(P.Text.size(), StringRef(P.Text));
    };
    llvm::stable_sort(Variants, [&](const Program &A, const Program &B) {
      return Size(A) < Size(B);
    });
    Variants.erase(llvm::unique(Variants,
                                [](const Program &A, const Program &B) {
                                  return A.Text == B.Text;
                                }),
                   Variants.end());
    erase_if(Variants, [Text = Original.str()](const Program &P) {
      return P.Text == Text;
    });
    return Variants;
  };
  return {str(), std::move(Shrink)};
}

CType CType::integer(unsigned Bits, bool IsSigned) {
  return *find_if(CTypes, [&](const CType &Ty) {
    return Ty.Bits == Bits && Ty.Kind == (IsSigned ? Signed : Unsigned);
  });
}
