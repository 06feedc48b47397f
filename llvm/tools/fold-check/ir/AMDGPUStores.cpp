//===- AMDGPUStores.cpp - What AMD GPUs write -----------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An image or format store writes every channel of a texel. Those that it is
// not given become zero up to GFX11, and a copy of the first on GFX12. Where
// AMD's guides are silent or disagree, a channel's value is unknown, and a
// rewrite must neither supply such a channel nor rely on one.
//
//===----------------------------------------------------------------------===//

#include "ir/AMDGPUStores.h"
#include "ir/Interpreter.h"
#include "support/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Function.h"
#include "llvm/IR/Intrinsics.h"
#include "llvm/TargetParser/TargetParser.h"

using namespace llvm;
using namespace llvm::foldcheck;

unsigned foldcheck::getGeneration(StringRef Processor) {
  return AMDGPU::parseArchAMDGCN(Processor) == AMDGPU::GK_NONE
             ? 0
             : AMDGPU::getIsaVersion(Processor).Major;
}

std::optional<BufferFormat> foldcheck::decodeFormat(unsigned Generation,
                                                    unsigned Format) {
  // The data formats in order, with the last unified format of each.
  static constexpr struct {
    BufferFormat Layout;
    unsigned LastOnGFX10, LastOnGFX11;
  } Formats[] = {{{1, 1}, 6, 6},    {{1, 2}, 13, 13}, {{2, 2}, 19, 19},
                 {{1, 4}, 22, 22},  {{2, 4}, 29, 29}, {{3, 4}, 36, 30},
                 {{3, 4}, 43, 31},  {{4, 4}, 49, 35}, {{4, 4}, 55, 41},
                 {{4, 4}, 61, 47},  {{2, 8}, 64, 50}, {{4, 8}, 71, 57},
                 {{3, 12}, 74, 60}, {{4, 16}, 77, 63}};
  if (!Generation || !Format)
    return std::nullopt;
  for (const auto &[Index, F] : enumerate(Formats))
    if (Generation < 10
            ? (Format & 15) == Index + 1
            : Format <= (Generation == 10 ? F.LastOnGFX10 : F.LastOnGFX11))
      return F.Layout;
  return std::nullopt;
}

namespace {

struct Store {
  /// The intrinsic, less its types and a mip level of zero.
  std::string Kind;
  /// The operands other than the data and the dmask.
  Lanes Address;
  /// The width of a channel, and each channel if it is known.
  unsigned Width;
  SmallVector<std::optional<Lane>, 4> Channels;

  std::string printChannels() const {
    SmallVector<std::string> Texts;
    for (const std::optional<Lane> &Channel : Channels)
      Texts.push_back(Channel ? printLanes(*Channel, Width) : "unknown");
    return join(Texts, " ");
  }
};

} // namespace

static Store decode(const Effect &E, unsigned Generation, bool FillGaps) {
  Store S;
  S.Kind = Intrinsic::getBaseName(E.Call->getIntrinsicID());
  auto Is = [&](StringRef Part) { return StringRef(S.Kind).contains(Part); };
  bool IsImage = Is(".image."), IsTyped = Is(".tbuffer.");
  ArrayRef<Lanes> Operands = E.Arguments;
  for (unsigned I = IsImage ? 2 : 1; I != Operands.size(); ++I) {
    // The level comes before the resource and two words of flags.
    if (Is(".mip.") && I + 4 == Operands.size() &&
        Operands[I][0].isConcrete() && !Operands[I][0].Bits)
      S.Kind = replaceMatches(S.Kind, "\\.mip", "");
    else
      S.Address.append(Operands[I]);
  }

  // A channel is a register, or half of one for 16-bit data.
  unsigned LaneWidth =
      laneWidth(E.Call->getArgOperand(0)->getType(), E.Call->getDataLayout());
  S.Width = LaneWidth == 64 ? 32 : LaneWidth;
  Lanes Data = regroup(Operands[0], LaneWidth, S.Width, /*BigEndian=*/false);
  if (!IsImage && !IsTyped && !Is(".format")) {
    S.Channels.assign(Data.begin(), Data.end());
    return S;
  }

  unsigned Mask = IsImage ? Operands[1][0].Bits & 15
                          : lowBits(std::min<size_t>(Data.size(), 4));
  bool Settled = isMask_32(Mask) || (Mask && FillGaps && S.Width == 32 &&
                                     (Generation < 12 || Mask & 1));
  std::optional<Lane> Default;
  if (Generation && Settled)
    Default = Generation < 12 ? Lane() : Data[0];
  for (unsigned Channel = 0, Next = 0; Channel != 4; ++Channel)
    if (!(Mask >> Channel & 1))
      S.Channels.push_back(Default);
    else // A dmask wider than the data takes whatever register comes next.
      S.Channels.push_back(Next < Data.size() ? Data[Next++] : Lane::poison());

  if (IsTyped && Generation >= 11)
    if (auto Format = decodeFormat(Generation, Operands.end()[-2][0].Bits))
      S.Channels.truncate(Format->Components);
  return S;
}

