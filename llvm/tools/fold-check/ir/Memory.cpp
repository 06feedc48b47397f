//===- Memory.cpp - The interpreter's memory ------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ir/Memory.h"

using namespace llvm;
using namespace llvm::foldcheck;

Cell Contents::at(uint64_t Address) const {
  Cell C{};
  C.Valid = true;
  if (Open) {
    C.Any = 0xff;
    return C;
  }
  uint64_t Choice = mix(Seed, Address >> Log2_32(ElementBytes));
  uint64_t Element = mix(Choice, 0);
  if ((Choice & 15) < Small)
    Element &= Choice & 256 ? 7 : 1;
  unsigned Byte = Address & (ElementBytes - 1);
  C.Bits = Element >> 8 * (BigEndian ? ElementBytes - 1 - Byte : Byte);
  C.Poison = ((Choice >> 4) & 15) < Poison ? 0xff : 0;
  C.Undef = Undef;
  return C;
}

MutableArrayRef<Cell> MemoryObject::touch(Extent Range) {
  constexpr uint64_t Slack = 64;
  Known.include(Range);
  if (Cells.empty())
    First = Range.Begin - Slack;
  if (Range.Begin < First) {
    Cells.insert(Cells.begin(), First - Range.Begin + Slack, Cell{});
    First = Range.Begin - Slack;
  }
  if (Range.End > First + Cells.size())
    Cells.resize(Range.End - First + Slack);
  for (uint64_t Address = Range.Begin; Address != Range.End; ++Address)
    if (Cell &C = Cells[Address - First]; !C.Valid)
      C = Initial.at(Address);
  return {Cells.data() + (Range.Begin - First),
          size_t(Range.End - Range.Begin)};
}

/// Calls \p Visit with each cell that holds some of the bits, their mask and
/// position in the cell, and their position in the value.
template <typename Visitor>
static void forEachPart(MutableArrayRef<Cell> Cells, unsigned Offset,
                        unsigned Width, bool BigEndian, Visitor Visit) {
  for (unsigned Done = 0, Count; Done != Width; Done += Count) {
    unsigned Byte = (Offset + Done) / 8, Bit = (Offset + Done) % 8;
    Count = std::min(8 - Bit, Width - Done);
    Visit(Cells[BigEndian ? Cells.size() - 1 - Byte : Byte],
          lowBits(Count) << Bit, Bit, Done);
  }
}

Lane foldcheck::readBits(MutableArrayRef<Cell> Cells, unsigned Offset,
                         unsigned Width, bool BigEndian) {
  Lane Value;
  forEachPart(Cells, Offset, Width, BigEndian,
              [&](Cell &C, uint64_t Mask, unsigned InCell, unsigned InValue) {
                Value.Bits |= (C.Bits & Mask) >> InCell << InValue;
                Value.Any |= (C.Any & Mask) >> InCell << InValue;
                Value.Poison |= (C.Poison & Mask) != 0;
                Value.Undef |= C.Undef;
                C.Read = true;
              });
  return Value;
}

void foldcheck::writeBits(MutableArrayRef<Cell> Cells, unsigned Offset,
                          unsigned Width, bool BigEndian, const Lane &Value) {
  forEachPart(Cells, Offset, Width, BigEndian,
              [&](Cell &C, uint64_t Mask, unsigned InCell, unsigned InValue) {
                auto Put = [&](uint8_t &Field, uint64_t Bits) {
                  Field = (Field & ~Mask) | (Bits >> InValue << InCell & Mask);
                };
                C.WasPoison |= C.Poison != 0;
                Put(C.Bits, Value.Bits);
                Put(C.Any, Value.Any);
                bool Sound = Value.SoundBytes >> InValue / 8 & 1;
                Put(C.Poison, Value.Poison && !Sound ? ~0ULL : 0);
                C.Undef = Value.Undef && Mask == 0xff;
                C.Written = true;
              });
}
