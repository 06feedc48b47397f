//===- Random.h - Seeded choices --------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_FOLD_CHECK_SUPPORT_RANDOM_H
#define LLVM_TOOLS_FOLD_CHECK_SUPPORT_RANDOM_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/MathExtras.h"
#include <cstdint>
#include <initializer_list>

namespace llvm::foldcheck {

/// The low \p Width bits set, for widths from 1 to 64.
inline uint64_t lowBits(unsigned Width) { return ~0ULL >> (64 - Width); }

/// Combines two words into one that looks random. Unlike hash_combine, it gives
/// the same result in every process.
inline uint64_t mix(uint64_t A, uint64_t B) {
  uint64_t X =
      (A ^ (A >> 29)) * 0xd6e8feb86659fd93 + (B + 1) * 0x9e3779b97f4a7c15;
  X = (X ^ (X >> 32)) * 0xd6e8feb86659fd93;
  X = (X ^ (X >> 32)) * 0xd6e8feb86659fd93;
  return X ^ (X >> 32);
}

class Random {
public:
  explicit Random(uint64_t Seed) : Seed(Seed) {}

  uint64_t next() { return mix(Seed, Count++); }
  unsigned below(unsigned Limit) { return (next() >> 32) * Limit >> 32; }
  /// A number from \p Low to \p High, both included.
  int between(int Low, int High) { return Low + int(below(High - Low + 1)); }
  bool percent(unsigned Chance) { return below(100) < Chance; }

  template <typename T> T pick(std::initializer_list<T> Choices) {
    return Choices.begin()[below(Choices.size())];
  }
  template <typename Range> auto pickFrom(const Range &Choices) {
    return Choices[below(std::size(Choices))];
  }
  /// An element of \p Choices, most often one of the last.
  template <typename Range> auto pickRecent(const Range &Choices) {
    size_t Index = Choices.size() - 1;
    while (Index && percent(40))
      --Index;
    return Choices[Index];
  }

  /// A \p Width-bit value near zero, a signed limit or a power of two.
  uint64_t boundary(unsigned Width) {
    uint64_t Sign = 1ULL << (Width - 1), Power = 1ULL << below(Width);
    uint64_t Centre = pick<uint64_t>(
        {0, Sign, Sign, Sign, Sign / 2, -(Sign / 2), Sign / 3, Power, -Power});
    int Reach = pick({1, 1, 4, 12});
    return (Centre + between(-Reach, Reach)) & lowBits(Width);
  }

private:
  uint64_t Seed, Count = 0;
};

} // namespace llvm::foldcheck

#endif // LLVM_TOOLS_FOLD_CHECK_SUPPORT_RANDOM_H