/// The attributes and operand bundles that must outlive a rewrite of \p Call.
static std::string obligations(const CallBase &Call) {
  std::string Text;
  for (auto Kind :
       {Attribute::NoMerge, Attribute::Convergent, Attribute::NoDuplicate})
    if (Call.getAttributes().hasFnAttr(Kind))
      Text += formatv("{0} ", Attribute::getNameFromAttrKind(Kind)).str();
  for (unsigned I = 0; I != Call.getNumOperandBundles(); ++I)
    Text += formatv("\"{0}\" ", Call.getOperandBundleAt(I).getTagName()).str();
  return Text.empty() ? "none" : Text;
}

Verdict foldcheck::compareAMDGPUStores(const Effect &Old, const Effect &New,
                                       const ModelOptions &Model) {
  StringRef Processor = Model.Processor;
  for (const Effect *E : {&New, &Old})
    if (Attribute CPU = E->Call->getFunction()->getFnAttribute("target-cpu");
        CPU.isValid())
      Processor = CPU.getValueAsString();
  auto Wrong = [&](StringRef Summary, StringRef Allowed, StringRef Actual) {
    return Verdict{
        Outcome::Wrong, Summary.str(),
        formatv("processor: {0}\nat: {1}\nexpected: {2}\nactual:   {3}\n",
                Processor.empty() ? "unknown" : Processor,
                printInstruction(*New.Call), Allowed, Actual)
            .str()};
  };
  if (!New.Call->getIntrinsicID() || !Old.Call->getIntrinsicID())
    return {Outcome::Unchecked, "a store became a call that has no model"};

  unsigned Generation = getGeneration(Processor);
  Store A = decode(Old, Generation, Model.FillDMaskGaps);
  Store B = decode(New, Generation, Model.FillDMaskGaps);
  if (A.Kind != B.Kind || A.Width != B.Width ||
      !std::equal(A.Address.begin(), A.Address.end(), B.Address.begin(),
                  B.Address.end(), std::mem_fn(&Lane::allows)))
    return Wrong("the kind or address of a store differs",
                 formatv("{0} {1}", A.Kind, printLanes(A.Address, 32)).str(),
                 formatv("{0} {1}", B.Kind, printLanes(B.Address, 32)).str());

  StringRef Problem = A.Channels.size() == B.Channels.size()
                          ? ""
                          : "the size of a store differs";
  for (auto [Allowed, Actual] : zip(A.Channels, B.Channels)) {
    // What the hardware writes for poison is some bits, as it is for undef.
    if (Allowed && (Allowed->Poison || Allowed->Any == lowBits(A.Width)))
      continue;
    if (Allowed && Actual && !Allowed->allows(*Actual))
      Problem = "the channels written differ";
    else if (Allowed.has_value() != Actual.has_value() && Problem.empty())
      Problem = "a store relies on a default that is not established";
  }
  if (!Problem.empty())
    return Wrong(Problem, A.printChannels(), B.printChannels());
  if (obligations(*Old.Call) != obligations(*New.Call))
    return Wrong("a store loses attributes or operand bundles",
                 obligations(*Old.Call), obligations(*New.Call));
  return {};
}
