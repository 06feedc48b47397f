//===- AMDGPUCode.cpp - Buffer accesses in machine code -------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A shader and its assembly are both run symbolically. The value of a register
// is a text that names the bytes it was loaded from, and says how many stores
// had written each of them by then.
//
//===----------------------------------------------------------------------===//

#include "families/AMDGPUCode.h"
#include "ir/AMDGPUStores.h"
#include "ir/Interpreter.h"
#include "support/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/IR/IntrinsicInst.h"
#include <map>
#include <set>

using namespace llvm;
using namespace llvm::foldcheck;

namespace {

struct BufferAccess {
  bool IsStore;
  unsigned Offset;
  /// The data in registers. D16 lanes are packed.
  unsigned Lanes;
  bool D16;
  /// The layout in memory, unless it is in the resource.
  std::optional<BufferFormat> Format;
};

class Shader {
public:
  /// Runs \p A, and returns the registers that it loads.
  SmallVector<std::string, 4> run(const BufferAccess &A);
  std::string printWrittenWords() const;

  /// The VGPRs that hold loaded data.
  std::map<unsigned, std::string> Registers;

private:
  std::string read(unsigned Offset, unsigned Size) const;

  /// Each byte, once for each store to it.
  std::multiset<unsigned> Written;
};

} // namespace

std::string Shader::read(unsigned Offset, unsigned Size) const {
  std::string Stores;
  for (unsigned At = Offset; At != Offset + Size; ++At)
    Stores += utostr(Written.count(At));
  return formatv("bytes {0}-{1} after {2} stores", Offset, Offset + Size - 1,
                 Stores)
      .str();
}

SmallVector<std::string, 4> Shader::run(const BufferAccess &A) {
  constexpr unsigned LargestElement = 16;
  SmallVector<std::string, 4> Loaded;
  if (A.IsStore) {
    for (unsigned I : seq(A.Format ? A.Format->Bytes : LargestElement))
      Written.insert(A.Offset + I);
    return Loaded;
  }
  for (unsigned I = 0; I != A.Lanes; ++I) {
    std::string Lane = "a default";
    if (!A.Format) {
      // The resource may send any component to any lane.
      Lane =
          formatv("lane {0} of {1}", I, read(A.Offset, LargestElement)).str();
    } else if (I < A.Format->Components) {
      unsigned Size = A.Format->Bytes / A.Format->Components;
      Lane = read(A.Offset + I * Size, Size);
    }
    if (A.D16 && I % 2)
      Loaded.back() += " and " + Lane;
    else
      Loaded.push_back(Lane);
  }
  return Loaded;
}

std::string Shader::printWrittenWords() const {
  std::set<unsigned> Words;
  for (unsigned At : Written)
    Words.insert(alignDown(At, 4));
  return join(map_range(Words, [](unsigned At) { return utostr(At); }), " ");
}

/// Decodes \p Call, and appends to \p Base what else its address depends on.
static std::optional<BufferAccess>
decodeCall(const IntrinsicInst &Call, unsigned Generation,
           SmallVectorImpl<const Value *> &Base) {
  StringRef Name = Intrinsic::getBaseName(Call.getIntrinsicID());
  bool IsStore = Name.contains("buffer.store");
  if ((!IsStore && !Name.contains("buffer.load")) || Name.contains(".s.buffer"))
    return std::nullopt;
  unsigned OffsetOp = 1 + IsStore + Name.contains(".struct.");
  Base.append(Call.arg_begin() + IsStore, Call.arg_begin() + OffsetOp);
  auto *Offset = dyn_cast<ConstantInt>(Call.getArgOperand(OffsetOp));
  auto *Scalar = dyn_cast<ConstantInt>(Call.getArgOperand(OffsetOp + 1));
  if (!Offset || !Scalar || !Scalar->isZero())
    return std::nullopt;

  Type *Ty = IsStore ? Call.getArgOperand(0)->getType() : Call.getType();
  BufferAccess A{IsStore, unsigned(Offset->getZExtValue()), laneCount(Ty, 1),
                 Ty->getScalarSizeInBits() == 16, std::nullopt};
  if (Name.ends_with(".format"))
    return A;
  if (Name.contains(".tbuffer."))
    A.Format = decodeFormat(
        Generation,
        cast<ConstantInt>(Call.getArgOperand(OffsetOp + 2))->getZExtValue());
  else if (Ty->getScalarSizeInBits() == 32)
    A.Format = {A.Lanes, 4 * A.Lanes};
  return A.Format ? std::optional(A) : std::nullopt;
}

