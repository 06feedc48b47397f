//===- AMDGPUFamily.cpp - AMDGPU image and format stores ------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "AMDGPUGenerator.h"
#include "AMDGPUStores.h"
#include "IRFamily.h"
#include "Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include <set>

using namespace llvm;
using namespace llvm::foldcheck;

namespace {

struct Configuration {
  StringLiteral Name, Processor;
  /// Unless this is Any, the result also goes through llc.
  StoreForms Forms;
  bool GlobalISel = false;
};

constexpr Configuration Configurations[] = {
    {"gfx1030", "gfx1030", StoreForms::Any},
    {"gfx1200", "gfx1200", StoreForms::Any},
    {"merge-gfx1030", "gfx1030", StoreForms::Mergeable},
    {"gfx1100", "gfx1100", StoreForms::Any},
    {"gfx900", "gfx900", StoreForms::Any},
    {"select-gfx1200", "gfx1200", StoreForms::Selectable},
    {"gfx1201", "gfx1201", StoreForms::Any},
    {"unknown", "", StoreForms::Any},
    {"merge-gfx1200", "gfx1200", StoreForms::Mergeable},
    {"gfx600", "gfx600", StoreForms::Any},
    {"gfx1151", "gfx1151", StoreForms::Any},
    {"gisel-gfx1100", "gfx1100", StoreForms::Selectable, true},
    {"gfx90a", "gfx90a", StoreForms::Any},
    {"merge-gfx900", "gfx900", StoreForms::Mergeable},
};

class AMDGPUFamily : public IRFamily {
public:
  using IRFamily::IRFamily;

  std::vector<StringRef> configurations() const override {
    return namesOf(Configurations);
  }

  std::string generate(Random &R, unsigned Config) const override {
    const Configuration &C = Configurations[Config];
    return generateAMDGPUStores(R, C.Processor, C.Forms);
  }

  std::vector<Command> commands(unsigned Config) const override {
    const Configuration &C = Configurations[Config];
    std::string CPU = C.Processor.empty() ? "" : fill("-mcpu=$", {C.Processor});
    std::vector<Command> Commands{
        optCommand(Opt, "instcombine<no-verify-fixpoint>", CPU)};
    if (C.Forms != StoreForms::Any)
      Commands.push_back({LLC, CPU, fill("-global-isel=$", {C.GlobalISel})});
    return Commands;
  }

  std::string Opt, LLC;

private:
  Machine machine(unsigned) const override { return Machine::AMDGPU; }
  BatchResult checkModule(Module &M, Task T, const Workspace &W) const override;
};

/// The offsets of the words that some typed stores write.
struct Footprint {
  std::set<unsigned> Words;

  void add(unsigned Offset, unsigned Bytes) {
    for (unsigned Byte = 0; Byte < Bytes; Byte += 4)
      Words.insert(Offset + Byte);
  }
  std::string str() const {
    return join(map_range(Words, [](unsigned At) { return utostr(At); }), " ");
  }
};

} // namespace

/// The footprint of \p F, if its only calls are typed stores at known offsets.
static std::optional<Footprint> footprintOfIR(const Function &F,
                                              unsigned Generation) {
  Footprint Result;
  for (const Instruction &I : instructions(F)) {
    auto *Call = dyn_cast<IntrinsicInst>(&I);
    if (!Call)
      continue;
    if (Call->getIntrinsicID() != Intrinsic::amdgcn_raw_tbuffer_store &&
        Call->getIntrinsicID() != Intrinsic::amdgcn_raw_ptr_tbuffer_store)
      return std::nullopt;
    auto *Offset = dyn_cast<ConstantInt>(Call->getArgOperand(2));
    auto Format = decodeFormat(
        Generation, cast<ConstantInt>(Call->getArgOperand(4))->getZExtValue());
    if (!Offset || !Format)
      return std::nullopt;
    Result.add(Offset->getZExtValue(), Format->Bytes);
  }
  return Result;
}

/// Reads lines such as "tbuffer_store_format_x v0, off, s[0:3], 0
/// format:[BUF_FMT_32_32_FLOAT] offset:4".
static std::optional<Footprint> footprintOfCode(StringRef Code) {
  Footprint Result;
  for (StringRef Line : split(Code, '\n')) {
    if (!Line.ltrim().starts_with("tbuffer_store"))
      continue;
    if (!Line.contains(", off,"))
      return std::nullopt;
    unsigned Offset = 0, Bits = 0;
    to_integer(Line.split("offset:").second.take_while(isDigit), Offset);
    StringRef Format =
        Line.split("format:[").second.split(']').first.split(',').first;
    for (StringRef Part : split(Format, '_'))
      if (unsigned Component; to_integer(Part, Component))
        Bits += Component;
    // The default format, of one byte, is not printed.
    Result.add(Offset, std::max(Bits / 8, 1u));
  }
  return Result;
}

static Verdict checkMerges(const Function &F, StringRef Assembly,
                           unsigned Generation) {
  StringRef Code = Assembly.split(fill("\n$:", {F.getName()}))
                       .second.split(".Lfunc_end")
                       .first;
  std::optional<Footprint> Old = footprintOfIR(F, Generation),
                           New = footprintOfCode(Code);
  if (!Old || !New || Code.empty())
    return {Outcome::Unchecked,
            "the offsets of the typed stores are not known"};
  if (Old->Words == New->Words)
    return {};
  return {Outcome::Wrong, "the machine code writes other words",
          fill("offsets of the words written\nexpected: $\nactual:   $\n",
               {*Old, *New})};
}

BatchResult AMDGPUFamily::checkModule(Module &M, Task T,
                                      const Workspace &W) const {
  const Configuration &C = Configurations[T.Config];
  BatchResult Result = IRFamily::checkModule(M, T, W);
  if (Result.Failure || C.Forms == StoreForms::Any)
    return Result;

  Command Compile = commands(T.Config)[1];
  if (auto Failure = W.run(Compile, "after.ll", "after.s")) {
    // A trimmed store need only compile where the whole one does.
    if (Result.Verdicts.size() == 1 && W.run(Compile, "before.bc", "before.s"))
      return {Verdict{Outcome::Unchecked, "llc fails on the original as well"}};
    return {Failure};
  }
  if (C.Forms != StoreForms::Mergeable)
    return Result;
  std::string Assembly = W.read("after.s");
  for (Verdict &V : Result.Verdicts) {
    if (V.Kind != Outcome::Right)
      continue;
    Verdict Merges = checkMerges(*M.getFunction(V.Function), Assembly,
                                 getGeneration(C.Processor));
    V = {Merges.Kind, Merges.Summary, Merges.Detail, V.Changed, V.Function};
  }
  return Result;
}

FamilyOrError
foldcheck::createAMDGPUStoresFamily(const FamilyOptions &Options) {
  auto F = std::make_unique<AMDGPUFamily>(Options);
  if (Error E = Options.Tools.tool("opt").moveInto(F->Opt))
    return E;
  if (Error E = Options.Tools.tool("llc").moveInto(F->LLC))
    return E;
  return F;
}
