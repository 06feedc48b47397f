//===- CCall.cpp - One call of a C function -------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "families/CCall.h"
#include "support/Random.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/DJB.h"
#include "llvm/Support/Endian.h"
#include <cmath>
#include <numeric>

using namespace llvm;
using namespace llvm::foldcheck;

static_assert(std::size(DriverCall{}.Arrays) == CFunction::MaxArrays);

/// How many elements apart two overlapping arrays may be.
static constexpr int MaxOverlap = 40;

static std::optional<CSignature::Array> readArray(StringRef Text) {
  auto [Type, Name] = Text.split('*');
  Type = Type.trim();
  Name = Name.trim();
  bool IsConst = Type.consume_front("const ");
  bool IsRestrict =
      Name.consume_front("__restrict ") || Name.consume_front("restrict ");
  for (const CType &Ty : CTypes)
    if (Ty.Name == Type && !Name.empty() && !Name.contains('*'))
      return CSignature::Array{Name, Ty, IsConst, IsRestrict};
  return std::nullopt;
}

Expected<std::vector<CSignature>> foldcheck::readSignatures(StringRef Source) {
  std::vector<CSignature> Functions;
  unsigned Number = 0;
  for (StringRef Line : split(Source, '\n')) {
    ++Number;
    if (!Line.consume_front("void "))
      continue;
    auto [Name, Rest] =
        Source.drop_front(Line.begin() - Source.begin()).split('(');
    CSignature F{Name.trim(), Number, {}};
    SmallVector<StringRef> Parameters;
    Rest.split(')').first.split(Parameters, ',');
    bool Valid =
        Parameters.size() > 2 && Parameters.size() <= 2 + CFunction::MaxArrays;
    for (auto [Index, Text] : enumerate(Parameters)) {
      if (Index < 2)
        Valid &= Text.trim() == (Index ? "long k" : "long n");
      else if (std::optional<CSignature::Array> A = readArray(Text))
        F.Arrays.push_back(*A);
      else
        Valid = false;
    }
    if (!Valid)
      return createStringError(formatv(
          "line {0}: {1} must take long n, long k and one to {2} pointers to "
          "float, double, intN_t or uintN_t",
          Number, F.Name, CFunction::MaxArrays));
    Functions.push_back(std::move(F));
  }
  return Functions;
}

namespace {
/// What a stretch of an array holds. Most keep a typical condition constant.
enum Style { Zero, Positive, Negative, Large, Small, Sparse, Wild };
} // namespace

static uint64_t makeElement(Random &R, Style S, CType Ty) {
  if (S == Wild && !Ty.isFloat())
    return R.percent(20) ? R.boundary(Ty.Bits) : R.next();
  int Number = S == Positive                  ? R.between(1, 7)
               : S == Negative                ? R.between(-9, -1)
               : S == Large                   ? R.between(101, 127)
               : S == Small                   ? R.between(-3, 12)
               : S == Sparse && R.percent(15) ? R.between(1, 15)
                                              : 0;
  if (!Ty.isFloat())
    return Number;
  double Value = Number ? Number : R.pick({0.0, -0.0});
  if (S == Wild) {
    int64_t Mantissa = R.next();
    Value = R.below(200) ? std::ldexp(Mantissa, R.between(-70, -50))
                         : R.pick<double>({NAN, INFINITY, -INFINITY});
  }
  return Ty.Bits == 32 ? bit_cast<uint32_t>(float(Value))
                       : bit_cast<uint64_t>(Value);
}