static std::optional<Shader> runIR(const Function &F, unsigned Generation) {
  auto *Return = dyn_cast<ReturnInst>(F.front().getTerminator());
  if (!Return)
    return std::nullopt;
  Shader S;
  std::map<const Value *, SmallVector<std::string, 4>> Loaded;
  std::set<SmallVector<const Value *, 2>> Bases;
  for (const Instruction &I : F.front())
    if (auto *Call = dyn_cast<IntrinsicInst>(&I)) {
      SmallVector<const Value *, 2> Base;
      std::optional<BufferAccess> A = decodeCall(*Call, Generation, Base);
      Bases.insert(Base);
      if (!A || Bases.size() != 1)
        return std::nullopt;
      Loaded[Call] = S.run(*A);
    }

  Value *Result = Return->getReturnValue();
  if (!Result)
    return S;
  // A pixel shader returns the lanes of a vector of floats in v0, v1 and so on.
  if (F.getCallingConv() != CallingConv::AMDGPU_PS ||
      !Result->getType()->isVectorTy() ||
      !Result->getType()->getScalarType()->isFloatTy())
    return std::nullopt;
  for (unsigned Register : seq(laneCount(Result->getType(), 1))) {
    Value *Source = findScalarElement(Result, Register);
    uint64_t Index = 0;
    if (!Source) {
      Source = Result;
      Index = Register;
    } else if (auto *Extract = dyn_cast<ExtractElementInst>(Source)) {
      auto *At = dyn_cast<ConstantInt>(Extract->getIndexOperand());
      Index = At ? At->getLimitedValue() : UINT64_MAX;
      Source = Extract->getVectorOperand();
    }
    if (auto *Cast = dyn_cast<BitCastInst>(Source))
      Source = Cast->getOperand(0);
    if (Index < Loaded[Source].size())
      S.Registers[Register] = Loaded[Source][Index];
    else if (!isa<Constant>(Source))
      return std::nullopt;
  }
  return S;
}

/// The numbers of the VGPRs in an operand such as "v3" or "v[0:3]".
static SmallVector<unsigned, 4> readRegisters(StringRef Operand) {
  Operand = Operand.trim();
  if (!Operand.consume_front("v"))
    return {};
  auto [From, To] = Operand.trim("[]").split(':');
  unsigned First, Last;
  if (!to_integer(From, First) || !to_integer(To.empty() ? From : To, Last))
    return {};
  return to_vector<4>(seq_inclusive(First, Last));
}

/// Decodes a line such as "tbuffer_store_format_x v0, off, s[0:3], 0
/// format:[BUF_FMT_32_32_FLOAT] offset:4".
static std::optional<BufferAccess> decodeLine(StringRef Opcode,
                                              StringRef Operands) {
  if (Operands.contains(" offen"))
    return std::nullopt;
  unsigned Count = readRegisters(Operands.split(',').first).size();
  BufferAccess A{Opcode.contains("_store_"), 0, Count, Opcode.contains("_d16_"),
                 std::nullopt};
  to_integer(Operands.split("offset:").second.take_while(isDigit), A.Offset);
  if (!Opcode.contains("_format_")) {
    A.Format = {Count, 4 * Count};
    return A;
  }

  A.Lanes = Opcode.rsplit('_').second.size();
  if (!Opcode.starts_with("tbuffer"))
    return A;
  StringRef Format = Operands.split("format:[").second.split(']').first;
  unsigned Components = 0, Bits = 0;
  for (StringRef Part : split(Format.split(',').first, '_'))
    if (unsigned Width; to_integer(Part, Width)) {
      ++Components;
      Bits += Width;
    }
  // The default format, of one byte, is not printed.
  A.Format = {std::max(Components, 1u), std::max(Bits / 8, 1u)};
  return A;
}

static std::optional<Shader> runCode(StringRef Code) {
  Shader S;
  for (StringRef Line : split(Code, '\n')) {
    // Both halves of a dual instruction read before either writes.
    std::map<unsigned, std::string> Before = S.Registers;
    for (StringRef Instruction : split(Line.split(';').first, "::")) {
      auto [Opcode, Operands] = Instruction.trim().split(' ');
      auto [Destination, Sources] = Operands.split(',');
      SmallVector<std::string, 4> Values;
      if (Opcode.contains("buffer_")) {
        std::optional<BufferAccess> A = decodeLine(Opcode, Operands);
        if (!A)
          return std::nullopt;
        Values = S.run(*A);
        if (A->IsStore)
          continue;
      } else if (Opcode.contains("_mov_b32")) {
        for (unsigned Register : readRegisters(Sources))
          Values.push_back(Before[Register]);
      }
      for (auto [I, Register] : enumerate(readRegisters(Destination)))
        S.Registers[Register] = I < Values.size() ? Values[I] : "";
    }
  }
  return S;
}

Verdict foldcheck::checkBufferAccesses(const Function &F, StringRef Assembly,
                                       unsigned Generation) {
  StringRef Code = Assembly.split(formatv("\n{0}:", F.getName()).str())
                       .second.split(".Lfunc_end")
                       .first;
  std::optional<Shader> Old = runIR(F, Generation), New = runCode(Code);
  if (!Old || !New || Code.empty())
    return {Outcome::Unchecked,
            "the offsets of the accesses, or the results, are not known"};
  if (Old->printWrittenWords() != New->printWrittenWords())
    return {
        Outcome::Wrong, "the machine code writes other words",
        formatv("offsets of the words written\nexpected: {0}\nactual:   {1}\n",
                Old->printWrittenWords(), New->printWrittenWords())
            .str()};

  for (const auto &[Register, Expected] : Old->Registers) {
    const std::string &Actual = New->Registers[Register];
    if (Actual.empty())
      return {Outcome::Unchecked,
              "a result is not a copy of a loaded register"};
    if (Actual == Expected)
      continue;
    auto Place = [](StringRef Value) {
      return replaceMatches(Value, " after [0-9]+", "");
    };
    return {Outcome::Wrong,
            Place(Actual) == Place(Expected)
                ? "the machine code reorders a load and a store"
                : "the machine code loads other components",
            formatv("v{0}\nexpected: {1}\nactual:   {2}\n", Register, Expected,
                    Actual)
                .str()};
  }
  return {};
}
