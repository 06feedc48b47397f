//===- Text.cpp - Building and editing text -------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "support/Text.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

using namespace llvm;
using namespace llvm::foldcheck;

std::string foldcheck::prefixLines(StringRef Prefix, StringRef Text) {
  std::string Result;
  for (StringRef Line : split(Text.rtrim(), '\n'))
    Result +=
        formatv("{0}\n", StringRef(Prefix.str() + Line.str()).rtrim()).str();
  return Result;
}

std::string foldcheck::replaceMatches(StringRef Text, StringRef Pattern,
                                      StringRef With) {
  Regex Matcher(Pattern);
  std::string Result;
  SmallVector<StringRef, 4> Groups;
  while (Matcher.match(Text, &Groups) && !Groups[0].empty()) {
    size_t End = Groups[0].end() - Text.begin();
    Result += Matcher.sub(With, Text.take_front(End));
    Text = Text.drop_front(End);
  }
  return Result += Text;
}
