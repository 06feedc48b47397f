//===- Memory.h - The interpreter's memory ----------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_FOLD_CHECK_IR_MEMORY_H
#define LLVM_TOOLS_FOLD_CHECK_IR_MEMORY_H

#include "ir/Lane.h"
#include <vector>

namespace llvm::foldcheck {

/// The addresses from Begin up to End.
struct Extent {
  uint64_t Begin = ~0ULL, End = 0;

  bool empty() const { return Begin > End; }
  bool contains(Extent Other) const {
    return Other.empty() || (Begin <= Other.Begin && Other.End <= End);
  }
  void include(Extent Other) {
    Begin = std::min(Begin, Other.Begin);
    End = std::max(End, Other.End);
  }
};

/// A byte and what has been done to it. Each of the first three fields has a
/// bit for each bit of the byte.
struct Cell {
  uint8_t Bits, Any, Poison;
  bool Undef : 1, Read : 1, Written : 1, Valid : 1, WasPoison : 1;

  Lane lane() const { return {Bits, Any, Poison != 0, Undef}; }
};

/// What an object holds at the start: a function of the address.
struct Contents {
  uint64_t Seed = 0;
  unsigned ElementBytes = 1;
  /// The share of elements, in sixteenths, that are small numbers and poison.
  unsigned Small = 0, Poison = 0;
  bool BigEndian = false;
  /// Whether the bytes are undef, as a specification or a candidate sees it.
  bool Open = false, Undef = false;

  Cell at(uint64_t Address) const;
};

/// An allocation. Only the bytes that are touched take up space.
class MemoryObject {
public:
  /// How far an object may reach on either side of its centre.
  static constexpr uint64_t Reach = 1 << 14;
  static uint64_t centre(unsigned Index) { return uint64_t(Index + 1) << 24; }

  Extent Bounds;
  Contents Initial;
  bool OnStack = false;
  /// The bytes known to exist: accessed, or promised by an attribute.
  Extent Known;
  /// The addresses that inbounds arithmetic relied on.
  Extent Addressed;
  /// The largest alignment that an access claimed.
  uint64_t Alignment = 1;
  /// The size of the last element accessed, in which the object is printed.
  unsigned ElementBytes = 1;

  /// The cells of \p Range, which must be within Bounds.
  MutableArrayRef<Cell> touch(Extent Range);
  bool isTouched(uint64_t Address) const {
    return Address - First < Cells.size() && Cells[Address - First].Valid;
  }
  Cell peek(uint64_t Address) const {
    return isTouched(Address) ? Cells[Address - First] : Initial.at(Address);
  }

private:
  uint64_t First = 0;
  std::vector<Cell> Cells;
};

/// Reads \p Width bits that start \p Offset bits into \p Cells.
Lane readBits(MutableArrayRef<Cell> Cells, unsigned Offset, unsigned Width,
              bool BigEndian);
void writeBits(MutableArrayRef<Cell> Cells, unsigned Offset, unsigned Width,
               bool BigEndian, const Lane &Value);

} // namespace llvm::foldcheck

#endif // LLVM_TOOLS_FOLD_CHECK_IR_MEMORY_H
