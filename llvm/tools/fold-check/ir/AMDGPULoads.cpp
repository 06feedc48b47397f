//===- AMDGPULoads.cpp - What AMD GPUs read -------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The contents of a buffer or an image, and where a buffer ends, are a hash of
// the resource. Two loads then agree if they read the same bytes or channels,
// and have them checked against the end in the same pieces.
//
//===----------------------------------------------------------------------===//

#include "ir/AMDGPULoads.h"
#include "ir/Interpreter.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/IR/Function.h"
#include "llvm/IR/Intrinsics.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;
using namespace llvm::foldcheck;

bool foldcheck::isAMDGPULoad(StringRef Name) {
  return Name.starts_with("llvm.amdgcn.") &&
         (Name.contains("buffer.load") || Name.contains(".image.load") ||
          Name.contains(".image.sample") || Name.contains(".image.gather4"));
}

static uint64_t hashOf(StringRef Name, ArrayRef<Lanes> Operands) {
  uint64_t Hash = xxh3_64bits(Name);
  for (const Lanes &Operand : Operands)
    for (const Lane &L : Operand)
      Hash = mix(Hash, L.Bits);
  return Hash;
}

/// The bytes of a load without a format. Each dword, or the whole of a shorter
/// load, is zero if it is out of range.
static std::optional<Lanes> loadBytes(uint64_t Buffer, uint32_t Offset,
                                      unsigned Size, bool IsScalar) {
  if (Size > 2 && Size % 4)
    return std::nullopt;
  unsigned Piece = std::min(Size, 4u);
  if (IsScalar)
    Offset = alignDown(Offset, Piece);

  // A buffer ends in every 64 bytes, so that any offset is near an end. Some
  // generations check a piece's first byte, and some its last.
  unsigned End = 16 + Buffer % 48;
  unsigned Reach = !IsScalar && Buffer >> 63 ? Piece - 1 : 0;
  Lanes Bytes;
  for (unsigned I = 0; I != Size; ++I) {
    bool InRange = (Offset + alignDown(I, Piece)) % 64 + Reach < End;
    Bytes.push_back({InRange ? mix(Buffer, Offset + I) & 0xff : 0});
  }
  return Bytes;
}

/// One channel of a texel or an element: a float that a half can approximate.
static Lane loadChannel(uint64_t Texel, unsigned Channel, unsigned Width) {
  uint64_t Bits = (mix(Texel, Channel) & 0x83ffffff) | 0x3c000000;
  if (Width != 16)
    return {Bits};
  APFloat Value(APFloat::IEEEsingle(), APInt(32, Bits));
  bool LosesInfo;
  Value.convert(APFloat::IEEEhalf(), APFloat::rmNearestTiesToEven, &LosesInfo);
  return {Value.bitcastToAPInt().getZExtValue()};
}

/// Whether \p Call is an image operation that has only one spelling. A level of
/// zero or 16-bit coordinates, for example, can be written in two ways.
static bool hasPlainAddress(const CallBase &Call, StringRef Name) {
  static const Regex Plain(
      "image\\.(load|sample|sample\\.lz|gather4\\.lz)\\.[a-z0-9]+$");
  return Plain.match(Name) &&
         Call.getArgOperand(1)->getType()->getScalarSizeInBits() == 32;
}

std::optional<Lanes> foldcheck::runAMDGPULoad(const CallBase &Call,
                                              ArrayRef<Lanes> Operands) {
  Type *Ty = Call.getType();
  if (!Call.getIntrinsicID() ||
      (!Ty->isIntOrIntVectorTy() && !Ty->isFPOrFPVectorTy()))
    return std::nullopt;
  StringRef Name = Intrinsic::getBaseName(Call.getIntrinsicID());
  unsigned Count = laneCount(Ty, 1), Width = Ty->getScalarSizeInBits();
  bool IsImage = Name.contains(".image.");
  if (Width % 8 || (IsImage && !hasPlainAddress(Call, Name)))
    return std::nullopt;
  if (!all_of(Operands, [](const Lanes &Operand) {
        return all_of(Operand, std::mem_fn(&Lane::isConcrete));
      }))
    return Lanes(Count, Lane::poison());

  if (Name.ends_with(".buffer.load")) {
    unsigned OffsetOp = Name.contains(".struct.") ? 2 : 1;
    uint64_t Buffer = mix(hashOf(Name, Operands.take_front(OffsetOp)),
                          hashOf(Name, Operands.drop_front(OffsetOp + 1)));
    std::optional<Lanes> Bytes =
        loadBytes(Buffer, Operands[OffsetOp][0].Bits, Count * Width / 8,
                  Name.contains(".s.buffer."));
    if (!Bytes)
      return std::nullopt;
    return regroup(*Bytes, 8, Width, /*BigEndian=*/false);
  }

  // The lanes of a gather are four texels, whichever channel its dmask picks.
  bool HasMask = IsImage && !Name.contains(".gather4");
  unsigned Mask = HasMask ? Operands[0][0].Bits & 15 : 15;
  if (Width == 8 || !Mask)
    return std::nullopt;
  uint64_t Texel = hashOf(Name, Operands.drop_front(HasMask));
  // Only an image's halves are taken to be its floats, rounded to nearest.
  if (!IsImage || !Ty->isFPOrFPVectorTy())
    Texel = mix(Texel, Width == 16);

  unsigned ChannelWidth = std::min(Width, 32u);
  Lanes Channels;
  for (unsigned Channel = 0; Channel != 4; ++Channel)
    if (Mask >> Channel & 1)
      Channels.push_back(loadChannel(Texel, Channel, ChannelWidth));
  Channels.resize(Count * Width / ChannelWidth, Lane::poison());
  return regroup(Channels, ChannelWidth, Width, /*BigEndian=*/false);
}