/// Adds an object for the arrays with the indices \p Sharers.
void CCall::addObject(ArrayRef<unsigned> Sharers, uint64_t Seed) {
  const CSignature::Array &Owner = F.Arrays[Sharers[0]];
  Random R(mix(Seed, djbHash(Owner.Name)));
  int Size = Owner.Ty.Bits / 8, Margin = Sharers.size() > 1 ? MaxOverlap : 0;
  int Before = CFunction::BytesBefore / Size + Margin + R.below(8);
  int After =
      CFunction::ElementsPerN * Call.N + CFunction::BytesAfter / Size + Margin;
  uint32_t Begin = Image.size(),
           End = Begin + alignTo((Before + After) * Size, 8);
  Objects.push_back({&Owner, Begin, End});
  Image.resize(End);

  Style S = Zero;
  for (int Index = -Before, Change = Index, At = Begin; At != int(End);
       ++Index, At += Size) {
    if (Index == Change) {
      S = R.pick({Zero, Zero, Positive, Negative, Large, Small, Small, Sparse,
                  Wild, Wild});
      if (R.percent(60))
        Change = std::max(Index, 0) + 1 + R.below(Call.N + 1);
    }
    char Bytes[8];
    support::endian::write64(Bytes, makeElement(R, S, Owner.Ty), Order);
    std::copy_n(Bytes + (Order == endianness::big ? 8 - Size : 0), Size,
                &Image[At]);
  }

  for (unsigned Sharer : Sharers) {
    int Reach = Sharer == Sharers[0] ? 0 : R.pick({1, 3, 3, 9, MaxOverlap});
    Call.Arrays[Sharer] = Begin + (Before + R.between(-Reach, Reach)) * Size;
  }
}

static unsigned chooseTripCount(Random &R) {
  unsigned Choice = R.below(100);
  if (Choice < 60)
    return R.below(Choice < 25 ? 20 : 72);
  if (Choice < 80) {
    unsigned Width = R.pick({8, 16, 32, 64});
    unsigned Whole = Width * R.between(1, 4);
    return Whole + R.between(-1, 1);
  }
  return R.below(Choice < 96 ? 200 : 600);
}

CCall::CCall(const CSignature &F, uint64_t Seed, unsigned Length,
             endianness Order)
    : F(F), Order(Order) {
  Random R(Seed);
  Call.Length = Length;
  Call.StreamingLength = R.pick({16, 32, 64});
  Call.N = chooseTripCount(R);
  if (Length > 64)
    Call.N += R.below(2 * Length);
  Call.K = R.below(R.pick({5u, CFunction::MaxK + 1}));
  Call.Guard = R.percent(25) ? uint32_t(DriverCall::AtStart) : 0;
  bool ReadOnly = R.percent(35), Overlap = R.percent(45);

  // The arrays in an order that depends on their names. The first is guarded.
  SmallVector<unsigned> Ranked(F.Arrays.size());
  std::iota(Ranked.begin(), Ranked.end(), 0);
  auto Rank = [&](unsigned I) {
    return std::make_pair(ReadOnly && F.Arrays[I].IsConst,
                          mix(Seed, djbHash(F.Arrays[I].Name)));
  };
  llvm::sort(Ranked, [&](unsigned A, unsigned B) { return Rank(A) < Rank(B); });
  SmallVector<SmallVector<unsigned>> Groups;
  for (unsigned I : Ranked) {
    auto *Shared = find_if(Groups, [&](ArrayRef<unsigned> Group) {
      const CSignature::Array &A = F.Arrays[I], &B = F.Arrays[Group[0]];
      return Overlap && Rank(I).second % 5 && A.Ty == B.Ty && !A.IsRestrict &&
             !B.IsRestrict;
    });
    (Shared == Groups.end() ? Groups.emplace_back() : *Shared).push_back(I);
  }
  for (ArrayRef<unsigned> Group : reverse(Groups))
    addObject(Group, Seed);

  if (ReadOnly)
    Call.Guard |= DriverCall::ReadOnly;
  Call.Unit = Objects.back().Owner->Ty.Bits / 8;
  Call.PlainBytes = Objects.back().Begin;
  Call.GuardedBytes = Image.size() - Call.PlainBytes;
}

/// Converts a structure of 32-bit words to or from the byte order \p Order.
template <typename T> static T reorder(T Value, endianness Order) {
  auto Words = bit_cast<std::array<uint32_t, sizeof(T) / 4>>(Value);
  for (uint32_t &Word : Words)
    Word = support::endian::byte_swap(Word, Order);
  return bit_cast<T>(Words);
}

void CCall::write(uint32_t Tested, uint32_t Reference,
                  std::string &Script) const {
  DriverCall Header = Call;
  Header.Tested = Tested;
  Header.Reference = Reference;
  Header = reorder(Header, Order);
  Script.append(reinterpret_cast<const char *>(&Header), sizeof(Header));
  Script += Image;
}

