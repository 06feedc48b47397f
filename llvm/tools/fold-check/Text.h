//===- Text.h - String templates --------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_FOLD_CHECK_TEXT_H
#define LLVM_TOOLS_FOLD_CHECK_TEXT_H

#include "llvm/ADT/StringRef.h"
#include <initializer_list>
#include <string>
#include <type_traits>

namespace llvm::foldcheck {

/// Something that can fill a hole in a template.
struct Piece {
  Piece(std::string Text) : Text(std::move(Text)) {}
  Piece(StringRef Text) : Text(Text) {}
  Piece(const char *Text) : Text(Text) {}
  template <typename T, std::enable_if_t<std::is_integral_v<T>, int> = 0>
  Piece(T Number) : Text(std::to_string(Number)) {}
  template <typename T, typename = decltype(&T::str)>
  Piece(const T &Printable) : Text(Printable.str()) {}

  std::string Text;
};

/// A braced list is evaluated from left to right, so random choices made in one
/// do not depend on the compiler that built the tool.
using Pieces = std::initializer_list<Piece>;

/// Replaces each '$' in \p Template with the next of \p Values.
std::string fill(StringRef Template, Pieces Values);

/// Puts \p Prefix before each line of \p Text.
std::string prefixLines(StringRef Prefix, StringRef Text);

/// Replaces every match of the regular expression \p Pattern in \p Text.
std::string replaceMatches(StringRef Text, StringRef Pattern, StringRef With);

} // namespace llvm::foldcheck

#endif // LLVM_TOOLS_FOLD_CHECK_TEXT_H
