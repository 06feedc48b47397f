//===- Text.h - Building and editing text -----------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_FOLD_CHECK_SUPPORT_TEXT_H
#define LLVM_TOOLS_FOLD_CHECK_SUPPORT_TEXT_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/FormatVariadic.h"
#include <string>

namespace llvm::foldcheck {

/// The result of formatv, for values that make random choices. Braces evaluate
/// them from left to right, whichever compiler built the tool; a call need not.
struct Formatted {
  template <typename... Ts>
  Formatted(const char *Format, const Ts &...Values)
      : Text(formatv(Format, Values...)) {}

  std::string Text;
};

/// Puts \p Prefix before each line of \p Text.
std::string prefixLines(StringRef Prefix, StringRef Text);

/// Replaces every match of the regular expression \p Pattern in \p Text.
std::string replaceMatches(StringRef Text, StringRef Pattern, StringRef With);

} // namespace llvm::foldcheck

#endif // LLVM_TOOLS_FOLD_CHECK_SUPPORT_TEXT_H