uint64_t CCall::read(StringRef Memory, uint32_t Offset, CType Ty) const {
  uint64_t Bits = 0;
  for (unsigned I = 0, Size = Ty.Bits / 8; I != Size; ++I)
    Bits =
        Bits << 8 |
        uint8_t(Memory[Offset + (Order == endianness::big ? I : Size - 1 - I)]);
  return Bits;
}

std::string CCall::printPlace(const Object &O, uint32_t Offset) const {
  return formatv("{0}[{1}]", O.Owner->Name,
                 int(Offset - offsetOf(*O.Owner)) / int(O.Owner->Ty.Bits / 8));
}

std::string CCall::printElements(StringRef Memory, const Object &O,
                                 uint32_t Offset, unsigned Count) const {
  CType Ty = O.Owner->Ty;
  std::string Text;
  for (; Count-- && Offset < O.End; Offset += Ty.Bits / 8)
    Text += " " + utohexstr(read(Memory, Offset, Ty), /*LowerCase=*/true);
  return Text;
}

std::string CCall::printInput(const DriverReply &Reply) const {
  std::string Text = formatv("n = {0}, k = {1}\n", Call.N, Call.K);
  if (Call.Length)
    Text += formatv("vectors have {0} bits, and {1} in streaming mode\n",
                    8 * Call.Length, 8 * Call.StreamingLength);
  for (const CSignature::Array &A : F.Arrays) {
    const Object &O = *find_if(
        Objects, [&](const Object &Other) { return offsetOf(A) < Other.End; });
    if (O.Owner != &A)
      Text += formatv("{0} = &{1}\n", A.Name, printPlace(O, offsetOf(A)));
    else
      Text += formatv(
          "{0} ={1} ...\n", A.Name,
          printElements(Image, O, offsetOf(A), std::clamp(Call.N, 16u, 72u)));
  }
  const Object &O = Objects.back();
  bool AtStart = Call.Guard & DriverCall::AtStart;
  return Text + formatv("memory {0} {1} is {2}\n", AtStart ? "before" : "from",
                        printPlace(O, AtStart ? O.End - Reply.OpenBytes
                                              : O.Begin + Reply.OpenBytes),
                        Call.Guard & DriverCall::ReadOnly ? "read-only"
                                                          : "inaccessible")
                    .str();
}

static bool isNaN(uint64_t Bits, CType Ty) {
  return Ty.isFloat() &&
         (Ty.Bits == 32 ? std::isnan(bit_cast<float>(uint32_t(Bits)))
                        : std::isnan(bit_cast<double>(Bits)));
}

Verdict CCall::compare(StringRef Expected, StringRef Actual) const {
  for (const Object &O : Objects) {
    CType Ty = O.Owner->Ty;
    for (uint32_t At = O.Begin; At != O.End; At += Ty.Bits / 8) {
      uint64_t Old = read(Expected, At, Ty), New = read(Actual, At, Ty);
      if (Old != New && !(isNaN(Old, Ty) && isNaN(New, Ty)))
        return {Outcome::Wrong, "memory differs",
                formatv("afterwards, from {0}:\nexpected:{1}\nactual:  {2}\n",
                        printPlace(O, At), printElements(Expected, O, At, 8),
                        printElements(Actual, O, At, 8))};
    }
  }
  return {};
}

std::optional<Verdict> CCall::judge(StringRef &Replies) const {
  DriverReply Reply;
  if (Replies.size() < sizeof(Reply))
    return std::nullopt;
  std::memcpy(&Reply, Replies.data(), sizeof(Reply));
  Reply = reorder(Reply, Order);
  Replies = Replies.drop_front(sizeof(Reply));

  StringRef Stop = Reply.Signal == DriverTimeout ? "does not end"
                   : Reply.Signal == 11          ? "faults"
                                                 : "traps";
  Verdict V;
  if (Reply.Result == DriverReply::ReferenceStopped) {
    V = {Outcome::Unchecked, "the reference " + Stop.str()};
  } else if (Reply.Result == DriverReply::Stopped) {
    V = {Outcome::Wrong, "the code " + Stop.str()};
  } else if (Reply.Result == DriverReply::Differs) {
    if (Replies.size() < 2 * Image.size())
      return std::nullopt;
    V = compare(Replies, Replies.drop_front(Image.size()));
    Replies = Replies.drop_front(2 * Image.size());
  }
  if (V.Kind != Outcome::Right)
    V.Detail = printInput(Reply) + V.Detail;
  return V;
}
