//===- Lane.cpp - One lane of a value -------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ir/Lane.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::foldcheck;

std::string foldcheck::printLanes(ArrayRef<Lane> Value, unsigned Width) {
  std::string Text;
  for (const Lane &L : Value) {
    if (!Text.empty())
      Text += ' ';
    if (L.Poison) {
      Text += "poison";
      continue;
    }
    for (unsigned Digit = divideCeil(Width, 4); Digit--;)
      Text += (L.Any >> 4 * Digit) & 15
                  ? '?'
                  : hexdigit((L.Bits >> 4 * Digit) & 15, /*LowerCase=*/true);
    if (L.Undef)
      Text += "(undef)";
  }
  return Text;
}

Lanes foldcheck::regroup(ArrayRef<Lane> Value, unsigned From, unsigned To,
                         bool BigEndian) {
  unsigned Total = Value.size() * From;
  Lanes Result(Total / To);
  auto Place = [&](unsigned Index, size_t Count) {
    return BigEndian ? Count - 1 - Index : Index;
  };
  for (unsigned Bit = 0, Count; Bit != Total; Bit += Count) {
    const Lane &In = Value[Place(Bit / From, Value.size())];
    Lane &Out = Result[Place(Bit / To, Result.size())];
    Count = std::min(From - Bit % From, To - Bit % To);
    Out.Bits |= ((In.Bits >> Bit % From) & lowBits(Count)) << Bit % To;
    Out.Any |= ((In.Any >> Bit % From) & lowBits(Count)) << Bit % To;
    Out.Poison |= In.Poison;
    Out.Undef |= In.Undef;
  }
  return Result;
}
