//===- Shrink.cpp - Smaller variants of a program -------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "driver/Shrink.h"
#include "support/Text.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"

using namespace llvm;
using namespace llvm::foldcheck;

using Lines = std::vector<std::string>;

/// The names of the values that \p Line mentions, as slices of it.
static SmallVector<StringRef> names(StringRef Line) {
  SmallVector<StringRef> Names;
  for (size_t At = Line.find('%'); At != StringRef::npos;
       At = Line.find('%', At + 1))
    Names.push_back(
        Line.substr(At, 1 + Line.substr(At + 1).take_while(isAlnum).size()));
  return Names;
}

static bool opensRegion(StringRef Line) { return Line.ends_with("{"); }
static bool closesRegion(StringRef Line) {
  return Line.ltrim().starts_with("}");
}

/// The value that \p Line defines, if the line is a whole operation.
static StringRef definition(StringRef Line) {
  return Line.ltrim().starts_with("%") && !opensRegion(Line) ? names(Line)[0]
                                                             : "";
}

static std::string rename(StringRef Line, StringRef From, StringRef To) {
  std::string Result = Line.str();
  SmallVector<StringRef> Names = names(Line);
  for (StringRef Name : reverse(Names))
    if (Name == From)
      Result.replace(Name.begin() - Line.begin(), Name.size(), To);
  return Result;
}

/// Removes the operations whose results are not used.
static Lines prune(Lines Body) {
  StringMap<unsigned> Mentions;
  for (StringRef Line : Body)
    for (StringRef Name : names(Line))
      ++Mentions[Name];
  for (size_t I = Body.size(); I--;) {
    if (Mentions.lookup(definition(Body[I])) != 1)
      continue;
    for (StringRef Name : names(Body[I]))
      --Mentions[Name];
    Body.erase(Body.begin() + I);
  }
  return Body;
}

/// The line that ends the region which line \p First opens.
static size_t regionEnd(const Lines &Body, size_t First) {
  size_t Last = First;
  for (int Depth = 1; Depth && Last + 1 < Body.size();) {
    ++Last;
    Depth += opensRegion(Body[Last]) - closesRegion(Body[Last]);
  }
  return Last;
}

/// Patterns for the parts of a line that can be made simpler, and their
/// replacements.
static const char *const Simplifications[][2] = {
    {", ![a-z]+ !\\{[^}]*\\}", ""},
    {" (range|nofpclass|dereferenceable|vscale_range)\\([^)]*\\)", ""},
    {" (noundef|noalias|inbounds|nuw|nsw|nneg|nomerge|sanitize_[a-z]+)", ""},
    {" overflow<[^>]*>", ""},
    {"br i1 [^,]*, (label [^,]*), .*", "br \\1"},
    {"br i1 [^,]*, label [^,]*, ", "br "},
};

static std::vector<Program> shrink(StringRef Function) {
  Lines Body;
  for (StringRef Line : split(Function.rtrim(), '\n'))
    Body.push_back(Line.str());

  std::vector<std::string> Variants;
  auto Add = [&](const Lines &Variant) {
    for (const Lines &Form : {Variant, prune(Variant)})
      if (std::string Text = join(Form, "\n") + "\n"; Text != Function)
        Variants.push_back(Text);
  };
  auto Without = [&](size_t First, size_t Last) {
    Lines Variant = Body;
    Variant.erase(Variant.begin() + First, Variant.begin() + Last + 1);
    return Variant;
  };
  auto AddEdit = [&](size_t I, StringRef Pattern, StringRef With) {
    Lines Variant = Body;
    Variant[I] = replaceMatches(Body[I], Pattern, With);
    if (Variant[I] != Body[I])
      Add(Variant);
  };

  SmallVector<StringRef> Arguments = names(Body[0]);
  for (StringRef Argument : Arguments) {
    AddEdit(0, formatv(", [^%]*{0}([,)])", Argument).str(), "\\1");
    AddEdit(0, formatv("@f\\([^%]*{0}, ", Argument).str(), "@f(");
  }
  for (size_t I = 0; I + 1 < Body.size(); ++I) {
    for (auto [Pattern, With] : Simplifications)
      AddEdit(I, Pattern, With);
    if (!I || closesRegion(Body[I]))
      continue;
    if (opensRegion(Body[I])) {
      Add(Without(I, regionEnd(Body, I)));
      continue;
    }
    StringRef Defined = definition(Body[I]);
    if (Defined.empty()) {
      Add(Without(I, I));
      continue;
    }
    SmallVector<StringRef> Substitutes = names(Body[I]);
    Substitutes[0] = "zeroinitializer";
    append_range(Substitutes, Arguments);
    for (StringRef Substitute : Substitutes) {
      Lines Variant = Without(I, I);
      for (std::string &Line : Variant)
        Line = rename(Line, Defined, Substitute);
      Add(Variant);
    }
  }

  auto Size = [](const std::string &Text) {
    return std::make_tuple(StringRef(Text).count('\n'), Text.size(),
                           StringRef(Text));
  };
  llvm::sort(Variants,
             [&](const auto &A, const auto &B) { return Size(A) < Size(B); });
  Variants.erase(llvm::unique(Variants), Variants.end());
  std::vector<Program> Programs;
  transform(Variants, std::back_inserter(Programs), shrinkByLines);
  return Programs;
}

Program foldcheck::shrinkByLines(std::string Function) {
  return {Function, [Function] { return shrink(Function); }};
}
